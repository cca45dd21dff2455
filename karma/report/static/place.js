// Where the reader is lives in the address, so that Back and bookmarks work.

const here = () => ({ view: "overview", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });

/** The address of this place with some changes. The choice of metaphors is kept, and the page is not. */
function address(changes) {
  const place = { ...here(), page: null, at: null, ...changes };
  if (place.view !== "article") delete place.article;
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value != null && value !== ""))}`;
}

const go = (changes) => { location.hash = address(changes); };
const link = (changes, ...children) => el("a", { href: address(changes) }, children);
const toConcordance = (changes) => address({ view: "concordance", q: null, ...changes });

/** A drop-down list of [value, words] pairs that sets one part of the address. */
function chooser(label, name, options, value) {
  const list = el("select", { id: `choose-${name}`, onchange: () => go({ [name]: list.value }) },
    options.map(([key, words]) => el("option", { value: key }, words)));
  list.value = value ?? "";
  return el("div.field", {}, el("label", { for: list.id }, label), list);
}

const card = (title, note, ...children) => el("section.card", { "aria-label": title },
  el("h2", {}, title), note && el("p.note", {}, note), children);

const nothing = (words) => el("p.nothing", {}, words);

/** A heading that begins with "#" is that of a column of figures. */
function table(kind, headings, rows) {
  const head = headings.map((name) => el(name[0] === "#" ? "th.figure" : "th", { scope: "col" }, name.replace("#", "")));
  return el("div.scroll", {}, el(`table.${kind}`, {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows)));
}

const figure = (text) => el("td.figure", {}, text);
