// The story's text, with its phrases marked.

import { el, fill, rove } from "./dom.js";
import { counted } from "./words.js";

export const isIronic = (phrase) => phrase.irony > 0.5;

/** Every phrase with its kind, in the order by which the server numbers them. */
export function phrasesOf({ metaphors, statements, evaluations }) {
  return Object.entries({ metaphor: metaphors, statement: statements, evaluation: evaluations })
    .flatMap(([kind, phrases]) => phrases.map((phrase) => ({ ...phrase, kind })))
    .sort((a, b) => a.start - b.start)
    .map((phrase, index) => ({ ...phrase, index }));
}

export function describe(phrase) {
  if (phrase.kind === "metaphor") return `${phrase.routine ? "routine " : ""}${phrase.domain} metaphor`;
  if (phrase.kind === "evaluation") return isIronic(phrase) ? "ironic evaluation" : "evaluation";
  return "literal statement";
}

export function tally({ english, metaphors, statements, evaluations }) {
  if (!english) return "The text is not in English, so nothing was read from it.";
  const found = Object.entries({ metaphor: metaphors, "literal statement": statements, evaluation: evaluations })
    .filter(([, phrases]) => phrases.length)
    .map(([noun, phrases]) => counted(phrases.length, noun));
  if (!found.length) return "Nothing economic was found, so no belief moved.";
  return `${found.join(", ")}. Choose a marked word to follow it.`;
}

/** Fill `node` with the text, and give each phrase its `mark`. */
export function markText(node, text, phrases, onChoose) {
  const points = [...text]; // Offsets count code points, which JavaScript's indices do not.
  const pieces = [];
  let at = 0;
  for (const [start, end, phrase] of stretches(points, phrases)) {
    phrase.mark = mark(phrase, points.slice(start, end).join(""), onChoose);
    pieces.push(points.slice(at, start).join(""), phrase.mark);
    at = end;
  }
  fill(node, pieces, points.slice(at).join(""));
  rove([...node.children], { ArrowLeft: -1, ArrowRight: 1 });
}

/** Phrases may overlap. The shorter keeps its words, and one left with none gets an empty mark after them. */
function stretches(points, phrases) {
  const taken = new Uint8Array(points.length);
  const length = (phrase) => phrase.end - phrase.start;
  const placed = phrases.toSorted((a, b) => length(a) - length(b)).map((phrase) => {
    let start = phrase.start;
    while (start < points.length && (taken[start] || (start < phrase.end && !points[start].trim()))) start++;
    let end = start;
    while (end < phrase.end && !taken[end]) end++;
    taken.fill(1, start, end);
    return [start, end, phrase];
  });
  return placed.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function mark(phrase, words, onChoose) {
  const node = el(`mark.${phrase.kind}`, {
    role: "button",
    title: describe(phrase),
    "aria-label": `${phrase.word}: ${describe(phrase)}`,
    "aria-pressed": false,
    "data-domain": phrase.domain,
    "data-kind": phrase.kind,
    onclick: () => onChoose(phrase),
    onkeydown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onChoose(phrase);
    },
  }, words);
  node.classList.toggle("routine", phrase.routine === true);
  node.classList.toggle("ironic", isIronic(phrase));
  return node;
}
