// Drawing. Text only ever becomes text nodes, and what has not changed is not touched, so that
// the focus stays put and a screen reader has nothing to repeat.

export const $ = (id) => document.getElementById(id);

export function make(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// For what players wrote, which may run from right to left.
export const words = (className, text) => make("bdi", className, text);

export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const keys = new WeakMap();

// Gives `parent` one child for each item. An item whose `key` was there before keeps its node.
// `draw` makes a new node, and `update` is then called on every node, new or kept.
export function list(parent, items, draw, { key = (item) => item, update } = {}) {
  const spare = [...parent.children];
  const nodes = items.map((item) => {
    const name = JSON.stringify(key(item));
    const at = spare.findIndex((node) => keys.get(node) === name);
    const node = at < 0 ? draw(item) : spare.splice(at, 1)[0];
    keys.set(node, name);
    update?.(node, item);
    return node;
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export function listed(names) {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

// The number and text of a button that stands for an item of a list, or null.
export function itemOf({ label, numbers }) {
  const lead = `${numbers[0]}. `;
  return label.startsWith(lead) ? { number: numbers[0], text: label.slice(lead.length) } : null;
}

// The buttons of the games, where the question is which of several to play.
export function gamesAmong(buttons) {
  const games = buttons.filter(({ move, minor }) => move === "game" && !minor);
  return games.length > 2 ? games : [];
}
