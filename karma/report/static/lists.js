// The concordance and the list of articles: searched in full, and drawn a page at a time.

const PAGE = 50;
const CONTEXT = 90;

const folded = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ");
const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

/** The words of a search, or its phrases where they are in quotes. Every one must occur. */
const termsOf = (query = "") => (folded(query).match(/"[^"]+"|[^" ]+/g) ?? []).map((term) => term.replaceAll('"', ""));

const ORDERS = {
  word: (a, b) => compare(a.lemma, b.lemma),
  domain: (a, b) => compare(a.domain, b.domain) || compare(a.lemma, b.lemma),
  newest: (a, b) => compare(b.article.date, a.article.date),
  oldest: (a, b) => compare(a.article.date || "z", b.article.date || "z"),
};

async function concordance(place) {
  await readTexts();
  const found = searched(chosenMetaphors(place), termsOf(place.q));
  if (Object.hasOwn(ORDERS, place.sort ?? "")) found.sort(ORDERS[place.sort]);
  const orders = [["", place.q ? "best match" : "as read"], ...Object.keys(ORDERS).map((name) => [name, name])];
  const headings = ["#", "word", "", "domain", "country", "date"];
  return paged(place, found, "metaphor", chooser("Order", "sort", orders, place.sort),
    (some) => table("concordance", headings, some.map(concordanceLine)));
}

/** Those whose own word matches come before those whose sentence does. */
function searched(found, terms) {
  if (!terms.length) return found;
  const matching = found.filter((one) => {
    one.sentence ??= folded(`${one.lemma} ${bodyOf(one.article).cut(...detailsOf(one).sentence)}`);
    return terms.every((term) => one.sentence.includes(term));
  });
  const itself = (one) => {
    const { start, end } = detailsOf(one);
    const word = folded(bodyOf(one.article).cut(start, end));
    return terms.some((term) => one.lemma.includes(term) || word.includes(term));
  };
  return [...matching.filter(itself), ...matching.filter((one) => !itself(one))];
}

function concordanceLine(metaphor) {
  const { article, domain } = metaphor;
  const [{ cut }, { start, end }] = [bodyOf(article), detailsOf(metaphor)];
  const context = (from, to) => cut(Math.max(0, from), to).replace(/\n\s*\n/g, " ¶ ");
  const href = address({ view: "article", article: article.number, at: metaphor.place });
  return el("tr", { "data-domain": domain },
    el("td.left", {}, el("span", {}, el("bdi", { dir: "ltr" }, context(start - CONTEXT, start)))),
    el("td.word", {}, el("a", { href, title: article.title }, cut(start, end))),
    el("td.right", {}, el("span", {}, context(end, end + CONTEXT))),
    el("td.domain", {}, domain, metaphor.routine && el("small", {}, " routine")),
    el("td.country", {}, metaphor.actors.map(nameOf).join(", ")),
    el("td.date", {}, article.date.slice(0, 10)));
}

async function articleList(place) {
  const terms = termsOf(place.q);
  if (terms.length) await readTexts();
  const searchable = (one) => (one.folded ??= folded(`${one.title} ${one.outlet} ${bodyOf(one).id ?? ""} ${bodyOf(one).text}`));
  const count = (one) => chosenMetaphors(place, one.metaphors).length;
  const narrowed = place.domain || place.target || place.lemma || place.mapping;
  const found = chosenArticles(place).filter((one) => (!narrowed || count(one)) && terms.every((term) => searchable(one).includes(term)));
  const outlets = found.some((one) => one.outlet);
  const line = (one) => el("tr", {},
    el("td.date", {}, one.date.slice(0, 10)),
    el("th", { scope: "row" }, link({ view: "article", article: one.number }, one.title)),
    outlets && el("td", {}, one.outlet),
    el("td", {}, one.actors.slice(0, 3).map(nameOf).join(", "), one.actors.length > 3 && ` +${one.actors.length - 3}`),
    figure(whole(one.words)),
    figure(whole(count(one))));
  const headings = ["date", "article", ...(outlets ? ["outlet"] : []), "countries", "#words", "#metaphors"];
  return paged(place, found, "article", null, (some) => table("articles", headings, some.map(line)));
}

function paged(place, found, noun, control, draw) {
  const pages = Math.ceil(found.length / PAGE);
  const page = Math.max(1, Math.min(parseInt(place.page) || 1, pages));
  const hint = noun === "metaphor" && !place.routine ? " Routine words such as “rise” are left out; tick the box to see them." : "";
  return el("section.card", {},
    el("div.heading", {}, el("h2", { role: "status" }, counted(found.length, noun)), control),
    found.length ? draw(found.slice((page - 1) * PAGE, page * PAGE)) : nothing(`Nothing meets this choice.${hint}`),
    pages > 1 && el("nav.pages", { "aria-label": "Pages" },
      page > 1 && link({ page: page - 1 }, "Previous"),
      el("span.faint", {}, `Page ${whole(page)} of ${whole(pages)}`),
      page < pages && link({ page: page + 1 }, "Next")));
}
