# The usual names of each field of a record or table, best first. Case, spaces and punctuation are ignored.
columns:
  text: [text, full text, article text, body text, article body, body, main text, content, plain text,
         article content, story, article, transcript, paragraph, passage, sentence]
  id: [id, article id, doc id, document id]
  title: [title, headline, article title, heading]
  date: [date, publication date, pub date, date published, published date, published, published at,
         publish date, date publish, datetime, timestamp, created at]
  outlet: [outlet, publication, publication title, newspaper, source, source name, publisher]
  actor: [actor]
# These names of the text are often given to a column of numbers or ids.
or ids: [story, article, transcript, paragraph, passage, sentence]

# The labels with which each database starts a line that is not part of the article.
nexis: [byline, section, length, dateline, highlight, load-date, language, publication-type, document-type,
        journal-code, graphic, subject, organization, geographic, industry, company, person, ticker,
        country, state, city, url, source, type, distribution, correction, correction-date]
proquest: [title, author, publication title, publication date, publication year, publication info, section,
           publisher, subject, location, people, company / organization, business indexing term, abstract,
           links, credit, caption, issn, source type, document type, language of publication,
           proquest document id, document url, copyright, last updated, database, full text]
factiva: [SE, CLM, HD, BY, CR, WC, PD, ET, SN, SC, ED, PG, VOL, NGC, GC, LA, CY, LP, TD, CT, RF, ART, CO,
          IN, NS, RE, IPC, IPD, PUB, AN]
