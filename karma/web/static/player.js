// Stepping and playing through a run of a Petri net.

import { button, el, fill, rove } from "./dom.js";
import { NetView } from "./net.js";
import { percent, ranked } from "./words.js";

const STEP_MS = 1400;

export class Player {
  #run;
  #net;
  #at;
  #timer = null;
  #steps = [];
  #timeline = el("div.timeline", { role: "group", "aria-label": "Steps of the run" });
  #drawing = el("div.net");
  #narration = el("p.narration", { "aria-live": "polite" });
  #play = button("Play", () => (this.#timer ? this.pause() : this.play()), { class: "button primary play" });

  /** `extras` are further controls for the toolbar. */
  constructor(...extras) {
    const back = button("Back", () => this.#jump(this.#at - 1));
    const step = button("Step", () => this.#jump(this.#nextStart() + 1));
    const toolbar = el("div.toolbar", {}, this.#play, back, step, extras);
    this.node = el("div.player", {}, toolbar, this.#timeline, this.#narration, this.#drawing);
  }

  /** Open at the moment that the words describe. */
  load(run) {
    this.#run = run;
    this.#net = new NetView(this.#drawing, run.svg);
    this.#steps = run.moments.map(({ fired }, at) =>
      el(at > run.now ? "button.predicted" : "button", { onclick: () => this.#jump(at) },
        fired ?? "outset", at === run.now && el("b", {}, " now")));
    fill(this.#timeline, this.#steps);
    rove(this.#steps, { ArrowLeft: -1, ArrowRight: 1 }, this.#steps[run.now]);
    this.#at = undefined;
    this.#jump(run.now);
  }

  play() {
    this.node.scrollIntoView({ block: "nearest", behavior: "smooth" });
    this.#go(this.#at === this.#run.now ? 0 : this.#nextStart());
    this.#play.textContent = "Pause";
    const advance = () => {
      this.#go(this.#at + 1);
      if (this.#at === this.#steps.length - 1) this.pause();
      else this.#timer = setTimeout(advance, STEP_MS);
    };
    this.#timer = setTimeout(advance, STEP_MS / 2);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#play.textContent = "Play";
  }

  /** Where going on starts from: here, or at the end, just before the outset. */
  #nextStart() {
    return this.#at === this.#steps.length - 1 ? -1 : this.#at;
  }

  #jump(at) {
    this.pause();
    this.#go(at);
  }

  #go(wanted) {
    const at = Math.max(wanted, 0);
    const { moments } = this.#run;
    if (at === this.#at + 1) this.#net.fire(moments[this.#at], moments[at]);
    else this.#net.show(moments[at]);
    this.#at = at;
    this.#steps.forEach((step, index) => step.setAttribute("aria-current", index === at ? "step" : "false"));
    fill(this.#narration, narrate(this.#run, at));
  }
}

function narrate({ moments, now }, at) {
  const { fired, race, marking } = moments[at];
  if (!fired) return [el("b", {}, "At the outset. "), `Marked: ${Object.keys(marking).join(", ")}.`];
  // Up to now the words have settled the race, so its odds would mislead.
  const named = (name) => (at > now && race[name] < 1 ? `${name} (${percent(race[name])})` : name);
  const rivals = ranked(race).map(([name]) => name).filter((name) => name !== fired);
  const gained = Object.keys(marking).filter((place) => marking[place] > (moments[at - 1].marking[place] ?? 0));
  return [
    el("b", {}, at < now ? "So far. " : at === now ? "Now. " : "Predicted. "),
    el("i", {}, named(fired)),
    " fires",
    rivals.length && [" rather than ", el("i", {}, rivals.map(named).join(" or "))],
    gained.length ? `, and marks ${gained.join(", ")}.` : ".",
  ];
}
