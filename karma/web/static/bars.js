// Probabilities as bars.

import { el } from "./dom.js";
import { percent, spaced } from "./words.js";

/** A bar with its figure, and a tick at `reference` if there is one. */
export function bar(p, reference) {
  const track = el("span.track", {}, el("span.level"), reference !== undefined && el("span.tick"));
  track.style.setProperty("--p", p);
  track.style.setProperty("--reference", reference ?? 0);
  return el("span.bar", {}, track, el("span.figure", {}, percent(p)));
}

/** A titled list of [name, probability] pairs. */
export function distribution(title, pairs, empty = "") {
  const rows = pairs.map(([name, p]) => el("tr", {}, el("th", { scope: "row" }, spaced(name)), el("td", {}, bar(p))));
  const body = rows.length ? el("table", {}, rows) : el("p.note", {}, empty);
  return el("div.distribution", {}, el("h4", {}, title), body);
}
