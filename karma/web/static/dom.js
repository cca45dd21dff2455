// Building the page. Strings always become text nodes, so a story can never become markup.

export const byId = (id) => document.getElementById(id);

/** el("p.note", {title, onclick}, ...children). An attribute that is null is left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

/** Replace a node's children. Lists are flattened, and whatever is falsy is left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const button = (label, onclick, attributes = {}) => el("button.button", { onclick, ...attributes }, label);

export const problem = (error) => el("p.error", { role: "alert" }, error.message);

/** Make the items one tab stop, within which keys move by the given numbers of items. */
export function rove(items, moves, first = items[0]) {
  let stop = first;
  items.forEach((item, index) => {
    item.tabIndex = item === stop ? 0 : -1;
    item.addEventListener("focus", () => {
      stop.tabIndex = -1;
      (stop = item).tabIndex = 0;
    });
    item.addEventListener("keydown", (event) => {
      if (!(event.key in moves) || event.altKey || event.metaKey) return;
      event.preventDefault();
      items[index + moves[event.key]]?.focus();
    });
  });
}
