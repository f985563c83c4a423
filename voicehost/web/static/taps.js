// A tap does what it aimed at, or nothing.
//
// A button takes no finger for a moment after it appears, moves, changes its meaning or is
// pressed, and a tap counts only if the button means at its end what it meant at its start. All
// of this goes by the clock: Safari on iOS does not count up `event.detail` for a double tap.
// A key or a screen reader does not aim by position, so only its repeats are held back.

const SETTLING_MS = 400;
const CLICK_MS = 500; // a browser may send the click this long after the finger has lifted

const targets = new WeakMap();
let finger = null; // the gesture under way: its button, what that meant, and when it began

// Makes `node` a guarded button, or brings it up to date. `action` is told when the tap began.
export function tappable(node, meaning, action) {
  if (!targets.has(node)) {
    targets.set(node, { heldUntil: 0, pressedAt: -Infinity });
    node.dataset.tap = "";
    node.addEventListener("click", () => clicked(node));
  }
  Object.assign(targets.get(node), { meaning: JSON.stringify(meaning), action });
}

function clicked(node) {
  const target = targets.get(node);
  const now = performance.now();
  const tap = finger && now - (finger.liftedAt ?? now) < CLICK_MS ? finger : null;
  finger = null;
  if (tap && (tap.node !== node || tap.meaning !== target.meaning)) return;
  if (now - target.pressedAt < SETTLING_MS) return;
  target.pressedAt = now;
  hold(node, SETTLING_MS);
  target.action(tap?.at ?? now);
}

function hold(node, ms) {
  const target = targets.get(node);
  const until = performance.now() + ms;
  if (until <= target.heldUntil) return;
  target.heldUntil = until;
  node.classList.add("settling");
  clearTimeout(target.timer);
  target.timer = setTimeout(() => node.classList.remove("settling"), ms);
}

// Its middle on the page, whatever the scrolling and whatever animation is playing.
function middleOf(node) {
  let [x, y] = [node.offsetWidth / 2, node.offsetHeight / 2];
  for (let part = node; part; part = part.offsetParent) [x, y] = [x + part.offsetLeft, y + part.offsetTop];
  return node.offsetWidth ? [x, y] : [NaN, NaN];
}

// Call after anything that may have changed the page. With `everyMs`, all buttons are held.
export function settle(everyMs = 0) {
  const nodes = [...document.querySelectorAll("[data-tap]")];
  const middles = nodes.map(middleOf);
  nodes.forEach((node, at) => {
    const target = targets.get(node);
    const [x, y] = middles[at];
    const stayed = Math.hypot(x - target.x, y - target.y) < 12 && target.meaning === target.meant;
    Object.assign(target, { x, y, meant: target.meaning });
    if (everyMs || (!stayed && !Number.isNaN(x))) hold(node, everyMs || SETTLING_MS);
  });
}

addEventListener("pointerdown", (event) => {
  const node = event.target.closest?.("[data-tap]");
  finger = { node, meaning: targets.get(node)?.meaning, at: performance.now() };
}, true);
addEventListener("pointerup", () => finger && (finger.liftedAt = performance.now()), true);
addEventListener("pointercancel", () => (finger = null), true);
addEventListener("keydown", () => (finger = null), true);
addEventListener("toggle", () => settle(), true);
addEventListener("resize", () => settle());
