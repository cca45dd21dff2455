// Charts over time, in SVG. Each period has an equal share of the width.

const WIDTH = 1100;
const LEFT = 46;
const RIGHT = 28;
const TOP = 10;
const BOTTOM = 26;
const LABELS_ON_AXIS = 10;

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return fill(node, children);
}

/** `ticks` are [value, words] from the bottom up. `draw` gets the scales, and returns the marks. */
function chart(label, periods, ticks, height, draw) {
  const step = (WIDTH - LEFT - RIGHT) / periods.length;
  const [low, high] = [ticks[0][0], ticks.at(-1)[0]];
  const x = (n) => LEFT + step * (n + 0.5);
  const y = (value) => TOP + ((high - value) / (high - low)) * (height - TOP - BOTTOM);
  const grid = ticks.map(([value, words]) => [
    svg("line", { class: value ? "grid" : "zero", x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 8, y: y(value) + 4, "text-anchor": "end" }, words),
  ]);
  const axis = axisLabels(periods).map(([n, words]) => svg("text", { x: x(n), y: height - 6, "text-anchor": "middle" }, words));
  const marks = draw({ x, y, step });
  return el("div.scroll", {}, svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "group", "aria-label": label }, grid, axis, marks));
}

/** Over a long span, only where a year begins. */
function axisLabels(periods) {
  const all = periods.map((period, n) => [n, period]);
  const years = all.filter(([, period]) => /^\d{4}-(01|Q1)$/.test(period)).map(([n, period]) => [n, period.slice(0, 4)]);
  const chosen = years.length >= 4 ? years : all;
  return chosen.filter((_, n) => n % Math.ceil(chosen.length / LABELS_ON_AXIS) === 0);
}

/** Round numbers from 0 to at least `most`. */
function ticksTo(most) {
  const rough = (most || 1) / 4;
  const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(rough))).find((n) => n >= rough);
  return Array.from({ length: Math.ceil((most || 1) / step) + 1 }, (_, n) => [n * step, String(+(n * step).toPrecision(3))]);
}

/** A mark that leads somewhere, and says what it is when pointed at. */
const markLink = (href, words, ...marks) => svg("a", { href, "aria-label": words }, svg("title", {}, words), marks);

const path = (points) => `M${points.map((point) => point.map((n) => n.toFixed(1))).join("L")}`;
