// One economy's beliefs over time.

// Dark to light within each hue, so that neighbouring states differ without colour too.
const STATE_COLOURS = {
  2: ["#1f4e9c", "#f0bd86"],
  3: ["#1f4e9c", "#c9d3e0", "#c9702a"],
  4: ["#1f4e9c", "#9db8e3", "#f6d9b8", "#c9702a"],
};

function beliefs(place) {
  if (!histories.actors.length) return nothing(`There are no beliefs over time: ${histories.fault}.`);
  const wanted = place.economy ?? place.actor;
  const history = histories.actors.find((one) => one.actor === wanted) ?? histories.actors[0];
  const names = Object.keys(history.variables);
  const variable = [place.variable, "economic_state", ...names].find((name) => names.includes(name));
  const states = history.variables[variable] ?? [];
  const rows = history.periods.map(([period, count, outlook, phrases], n) => ({
    n, period, count, outlook, phrases,
    href: `#${new URLSearchParams({ view: "articles", actor: history.actor, period })}`,
  }));
  const shortened = histories.of > histories.actors.length;
  return [
    wanted && wanted !== history.actor && nothing(`This report has no series for ${nameOf(wanted)}.`),
    el("div.controls", {},
      chooser("Economy", "economy", histories.actors.map(({ actor }) => [actor, nameOf(actor)]), history.actor),
      variable && chooser("Belief", "variable", names.map((name) => [name, spoken(name)]), variable),
      shortened && el("p.faint", {}, `The ${histories.actors.length} most written about, of ${histories.of}.`)),
    card(`${nameOf(history.actor)}: outlook`,
      "From −1, gloomy, to +1, bright. No point uses a later article. Without news, the dashed line drifts back to the prior.",
      outlookChart(rows)),
    variable && card(`${nameOf(history.actor)}: ${spoken(variable)}`,
      "The probability of each state. Periods with no article are hatched.", statesChart(rows, states)),
    card("What moved the beliefs", "Periods with articles, the latest first.", movers(rows, states)),
  ];
}

function outlookChart(rows) {
  const ticks = [[-1, "−1"], [-0.5, "−0.5"], [0, "0"], [0.5, "+0.5"], [1, "+1"]];
  return chart("Outlook over time", rows.map((row) => row.period), ticks, 220, ({ x, y, step }) => {
    const point = (row) => [x(row.n), y(row.outlook)];
    const reported = rows.filter((row) => row.n && row.count).map((row) => path([point(rows[row.n - 1]), point(row)]));
    return [
      svg("path", { class: "line drift", d: path(rows.map(point)) }),
      svg("path", { class: "line", d: reported.join("") }),
      rows.filter((row) => row.count).map((row) => markLink(row.href,
        `${row.period}: ${signed(row.outlook)}, from ${counted(row.count, "article")}\n${row.phrases}`,
        svg("circle", { class: "point", cx: x(row.n), cy: y(row.outlook), r: Math.min(4.5, Math.max(2.5, step / 2.5)) }))),
    ];
  });
}

function statesChart(rows, states) {
  const colour = (n) => STATE_COLOURS[states.length]?.[n] ?? `hsl(${(n * 137) % 360} 45% ${n % 2 ? 72 : 40}%)`;
  const ticks = [[0, "0"], [50, "50%"], [100, "100%"]];
  const hatch = svg("pattern", { id: "hatch", width: 5, height: 5, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    svg("line", { y2: 5 }));
  // Before the first article there is only the prior, which is no finding.
  const stacks = ({ x, y, step }) => rows.slice(rows.findIndex((row) => row.count)).map(({ n, period, count }) => {
    const band = (fill, bottom, top) => svg("rect", { fill, x: x(n) - step / 2, width: step, y: y(top), height: y(bottom) - y(top) });
    const total = states.reduce((sum, [, values]) => sum + values[n], 0) / 100;
    let top = 0;
    const parts = states.map(([, values], state) => {
      const bottom = top;
      top += values[n] / total;
      return band(colour(state), bottom, top);
    });
    const words = `${period}: ${states.map(([state, values]) => `${spoken(state)} ${percent(values[n])}`).join(", ")}`;
    return svg("g", { class: "stack" }, svg("title", {}, words), parts, !count && band("url(#hatch)", 0, 100));
  });
  const legend = states.map(([state], n) => el("li", {}, el("i", { style: `background: ${colour(n)}` }), spoken(state)));
  return [
    el("ul.legend", { "aria-label": "States, from the bottom up" }, legend),
    chart("States over time", rows.map((row) => row.period), ticks, 190, (scales) => [hatch, stacks(scales)]),
  ];
}

function movers(rows, states) {
  const headings = ["period", "#articles", "#outlook", ...states.map(([state]) => `#${spoken(state)}`), "phrases"];
  const line = (row) => el("tr", {},
    el("th", { scope: "row" }, el("a", { href: row.href }, row.period)),
    figure(whole(row.count)),
    figure(signed(row.outlook)),
    states.map(([, values]) => figure(percent(values[row.n]))),
    el("td.phrases", {}, row.phrases));
  return abridged(rows.filter((row) => row.count).reverse(), (some) => table("movers", headings, some.map(line)));
}
