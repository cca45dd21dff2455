// Drawing the view that the address names, under the tabs and filters.

const VIEWS = { overview, beliefs, concordance, articles: articleList, article: articleView };
const TABS = { overview: "Overview", beliefs: "Beliefs over time", concordance: "Concordance", articles: "Articles" };
const FILTERS = ["q", "domain", "target", "actor", "period", "mapping", "lemma"];
const TYPING_PAUSE = 150;

const choices = (keys, words = (key) => key) => (
  [["", "all"], ...[...new Set(keys)].filter(Boolean).map((key) => [key, words(key)]).sort((a, b) => compare(a[1], b[1]))]
);
const CHOICES = {
  domain: choices(metaphors.map((one) => one.domain)),
  target: choices(metaphors.map((one) => one.target)),
  actor: choices(Object.keys(index.names), nameOf),
};
const YEARS = [...new Set(articles.map((one) => periodOf(one.date, "year")))];

// Made once and left in place, so that drawing does not disturb typing.
let pause;
const search = el("input", {
  type: "search", id: "search", placeholder: "a word, or a \"phrase\"",
  oninput: () => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = null;
      location.replace(address({ q: search.value }));
    }, TYPING_PAUSE);
  },
});
const searchField = el("div.field.search", {}, el("label", { for: "search" }, "Search"), search);
const otherFields = el("div.fields");
fill(byId("filters"), searchField, otherFields);

function drawFilters(place) {
  byId("filters").hidden = place.view === "beliefs" || place.view === "article";
  searchField.hidden = place.view === "overview";
  if (!pause) search.value = place.q ?? "";
  const routine = el("input", { type: "checkbox", id: "routine", onchange: () => go({ routine: routine.checked ? 1 : null }) });
  routine.checked = Boolean(place.routine);
  const chip = (name) => place[name]
    && el("a.chip", { href: address({ [name]: null }), "aria-label": `Remove ${place[name]}` }, `${place[name]} ×`);
  fill(otherFields,
    chooser("Domain", "domain", CHOICES.domain, place.domain),
    chooser("Target", "target", CHOICES.target, place.target),
    chooser("Country", "actor", CHOICES.actor, place.actor),
    chooser("Period", "period", choices([...YEARS, place.period]), place.period),
    el("label.tick", { title: "Worn words such as rise and growth" }, routine, "Routine words"),
    chip("mapping"),
    chip("lemma"),
    FILTERS.some((name) => place[name]) && link(Object.fromEntries(FILTERS.map((name) => [name, null])), "Clear"));
}

let shown = {};
let left = {}; // The list from which an article was opened, and how far down it was.
history.scrollRestoration = "manual";

async function draw() {
  const [place, hash] = [here(), location.hash];
  if (!Object.hasOwn(VIEWS, place.view)) place.view = "overview";
  const content = await VIEWS[place.view](place);
  if (hash !== location.hash) return; // The reader moved on while the texts loaded.
  const focused = document.activeElement.id;
  const current = place.view === "article" ? "articles" : place.view;
  fill(byId("views"), Object.entries(TABS).map(([view, words]) => (
    el("a", { id: `tab-${view}`, href: address({ view, economy: null }), "aria-current": view === current ? "page" : null }, words)
  )));
  drawFilters(place);
  if (place.view === "article" && shown.view !== "article") left = { hash: shown.hash, top: scrollY };
  fill(byId("view"), content);
  if (shown.view === "article" && hash === left.hash) scrollTo(0, left.top);
  else if (["view", "page", "article"].some((part) => place[part] !== shown[part])) scrollTo(0, 0);
  if (shown.view) (byId(focused) ?? byId("view")).focus({ preventScroll: true });
  const chosen = document.querySelector('[aria-pressed="true"]');
  chosen?.focus({ preventScroll: true });
  if (chosen?.getBoundingClientRect().bottom > innerHeight * 0.8) chosen.scrollIntoView({ block: "center" });
  shown = { ...place, hash };
}

addEventListener("hashchange", draw);
draw();
