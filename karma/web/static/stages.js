// A phrase's features, maps, irony and evidence.

import { distribution } from "./bars.js";
import { el } from "./dom.js";
import { isIronic } from "./story.js";
import { capital, percent, quoted, ranked, spaced } from "./words.js";

export const PARTS_OF_A_RUN = { before: "Before", now: "Now", ending: "Ending" };

export function features({ schema, features: { roles, parameters, gists, ...rest } }) {
  const pairs = [
    ["schema", schema],
    ...Object.entries(roles).map(([name, role]) => [name, filler(role)]),
    ...Object.entries(parameters).map(([name, level]) => [name, +level.toFixed(2)]),
    ...Object.entries(rest),
    ["gist", gists.length ? spaced(gists.join(", ")) : null],
  ].filter(([, value]) => value !== null && value !== false);
  const shown = (value) => (Array.isArray(value) ? value : value === true ? "yes" : `${value}`);
  return el("dl.features", {}, pairs.map(([name, value]) => el("div", {}, el("dt", {}, spaced(name)), el("dd", {}, shown(value)))));
}

const filler = ({ text, concept }) => [quoted(text), concept && el("span.faint", {}, ` (${spaced(concept)})`)];

export function maps(phrase, fired) {
  if (!phrase.schema) return el("p.note", {}, "This metaphor is recognised but not simulated, so no map fires.");
  const { roles } = phrase.features;
  const row = (title, kind, source, target, map) => el("tr", { title: map?.name },
    el("th", { scope: "row" }, title), el("td.kind", {}, kind), el("td", {}, spaced(source)), el("td.faint", {}, "→"),
    el("td", { colspan: map ? 1 : 2 }, target), map && el("td.stated", {}, map.metaphor));
  const target = (map) => [el("span.faint", {}, `${spaced(roles[map.role].concept)}: `), el("b", {}, spaced(map.target))];
  const bound = Object.entries(roles).filter(([, role]) => role.concept);
  const others = phrase.mappings.filter((name) => !fired.some((map) => map.metaphor === name));
  const groups = [
    bound.map(([name, role], n) => row(!n && "Roles", "OMAP", name, filler(role))),
    ...Object.entries(PARTS_OF_A_RUN).map(([when, title]) =>
      fired.filter((map) => map.when === when).map((map, n) => row(!n && title, map.kind, map.source, target(map), map))),
  ];
  return [
    el("table.maps", {}, groups.map((rows) => rows.length && el("tbody", {}, rows))),
    !fired.length && el("p.note", {}, "No map carries this simulation over to an economic concept."),
    others.length && el("p.note", {}, `${fired.length ? "Also at" : "At"} work: ${others.join("; ")}.`),
  ];
}

export function irony(phrase) {
  const literal = Object.keys(phrase.state).map((state) => [state, Number(state === phrase.literal)]);
  const [when, variable] = phrase.about.split(".");
  return [
    el("p.verdict", {},
      el("b", {}, isIronic(phrase) ? "Probably ironic. " : "Probably sincere. "),
      `The chance that the speaker means the opposite is ${percent(phrase.irony)}.`),
    el("div.distributions.contrast", {},
      distribution("Literal: what is said", literal),
      distribution("Intended: what is meant", Object.entries(phrase.state))),
    el("div.distributions", {}, ["valence", "arousal", "goal"].map((name) => distribution(capital(name), Object.entries(phrase[name])))),
    el("p.note", {},
      variable && `Judged against ${spaced(variable)}, ${when}. `,
      phrase.speaker && `Speaker: ${phrase.speaker}. `,
      phrase.cues.length && `Cues: ${phrase.cues.map(spaced).join(", ")}.`),
  ];
}

export function evidence(phrase, economies, onBelief) {
  if (!phrase.evidence.length) return el("p.note", {}, "None: these words move no belief.");
  const slices = Object.keys(economies[phrase.evidence[0].actor].prior);
  const inOrder = phrase.evidence.toSorted((a, b) => slices.indexOf(a.slice) - slices.indexOf(b.slice));
  const rows = inOrder.map(({ actor, slice, variable, likelihood, map }) => {
    const states = ranked(likelihood);
    const [[best, most], [worst, least]] = [states[0], states.at(-1)];
    const onclick = () => onBelief(actor, { slice, variable, state: best });
    return el("tr", {},
      el("td", {}, el("button.link", { onclick }, `${economies[actor].name}, ${slice}: ${spaced(variable)}`)),
      el("td", {}, `${(most / least).toFixed(most / least < 1.1 ? 2 : 1)} to 1 for `, el("b", {}, spaced(best)), ` over ${spaced(worst)}`),
      el("td.faint", {}, map));
  });
  const head = el("tr", {}, ["Belief", "Likelihood ratio", "Through"].map((title) => el("th", { scope: "col" }, title)));
  return el("table.evidence", {}, head, rows);
}
