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

const drawnFrom = new WeakMap();

// Makes one child of `parent` for each item. An item that was there before keeps its node.
export function list(parent, items, draw) {
  const spare = [...parent.children];
  const nodes = items.map((item) => {
    const key = JSON.stringify(item);
    const at = spare.findIndex((node) => drawnFrom.get(node) === key);
    const node = at < 0 ? draw(item) : spare.splice(at, 1)[0];
    drawnFrom.set(node, key);
    return node;
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}

const COLOURS = 6;
export const colour = (index) => `colour-${Math.max(index, 0) % COLOURS}`;
