// Turns the host's buttons into presses: at which prompt, for whom, and whether to ask first.

import { $, write } from "./dom.js";
import { send } from "./link.js";
import { settle, tappable } from "./taps.js";

const LOOK_BACK_MS = 1000; // a call this soon after a change of card is about the card before

let holder = null;
let prompts = []; // those of this phase and player, the latest last, each with when it was shown
let scene = "";

export function notePrompt({ prompt, phase, player }, whose) {
  const next = JSON.stringify([phase, player, whose]);
  if (next !== scene) {
    prompts = [];
    if (whose !== holder) $("dialog").close();
  }
  [scene, holder] = [next, whose];
  if (prompt !== livePrompt()) prompts = [...prompts.slice(-3), { prompt, at: performance.now() }];
}

export const livePrompt = () => prompts.at(-1)?.prompt ?? null;

const promptAt = (time) => (prompts.findLast(({ at }) => at <= time) ?? prompts[0]).prompt;

export const sendAsHolder = (message) => send({ ...message, holder });

// After a big step the player wants to see the game again.
function closeMenu() {
  $("commands").closest("details").open = false;
  scrollTo(0, 0);
}

export function press(button, beganAt = performance.now()) {
  const prompt = button.looks_back ? promptAt(beganAt - LOOK_BACK_MS) : livePrompt();
  const go = () => {
    if (sendAsHolder({ type: "press", option: button.id, prompt }) && button.confirm) closeMenu();
  };
  if (button.confirm) ask(button.confirm, ["Yes", go], ["No, go back", () => {}]);
  else go();
}

// A numbered card or answer is the same thing at the next prompt; "Yes" or "Pass" is not.
export function bind(node, button, action = (beganAt) => press(button, beganAt)) {
  const lasts = button.numbers.length || button.looks_back || button.group;
  Object.assign(node.dataset, { option: button.id, move: button.move, say: button.say });
  tappable(node, [button.id, button.label, scene, lasts ? 0 : livePrompt()], action);
}

// Each choice is a label and an action. The second is the safe one, and has the focus.
export function ask(question, ...choices) {
  write($("dialog-question"), question);
  [$("dialog-first"), $("dialog-second")].forEach((node, at) => {
    const [label, action] = choices[at];
    write(node, label);
    tappable(node, [question, performance.now()], () => {
      $("dialog").close();
      action();
    });
  });
  if (!$("dialog").open) $("dialog").showModal();
  settle();
}
