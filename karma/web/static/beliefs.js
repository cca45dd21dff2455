// Each economy's beliefs, the phrases behind one, and what-ifs.

import { Channel } from "./api.js";
import { button, el, fill, problem } from "./dom.js";
import { beliefTable, cellName, telling } from "./table.js";
import { capital, counted, percent, quoted, signed, spaced } from "./words.js";

const MOST_CAUSES = 8;
const LEAST_EFFECT = 0.0005; // Less would be shown as 0.0 points.
const PIN_KINDS = {
  given: { label: "Suppose", title: "As if it were observed: its causes and effects both move" },
  do: { label: "Impose", title: "As if it were brought about: its effects move, its causes do not" },
};

export class BeliefsView {
  #node;
  #onSpan;
  #story;
  #reading;
  #actor;
  #chosen = null; // {slice, variable, state}
  #everything = false;
  #whatIfs = new Map(); // By actor: {pins, beliefs, outlook}. A pin is a chosen belief with its kind.
  #supposing = new Channel();
  #asking = new Channel();
  about = {}; // What each variable means.

  constructor(node, onSpan) {
    this.#node = node;
    this.#onSpan = onSpan;
  }

  clear() {
    this.#supposing.cancel();
    this.#asking.cancel();
    this.#whatIfs.clear();
    this.#chosen = null;
    fill(this.#node).hidden = true;
  }

  show(story, reading) {
    this.clear();
    [this.#story, this.#reading] = [story, reading];
    const { actors } = reading.analysis;
    this.#actor = actors[0];
    if (actors.length) this.#draw();
  }

  /** Turn to an economy, and to one of its beliefs if any is given. */
  open(actor, belief = null) {
    if (!(actor in this.#reading.economies) || (actor === this.#actor && !belief)) return;
    this.#supposing.cancel();
    [this.#actor, this.#chosen] = [actor, belief];
    this.#draw();
    if (belief) this.#node.querySelector(".cell[aria-expanded=true]").focus();
  }

  get #pins() {
    return this.#whatIfs.get(this.#actor)?.pins ?? [];
  }

  #question(pins) {
    const question = { ...this.#story, about: this.#actor, given: {}, do: {} };
    for (const pin of pins) question[pin.kind][cellName(pin)] = pin.state;
    return question;
  }

  #choose(belief) {
    this.#chosen = belief;
    this.#draw();
    this.#node.querySelector(".why")?.scrollIntoView({ block: "nearest" });
  }

  #pin(pins) {
    this.#supposing.ask("what-if", this.#question(pins), (answer) => {
      if (pins.length) this.#whatIfs.set(this.#actor, { pins, ...answer });
      else this.#whatIfs.delete(this.#actor);
      this.#draw();
    }, (error) => fill(this.#node.querySelector(".trouble"), problem(error)).scrollIntoView({ block: "nearest" }));
  }

  #draw() {
    this.#asking.cancel();
    const { analysis, economies } = this.#reading;
    const actor = this.#actor;
    const [told, whatIf] = [analysis.beliefs[actor], this.#whatIfs.get(actor)];
    const view = {
      beliefs: whatIf?.beliefs ?? told,
      reference: whatIf ? told : economies[actor].prior,
      referenceName: whatIf ? "story alone" : "prior",
      support: analysis.support[actor],
      pins: this.#pins,
      chosen: this.#chosen,
      about: this.about,
    };
    const all = Object.keys(told.now);
    const main = telling(view, economies[actor].prior);
    const more = () => {
      this.#everything = !this.#everything;
      this.#draw();
    };
    const focused = this.#node.contains(document.activeElement) && document.activeElement;
    fill(this.#node,
      el("div.heading", {}, el("h2", {}, "Beliefs"), this.#actors()),
      whatIf ? this.#supposed(whatIf.pins) : findings(economies[actor].findings),
      el("div.trouble"),
      key(view.referenceName, whatIf?.outlook ?? analysis.outlook[actor]),
      beliefTable(view, this.#everything ? all : main,
        (belief) => this.#choose(belief), this.#chosen && this.#why(this.#chosen)),
      el("button.link.more", { onclick: more, "data-key": "more" }, this.#everything ? "Show fewer" : `Show all ${all.length} variables`),
    ).hidden = false;
    if (focused) this.#refocus(focused.dataset.key);
  }

  /** Drawing replaces every control, so the keyboard's place is found again by key. */
  #refocus(key) {
    const same = [...this.#node.querySelectorAll("button")].find((control) => key && control.dataset.key === key);
    (same ?? this.#node.querySelector(".cell[tabindex='0'], .more")).focus({ preventScroll: true });
  }

  #actors() {
    return el("div.actors", { role: "group", "aria-label": "Economy" },
      Object.entries(this.#reading.economies).map(([actor, { name }]) =>
        button(name, () => this.open(actor), { "aria-pressed": actor === this.#actor, "data-key": actor })));
  }

  #supposed(pins) {
    return el("div.pins", {}, el("b", {}, "What if"), pins.map((pin) => {
      const words = `${claim(pin)}${pin.kind === "do" ? " (imposed)" : ""}`;
      return button(`${words} ×`, () => this.#pin(pins.filter((other) => other !== pin)), { "aria-label": `Unpin ${words}` });
    }));
  }

  #why(belief) {
    const cell = cellName(belief);
    const causes = el("div", {}, el("p.note", {}, "Working it out…"));
    const question = { ...this.#question(this.#pins), cell, state: belief.state };
    this.#asking.ask("why", question, (why) => fill(causes, this.#causes(why)), (error) => fill(causes, problem(error)));
    const others = this.#pins.filter((pin) => cellName(pin) !== cell);
    const pinners = Object.entries(PIN_KINDS).map(([kind, { label, title }]) => {
      const pressed = this.#pins.some((pin) => cellName(pin) === cell && pin.state === belief.state && pin.kind === kind);
      const pins = pressed ? others : [...others, { ...belief, kind }];
      return button(label, () => this.#pin(pins), { title, "aria-pressed": pressed, "data-key": kind });
    });
    const onkeydown = (event) => {
      if (event.key !== "Escape") return;
      this.#node.querySelector(".cell[aria-expanded=true]").focus();
      this.#choose(null);
    };
    return el("div.why", { onkeydown },
      el("div.toolbar", {}, el("h3", {}, capital(claim(belief))), el("span.note", {}, "Pin:"), pinners), causes);
  }

  #causes({ causes }) {
    const pinned = this.#pins.some((pin) => cellName(pin) === cellName(this.#chosen));
    if (!causes.length) return el("p.note", {}, `${pinned ? "While it is pinned, no" : "No"} phrase moves this belief.`);
    const strongest = causes.filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT).slice(0, MOST_CAUSES);
    const weaker = causes.length - strongest.length;
    const rows = strongest.map(({ words, span, effect, without }) => el("tr", {},
      el("td", {}, el("button.link", { onclick: () => this.#onSpan(span) }, this.#stressed(words, span))),
      el("td.amount", {}, el("b", {}, signed(100 * effect, 1)), " points"),
      el("td.amount.faint", {}, `${percent(without)} without`)));
    return [el("table", {}, rows), weaker && el("p.note", {}, `Not listed: ${counted(weaker, "phrase")} of slighter effect.`)];
  }

  /** Two causes may quote the same clause, so each shows its own word in bold. */
  #stressed(words, span) {
    const own = [...this.#story.text].slice(...span).join("");
    const [before, ...after] = quoted(words).split(own);
    return after.length ? [before, el("b", {}, own), after.join(own)] : before;
  }
}

const claim = ({ slice, variable, state }) => `${spaced(variable)} ${slice}: ${spaced(state)}`;

function findings(sentences) {
  return el("p.findings", {}, sentences.map((sentence) => `${capital(sentence)}.`).join(" ") || "The story settles nothing here.");
}

function key(referenceName, outlook) {
  return el("p.key.note", {},
    el("span", {}, el("span.swatch"), "posterior"),
    el("span", {}, el("span.swatch.reference"), referenceName),
    el("span.outlook", { title: "From −1 to +1, over now and next" }, "outlook ", el("b", {}, signed(outlook, 2))));
}
