# Who a story can be about: ISO 3166 alpha-3 codes, with EMU, EUU and WLD (and XKX for Kosovo, which has none).
# A string with capitals matches only as written, and the longest match wins. No string stands twice, so
# those shared by two economies (dollar, peso, Treasury, Georgia, Congo, Carney) are left out, or are only hints.
# Hints include places of trading and givers of aid, which are seldom the economy that a phrase is about.
WLD: {name: World, adjectives: [global, world, worldwide, world-wide]}
EMU: {name: Euro area, names: [euro area, Euro Area, euro-area, Euro-area, eurozone, Eurozone, euro zone, Euro zone, Euro Zone, euro-zone, Euro-zone, Euroland, euroland, euro bloc, single currency area, Economic and Monetary Union], institutions: [Eurogroup, European Stability Mechanism, ESM, EFSF, Euro Stoxx, Euribor], banks: [ECB, European Central Bank, Eurosystem, Governing Council], currencies: [euro, single currency], leaders: [Duisenberg, Trichet, Draghi, Lagarde, Issing, Papademos, Constancio, de Guindos, Schnabel, Philip Lane, Dijsselbloem], hints: [eurozone bailout, euro zone bailout, eurozone rescue]}
EUU: {name: European Union, names: [EU, E.U., EC, E.C., EEC, European Community, European Communities, European Economic Community, Common Market, Europe, Western Europe], adjectives: [European, Europeans, West European], capital: [Brussels], institutions: [European Commission, EC Commission, EU Commission, European Parliament, European Council, Eurostat, Ecofin, European Investment Bank, European Monetary System, Lisbon Agenda, Lisbon agenda, Lisbon Treaty, Treaty of Rome], currencies: [ECU, European Currency Unit], leaders: [Delors, Santer, Barroso, Juncker, von der Leyen, Von der Leyen, Van Rompuy, Almunia, Dombrovskis, de Clercq, De Clercq, Sefcovic], hints: [European trading, European session, EU bailout, EU bail-out, European Union bailout, European bailout, EU rescue, EU aid, EU loan]}
ABW: {name: Aruba, adjectives: [Aruban, Arubans]}
AFG: {name: Afghanistan, adjectives: [Afghan, Afghans], capital: [Kabul]}
AGO: {name: Angola, adjectives: [Angolan, Angolans], capital: [Luanda], currencies: [kwanza], places: [Lobito, Huambo, Cabinda]}
ALB: {name: Albania, adjectives: [Albanian, Albanians], capital: [Tirana]}
AND: {name: Andorra, adjectives: [Andorran, Andorrans]}
ARE: {name: United Arab Emirates, names: [UAE, U.A.E.], adjectives: [Emirati, Emiratis], capital: [Abu Dhabi], places: [Dubai, Sharjah]}
ARG: {name: Argentina, adjectives: [Argentine, Argentines, Argentinian, Argentinians, Argentinean], capital: [Buenos Aires], institutions: [INDEC, Indec, Merval, Casa Rosada], leaders: [Alfonsin, Menem, de la Rua, Duhalde, Kirchner, Macri, Alberto Fernandez, Milei, Cavallo, Lavagna, Sourrouille, Caputo], places: [Rosario, Mar del Plata, Tucumán, Tucuman, Bahía Blanca, Vaca Muerta], namesakes: [Congress]}
ARM: {name: Armenia, adjectives: [Armenian, Armenians], capital: [Yerevan]}
ASM: {name: American Samoa}
ATG: {name: Antigua and Barbuda, names: [Antigua], adjectives: [Antiguan, Antiguans]}
AUS: {name: Australia, adjectives: [Australian, Australians, Aussie], capital: [Canberra], places: [Sydney, Melbourne, Brisbane, Perth, Adelaide, New South Wales, Queensland, Tasmania, South Australia, Western Australia, Northern Territory, Hobart, Pilbara, Gold Coast], institutions: [ASX, All Ordinaries], banks: [Reserve Bank of Australia, RBA], leaders: [Whitlam, Malcolm Fraser, Hawke, Keating, John Howard, Rudd, Gillard, Tony Abbott, Turnbull, Scott Morrison, Albanese, Costello, Wayne Swan, Frydenberg, Chalmers, Macfarlane, Glenn Stevens, Philip Lowe, Michele Bullock]}
AUT: {name: Austria, adjectives: [Austrian, Austrians], capital: [Vienna], institutions: [OeNB, WIFO, ATX], currencies: [schilling], leaders: [Kreisky, Vranitzky, Schuessel, Faymann, Sebastian Kurz, Nehammer, Nowotny, Holzmann], places: [Salzburg, Graz, Linz, Innsbruck, Tyrol]}
AZE: {name: Azerbaijan, adjectives: [Azerbaijani, Azeri], capital: [Baku]}
BDI: {name: Burundi, adjectives: [Burundian, Burundians], capital: [Bujumbura]}
BEL: {name: Belgium, adjectives: [Belgian, Belgians], capital: [Antwerp], places: [Flanders, Wallonia, Ghent, Liège, Charleroi, Bruges], institutions: [Bel 20, BEL 20], leaders: [Wilfried Martens, Dehaene, Verhofstadt, Eyskens, Reynders, De Croo, De Wever]}
BEN: {name: Benin, names: [Dahomey], adjectives: [Beninese], capital: [Cotonou]}
BFA: {name: Burkina Faso, names: [Upper Volta], adjectives: [Burkinabe], capital: [Ouagadougou]}
BGD: {name: Bangladesh, adjectives: [Bangladeshi, Bangladeshis], capital: [Dhaka], places: [Chittagong, Chattogram, Khulna, Sylhet], currencies: [taka], leaders: [Hasina, Khaleda Zia]}
BGR: {name: Bulgaria, adjectives: [Bulgarian, Bulgarians], places: [Plovdiv, Varna, Burgas]}
BHR: {name: Bahrain, adjectives: [Bahraini, Bahrainis], capital: [Manama]}
BHS: {name: Bahamas, adjectives: [Bahamian, Bahamians], capital: [Nassau]}
BIH: {name: Bosnia and Herzegovina, names: [Bosnia, Bosnia-Herzegovina], adjectives: [Bosnian, Bosnians], capital: [Sarajevo]}
BLR: {name: Belarus, names: [Byelorussia], adjectives: [Belarusian, Belarusians], capital: [Minsk], leaders: [Lukashenko]}
BLZ: {name: Belize, adjectives: [Belizean, Belizeans], capital: [Belmopan]}
BMU: {name: Bermuda, adjectives: [Bermudian, Bermudians]}
BOL: {name: Bolivia, adjectives: [Bolivian, Bolivians], capital: [La Paz], currencies: [boliviano], leaders: [Evo Morales], places: [Cochabamba, Potosí, Oruro], namesakes: [Congress]}
BRA: {name: Brazil, adjectives: [Brazilian, Brazilians], capital: [Brasilia], places: [Brasília, Sao Paulo, São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Curitiba, Fortaleza, Manaus, Minas Gerais, Mato Grosso, Bahia, Rio Grande do Sul], institutions: [Copom, Selic, IBGE, BNDES, Bovespa, Ibovespa], banks: [Banco Central do Brasil], currencies: [reais, cruzado, cruzeiro], leaders: [Sarney, Collor, Cardoso, Lula, Rousseff, Temer, Bolsonaro, Funaro, Bresser, Palocci, Mantega, Meirelles, Guedes, Haddad, Campos Neto, Galipolo], namesakes: [Congress], names: [Latin America's largest economy, Latin America's biggest economy]}
BRB: {name: Barbados, adjectives: [Barbadian, Barbadians], capital: [Bridgetown]}
BRN: {name: Brunei, adjectives: [Bruneian, Bruneians], capital: [Bandar Seri Begawan]}
BTN: {name: Bhutan, adjectives: [Bhutanese], capital: [Thimphu], currencies: [ngultrum]}
BWA: {name: Botswana, adjectives: [Botswanan, Batswana], capital: [Gaborone], currencies: [pula]}
CAF: {name: Central African Republic, capital: [Bangui]}
CAN: {name: Canada, adjectives: [Canadian, Canadians], capital: [Ottawa], places: [Toronto, Montreal, Vancouver, Calgary, Bay Street, Ontario, Quebec, British Columbia, Alberta, Manitoba, Saskatchewan, Nova Scotia, New Brunswick, Newfoundland, Prince Edward Island, Yukon, Nunavut, Northwest Territories, Edmonton, Winnipeg, Saskatoon], institutions: [Statistics Canada, StatCan, Statscan, TSX], banks: [Bank of Canada, BoC], currencies: [loonie], leaders: [Trudeau, Mulroney, Chretien, Chrétien, Paul Martin, Stephen Harper, Flaherty, Morneau, Freeland, Bouey, John Crow, Thiessen, David Dodge, Poloz, Macklem]}
CHE: {name: Switzerland, adjectives: [Swiss], capital: [Bern], places: [Zurich, Berne, Lausanne, Lugano, Ticino], institutions: [KOF, SECO], banks: [SNB], leaders: [Leutwiler, Languetin, Hildebrand, Thomas Jordan, Schlegel, Keller-Sutter]}
CHL: {name: Chile, adjectives: [Chilean, Chileans], capital: [Santiago], leaders: [Pinochet, Bachelet, Pinera, Piñera, Boric], places: [Valparaíso, Valparaiso, Antofagasta, Concepción], namesakes: [Congress]}
CHN: {name: China, names: [People's Republic of China, PRC, mainland China], adjectives: [Chinese], capital: [Beijing], places: [Peking, Shanghai, Shenzhen, Guangzhou, Guangdong, Chongqing, Tianjin, Wuhan, Chengdu, Nanjing, Hangzhou, Dalian, Qingdao, Dongguan, Xiamen, Shenyang, Zhengzhou, Sichuan, Zhejiang, Jiangsu, Shandong, Fujian, Henan, Hebei, Hubei, Liaoning, Xinjiang], institutions: [NDRC, National Development and Reform Commission, National People's Congress, Shanghai Composite, CSI 300, Caixin], banks: [People's Bank of China, PBOC, PBoC], currencies: [yuan, renminbi, RMB], leaders: [Mao Zedong, Deng Xiaoping, Deng, Zhao Ziyang, Li Peng, Jiang Zemin, Zhu Rongji, Hu Jintao, Wen Jiabao, Xi Jinping, Xi, Li Keqiang, Li Qiang, Zhou Xiaochuan, Yi Gang, Pan Gongsheng, Liu He]}
CIV: {name: Ivory Coast, names: [Côte d'Ivoire, Cote d'Ivoire], adjectives: [Ivorian, Ivorians], capital: [Abidjan], places: [Yamoussoukro]}
CMR: {name: Cameroon, adjectives: [Cameroonian, Cameroonians], capital: [Yaounde], places: [Douala]}
COD: {name: Democratic Republic of the Congo, names: [Democratic Republic of Congo, DR Congo, DRC, Zaire, Congo-Kinshasa], adjectives: [Zairean, Zaireans], capital: [Kinshasa], leaders: [Mobutu, Kabila], places: [Lubumbashi, Katanga, Goma]}
COG: {name: Republic of the Congo, names: [Republic of Congo, Congo-Brazzaville, Congo Republic], capital: [Brazzaville]}
COK: {name: Cook Islands}
COL: {name: Colombia, adjectives: [Colombian, Colombians], capital: [Bogota], places: [Bogotá, Medellin, Medellín, Barranquilla, Bucaramanga], banks: [Banco de la Republica], leaders: [Uribe, Juan Manuel Santos, Duque, Gustavo Petro], namesakes: [Congress]}
COM: {name: Comoros, adjectives: [Comorian, Comorians]}
CPV: {name: Cape Verde, names: [Cabo Verde], adjectives: [Cape Verdean, Cape Verdeans], capital: [Praia]}
CRI: {name: Costa Rica, adjectives: [Costa Rican, Costa Ricans]}
CUB: {name: Cuba, adjectives: [Cuban, Cubans], capital: [Havana], leaders: [Fidel Castro, Raul Castro]}
CUW: {name: Curaçao, names: [Curacao, Netherlands Antilles], capital: [Willemstad]}
CYM: {name: Cayman Islands, names: [Caymans], adjectives: [Caymanian, Caymanians]}
CYP: {name: Cyprus, adjectives: [Cypriot, Greek Cypriot], capital: [Nicosia]}
CZE: {name: Czech Republic, names: [Czechia, Czechoslovakia], adjectives: [Czech, Czechs, Czechoslovak], capital: [Prague], currencies: [koruna], leaders: [Vaclav Klaus, Babis], places: [Brno, Ostrava, Plzen, Moravia]}
DEU: {name: Germany, names: [Europe's largest economy, Europe's biggest economy, West Germany, W.Germany, W. Germany, Federal Republic of Germany, East Germany], adjectives: [German, West German, East German, Germans], capital: [Berlin, Bonn], places: [Frankfurt, Munich, Hamburg, Stuttgart, Cologne, Bavaria, Ruhr, Wiesbaden, Düsseldorf, Dusseldorf, Duesseldorf, Leipzig, Dresden, Bremen, Dortmund, Essen, Nuremberg, Wolfsburg, Duisburg, Saxony, Baden-Württemberg, North Rhine-Westphalia], institutions: [Bundestag, Bundesrat, Destatis, Ifo, IFO, ZEW, DIW, Dax, DAX, Mittelstand], banks: [Bundesbank], currencies: [deutschmark, Deutschmark, deutsche mark, Deutsche Mark, D-mark, D-Mark], leaders: [Willy Brandt, Helmut Schmidt, Kohl, Schroeder, Schröder, Merkel, Scholz, Merz, Stoltenberg, Waigel, Lafontaine, Eichel, Steinbrueck, Steinbrück, Schaeuble, Schäuble, Lindner, Klingbeil, Habeck, Bangemann, Poehl, Pöhl, Tietmeyer, Axel Weber, Weidmann, Nagel]}
DJI: {name: Djibouti, adjectives: [Djiboutian, Djiboutians]}
DMA: {name: Dominica, capital: [Roseau]}
DNK: {name: Denmark, adjectives: [Danish, Danes], capital: [Copenhagen], institutions: [Folketing], banks: [Danmarks Nationalbank], leaders: [Schlueter, Thorning-Schmidt, Frederiksen], places: [Aarhus, Odense, Aalborg, Jutland]}
DOM: {name: Dominican Republic, adjectives: [Dominican, Dominicans], capital: [Santo Domingo], namesakes: [Congress]}
DZA: {name: Algeria, adjectives: [Algerian, Algerians], capital: [Algiers], places: [Oran, Annaba]}
ECU: {name: Ecuador, adjectives: [Ecuadorian, Ecuadorean], capital: [Quito], places: [Guayaquil], leaders: [Rafael Correa]}
EGY: {name: Egypt, adjectives: [Egyptian, Egyptians], capital: [Cairo], institutions: [CAPMAS, EGX], leaders: [Sadat, Mubarak, Morsi, Sisi, Madbouly], places: [Port Said, Luxor, Aswan, Giza]}
ERI: {name: Eritrea, adjectives: [Eritrean, Eritreans], capital: [Asmara], currencies: [nakfa]}
ESH: {name: Western Sahara, adjectives: [Sahrawi, Sahrawis]}
ESP: {name: Spain, adjectives: [Spanish, Spaniards, Spaniard], capital: [Madrid], places: [Barcelona, Catalonia, Andalusia, Seville, Bilbao, Zaragoza, Malaga, Málaga, Canary Islands, Balearic Islands, Basque Country], institutions: [Ibex, IBEX], banks: [Bank of Spain, Banco de España], currencies: [peseta], leaders: [Felipe Gonzalez, Aznar, Zapatero, Rajoy, Pedro Sanchez, Pedro Sánchez, Solchaga, Solbes, Calviño]}
EST: {name: Estonia, adjectives: [Estonian, Estonians], capital: [Tallinn], currencies: [kroon], places: [Tartu, Narva]}
ETH: {name: Ethiopia, adjectives: [Ethiopian, Ethiopians], capital: [Addis Ababa], currencies: [birr], places: [Tigray, Oromia, Dire Dawa]}
FIN: {name: Finland, adjectives: [Finnish, Finns], capital: [Helsinki], banks: [Bank of Finland], currencies: [markka], leaders: [Katainen, Sanna Marin, Orpo], places: [Tampere, Turku, Oulu, Espoo]}
FJI: {name: Fiji, adjectives: [Fijian, Fijians], capital: [Suva]}
FLK: {name: Falkland Islands, names: [Falklands]}
FRA: {name: France, adjectives: [French, Frenchman, Frenchmen], capital: [Paris], places: [Lyon, Marseille, Toulouse, Bordeaux, Lille, Nantes, Grenoble, Le Havre, Marseilles, Normandy, Provence, Alsace, Corsica], institutions: [INSEE, Insee, Bercy, Elysee, Élysée, Matignon, Medef, CAC, Cac], banks: [Bank of France, Banque de France], leaders: [Pompidou, Giscard, Mitterrand, Chirac, Sarkozy, Hollande, Macron, Balladur, Juppe, Juppé, Jospin, Raffarin, Villepin, Fillon, Valls, Barnier, Bayrou, Lecornu, Beregovoy, Gaymard, Le Maire, Noyer, Villeroy]}
FRO: {name: Faroe Islands, names: [Faroes], adjectives: [Faroese]}
FSM: {name: Micronesia, adjectives: [Micronesian, Micronesians]}
GAB: {name: Gabon, adjectives: [Gabonese], capital: [Libreville]}
GBR: {name: United Kingdom, names: [UK, U.K., U.K, Britain, Great Britain], adjectives: [British, Briton, Britons, Scottish, Welsh], capital: [London], places: [England, Scotland, Wales, Northern Ireland, City of London, Westminster, Whitehall, Downing Street, Threadneedle Street, Manchester, Edinburgh, Glasgow, Belfast, Cardiff, Liverpool, Leeds, Sheffield, Bristol, Aberdeen, Nottingham, Sunderland, Coventry, Yorkshire, Merseyside, West Midlands, East Midlands], institutions: [HM Treasury, Chancellor of the Exchequer, Exchequer, ONS, Office for National Statistics, OBR, Office for Budget Responsibility, CBI, Confederation of British Industry, NIESR, TUC, FTSE, Footsie], banks: [Bank of England, BoE, BOE], hints: [stg, STG, Chancellor, chancellor, gilts, Tory, Tories, London trading, London session], currencies: [sterling, pound sterling], leaders: [Edward Heath, Harold Wilson, Callaghan, Thatcher, John Major, Blair, Gordon Brown, Cameron, Theresa May, Boris Johnson, Truss, Sunak, Starmer, Healey, Geoffrey Howe, Lawson, Lamont, Kenneth Clarke, Alistair Darling, Osborne, Philip Hammond, Javid, Kwarteng, Jeremy Hunt, Rachel Reeves, Reeves, Leigh-Pemberton, Eddie George, Mervyn King, Andrew Bailey]}
GEO: {name: Republic of Georgia, shared: [Georgia], adjectives: [Georgian, Georgians], capital: [Tbilisi], currencies: [lari], leaders: [Saakashvili]}
GGY: {name: Guernsey}
GHA: {name: Ghana, adjectives: [Ghanaian, Ghanaians], capital: [Accra], currencies: [cedi], places: [Kumasi, Takoradi, Tema]}
GIB: {name: Gibraltar, adjectives: [Gibraltarian, Gibraltarians]}
GIN: {name: Guinea, adjectives: [Guinean, Guineans], capital: [Conakry]}
GMB: {name: Gambia, adjectives: [Gambian, Gambians], capital: [Banjul], currencies: [dalasi]}
GNB: {name: Guinea-Bissau, names: [Guinea Bissau], capital: [Bissau]}
GNQ: {name: Equatorial Guinea, adjectives: [Equatoguinean, Equatoguineans], capital: [Malabo]}
GRC: {name: Greece, names: [Hellenic Republic], adjectives: [Greek, Greeks], capital: [Athens], places: [Thessaloniki, Piraeus, Patras, Heraklion, Crete], institutions: [Elstat, ELSTAT, Syriza], banks: [Bank of Greece], currencies: [drachma], leaders: [Papandreou, Simitis, Karamanlis, Samaras, Tsipras, Mitsotakis, Varoufakis, Venizelos, Papaconstantinou, Stournaras]}
GRD: {name: Grenada, adjectives: [Grenadian, Grenadians]}
GRL: {name: Greenland, adjectives: [Greenlandic], capital: [Nuuk]}
GTM: {name: Guatemala, adjectives: [Guatemalan, Guatemalans], currencies: [quetzal], namesakes: [Congress]}
GUM: {name: Guam}
GUY: {name: Guyana, adjectives: [Guyanese]}
HKG: {name: Hong Kong, names: [Hongkong], capital: [Kowloon], institutions: [HKMA, Hang Seng], leaders: [Tung Chee-hwa, Donald Tsang, Carrie Lam, Joseph Yam]}
HND: {name: Honduras, adjectives: [Honduran, Hondurans], capital: [Tegucigalpa], currencies: [lempira], namesakes: [Congress]}
HRV: {name: Croatia, adjectives: [Croatian, Croatians], capital: [Zagreb], currencies: [kuna], places: [Rijeka, Dubrovnik, Dalmatia]}
HTI: {name: Haiti, adjectives: [Haitian, Haitians], capital: [Port-au-Prince], currencies: [gourde]}
HUN: {name: Hungary, adjectives: [Hungarian, Hungarians], capital: [Budapest], currencies: [forint], leaders: [Orban, Orbán, Gyurcsany], places: [Debrecen, Szeged, Miskolc, Győr]}
IDN: {name: Indonesia, adjectives: [Indonesian, Indonesians], capital: [Jakarta], places: [Sumatra, Bali, Aceh, Surabaya, Bandung, Medan, Sulawesi, Kalimantan], banks: [Bank Indonesia], currencies: [rupiah], leaders: [Suharto, Habibie, Megawati, Yudhoyono, Widodo, Jokowi, Prabowo, Sri Mulyani, Warjiyo]}
IMN: {name: Isle of Man, adjectives: [Manx]}
IND: {name: India, adjectives: [Indian, Indians], capital: [New Delhi], places: [Delhi, Mumbai, Bombay, Kolkata, Calcutta, Chennai, Bangalore, Bengaluru, Gujarat, Maharashtra, Pune, Ahmedabad, Jaipur, Surat, Kerala, Karnataka, Tamil Nadu, Uttar Pradesh, West Bengal, Bihar, Rajasthan], institutions: [Sensex, Nifty 50, NITI Aayog, Lok Sabha, SEBI, BJP, Congress Party, Congress party], banks: [Reserve Bank of India, RBI], leaders: [Indira Gandhi, Rajiv Gandhi, Narasimha Rao, Vajpayee, Manmohan Singh, Modi, Chidambaram, Mukherjee, Jaitley, Sitharaman, Subbarao, Raghuram Rajan, Urjit Patel, Shaktikanta Das, Sanjay Malhotra]}
IRL: {name: Ireland, names: [Republic of Ireland, Eire, Celtic Tiger], adjectives: [Irish, Irishman], capital: [Dublin], institutions: [Taoiseach, Dail, Dáil, ISEQ, ESRI, NAMA], leaders: [Haughey, Bertie Ahern, Brian Cowen, Enda Kenny, Varadkar, Micheal Martin, Lenihan, Noonan, Honohan], places: [Galway, Limerick, Waterford]}
IRN: {name: Iran, adjectives: [Iranian, Iranians], capital: [Tehran], leaders: [Khomeini, Khamenei, Rafsanjani, Khatami, Ahmadinejad, Rouhani, Raisi, Pezeshkian], places: [Isfahan, Mashhad, Tabriz]}
IRQ: {name: Iraq, adjectives: [Iraqi, Iraqis], capital: [Baghdad], places: [Basra, Mosul, Erbil, Kirkuk], leaders: [Saddam]}
ISL: {name: Iceland, adjectives: [Icelandic, Icelanders, Icelander], capital: [Reykjavik], places: [Akureyri]}
ISR: {name: Israel, adjectives: [Israeli, Israelis], places: [Tel Aviv, Haifa], institutions: [Knesset], banks: [Bank of Israel], currencies: [shekel], leaders: [Rabin, Peres, Shamir, Netanyahu, Ariel Sharon, Olmert, Smotrich, Amir Yaron]}
ITA: {name: Italy, adjectives: [Italian, Italians], capital: [Rome], places: [Milan, Turin, Naples, Sicily, Genoa, Bologna, Palermo, Trieste, Lombardy, Tuscany, Veneto, Calabria, Sardinia, Mezzogiorno], institutions: [Istat, ISTAT, Confindustria, FTSE MIB, Mibtel], banks: [Bank of Italy, Banca d'Italia], currencies: [lire], leaders: [Andreotti, Craxi, Fanfani, Goria, Amato, Ciampi, Berlusconi, Prodi, Monti, Letta, Renzi, Giuseppe Conte, Meloni, Tremonti, Siniscalco, Padoan, Giorgetti, Fazio, Visco, Panetta]}
JAM: {name: Jamaica, adjectives: [Jamaican, Jamaicans]}
JEY: {name: Jersey, capital: [St Helier]}
JOR: {name: Jordan, adjectives: [Jordanian, Jordanians], capital: [Amman]}
JPN: {name: Japan, adjectives: [Japanese], capital: [Tokyo], places: [Osaka, Nagoya, Yokohama, Kobe, Fukuoka, Sapporo, Sendai, Hokkaido, Kyushu, Okinawa], institutions: [MITI, METI, Ministry of International Trade and Industry, Economic Planning Agency, Keidanren, Tankan, tankan, Nikkei, Topix, LDP], banks: [Bank of Japan, BOJ, BoJ], currencies: [yen], leaders: [Fukuda, Ohira, Nakasone, Takeshita, Kaifu, Miyazawa, Hosokawa, Murayama, Hashimoto, Obuchi, Koizumi, Shinzo Abe, Abe, Abenomics, Aso, Hatoyama, Naoto Kan, Noda, Suga, Kishida, Ishiba, Takaichi, Sumita, Mieno, Hayami, Fukui, Shirakawa, Kuroda, Ueda, Tanigaki, Takenaka], hints: [Tokyo trading, Tokyo session]}
KAZ: {name: Kazakhstan, adjectives: [Kazakh, Kazakhstani], capital: [Astana], places: [Almaty], currencies: [tenge], leaders: [Nazarbayev, Tokayev]}
KEN: {name: Kenya, adjectives: [Kenyan, Kenyans], capital: [Nairobi], places: [Mombasa, Kisumu, Nakuru, Eldoret], leaders: [Kibaki, Kenyatta, Ruto]}
KGZ: {name: Kyrgyzstan, names: [Kyrgyz Republic], adjectives: [Kyrgyz], capital: [Bishkek]}
KHM: {name: Cambodia, names: [Kampuchea], adjectives: [Cambodian, Cambodians], capital: [Phnom Penh], currencies: [riel]}
KIR: {name: Kiribati, capital: [Tarawa]}
KNA: {name: Saint Kitts and Nevis, names: [St Kitts and Nevis, St Kitts, St. Kitts], adjectives: [Kittitian, Kittitians], capital: [Basseterre]}
KOR: {name: South Korea, names: [S.Korea, S. Korea, Korea, Republic of Korea, S. Korea, S Korea], adjectives: [South Korean, South Koreans, Korean, Koreans], capital: [Seoul], places: [Busan, Incheon, Ulsan, Daegu, Pohang, Pusan], institutions: [BOK, Kospi, KOSPI, Kosdaq], banks: [Bank of Korea], leaders: [Park Chung-hee, Chun Doo Hwan, Roh Tae-woo, Kim Young-sam, Kim Dae-jung, Roh Moo-hyun, Lee Myung-bak, Park Geun-hye, Moon Jae-in, Yoon Suk Yeol, Lee Jae-myung, Rhee Chang-yong]}
KWT: {name: Kuwait, adjectives: [Kuwaiti, Kuwaitis]}
LAO: {name: Laos, adjectives: [Laotian, Lao], capital: [Vientiane]}
LBN: {name: Lebanon, adjectives: [Lebanese], capital: [Beirut], banks: [Banque du Liban]}
LBR: {name: Liberia, adjectives: [Liberian, Liberians], capital: [Monrovia]}
LBY: {name: Libya, adjectives: [Libyan, Libyans], capital: [Tripoli], places: [Benghazi], leaders: [Gaddafi]}
LCA: {name: Saint Lucia, names: [St Lucia, St. Lucia], adjectives: [Saint Lucian, Saint Lucians], capital: [Castries]}
LIE: {name: Liechtenstein, capital: [Vaduz]}
LKA: {name: Sri Lanka, names: [Ceylon], adjectives: [Sri Lankan, Sri Lankans], capital: [Colombo], leaders: [Rajapaksa, Wickremesinghe], places: [Kandy, Jaffna, Hambantota]}
LSO: {name: Lesotho, adjectives: [Basotho], capital: [Maseru]}
LTU: {name: Lithuania, adjectives: [Lithuanian, Lithuanians], capital: [Vilnius], currencies: [litas], places: [Kaunas, Klaipeda]}
LUX: {name: Luxembourg, adjectives: [Luxembourgish]}
LVA: {name: Latvia, adjectives: [Latvian, Latvians], capital: [Riga]}
MAC: {name: Macau, names: [Macao], adjectives: [Macanese], currencies: [pataca]}
MAR: {name: Morocco, adjectives: [Moroccan, Moroccans], capital: [Rabat], places: [Casablanca, Tangier, Marrakesh, Marrakech, Agadir]}
MCO: {name: Monaco, adjectives: [Monegasque]}
MDA: {name: Moldova, names: [Moldavia], adjectives: [Moldovan, Moldovans], capital: [Chisinau]}
MDG: {name: Madagascar, adjectives: [Malagasy], capital: [Antananarivo], currencies: [ariary]}
MDV: {name: Maldives, adjectives: [Maldivian, Maldivians], currencies: [rufiyaa]}
MEX: {name: Mexico, names: [México], adjectives: [Mexican, Mexicans], capital: [Mexico City], places: [Monterrey, Guadalajara, Tijuana, Ciudad Juárez, Ciudad Juarez, Puebla, Querétaro, Veracruz, Chiapas, Oaxaca, Nuevo León], institutions: [INEGI], banks: [Bank of Mexico, Banco de Mexico, Banco de México, Banxico], leaders: [Lopez Portillo, de la Madrid, Salinas, Zedillo, Vicente Fox, Calderon, Pena Nieto, Peña Nieto, Lopez Obrador, López Obrador, Sheinbaum, Petricioli, Carstens], namesakes: [Congress]}
MHL: {name: Marshall Islands, adjectives: [Marshallese], capital: [Majuro]}
MKD: {name: North Macedonia, names: [Macedonia], adjectives: [Macedonian, Macedonians], capital: [Skopje], currencies: [denar]}
MLI: {name: Mali, adjectives: [Malian, Malians], capital: [Bamako]}
MLT: {name: Malta, adjectives: [Maltese], capital: [Valletta]}
MMR: {name: Myanmar, names: [Burma], adjectives: [Burmese], capital: [Yangon], places: [Rangoon, Naypyidaw, Mandalay], currencies: [kyat]}
MNE: {name: Montenegro, adjectives: [Montenegrin], capital: [Podgorica]}
MNG: {name: Mongolia, adjectives: [Mongolian, Mongolians], capital: [Ulaanbaatar], places: [Ulan Bator], currencies: [tugrik]}
MOZ: {name: Mozambique, adjectives: [Mozambican, Mozambicans], capital: [Maputo], currencies: [metical]}
MRT: {name: Mauritania, adjectives: [Mauritanian, Mauritanians], capital: [Nouakchott], currencies: [ouguiya]}
MUS: {name: Mauritius, adjectives: [Mauritian, Mauritians], capital: [Port Louis]}
MWI: {name: Malawi, adjectives: [Malawian, Malawians], capital: [Lilongwe]}
MYS: {name: Malaysia, adjectives: [Malaysian, Malaysians], capital: [Kuala Lumpur], places: [Putrajaya, Penang, Johor, Sarawak, Selangor], institutions: [KLCI], banks: [Bank Negara], currencies: [ringgit], leaders: [Mahathir, Badawi, Najib, Anwar Ibrahim, Zeti]}
NAM: {name: Namibia, adjectives: [Namibian, Namibians], capital: [Windhoek]}
NCL: {name: New Caledonia, adjectives: [New Caledonian, New Caledonians], capital: [Noumea]}
NER: {name: Niger, adjectives: [Nigerien], capital: [Niamey]}
NGA: {name: Nigeria, adjectives: [Nigerian, Nigerians], capital: [Abuja], places: [Lagos, Kano, Ibadan, Port Harcourt, Kaduna, Niger Delta], institutions: [CBN], currencies: [naira], leaders: [Babangida, Abacha, Obasanjo, Yar'Adua, Goodluck Jonathan, Buhari, Tinubu, Sanusi, Emefiele]}
NIC: {name: Nicaragua, adjectives: [Nicaraguan, Nicaraguans], capital: [Managua]}
NLD: {name: Netherlands, names: [Holland], adjectives: [Dutch, Dutchman], capital: [The Hague], places: [Amsterdam, Rotterdam, Eindhoven, Utrecht, Groningen], institutions: [De Nederlandsche Bank, AEX], currencies: [guilder], leaders: [Lubbers, Wim Kok, Balkenende, Rutte, Schoof, Ruding, Zalm, Wellink, Klaas Knot]}
NOR: {name: Norway, adjectives: [Norwegian, Norwegians], capital: [Oslo], places: [Stavanger, Trondheim, Tromsø], institutions: [Storting], banks: [Norges Bank], leaders: [Brundtland, Bondevik, Solberg, Jens Stoltenberg, Gjedrem, Wolden Bache]}
NPL: {name: Nepal, adjectives: [Nepali, Nepalese], capital: [Kathmandu]}
NRU: {name: Nauru, adjectives: [Nauruan, Nauruans]}
NZL: {name: New Zealand, names: [NZ, N.Z.], adjectives: [New Zealander, New Zealanders], capital: [Wellington], places: [Auckland, Christchurch, Dunedin, Waikato, Otago], institutions: [NZX], banks: [RBNZ], currencies: [kiwi dollar], leaders: [Muldoon, David Lange, Roger Douglas, Helen Clark, John Key, Ardern, Luxon, Michael Cullen, Bollard, Adrian Orr]}
OMN: {name: Oman, adjectives: [Omani, Omanis], capital: [Muscat]}
PAK: {name: Pakistan, adjectives: [Pakistani, Pakistanis], capital: [Islamabad], places: [Karachi, Lahore, Faisalabad, Peshawar, Rawalpindi, Sindh, Gwadar], banks: [State Bank of Pakistan], leaders: [Bhutto, Nawaz Sharif, Shehbaz Sharif, Musharraf, Zardari, Imran Khan, Ishaq Dar]}
PAN: {name: Panama, adjectives: [Panamanian, Panamanians]}
PER: {name: Peru, adjectives: [Peruvian, Peruvians], capital: [Lima], leaders: [Fujimori, Alan Garcia], places: [Arequipa, Cusco, Callao], namesakes: [Congress]}
PHL: {name: Philippines, adjectives: [Philippine, Filipino, Filipinos], capital: [Manila], institutions: [BSP, NEDA], banks: [Bangko Sentral], leaders: [Ferdinand Marcos, Aquino, Fidel Ramos, Arroyo, Duterte, Ongpin], places: [Cebu, Davao, Luzon, Mindanao], namesakes: [Congress]}
PLW: {name: Palau, adjectives: [Palauan, Palauans]}
PNG: {name: Papua New Guinea, names: [PNG], adjectives: [Papua New Guinean, Papua New Guineans], capital: [Port Moresby], currencies: [kina]}
POL: {name: Poland, adjectives: [Polish, Poles], capital: [Warsaw], places: [Krakow, Gdansk, Kraków, Gdańsk, Poznan, Poznań, Wroclaw, Wrocław, Lodz, Łódź, Katowice], institutions: [NBP, Sejm, WIG20], currencies: [zloty], leaders: [Jaruzelski, Walesa, Balcerowicz, Belka, Kaczynski, Morawiecki, Glapinski, Donald Tusk]}
PRI: {name: Puerto Rico, adjectives: [Puerto Rican, Puerto Ricans]}
PRK: {name: North Korea, names: [DPRK, N. Korea, Democratic People's Republic of Korea], adjectives: [North Korean, North Koreans], capital: [Pyongyang], leaders: [Kim Jong Il, Kim Jong-il, Kim Jong Un, Kim Jong-un]}
PRT: {name: Portugal, adjectives: [Portuguese], capital: [Lisbon], places: [Porto, Oporto, Coimbra, Algarve, Azores], banks: [Bank of Portugal], leaders: [Cavaco Silva, Passos Coelho, Jose Socrates]}
PRY: {name: Paraguay, adjectives: [Paraguayan, Paraguayans], capital: [Asuncion], currencies: [guarani], namesakes: [Congress]}
PSE: {name: Palestine, names: [Palestinian Territories, Palestinian territories], adjectives: [Palestinian, Palestinians], capital: [West Bank], places: [Gaza, Ramallah]}
PYF: {name: French Polynesia, capital: [Tahiti]}
QAT: {name: Qatar, adjectives: [Qatari, Qataris]}
ROU: {name: Romania, names: [Rumania], adjectives: [Romanian, Romanians], capital: [Bucharest], leaders: [Ceausescu, Basescu, Iohannis, Isarescu], places: [Cluj, Timisoara, Constanta, Transylvania]}
RUS: {name: Russia, names: [Russian Federation, Soviet Union, USSR, U.S.S.R.], adjectives: [Russian, Russians, Soviet, Soviets], capital: [Moscow], places: [St Petersburg, St. Petersburg, Siberia, Novosibirsk, Yekaterinburg, Vladivostok, Nizhny Novgorod, Murmansk, Urals, Leningrad], institutions: [Kremlin, Duma, Rosstat, Gosplan, Gosbank, Micex, MICEX, MOEX], banks: [Bank of Russia], currencies: [rouble, ruble], leaders: [Brezhnev, Gorbachev, Yeltsin, Putin, Medvedev, Gaidar, Chernomyrdin, Fradkov, Mishustin, Kudrin, Siluanov, Gref, Nabiullina]}
RWA: {name: Rwanda, adjectives: [Rwandan, Rwandans], capital: [Kigali], leaders: [Kagame]}
SAU: {name: Saudi Arabia, adjectives: [Saudi, Saudis, Saudi Arabian], capital: [Riyadh], places: [Jeddah, Dammam, Jubail, Dhahran], institutions: [SAMA, Tadawul], leaders: [King Fahd, King Salman, bin Salman, Yamani, Naimi, Jadaan]}
SDN: {name: Sudan, adjectives: [Sudanese], capital: [Khartoum]}
SEN: {name: Senegal, adjectives: [Senegalese], capital: [Dakar]}
SGP: {name: Singapore, adjectives: [Singaporean, Singaporeans], institutions: [Straits Times Index, Temasek], banks: [Monetary Authority of Singapore], leaders: [Lee Kuan Yew, Goh Chok Tong, Lee Hsien Loong, Lawrence Wong, Tharman]}
SLB: {name: Solomon Islands, capital: [Honiara]}
SLE: {name: Sierra Leone, adjectives: [Sierra Leonean, Sierra Leoneans], capital: [Freetown]}
SLV: {name: El Salvador, adjectives: [Salvadoran, Salvadorean], capital: [San Salvador], leaders: [Bukele]}
SMR: {name: San Marino, adjectives: [Sammarinese]}
SOM: {name: Somalia, adjectives: [Somali, Somalis], capital: [Mogadishu]}
SRB: {name: Serbia, names: [Yugoslavia, Serbia and Montenegro], adjectives: [Serbian, Yugoslav], capital: [Belgrade], leaders: [Milosevic, Vucic], places: [Novi Sad, Kragujevac]}
SSD: {name: South Sudan, adjectives: [South Sudanese], capital: [Juba]}
STP: {name: Sao Tome and Principe, names: [São Tomé and Príncipe, Sao Tome]}
SUR: {name: Suriname, names: [Surinam], adjectives: [Surinamese], capital: [Paramaribo]}
SVK: {name: Slovakia, names: [Slovak Republic], adjectives: [Slovak, Slovakian], capital: [Bratislava], leaders: [Fico], places: [Kosice, Košice]}
SVN: {name: Slovenia, adjectives: [Slovenian, Slovene], capital: [Ljubljana], currencies: [tolar]}
SWE: {name: Sweden, adjectives: [Swedish, Swedes, Swede], capital: [Stockholm], places: [Gothenburg, Malmö, Malmo, Uppsala, Kiruna], institutions: [Riksdag], banks: [Riksbank], leaders: [Palme, Ingvar Carlsson, Bildt, Goran Persson, Reinfeldt, Lofven, Kristersson, Feldt, Anders Borg, Ingves, Thedeen]}
SWZ: {name: Eswatini, names: [Swaziland], adjectives: [Swazi, Swazis], capital: [Mbabane]}
SYC: {name: Seychelles, adjectives: [Seychellois]}
SYR: {name: Syria, adjectives: [Syrian, Syrians], capital: [Damascus], leaders: [Assad], places: [Aleppo, Homs, Latakia]}
TCD: {name: Chad, adjectives: [Chadian, Chadians], capital: [N'Djamena]}
TGO: {name: Togo, adjectives: [Togolese], capital: [Lomé]}
THA: {name: Thailand, adjectives: [Thai, Thais], capital: [Bangkok], places: [Phuket, Chiang Mai, Pattaya, Rayong], institutions: [NESDC], banks: [Bank of Thailand], currencies: [baht], leaders: [Thaksin, Abhisit, Yingluck, Prayuth, Srettha, Paetongtarn, Anutin]}
TJK: {name: Tajikistan, adjectives: [Tajik], capital: [Dushanbe], currencies: [somoni]}
TKM: {name: Turkmenistan, adjectives: [Turkmen], capital: [Ashgabat]}
TLS: {name: East Timor, names: [Timor-Leste], adjectives: [Timorese, East Timorese], capital: [Dili]}
TON: {name: Tonga, adjectives: [Tongan, Tongans], capital: [Nuku'alofa]}
TTO: {name: Trinidad and Tobago, names: [Trinidad], adjectives: [Trinidadian, Trinidadians], capital: [Port of Spain]}
TUN: {name: Tunisia, adjectives: [Tunisian, Tunisians], capital: [Tunis], places: [Sfax, Sousse]}
TUR: {name: Turkey, names: [Türkiye, Turkiye], adjectives: [Turkish, Turks, Turk], capital: [Ankara], places: [Istanbul, Izmir, Antalya, Bursa, Gaziantep, Anatolia], institutions: [CBRT, TurkStat, Borsa Istanbul], leaders: [Ozal, Demirel, Ciller, Ecevit, Erdogan, Erdoğan, Babacan, Simsek, Şimşek]}
TUV: {name: Tuvalu, adjectives: [Tuvaluan, Tuvaluans], capital: [Funafuti]}
TWN: {name: Taiwan, adjectives: [Taiwanese], capital: [Taipei], places: [Kaohsiung, Hsinchu, Taichung, Tainan], institutions: [Taiex, TAIEX], leaders: [Lee Teng-hui, Chen Shui-bian, Ma Ying-jeou, Tsai Ing-wen, Lai Ching-te]}
TZA: {name: Tanzania, adjectives: [Tanzanian, Tanzanians], capital: [Dar es Salaam], places: [Dodoma, Zanzibar, Arusha, Mwanza]}
UGA: {name: Uganda, adjectives: [Ugandan, Ugandans], capital: [Kampala], leaders: [Museveni]}
UKR: {name: Ukraine, adjectives: [Ukrainian, Ukrainians], capital: [Kyiv], places: [Kiev, Kharkiv, Lviv, Odesa, Dnipro, Mariupol], currencies: [hryvnia], leaders: [Kuchma, Yushchenko, Tymoshenko, Yanukovych, Poroshenko, Zelensky, Zelenskiy, Zelenskyy]}
URY: {name: Uruguay, adjectives: [Uruguayan, Uruguayans], capital: [Montevideo]}
USA: {name: United States, names: [world's largest economy, world's biggest economy, US, U.S., U.S, USA, U.S.A., United States of America, America], adjectives: [American, Americans], capital: [Washington], places: [Wall Street, Main Street, Silicon Valley, Capitol Hill, New England, Midwest, Rust Belt, Boston, New York, Philadelphia, Cleveland, Richmond, Atlanta, Chicago, St. Louis, St Louis, Minneapolis, Kansas City, Dallas, San Francisco, Los Angeles, Detroit, Houston, Seattle, Miami, Pittsburgh, Denver, Manhattan, New Orleans, Las Vegas, Baltimore, Cincinnati, Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, West Virginia, Wisconsin, Wyoming, District of Columbia], institutions: [Beige Book, White House, Congress, Commerce Department, Department of Commerce, Labor Department, Department of Labor, Treasury Department, Agriculture Department, USDA, USTR, Bureau of Labor Statistics, BLS, Bureau of Economic Analysis, Census Bureau, Congressional Budget Office, CBO, Council of Economic Advisers, National Bureau of Economic Research, NBER, Conference Board, Institute for Supply Management, ISM, FDIC, Securities and Exchange Commission, Fannie Mae, Freddie Mac, Pentagon, Dow, Dow Jones, Nasdaq, NASDAQ, S&P 500, NYSE], banks: [Fed, Federal Reserve, Federal Reserve Board, FOMC, Federal Open Market Committee], hints: [prime rate, prime lending rate, Bancorp, Treasury, dollar, dlr, dlrs, Senate, federal, Federal, SEC, Republican, Republicans, Democrats, Medicare, Social Security, New York trading, New York session], currencies: [greenback, US dollar, U.S. dollar], leaders: [Nixon, Gerald Ford, Jimmy Carter, President Carter, Reagan, Bush, Clinton, Obama, Trump, Biden, Arthur Burns, Volcker, Greenspan, Bernanke, Yellen, Jerome Powell, Powell, Connally, Shultz, Blumenthal, Donald Regan, James Baker, Nicholas Brady, Bentsen, Robert Rubin, Lawrence Summers, Larry Summers, Paul O'Neill, John Snow, Paulson, Geithner, Jack Lew, Mnuchin, Bessent, Baldrige, Yeutter, Lighthizer, Gephardt]}
UZB: {name: Uzbekistan, adjectives: [Uzbek], capital: [Tashkent], places: [Samarkand, Bukhara, Fergana]}
VAT: {name: Vatican City, names: [Vatican, Holy See]}
VCT: {name: Saint Vincent and the Grenadines, names: [St Vincent and the Grenadines, St. Vincent and the Grenadines], adjectives: [Vincentian, Vincentians]}
VEN: {name: Venezuela, adjectives: [Venezuelan, Venezuelans], capital: [Caracas], currencies: [bolivar], leaders: [Chavez, Chávez, Maduro, Lusinchi], places: [Maracaibo, Zulia]}
VGB: {name: British Virgin Islands}
VIR: {name: US Virgin Islands, names: [U.S. Virgin Islands]}
VNM: {name: Vietnam, names: [Viet Nam], adjectives: [Vietnamese], capital: [Hanoi], places: [Ho Chi Minh City, Da Nang, Haiphong, Saigon, Mekong Delta], institutions: [VN-Index], leaders: [Pham Minh Chinh, Nguyen Tan Dung]}
VUT: {name: Vanuatu, capital: [Port Vila], currencies: [vatu]}
WSM: {name: Samoa, names: [Western Samoa], adjectives: [Samoan, Samoans], capital: [Apia]}
XKX: {name: Kosovo, adjectives: [Kosovar], capital: [Pristina]}
YEM: {name: Yemen, names: [North Yemen, South Yemen], adjectives: [Yemeni, Yemenis], capital: [Sanaa], places: [Aden]}
ZAF: {name: South Africa, names: [S. Africa], adjectives: [South African, South Africans], capital: [Pretoria], places: [Johannesburg, Cape Town, Durban, Gauteng, Soweto, Port Elizabeth, KwaZulu-Natal, Western Cape, Eastern Cape], institutions: [JSE, ANC], banks: [SARB], currencies: [rand], leaders: [Botha, de Klerk, Mandela, Mbeki, Zuma, Ramaphosa, Trevor Manuel, Gordhan, Mboweni, Godongwana, Kganyago]}
ZMB: {name: Zambia, adjectives: [Zambian, Zambians], capital: [Lusaka], leaders: [Kaunda], places: [Ndola, Kitwe]}
ZWE: {name: Zimbabwe, names: [Rhodesia], adjectives: [Zimbabwean, Zimbabweans], capital: [Harare], leaders: [Mugabe, Mnangagwa, Tsvangirai, Gono], places: [Bulawayo, Mutare]}
