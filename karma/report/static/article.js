// One article, marked up, beside what was read from it.

async function articleView(place) {
  await readTexts();
  const article = articles[parseInt(place.article)];
  if (!article) return nothing("This report has no such article.");
  const body = bodyOf(article);
  const panel = el("section.card.detail", { "aria-label": "Metaphor", "aria-live": "polite" });
  const marks = new Map();

  const select = (metaphor) => {
    for (const [other, mark] of marks) mark.setAttribute("aria-pressed", other === metaphor);
    const hint = marks.size ? "Choose a marked word to see how it was read. Dotted words are routine." : "No metaphor was found here.";
    fill(panel, metaphor ? described(metaphor) : el("p.faint", {}, hint));
  };
  const mark = (metaphor, word) => {
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      select(metaphor);
    };
    const attributes = { "data-domain": metaphor.domain, role: "button", tabindex: 0, onclick: () => select(metaphor), onkeydown };
    return marks.set(metaphor, el(`mark.metaphor${metaphor.routine ? ".routine" : ""}`, attributes, word)).get(metaphor);
  };
  // A text that opens with its title is its own heading.
  const opens = ["\n", "\r"].some((ending) => body.text.startsWith(article.title + ending));
  const split = opens ? Array.from(article.title).length : 0;
  const heading = opens ? markedText(article, mark, 0, split) : article.title;
  const text = markedText(article, mark, body.cut(split, body.length).search(/\S|$/) + split, body.length);
  select(article.metaphors[parseInt(place.at)]);

  const about = [article.date, article.outlet, counted(article.words, "word"), body.id].filter(Boolean).join(" · ");
  return el("div.reading", {},
    el("article.card", {}, el("h2", {}, heading), el("p.note", {}, about), el("div.prose", {}, text)),
    el("aside", {}, panel, card("What follows", null, body.findings.map(finding))));
}

/** The text from `at` to `stop`, with its marks. */
function markedText(article, mark, at, stop) {
  const { cut, ironies } = bodyOf(article);
  const upTo = (limit) => {
    const nodes = [];
    for (const metaphor of article.metaphors) {
      const { start, end } = detailsOf(metaphor);
      if (start < at || end > limit) continue;
      nodes.push(cut(at, start), mark(metaphor, cut(start, end)));
      at = end;
    }
    nodes.push(cut(at, limit));
    at = limit;
    return nodes;
  };
  const within = ironies.filter(([start, end]) => at <= start && end <= stop);
  return [within.map(([start, end]) => [upTo(start), el("mark.evaluation.ironic", {}, upTo(end))]), upTo(stop)];
}

function finding(paragraph) {
  const [, subject, rest] = paragraph.match(/^([^:']+:)?(.*)$/s);
  return el("p", {}, subject && el("b", {}, subject), rest);
}

function described(metaphor) {
  const { start, end, reading, evidence, percent: chance } = detailsOf(metaphor);
  const [schema, aspect, tense, modality, negated] = reading;
  const claim = ([actor, slice, variable, state]) => (
    `${metaphor.actors.length > 1 ? `${nameOf(actor)}, ` : ""}${slice}: ${spoken(variable)} → ${spoken(state)}`
  );
  const facts = {
    target: [metaphor.target],
    country: metaphor.actors.map(nameOf),
    mappings: metaphor.mappings,
    schema: [schema && spoken(schema)],
    event: [schema && [tense, aspect, modality !== "actual" && modality, negated && "negated"].filter(Boolean).join(", ")],
    "evidence for": evidence.map((number) => claim(labels[number])),
  };
  return [
    el("h2", {}, bodyOf(metaphor.article).cut(start, end)),
    el("p.note", { "data-domain": metaphor.domain }, metaphor.routine && "routine ",
      el("b.domain", {}, metaphor.domain), ` metaphor (${percent(chance)})`),
    el("dl", {}, Object.entries(facts).map(([name, values]) => values.some(Boolean)
      && [el("dt", {}, name), el(name === "mappings" ? "dd.mapping" : "dd", {}, values.map((value) => el("div", {}, value)))])),
  ];
}
