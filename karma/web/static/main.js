// Reading the story as it is typed, and tying the views together.

import { Channel } from "./api.js";
import { BeliefsView } from "./beliefs.js";
import { byId, el, fill } from "./dom.js";
import { PhraseView } from "./phrase.js";
import { isIronic, markText, phrasesOf, tally } from "./story.js";

const TYPING_PAUSE_MS = 500;

const channel = new Channel();
const phraseView = new PhraseView(byId("phrase"), (actor, belief) => beliefsView.open(actor, belief));
const beliefsView = new BeliefsView(byId("beliefs"), chooseSpan);
let shown = null; // {story, reading, phrases, chosen}
let typing;

function read() {
  clearTimeout(typing);
  const story = { text: byId("text").value.toWellFormed(), actor: byId("actor").value || null };
  if (!story.text.trim()) return clear();
  setStatus("Reading…", { busy: true });
  channel.ask("reading", story, (reading) => show(story, reading), fail);
}

function show(story, reading) {
  const phrases = phrasesOf(reading.analysis);
  shown = { story, reading, phrases };
  byId("welcome").hidden = byId("error").hidden = true;
  byId("marked").hidden = false;
  byId("marked").classList.toggle("long", story.text.length > 240);
  markText(byId("marked"), reading.analysis.text, phrases, (phrase) => {
    choose(phrase);
    beliefsView.open(phrase.actor);
  });
  setStatus(tally(reading.analysis));
  beliefsView.show(story, reading);
  const first = phrases.find(isIronic) ?? phrases.find((phrase) => phrase.simulation) ?? phrases[0];
  if (!first) return phraseView.clear();
  choose(first);
  byId("marked").scrollTop = first.mark.offsetTop - byId("marked").clientHeight / 2;
}

function choose(phrase) {
  shown.chosen?.mark.setAttribute("aria-pressed", false);
  shown.chosen = phrase;
  phrase.mark.setAttribute("aria-pressed", true);
  phraseView.show(shown.story, phrase, shown.reading.economies);
}

function chooseSpan([start, end]) {
  const phrase = shown.phrases.find((each) => each.start === start && each.end === end && each.evidence.length);
  choose(phrase);
  phrase.mark.focus();
}

function clear() {
  channel.cancel();
  phraseView.clear();
  beliefsView.clear();
  byId("marked").hidden = byId("error").hidden = true;
  byId("welcome").hidden = false;
  setStatus("");
}

function fail(error) {
  clear();
  fill(byId("error"), error.message).hidden = false;
}

function setStatus(words, { busy = false } = {}) {
  byId("status").textContent = words;
  document.querySelector("main").classList.toggle("reading", busy);
}

function setUp({ examples, actors, variables }) {
  beliefsView.about = variables;
  const pick = ({ title, text }) => {
    [byId("example").value, byId("text").value, byId("actor").value] = [title, text, ""];
    read();
  };
  byId("example").append(...examples.map(({ title }) => new Option(title)));
  byId("example").addEventListener("change", ({ target }) => target.value && pick(examples[target.selectedIndex - 1]));
  fill(byId("gallery"), examples.map((example) => {
    const onclick = () => {
      pick(example);
      byId("story").querySelector("button").focus(); // The gallery is about to go.
    };
    return el("li", {}, el("button", { onclick },
      el("b", {}, example.title), el("span.prose", {}, example.text.split("\n")[0]), el("span.note", {}, example.shows)));
  }));
  const byName = Object.entries(actors).sort((a, b) => a[1].localeCompare(b[1]));
  byId("actor").append(...byName.map(([code, name]) => new Option(name, code)));
}

byId("story").addEventListener("submit", (event) => {
  event.preventDefault();
  read();
});
byId("text").addEventListener("input", () => {
  byId("example").value = "";
  clearTimeout(typing);
  typing = setTimeout(read, TYPING_PAUSE_MS);
});
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) read();
});
byId("actor").addEventListener("change", read);
new Channel().ask("setup", null, setUp, fail);
if (byId("text").value) read(); // The browser restored it.
