// Metaphor use by domain, mapping, word, country and date. Every figure leads to its lines of the concordance.

const ROWS_SHOWN = 12;
const COLUMNS_WANTED = 64;
const DAY = 86_400_000;
const PERIOD_DAYS = { day: 1, month: 30, quarter: 91, year: 365 };

function overview(place) {
  const [read, found] = [chosenArticles(place), chosenMetaphors(place)];
  const words = wordsIn(read);
  const totals = [
    [whole(read.length), read.length === 1 ? "article" : "articles"],
    [whole(words), "words"],
    [whole(found.length), found.length === 1 ? "metaphor" : "metaphors"],
    [rate(found.length, words).toFixed(1), "per 1,000 words"],
  ];
  const tiles = el("div.totals", {}, totals.map(([value, noun]) => el("p.card", {}, el("b", {}, value), ` ${noun}`)));
  if (!found.length) return [tiles, nothing("No metaphor meets this choice.")];
  const ranked = (name, keysOf) => bars(name, groups(found, keysOf), words);
  return [
    tiles,
    el("div.pair", {},
      card("By domain", "Where the image comes from.", ranked("domain", (one) => one.domain)),
      card("By mapping", "The conceptual metaphors at work. One word may use several.", ranked("mapping", (one) => one.mappings))),
    byDate(place, read, found),
    byCountry(read, found),
    el("div.pair", {},
      card("By word", "The word that carries the image.", ranked("lemma", (one) => one.lemma)),
      card("By target", "What is described.", ranked("target", (one) => one.target))),
  ];
}

/** The first rows of a table, with a button for more. */
function abridged(items, draw, shown = ROWS_SHOWN) {
  const box = el("div", {}, draw(items.slice(0, shown)));
  if (items.length <= shown) return box;
  const more = () => {
    const longer = abridged(items, draw, shown * 5);
    box.replaceWith(longer);
    longer.querySelectorAll("tbody tr")[shown].querySelector("a").focus();
  };
  box.append(el("button.more", { onclick: more }, `Show more (${whole(items.length)} in all)`));
  return box;
}

function bars(name, ranked, words) {
  if (!ranked.length) return nothing("None.");
  const row = ([key, members]) => el("tr", { "data-domain": name === "domain" ? key : null },
    el("th", { scope: "row" }, el("a", { href: toConcordance({ [name]: key }) }, key)),
    el("td.bar", {}, el("span", { style: `width: ${(100 * members.length) / ranked[0][1].length}%` })),
    figure(whole(members.length)),
    figure(rate(members.length, words).toFixed(2)));
  return abridged(ranked, (some) => table(`bars.${name}`, ["", "", "#count", "#per 1,000"], some.map(row)));
}

function byCountry(read, found) {
  const domains = groups(found, (one) => one.domain).map(([domain]) => domain);
  const about = new Map(groups(read, (article) => article.actors));
  const row = ([actor, members]) => {
    const counts = new Map(groups(members, (one) => one.domain).map(([domain, some]) => [domain, some.length]));
    const cell = (domain, count = counts.get(domain)) => el("td.heat",
      { "data-domain": domain, style: `--share: ${Math.round(55 * Math.sqrt((count ?? 0) / members.length))}%` },
      count && el("a", { href: toConcordance({ actor, domain }) }, whole(count)));
    return el("tr", {},
      el("th", { scope: "row" }, el("a", { href: toConcordance({ actor }) }, nameOf(actor))),
      figure(whole(about.get(actor).length)),
      figure(whole(members.length)),
      figure(rate(members.length, wordsIn(about.get(actor))).toFixed(2)),
      domains.map((domain) => cell(domain)));
  };
  const chosen = here().actor;
  const ranked = groups(found, (one) => one.actors).filter(([actor]) => !chosen || actor === chosen);
  const headings = ["", "#articles", "#count", "#per 1,000", ...domains];
  return card("By country", "Rates are over the articles about each economy. The darker a cell, the larger its share of the row.",
    ranked.length ? abridged(ranked, (some) => table("countries", headings, some.map(row))) : nothing("None."));
}

function byDate(place, read, found) {
  const dates = read.map((article) => article.date.slice(0, 10)).filter((date) => !isNaN(Date.parse(date))).sort();
  if (!dates.length) return card("By date", null, nothing("No article has a date."));
  const [first, last] = [dates[0], dates.at(-1)].map(Date.parse);
  const fits = (length) => (last - first) / DAY / PERIOD_DAYS[length] < COLUMNS_WANTED && dates.every((date) => periodOf(date, length));
  const length = Object.keys(PERIOD_DAYS).find(fits) ?? "year";
  const all = new Set();
  for (let time = first; time < last; time += DAY * Math.ceil(PERIOD_DAYS[length] / 2)) {
    all.add(periodOf(new Date(time).toISOString(), length));
  }
  const periods = [...all.add(periodOf(dates.at(-1), length))];
  const written = new Map(groups(read, (article) => periodOf(article.date, length)));
  const used = new Map(groups(found, (one) => periodOf(one.article.date, length)));
  const rates = periods.map((period) => rate(used.get(period)?.length ?? 0, wordsIn(written.get(period) ?? [])));
  const ticks = ticksTo(Math.max(...rates));

  const columns = ({ x, y, step }) => periods.map((period, n) => {
    if (!written.has(period)) return null;
    const [width, height] = [Math.min(step * 0.78, 70), Math.max(y(0) - y(rates[n]), 2)];
    const words = `${period}: ${rates[n].toFixed(1)} per 1,000 words; ${counted(used.get(period)?.length ?? 0, "metaphor")}`
      + ` in ${counted(written.get(period).length, "article")}`;
    return markLink(toConcordance({ period }), words,
      svg("rect", { class: "column", "data-domain": place.domain ?? "", x: x(n) - width / 2, y: y(0) - height, width, height }));
  });
  const undated = read.length - dates.length;
  const note = `Metaphors per 1,000 words, by ${length}. A gap is a ${length} with no article.`
    + (undated ? ` Not shown: ${counted(undated, "undated article")}.` : "");
  return card("By date", note, chart("Metaphor use by date", periods, ticks, 220, columns));
}
