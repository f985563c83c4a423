// A seat's own page: its secret, its moves and its fields.

import { $, list, make, words, write } from "./dom.js";
import { send } from "./link.js";
import { speakAgain, speakSecret, stopSpeaking } from "./speech.js";

const CARD_MOVES = new Map([["drop", "Drop"], ["play", "Play"]]);
const FEW_MOVES = 6;
const SHORT_LABEL = 18; // characters; a longer one gets a row to itself

let view = null;
let holder = null;
let asked = ""; // what the answer field was last shown for

const say = (text) => send({ type: "say", text, holder });
const press = (option, prompt = null) => send({ type: "press", option, prompt, holder });

function moveButton(button, className, ...face) {
  const node = make("button", className, ...face);
  let pressedAt = null;
  node.dataset.move = button.move;
  node.dataset.say = button.say;
  // A tap answers the prompt that was showing when the finger came down.
  node.addEventListener("pointerdown", () => (pressedAt = view.table.prompt));
  node.addEventListener("pointercancel", () => (pressedAt = null));
  node.addEventListener("click", (event) => {
    const prompt = (event.detail ? pressedAt : null) ?? view.table.prompt;
    pressedAt = null;
    // The second half of a double tap would answer the next card.
    if (event.detail !== 2) press(button.id, prompt);
  });
  return node;
}

// The number of the card in the hand that this button stands for, or 0.
function cardNumber({ move, label }, hand) {
  const number = Number(/(?:^|\s)(\d+)$/.exec(label)?.[1]);
  return CARD_MOVES.has(move) && number <= hand.length ? number : 0;
}

function drawCard({ number, name, button }) {
  const face = [make("b", "number", String(number)), " ", words("text", name)];
  if (!button) return make("li", "", make("div", "hand-card", ...face));
  const verb = make("span", "verb", CARD_MOVES.get(button.move));
  const node = moveButton(button, "hand-card", verb, " ", ...face);
  return make("li", "", node);
}

function drawPart([kind, content]) {
  if (kind === "title") return make("h2", "", "Your hand");
  if (kind === "hand") return make("ol", "hand");
  if (kind === "again") {
    const again = make("button", "plain again", "Hear it again");
    again.addEventListener("click", speakAgain);
    return again;
  }
  const { big, plain, notes } = content;
  const card = make("div", kind, ...notes.map((note) => make("p", "note", note)));
  if (big) card.prepend(make("p", big.length > 24 ? "name long" : "name", words("", big)));
  if (plain) card.prepend(make("p", "message", plain));
  return card;
}

// Returns the buttons that did not become cards.
function drawSecret(secret, buttons) {
  const { text = "", card = "", cards = [], notes = [] } = secret ?? {};
  const parts = [];
  if (card || (secret && !cards.length)) {
    parts.push(["card", { big: card, plain: card ? "" : text, notes }]);
  } else if (notes.length) {
    parts.push(["notes", { notes }]);
  }
  if (cards.length) parts.push(["title"], ["hand"]);
  if (secret) parts.push(["again"]);
  list($("secret"), parts, drawPart);
  speakSecret(text);

  const hand = cards.map((name, at) => ({
    number: at + 1,
    name,
    button: buttons.find((button) => cardNumber(button, cards) === at + 1),
  }));
  if (hand.length) list($("secret").querySelector(".hand"), hand, drawCard);
  // Cards that cannot be played now make way for the moves that can.
  $("secret").classList.toggle("resting", !hand.some((each) => each.button));
  return buttons.filter((button) => !hand.some((each) => each.button === button));
}

function clearFields() {
  $("answer-text").value = $("command-text").value = "";
  write($("sent"), "");
}

// With the host out of reach the turn may be over, and the phone in other hands.
export function coverSeat() {
  drawSecret(null, []);
  list($("moves"), [], null);
}

export function leaveSeat() {
  coverSeat();
  clearFields();
  if ($("speak").checked) stopSpeaking();
  holder = null;
}

export function drawSeat(next) {
  view = next;
  const { seat, table } = view;
  // Nothing of one holder's is left for the next, and nobody else has asked for speech.
  if ((seat?.player ?? null) !== holder) leaveSeat();
  holder = seat?.player ?? null;

  const buttons = drawSecret(seat?.secret, seat ? seat.buttons : table.buttons);
  $("moves").classList.toggle("many", buttons.length > FEW_MOVES);
  list($("moves"), buttons, (button) =>
    moveButton(button, button.label.length > SHORT_LABEL ? "wide" : "", button.label));

  // For the judge the buttons are the answers, and need no list above them.
  const onButton = ({ number, text }) =>
    buttons.some(({ label }) => label.startsWith(`${number}. `) && label.endsWith(text));
  if (table.answers.every(onButton)) $("answers-part").hidden = true;

  const wasHidden = $("answer").hidden;
  $("answer").hidden = !seat?.typing;
  if (seat?.typing) {
    write($("answer-label"), seat.typing);
    const asking = JSON.stringify([table.title, table.round, seat.typing]);
    if (asking !== asked) $("answer-text").value = "";
    asked = asking;
    // A pause took the field away in mid-word.
    if (wasHidden && $("answer-text").value && document.activeElement === $("headline")) {
      $("answer-text").focus();
    }
  }
  if ($("sent").dataset.phase !== table.phase) write($("sent"), "");

  list($("commands"), table.commands, ({ id, label }) => {
    const node = make("button", "plain small", label);
    node.addEventListener("click", (event) => event.detail !== 2 && press(id));
    return node;
  });
  const example = table.commands[0]?.say;
  write($("command-hint"), example ? `Give a command in full, like “${example}”.` : "");
}

for (const name of ["answer", "command"]) {
  $(name).addEventListener("submit", (event) => {
    event.preventDefault();
    const field = $(`${name}-text`);
    const text = field.value.trim();
    // What could not be sent stays in the field.
    if (!text || !say(text)) return;
    field.value = "";
    write($("sent"), `Sent: ${text}`);
    $("sent").dataset.phase = view.table.phase;
  });
}

$("hush").addEventListener("click", () => send({ type: "hush" }));
