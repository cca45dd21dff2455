// The table of beliefs: a row for each state, a column for each slice.

import { bar } from "./bars.js";
import { el, rove } from "./dom.js";
import { capital, percent, spaced } from "./words.js";

const MOVED = 0.02;
const USUAL_VARIABLES = 5;

export const cellName = ({ slice, variable }) => `${slice}.${variable}`;

const same = (a, b) => a?.slice === b.slice && a.variable === b.variable && a.state === b.state;

function shift(beliefs, from, slice, variable) {
  const states = Object.entries(beliefs[slice][variable]);
  return Math.max(...states.map(([state, p]) => Math.abs(p - from[slice][variable][state])));
}

/** The variables worth showing: those that the story moved most, then those that the user brought in. */
export function telling({ beliefs, reference, support, pins, chosen }, prior) {
  const slices = Object.keys(beliefs);
  const moved = (after, before) => Object.keys(beliefs.now)
    .map((variable) => [variable, Math.max(...slices.map((slice) => shift(after, before, slice, variable)))])
    .filter(([, size]) => size >= MOVED)
    .sort((a, b) => b[1] - a[1])
    .map(([variable]) => variable);
  const byStory = moved(pins.length ? reference : beliefs, prior);
  const observed = byStory.filter((variable) => slices.some((slice) => support[slice][variable] === "observed"));
  return [...new Set([
    ...[...new Set([...observed, ...byStory])].slice(0, Math.max(USUAL_VARIABLES, observed.length)),
    ...(pins.length ? moved(beliefs, reference).slice(0, USUAL_VARIABLES) : []),
    ...[...pins, chosen].filter(Boolean).map(({ variable }) => variable),
  ])];
}

/** `why` goes under the chosen belief's variable. Choosing that belief again chooses null. */
export function beliefTable(view, variables, onChoose, why) {
  if (!variables.length) return null;
  const slices = Object.keys(view.beliefs);
  const groups = variables.map((variable) => el("tbody", {},
    el("tr.variable", {},
      el("th", { scope: "rowgroup", title: view.about[variable] }, capital(spaced(variable))),
      slices.map((slice) => {
        const basis = basisOf(view, slice, variable);
        return el(`td.${basis}`, {}, basis);
      })),
    Object.keys(view.beliefs.now[variable]).map((state) => el("tr", {},
      el("th", { scope: "row" }, spaced(state)),
      slices.map((slice) => el("td", {}, cell(view, { slice, variable, state }, onChoose))))),
    view.chosen?.variable === variable && el("tr", {}, el("td", { colspan: slices.length + 1 }, why))));
  const head = el("thead", {}, el("tr", {}, el("td"), slices.map((slice) => el("th", { scope: "col" }, capital(slice)))));
  const table = el("table.beliefs", {}, head, groups);
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -slices.length, ArrowDown: slices.length };
  rove([...table.querySelectorAll(".cell")], moves, table.querySelector("[aria-expanded=true]") ?? undefined);
  return table;
}

function basisOf({ beliefs, reference, support, pins }, slice, variable) {
  if (pins.some((pin) => pin.slice === slice && pin.variable === variable)) return "pinned";
  const told = support[slice][variable];
  return told === "prior" && shift(beliefs, reference, slice, variable) >= MOVED ? "inferred" : told;
}

function cell(view, belief, onChoose) {
  const { slice, variable, state } = belief;
  const [p, reference] = [view.beliefs, view.reference].map((beliefs) => beliefs[slice][variable][state]);
  const open = same(view.chosen, belief);
  const figures = `${percent(p)}, ${view.referenceName} ${percent(reference)}`;
  return el(`button.cell.${basisOf(view, slice, variable)}`, {
    title: figures,
    "aria-label": `${spaced(variable)}, ${slice}, ${spaced(state)}: ${figures}`,
    "aria-expanded": open,
    "data-key": `${cellName(belief)}.${state}`,
    onclick: () => onChoose(open ? null : belief),
  }, bar(p, reference));
}
