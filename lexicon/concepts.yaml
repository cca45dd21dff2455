# What economic words name. `weight` is how much a report on the concept says about a whole economy.
# `rate`: a figure gives its level, not its change. `concrete`: it can also be hit or flooded literally.
# `if_official`: the concept meant when a government acts on it ("Italy cuts spending").
# `defers_to`: a modifier of that frame takes over ("export growth", "liberalisation plan").
# `narrows`: wider concepts that it replaces, where the grammar and the tagger read one phrase as each.

economy:
  frame: economy
  target: economy
  words: [economy, gdp, gnp, gross domestic product, gross national product, economic output, national output,
    economic activity, business activity, national income, economic performance, economic condition,
    business condition, economic situation, economic climate, business climate, economic environment,
    economic health, real economy, business cycle, economic engine, economic machine, economic life,
    total output, real output, domestic output, per capita income, economic fortune, real activity,
    aggregate output, overall activity, economic backdrop, macroeconomy, economic system]
growth:
  frame: growth
  target: economy
  rate: true
  defers_to: quantity
  words: [growth, growth rate, rate of growth, pace of growth, expansion, economic momentum]
outlook:
  frame: activity
  target: economy
  weight: 0.6
  defers_to: thing
  words: [outlook, prospect, forecast, growth forecast, projection, prediction, estimate, economic outlook, economic prospect, picture,
    news, fortune, fundamentals, economic data, economic indicator, leading indicator, indicator]
activity:
  frame: activity
  target: economy
  weight: 0.5
  defers_to: thing
  words: [activity, condition, situation, performance, climate, trend]
nation:
  frame: nation
  target: economy
  weight: 0.8
  concrete: true
  words: [country, nation, bloc]
place: {frame: sector, target: economy, weight: 0.3, concrete: true, words: [capital city]}
region:
  frame: sector
  target: economy
  weight: 0.3
  concrete: true
  words: [region, district, province]
production:
  frame: sector
  target: economy
  weight: 0.6
  words: [output, production, industrial production, industrial output, manufacturing, factory output,
    productivity, capacity utilization, capacity utilisation, operating rate, competitiveness, shipment,
    factory production, manufacturing output, factory activity, manufacturing activity, industrial activity,
    purchasing managers index, pmi, capacity use, factory order, durable goods order, manufacturing index,
    ism index, tankan, industrial sector, manufacturing sector, assembly, rig count, freight, freight volume,
    cargo, supply chain]
sector:
  frame: sector
  target: economy
  weight: 0.4
  words: [sector, industry, services, service sector, tourism, agriculture, farming, mining, retailing,
    drilling, manufacturer, producer, retailer, exporter, builder, harvest, crop, hospitality, shipping,
    textiles, heavy industry, small business, high street, main street, automotive, auto industry,
    car industry, service industry, trucking, transportation, leisure, travel, hotel, restaurant, dealer,
    dealership, merchant, homebuilder, contractor, wholesaler, mill, steelmaker, crop yield]
housing:
  frame: sector
  target: markets
  weight: 0.4
  narrows: [inflation, prices]
  words: [house price inflation, house-price inflation, home price inflation, home-price inflation, house inflation,
    property price inflation, construction, housing, housing market, property market, real estate, housing start, homebuilding,
    home building, building permit, home sale, house price, home price, property price, housing price,
    property value, home value, house sale, housebuilding, house building, mortgage approval,
    mortgage application, residential investment, commercial property, office market, house market]
demand:
  frame: spending
  target: economy
  weight: 0.6
  words: [demand, consumption, consumer spending, household spending, retail spending, retail sale,
    retail trade, domestic demand, investment, capital spending, business spending, capital expenditure,
    consumer demand, private consumption, business investment, private investment, fixed investment, capex,
    personal spending, personal consumption, consumer outlay, consumer expenditure, household consumption,
    holiday sale, holiday spending, internal demand, home demand, aggregate demand, capital investment,
    equipment spending, shopping]
spending: {frame: spending, target: economy, weight: 0.6, if_official: public_spending, words: [spending, outlay]}
sales:
  frame: spending
  target: company
  weight: 0.4
  words: [sale, order, backlog, booking, purchase, buying, turnover, traffic, occupancy, leasing, order book,
    new order, footfall, takings, attendance, reservation, billing, registration]
income:
  frame: spending
  target: economy
  weight: 0.4
  narrows: [costs]
  words: [income, living standard, standard of living, purchasing power, spending power, wealth, saving,
    real wage, pay packet, paycheck, paycheque, take-home pay, household budget, family budget,
    disposable income, livelihood, real income, real pay, real earnings, net worth, buying power]
households:
  frame: spending
  target: economy
  weight: 0.3
  concrete: true
  words: [consumer, household, shopper, saver, borrower, homeowner, taxpayer, farmer]
confidence:
  frame: mood
  target: economy
  weight: 0.5
  words: [confidence, sentiment, morale, optimism, mood, expectation, hope, enthusiasm, animal spirits,
    risk appetite, ifo, zew]
prosperity: {frame: prosperity, target: economy, weight: 0.6, words: [prosperity, good times]}
profits:
  frame: earnings
  target: company
  weight: 0.25
  words: [profit, earnings, revenue, margin, profitability, dividend, net income, market share, cash flow, result]
company:
  frame: earnings
  target: company
  weight: 0.15
  concrete: true
  words: [company, firm, corporation, carmaker, automaker, airline, maker, factory, supplier, employer]
business:
  frame: enterprise
  target: economy
  weight: 0.7
  words: [business, private sector, enterprise, entrepreneur, commerce, competition, foreign investment, capital flow]
shares:
  frame: market
  target: markets
  weight: 0.2
  defers_to: quantity
  if_official: trade
  words: [market, stock, share, equity, stock market, stock price, share price, stock exchange, index, dow, nasdaq,
    nikkei, ftse, dax, s&p, wall street, industrials, industrial average, blue chip, stock-market, stock index, trading, investor, bourse]
bonds:
  frame: market
  target: markets
  weight: 0.1
  words: [bond, bond price, bond market, treasuries, gilt, futures, securities, asset, asset price]
banks:
  frame: credit
  target: banks
  weight: 0.3
  concrete: true
  words: [bank, lender, insurer, financial institution]
credit:
  frame: credit
  target: banks
  weight: 0.35
  words: [banking, banking system, financial system, banking sector, financial sector, financial market, lending,
    loan, loan demand, credit market, mortgage, deposit, capital, funding, financing]
finances:
  frame: activity
  target: debt
  weight: 0.6
  words: [finances, public finances, remittance, credit rating, surplus, trade balance, current account,
    balance of payments, tax revenue, national finances, state finances, government finances, fiscal position,
    tax receipt, creditworthiness, sovereign rating, debt rating, credit outlook, fiscal outlook,
    budget surplus, trade surplus]
funds:
  frame: funds
  target: debt
  weight: 0.8
  words: [reserves, coffers, fund, resources, political capital, kitty, public purse, state purse,
    national purse, exchequer, piggy bank, cash reserve, currency reserve, exchange reserve, gold reserve,
    fiscal space, fiscal room, wherewithal, rainy-day fund, rainy day fund, sovereign wealth fund,
    foreign reserve, forex reserve, hard currency]
arsenal:
  frame: arsenal
  target: debt
  weight: 0.8
  words: [war chest, ammunition, firepower, fiscal headroom, room for manoeuvre, room for maneuver,
    room to manoeuvre, room to maneuver]
store: {frame: funds, target: debt, weight: 0.6, concrete: true, words: [cupboard, larder, purse, wallet]}
currency:
  frame: currency
  target: currency
  weight: 0.4
  words: [currency, exchange rate, dollar, euro, yen, sterling, pound, yuan, renminbi, rouble, ruble, rupee,
    peso, lira, franc, rand, baht, naira, rupiah, ringgit, krona, krone, forint, zloty, greenback, bolivar,
    dinar, deutschemark, deutsche mark, d-mark, loonie, kiwi dollar, hryvnia, shekel, shilling, cedi, dirham,
    koruna, drachma, peseta, guilder]
trade:
  frame: trade
  target: trade
  weight: 0.8
  words: [trade, import, foreign trade, world trade, international trade, border, foreign goods, importer,
    foreign competition, foreign competitor, foreign product, foreign produce, foreign firm, foreign company,
    foreign investor, foreign capital, imported goods, foreign rival, foreign trader]
exports: {frame: sector, target: trade, weight: 0.5, words: [export, overseas sale]}

debt:
  frame: debt
  target: debt
  if_official: public_borrowing
  weight: 0.5
  words: [debt, deficit, budget deficit, borrowing, shortfall, budget gap, arrears, liability, indebtedness,
    red ink, national debt, public debt, fiscal deficit, fiscal gap, budget hole, overdraft, sovereign debt,
    government debt, foreign debt, external debt, federal deficit, government borrowing, public borrowing,
    debt service, debt servicing, debt-to-gdp ratio]
public_borrowing:
  frame: public_borrowing
  target: debt
  weight: 0.6
  words: []
trade_deficit:
  frame: debt
  target: trade
  weight: 0.35
  words: [trade deficit, trade gap, current account deficit, imbalance, trade imbalance, payments deficit,
    current-account deficit]
slack:
  frame: drag
  target: economy
  weight: 0.25
  words: [inventory, vacancy rate, spare capacity, excess capacity, overcapacity, output gap, stockpile,
    unsold stock, credit spread, bond spread, risk premium]
oil:
  frame: fuel_prices
  target: prices
  weight: 0.35
  words: [oil price, price of oil, price of crude, cost of oil, cost of energy, cost of fuel, crude price,
    energy price, fuel price, gas price, gasoline price, petrol price, energy cost, fuel cost, crude, oil,
    energy bill, electricity price, electricity bill, power price, heating bill, utility bill, pump price,
    diesel price, brent, electricity tariff, power tariff, energy tariff, gas tariff, water tariff, utility tariff]
commodities:
  frame: prices
  target: prices
  weight: 0.35
  words: [commodity price, farm price, crop price, cattle price, livestock price, grain price, gold price,
    steel price, metal price, hog price, gold, rent, material cost, material price, copper price, wheat price,
    lumber price]
distress:
  frame: trouble
  target: crisis
  weight: 0.4
  words: [bankruptcy, insolvency, foreclosure, delinquency, default, bad loan, bad debt, loss, closure,
    shutdown, cutback, poverty, hardship, bailout, bail-out, business failure, bank failure, bank run,
    capital flight, repossession, destitution, non-performing loan, nonperforming loan, toxic asset,
    toxic debt, writedown, write-down, write-off, charge-off, plant closing, receivership, liquidation,
    chapter 11, negative equity, homelessness, famine, profit warning, junk status]
worry:
  frame: trouble
  target: other
  weight: 0.3
  words: [concern, worry, fear, uncertainty, pessimism, anxiety, panic, risk, caution, doubt, jitters, unease,
    nervousness, apprehension, alarm]
problem:
  frame: trouble
  target: other
  weight: 0.5
  words: [problem, trouble, difficulty, hitch, snag, woe, mess, disarray, chaos, dispute, adversity,
    predicament, plight, disruption, unrest, instability, setback, impasse, misery]
crisis:
  frame: crisis
  target: crisis
  words: [crisis, financial crisis, credit crunch, turmoil, hard times, economic emergency,
    financial emergency, subprime crisis, sub-prime crisis, credit crisis, debt crisis, banking crisis]
recession:
  frame: recession
  target: crisis
  words: [recession, depression, negative growth, double-dip, double dip, negative territory, great recession,
    technical recession, triple-dip, triple dip, recessionary]
slump: {frame: slump, target: crisis, weight: 0.9, words: [slump, downturn, doldrums]}
stagnation: {frame: stagnation, target: economy, words: [stagnation, zero growth, stagflation]}

prices:
  frame: prices
  target: prices
  weight: 0.7
  words: [price, consumer price, retail price, producer price, wholesale price, food price,
    consumer price index, price index, cpi, cost of living, living cost, shop price, supermarket price,
    grocery price, grocery bill, food bill, food cost, price level, price tag, price of bread, price of food,
    food and fuel price, food and energy price, selling price, input price, output price, import price,
    factory gate price, factory-gate price, pce, ppi, rpi, deflator, pricing power, inflation index]
costs:
  frame: pay
  target: prices
  weight: 0.4
  words: [cost, wage, pay, salary, labor cost, labour cost, compensation, input cost, wage settlement,
    pay settlement, hourly earnings, average earnings, wage bill]
inflation:
  frame: inflation
  target: prices
  rate: true
  words: [inflation, inflation rate, rate of inflation, price pressure, inflationary pressure,
    inflation pressure, wage pressure, cost pressure, inflationary expectation, inflation expectation,
    cost-of-living crisis, inflationary fever, inflationary fire, inflationary spiral,
    headline rate, inflationary, inflation figure, inflation reading, cost of living crisis]
partial_inflation:
  frame: inflation
  target: prices
  weight: 0.5
  rate: true
  narrows: [inflation, prices]
  words: [core inflation, core rate, core inflation rate, core price, core cpi, core pce, core consumer price, core index,
    core measure, underlying inflation, underlying rate, services inflation, service inflation, goods inflation,
    food inflation, food price inflation, energy inflation, rent inflation, shelter inflation]
deflation: {frame: deflation, target: prices, words: [deflation]}
hyperinflation:
  frame: runaway_prices
  target: prices
  words: [hyperinflation, double-digit inflation, hyper-inflation, hyperinflationary, triple-digit inflation]

unemployment:
  frame: unemployment
  target: jobs
  rate: true
  words: [unemployment, unemployment rate, jobless rate, joblessness, jobless, unemployed, jobless total,
    jobless claim, claimant count, dole, dole queue, out of work, jobless queue, unemployment line,
    unemployment queue, unemployment roll, jobless roll, jobless figure, jobless number, dole line, breadline,
    jobseeker, job seeker, job-seeker, out-of-work, worklessness, underemployment, initial claim,
    unemployment claim, unemployment benefit claim, claim for unemployment, continuing claim, claimant,
    jobless benefit claim, without work, without a job, out of a job]
job_losses:
  frame: job_losses
  target: jobs
  weight: 0.6
  words: [layoff, lay-off, redundancy, job loss, job cut, dismissal, furlough, sacking, pink slip,
    job shedding, downsizing, short-time work, short-time working, staff cut]
jobs:
  frame: jobs
  target: jobs
  weight: 0.7
  words: [job, employment, hiring, payroll, job creation, workforce, work force, vacancy, workweek,
    recruitment, job opening, job offer, job opportunity, headcount, nonfarm payroll, non-farm payroll,
    staffing, labor demand, labour demand, demand for labor, demand for labour, demand for workers,
    help-wanted advertising, job posting, overtime, hours worked, participation rate, jobs report,
    employment rate]
workers: {frame: jobs, target: jobs, weight: 0.25, concrete: true, words: [worker, staff, employee]}
labour_market:
  frame: labour_market
  target: jobs
  words: [labour market, labor market, job market, jobs market, employment market, labor condition,
    labour condition, employment condition, employment situation, employment picture, jobs picture]
labour_supply:
  frame: labour_supply
  target: jobs
  weight: 0.6
  words: [labor supply, labour supply, supply of labor, supply of labour, supply of workers, labor pool,
    labour pool, labor availability, labour availability, skilled labor, skilled labour, qualified labor,
    skilled worker, qualified worker, available worker, entry-level worker, job applicant,
    qualified applicant, job candidate, qualified candidate]
full_employment:
  frame: full_employment
  target: jobs
  words: [full employment, labour shortage, labor shortage, worker shortage, staff shortage,
    shortage of workers, shortage of labor, shortage of labour, skills shortage, skill shortage,
    manpower shortage, staffing shortage, shortage of staff, shortage of skilled workers,
    shortage of skilled labor, shortage of skilled labour, shortage of qualified workers, lack of workers,
    lack of qualified workers, scarcity of workers, labor scarcity, labour scarcity, unfilled vacancy,
    unfilled job, unfilled position, hiring difficulty, recruitment difficulty, recruiting difficulty,
    maximum employment]

interest:
  frame: interest
  target: policy
  words: [interest rate, interest-rate, bank rate, cash rate, base rate, discount rate, benchmark rate,
    key rate, policy rate, repo rate, funds rate, lending rate,
    reserve requirement, price of money, cost of money, cost of credit, overnight rate, deposit rate,
    official rate, refinancing rate, target range, target rate, main rate, lombard rate, intervention rate,
    refi rate, selic, loan prime rate, reserve ratio, short-term rate, fed funds, benchmark interest,
    call rate, repurchase rate]
borrowing_costs: {frame: interest, target: policy, words: [borrowing cost, cost of borrowing]}
rate: {frame: interest, target: policy, weight: 0.8, defers_to: quantity, words: [rate]}
market_rates:
  frame: cost_of_credit
  target: markets
  weight: 0.3
  narrows: [borrowing_costs]
  words: [yield, mortgage rate, prime rate, bill rate, libor, long-term rate, money market rate]
taxes:
  frame: brake
  target: policy
  weight: 0.6
  words: [tax, taxes, taxation, tax rate, vat, levy, tax burden, tax bill, excise, excise duty, stamp duty,
    fuel duty, national insurance, surtax, gst, tax take, social security contribution]
austerity:
  frame: austerity
  target: policy
  words: [austerity, austerity programme, austerity program, austerity plan, austerity package,
    belt-tightening, fiscal consolidation, fiscal discipline, austerity measure, austerity drive,
    austerity policy, austerity budget, fiscal restraint, fiscal rigour, fiscal rigor, fiscal retrenchment,
    austerity bill, balanced budget, budget discipline, budgetary discipline, deficit-cutting,
    deficit-reduction, budget-cutting, sequestration, savings package, fiscal adjustment,
    structural adjustment, qt, spending cut, expenditure cut, austerity law]
fiscal_restraint: {frame: brake, target: policy, words: []}
public_spending:
  frame: accelerator
  target: policy
  words: [public spending, government spending, state spending, federal spending, public expenditure,
    expenditure, government expenditure, public investment, budget, welfare spending, social spending,
    purse strings, public sector, public-sector spending, public money, public outlay, government outlay,
    state budget, public works, welfare state, infrastructure spending, defence spending, defense spending,
    military spending, health spending, development spending, public sector pay, public-sector pay,
    public sector wage, public service, entitlement, appropriation, public sector investment,
    government investment]
money:
  frame: accelerator
  target: policy
  weight: 0.5
  words: [money, cash, money supply, liquidity, credit, subsidy, pension, benefit, monetary base, money stock,
    money growth, handout, unemployment benefit, jobless benefit, unemployment insurance, food stamp, welfare,
    welfare payment, state aid, m1, m2, m3, monetary aggregate, broad money]
stimulus:
  frame: stimulus
  target: policy
  words: [stimulus, stimulus package, stimulus plan, stimulus programme, stimulus program,
    quantitative easing, reflation, bond-buying, asset purchase, stimulus measure, fiscal stimulus,
    monetary stimulus, bond purchase, bond buying, qe, stimulus bill, stimulus check, stimulus cheque,
    pump-priming, pump priming, supplementary budget, extra budget, spending package, spending plan,
    relief package, relief bill, jobs bill, tax-cutting, tax-cut, rate-cutting, deficit spending,
    asset-purchase, asset buying, monetary accommodation, policy accommodation, helicopter money,
    money printing, money-printing, yield curve control, furlough scheme]
stance:
  frame: stance
  target: policy
  words: [policy, monetary policy, fiscal policy, credit policy, stance, monetary condition, monetary stance,
    fiscal stance, policy stance, financial condition]
barriers:
  frame: barrier
  target: trade
  words: [tariff, quota, import duty, customs duty, duty, trade barrier, barrier, embargo, import ban,
    restriction, import curb, capital control, exchange control, price control, import control, red tape,
    import tax, import levy, import licence, import license, import surcharge, trade restriction, trade curb,
    export ban, export control, currency control, price cap, customs barrier, anti-dumping duty,
    antidumping duty, countervailing duty, punitive duty, trade sanction, import restriction, import quota,
    export restraint, export tax, export duty, export subsidy, farm subsidy, safeguard measure,
    local content rule, customs charge, border tax, non-tariff barrier]
sanctions: {frame: barrier, target: trade, weight: 0.5, words: [sanction, regulation, ban]}
protectionism:
  frame: protectionism
  target: trade
  words: [protectionism, protectionist, nationalisation, nationalization, autarky, economic nationalism,
    trade war, import substitution, mercantilism, isolationism, self-sufficiency, protectionist policy,
    state control, central planning, protectionist measure, protectionist bill, protectionist legislation,
    tariff war, deglobalisation, deglobalization, buy american]
trade_dispute:
  frame: protectionism
  target: trade
  weight: 0.5
  words: [trade dispute, trade row, trade tension, trade conflict, trade spat, trade quarrel, trade complaint,
    trade retaliation, retaliation, retaliatory, countermeasure, counter-measure, anti-dumping, antidumping,
    unfair trade, unfair trading, trade bill, trade legislation]
liberalisation:
  frame: liberalisation
  target: policy
  words: [liberalisation, liberalization, deregulation, privatisation, privatization, free trade, free market,
    market reform, open market, free-trade, free-market, openness, trade opening, market opening, open trade,
    freer trade, laissez-faire, denationalisation, denationalization, globalisation, globalization,
    open economy]
market_economy: {frame: liberalisation, target: policy, weight: 0.9, words: [market economy]}
trade_deal:
  frame: liberalisation
  target: trade
  weight: 0.6
  words: [trade deal, trade pact, trade agreement, trade accord, trade treaty, trade talks, trade negotiation,
    trade round, doha round, uruguay round, gatt round, nafta, cafta, fta, tpp, ttip, customs union,
    single market, market access, wto membership, wto entry, wto accession, market-opening, market-oriented,
    pro-market, perestroika]
plan:
  frame: plan
  target: policy
  defers_to: plan
  words: [plan, reform, programme, program, overhaul, restructuring, strategy, agenda, scheme, package,
    initiative, modernisation, modernization, stabilisation, stabilization, transition, implementation, drive,
    campaign, bid, effort, economic policy, process, clean-up, shake-up, sell-off plan, revamp,
    reorganisation, reorganization, roadmap, cleanup, shakeup, turnaround plan, reform effort, reform drive,
    reform process]
deal:
  frame: plan
  target: policy
  weight: 0.6
  defers_to: plan
  words: [talks, negotiation, deal, agreement, pact, treaty, accord, round, project, measure, law,
    rescheduling, refinancing plan]
proposal: {frame: proposal, target: policy, weight: 0.7, words: [proposal, draft, blueprint]}
bill:
  frame: bill
  target: policy
  weight: 0.6
  defers_to: plan
  words: [bill, legislation, draft law, draft budget, budget plan, budget bill, budget resolution,
    emergency budget, mini-budget]
rescue:
  frame: rescue
  target: policy
  weight: 0.7
  words: [rescue, rescue plan, rescue package, rescue programme, rescue program, rescue deal, bailout plan,
    bailout package, bailout programme, bailout program, bailout bill, bailout deal, bail-out plan,
    bail-out package, aid package, emergency loan, emergency aid, standby loan, standby credit]
government:
  frame: government
  target: policy
  weight: 0.7
  concrete: true
  words: [government, administration, authorities, cabinet, coalition, ministry, treasury,
    policymaker, policy maker, reformer, minister]
central_bank:
  frame: central_bank
  target: policy
  concrete: true
  words: [central bank, national bank, reserve bank, monetary authority, monetary policy committee,
    rate-setter, rate setter, governing council, open market committee, monetary board, central banker]
goal: {frame: goal, target: policy, weight: 0.8, words: [goal, success, completion, objective]}
ruin:
  frame: ruin
  target: crisis
  weight: 0.8
  words: [ruin, failure, disaster, oblivion, catastrophe, calamity, perdition]

# Whatever else an economic sentence says is going up or down.
unlisted: {frame: unlisted, target: other, weight: 0.2, concrete: true, words: []}

# Nouns that only measure something else.
measure:
  frame: thing
  target: null
  defers_to: thing
  words: [level, number, figure, total, volume, value, amount, pace, size, ratio, count, data, reading, state,
    percentage, proportion, range, side, record, much, most, part, rest, lot, half, some, many, all, kind,
    period, decade, year, week, day, quarter, month, series, degree, extent, average]
