// The rows that contents.py wrote, as objects. page.py joins these scripts, after the web page's dom.js.

const index = JSON.parse(byId("index").textContent);
const { labels, histories } = index;

const articles = index.articles.map(([title, date, outlet, words, actors], number) => (
  { number, title, date: date ?? "", outlet: labels[outlet] ?? "", words, actors, metaphors: [] }
));

const metaphors = index.metaphors.map(([number, routine, lemma, domain, target, actors, mappings]) => {
  const article = articles[number];
  const metaphor = {
    article, place: article.metaphors.length, routine: routine === 1, lemma: labels[lemma],
    domain: labels[domain], target: labels[target], actors: labels[actors], mappings: labels[mappings],
  };
  article.metaphors.push(metaphor);
  return metaphor;
});

const loaded = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});
let texts;

async function readTexts() {
  await loaded;
  texts ??= JSON.parse(byId("texts").textContent);
}

function bodyOf(article) {
  if (!article.body) {
    const [text, id, findings, ironies, details] = texts[article.number];
    // Offsets count code points, and a string counts a character such as an emoji twice.
    const points = /[\ud800-\udfff]/.test(text) ? Array.from(text) : null;
    const cut = points ? (start, end) => points.slice(start, end).join("") : (start, end) => text.slice(start, end);
    article.body = { text, id, findings, ironies, details, cut, length: (points ?? text).length };
  }
  return article.body;
}

function detailsOf(metaphor) {
  const [start, end, from, to, percent, reading, evidence] = bodyOf(metaphor.article).details[metaphor.place];
  return { start, end, sentence: [from, to], percent, reading: labels[reading], evidence };
}

const nameOf = (actor) => index.names[actor] ?? actor;
const spoken = (label) => label.replaceAll("_", " ");
const whole = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const rate = (count, words) => (words ? (1000 * count) / words : 0);
const signed = (value) => (value > 0 ? "+" : value < 0 ? "−" : "") + Math.abs(value).toFixed(2);
const wordsIn = (some) => some.reduce((sum, article) => sum + article.words, 0);
const percent = (value) => `${value < 1 ? "<1" : value > 99 ? ">99" : value}%`; // No reading is certain.

/** [key, items] pairs, the largest first. An item may have one key, several or none. */
function groups(items, keysOf) {
  const found = new Map();
  for (const item of items) {
    const keys = keysOf(item) ?? [];
    for (const key of Array.isArray(keys) ? keys : [keys]) {
      if (!found.has(key)) found.set(key, []);
      found.get(key).push(item);
    }
  }
  return [...found].sort((a, b) => b[1].length - a[1].length || (a[0] < b[0] ? -1 : 1));
}

/** The day, month, quarter or year of a date, or null if the date does not say. */
function periodOf(date, length) {
  if (length === "quarter") return date.length < 7 ? null : `${date.slice(0, 4)}-Q${Math.ceil(date.slice(5, 7) / 3)}`;
  const size = { year: 4, month: 7, day: 10 }[length];
  return date.length < size ? null : date.slice(0, size);
}

const inPeriod = (date, period) => (period.includes("Q") ? periodOf(date, "quarter") === period : date.startsWith(period));

function chosenArticles({ actor, period }) {
  return articles.filter((one) => (!actor || one.actors.includes(actor)) && (!period || inPeriod(one.date, period)));
}

function chosenMetaphors({ routine, domain, target, lemma, actor, mapping, period }, among = metaphors) {
  return among.filter((one) => (routine || !one.routine)
    && (!domain || one.domain === domain)
    && (!target || one.target === target)
    && (!lemma || one.lemma === lemma)
    && (!actor || one.actors.includes(actor))
    && (!mapping || one.mappings.includes(mapping))
    && (!period || inPeriod(one.article.date, period)));
}
