// The server's drawing of a Petri net, and the tokens on it.

import { el, fill } from "./dom.js";
import { capital } from "./words.js";

const UNITS_PER_REM = 16;
const PADDING = 6;
const REACH = 22; // An arc that ends this near a transition's centre is joined to it.
const HALF_FIRING_MS = 380;

export class NetView {
  #node;

  /** Each panel becomes a figure of its own size, so that they pack. `node` must be on the page. */
  constructor(node, svg) {
    this.#node = node;
    const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const panels = [...drawing.querySelectorAll(":scope > g")].map((panel) => figure(drawing, panel));
    fill(node, panels.pop(), panels); // The controller is drawn last, and read first.
    for (const panel of node.querySelectorAll("svg")) crop(panel);
  }

  show({ marking, fired }) {
    for (const animation of this.#node.getAnimations({ subtree: true })) animation.cancel();
    for (const place of this.#node.querySelectorAll(".place")) {
      const tokens = marking[place.dataset.name] ?? 0;
      place.classList.toggle("marked", tokens > 0);
      place.querySelector(".token").setAttribute("visibility", tokens ? "visible" : "hidden");
      place.querySelector(".count").textContent = tokens > 1 ? tokens : "";
    }
    for (const transition of this.#node.querySelectorAll(".transition")) {
      transition.classList.toggle("fired", transition.dataset.name === fired);
    }
  }

  /** Show a moment, with tokens running along the arcs into its transition and out again. */
  fire(previous, moment) {
    this.show(moment);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const place of this.#node.querySelectorAll(".place.marked")) {
      if (previous.marking[place.dataset.name]) continue;
      place.querySelector(".token").animate({ opacity: [0, 0] }, 2 * HALF_FIRING_MS);
    }
    for (const transition of this.#node.querySelectorAll(".fired")) {
      const { e: x, f: y } = transition.transform.baseVal.consolidate().matrix;
      const joins = (point) => Math.hypot(point.x - x, point.y - y) < REACH;
      for (const arc of transition.parentNode.querySelectorAll(".arc.resource > path:first-child")) {
        if (joins(arc.getPointAtLength(arc.getTotalLength()))) travel(arc, 0);
        else if (joins(arc.getPointAtLength(0))) travel(arc, HALF_FIRING_MS);
      }
    }
  }
}

function figure(drawing, panel) {
  const [backdrop, heading] = panel.children;
  const title = capital(heading.textContent.toLowerCase());
  backdrop.remove();
  heading.remove();
  panel.removeAttribute("transform");
  const svg = drawing.cloneNode();
  svg.setAttribute("aria-label", title);
  svg.removeAttribute("height");
  svg.append(panel);
  return el("figure", {}, el("figcaption", {}, title), svg);
}

function crop(svg) {
  const box = svg.getBBox();
  const [width, height] = [box.width + 2 * PADDING, box.height + 2 * PADDING];
  svg.setAttribute("viewBox", `${box.x - PADDING} ${box.y - PADDING} ${width} ${height}`);
  svg.parentNode.style.setProperty("--width", width / UNITS_PER_REM);
}

function travel(arc, delay) {
  const token = document.createElementNS(arc.namespaceURI, "circle");
  token.setAttribute("class", "travelling");
  token.setAttribute("r", 7);
  token.style.offsetPath = `path("${arc.getAttribute("d")}")`;
  arc.closest("svg").append(token);
  const timing = { duration: HALF_FIRING_MS, delay, easing: "ease-in-out" };
  const motion = token.animate({ offsetDistance: ["0%", "100%"], opacity: [1, 1] }, timing);
  motion.onfinish = motion.oncancel = () => token.remove();
}
