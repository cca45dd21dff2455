// One phrase followed from its words to its evidence.

import { Channel } from "./api.js";
import { distribution } from "./bars.js";
import { button, el, fill, problem } from "./dom.js";
import { Player } from "./player.js";
import { evidence, features, irony, maps, PARTS_OF_A_RUN } from "./stages.js";
import { describe } from "./story.js";
import { percent, quoted, ranked } from "./words.js";

const LEGEND = "Circles are places, and a dot is a token. Bars are transitions: hollow ones take time, black ones " +
  "fire at once, blue ones are cued by the aspect, double ones run a subnet. A dashed arrow only tests for a token, " +
  "and a line that ends in a ring inhibits. Places of one name are one place.";

export class PhraseView {
  #node;
  #onBelief;
  #channel = new Channel();
  #player;

  constructor(node, onBelief) {
    this.#node = node;
    this.#onBelief = onBelief;
  }

  clear() {
    this.#channel.cancel();
    this.#player?.pause();
    fill(this.#node).hidden = true;
  }

  show(story, phrase, economies) {
    this.#player?.pause();
    this.#node.inert = true; // Its controls belong to the last phrase.
    const question = { ...story, phrase: phrase.index };
    const draw = (...stages) => {
      fill(this.#node, heading(phrase), stages).hidden = false;
      this.#node.dataset.domain = phrase.domain ?? "";
      this.#node.inert = false;
    };
    this.#channel.ask("phrase", question, (chain) => {
      draw(
        phrase.kind === "evaluation"
          ? stage("Literal against intended", "What a listener who knows the story takes it to mean.", irony(phrase))
          : stage("Features", "What the words say.", features(phrase)),
        chain.run && stage("Simulation", chain.run.summary, this.#simulation(question, phrase.simulation)),
        phrase.kind === "metaphor" && stage("Maps", "From the source to the economy.", maps(phrase, chain.maps)),
        stage("Evidence", "What enters the belief network.", evidence(phrase, economies, this.#onBelief)),
      );
      if (chain.run) this.#player.load(chain.run);
    }, (error) => draw(problem(error)));
  }

  #simulation(question, { carried, ...parts }) {
    const trouble = el("div");
    const rerun = (change) => {
      Object.assign(question, change);
      this.#channel.ask("phrase", question, ({ run }) => {
        fill(trouble);
        this.#player.load(run);
        if (change.seed) this.#player.play();
      }, (error) => fill(trouble, problem(error)));
    };
    const likeliest = el("input", { type: "checkbox", checked: "", onchange: () => chooseRun() });
    const chooseRun = () => rerun({ seed: likeliest.checked ? null : 1 + Math.floor(Math.random() * 1e6) });
    const drawAnother = () => {
      likeliest.checked = false;
      chooseRun();
    };
    const whole = el("input", { type: "checkbox", onchange: () => rerun({ whole: whole.checked }) });
    this.#player = new Player(
      button("Random run", drawAnother),
      el("label", {}, likeliest, "Likeliest run"),
      el("label", {}, whole, "Whole net"),
    );
    const conclusions = Object.entries(PARTS_OF_A_RUN)
      .map(([part, title]) => distribution(title, ranked(parts[part]), "Nothing is implied."));
    return [
      trouble,
      this.#player.node,
      el("details.note", {}, el("summary", {}, "How to read the net"), LEGEND),
      el("div.distributions", {}, conclusions),
      el("p.note", {}, "The chances are exact, over every run. ", carried.length && `Earlier events left: ${carried.join(", ")}.`),
    ];
  }
}

function heading(phrase) {
  const sureness = phrase.kind === "metaphor" && `${percent(phrase.probability)} sure`;
  const facts = [describe(phrase), phrase.target && `about ${phrase.target}`, sureness].filter(Boolean);
  return el("div.heading", {}, el("h2", {}, quoted(phrase.word)), el("p", {}, facts.join(" · ")));
}

function stage(title, about, content) {
  const head = el("div.stage-head", {}, el("h3", {}, title), el("p.note", {}, about));
  return el("section.stage", { "aria-label": title }, head, content);
}
