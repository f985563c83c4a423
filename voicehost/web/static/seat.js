// A seat's own page: its secret, its moves, its field and its menu.

import { isPick } from "./answers.js";
import { avatar, colour } from "./avatars.js";
import { $, gamesAmong, itemOf, list, make, words, write } from "./dom.js";
import { clearFields, drawField } from "./fields.js";
import { send } from "./link.js";
import { bind, notePrompt } from "./moves.js";
import { speakAgain, speakSecret, stopSpeaking } from "./speech.js";
import { settle, tappable } from "./taps.js";

const CARD_MOVES = new Map([["drop", "Drop"], ["play", "Play"]]);
const HANDOVERS = ["taken", "ready"]; // moves by which the next holder says that they have it
const PASSING_MS = 1200; // no tap counts while the phone changes hands
const FEW_MOVES = 6;
const SHORT_LABEL = 18; // characters; a longer one gets a row to itself

let holder = null;
let liveCard = "";

function drawCard({ number, name, verb, dropped }) {
  const face = [make("b", "number", String(number)), " ", words("text", name)];
  if (verb) return make("li", "", make("button", "hand-card", make("span", "verb", verb), " ", ...face));
  if (dropped) face.push(" ", make("span", "verb", "Dropped"));
  return make("li", "", make("div", dropped ? "hand-card dropped" : "hand-card", ...face));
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
  if (big) card.prepend(make("p", big.length > 14 ? "name long" : "name", words("", big)));
  if (plain) card.prepend(make("p", "message", plain));
  return card;
}

// Returns the buttons that did not become cards.
function drawSecret(secret, buttons) {
  const { text = "", card = "", cards = [], notes = [] } = secret ?? {};
  const parts = cards.length ? [["title"], ["hand"]] : [];
  if (card || (secret && !cards.length)) {
    parts.unshift(["card", { big: card, plain: card || notes.length ? "" : text, notes }]);
  } else if (notes.length) {
    parts.push(["notes", { notes: [notes.join(" ")] }]);
  }
  if (secret) parts.push(["again"]);
  list($("secret"), parts, drawPart);
  speakSecret(text);
  if (card && card !== liveCard) scrollTo(0, 0);
  liveCard = card;

  const onCards = buttons.filter(({ move, numbers }) => CARD_MOVES.has(move) && numbers[0] <= cards.length);
  const hand = cards.map((name, at) => {
    const button = onCards.find(({ numbers }) => numbers[0] === at + 1);
    const dropped = !button && onCards[0]?.move === "drop";
    return { number: at + 1, name, button, dropped, verb: CARD_MOVES.get(button?.move) };
  });
  if (hand.length) {
    list($("secret").querySelector(".hand"), hand, drawCard, {
      update: (node, { button }) => button && bind(node.firstChild, button),
    });
  }
  // Cards that cannot be played now make way for the moves that can.
  $("secret").classList.toggle("resting", hand.length > 0 && !onCards.length);
  $("secret").classList.toggle("aside", !card && !hand.length);
  return buttons.filter((button) => !onCards.includes(button));
}

function drawButton(button, players, games) {
  const { label, minor } = button;
  const item = itemOf(button);
  const seat = players.indexOf(label);
  if (item) return make("button", "hand-card item", make("b", "number", String(item.number)), " ", words("text", item.text));
  if (minor) return make("button", "plain small minor", label);
  if (seat >= 0) return make("button", `move person ${colour(seat)}`, avatar(seat), words("", label));
  return make("button", games.includes(button) ? "move tile" : label.length > SHORT_LABEL ? "move wide" : "move", label);
}

// A list's items come first, so that the buttons that come and go as it is read move nothing.
const rankOf = (button) => (itemOf(button) ? 0 : button.say === "yes" ? 1 : button.minor ? 3 : 2);

export function drawMoves(parent, buttons, players = [], reading = null) {
  const sorted = [...buttons].sort((one, other) => rankOf(one) - rankOf(other));
  parent.classList.toggle("many", sorted.filter(({ minor }) => !minor).length > FEW_MOVES);
  list(parent, sorted, (button) => drawButton(button, players, gamesAmong(buttons)), {
    key: ({ id, label, minor }) => [id, label, minor, players.indexOf(label)],
    update(node, button) {
      bind(node, button);
      node.classList.toggle("reading", reading !== null && itemOf(button)?.number === reading);
    },
  });
}

function drawMenu(buttons) {
  const groups = [...new Set(buttons.map(({ group }) => group))];
  list($("commands"), groups, (group) => make("section", "", make("h2", "", group), make("div", "commands")), {
    update: (node, group) =>
      list(node.lastChild, buttons.filter((button) => button.group === group),
        ({ label }) => make("button", "plain small", label),
        { key: ({ id, label }) => [id, label], update: (each, button) => bind(each, button) }),
  });
}

function drawCurtain(player, seat) {
  $("curtain").hidden = !player;
  document.body.classList.toggle("curtained", Boolean(player));
  if (!player) return;
  $("curtain-face").replaceChildren(avatar(seat));
  write($("curtain-text"), `Pass the phone to ${player}`);
  write($("curtain-lift"), `I’m ${player}`);
  tappable($("curtain-lift"), player, () => {
    drawCurtain(null);
    $("headline").focus();
    settle();
  });
}

// With the host out of reach the turn may be over, and the phone in other hands.
export function coverSeat() {
  drawSecret(null, []);
  drawMoves($("moves"), []);
  $("dialog").close();
}

export function leaveSeat() {
  coverSeat();
  clearFields();
  drawCurtain(null);
  if ($("speak").checked) stopSpeaking();
  holder = null;
}

// `reading` is the number of the item of a list that the host is reading out.
export function drawSeat({ seat, table, passed }, reading) {
  const player = seat.player || null;
  const changesHands = player !== holder;
  // Nothing of one holder's is left for the next, and nobody else has asked for speech.
  if (changesHands) leaveSeat();
  holder = player;
  notePrompt(table, holder);

  const buttons = drawSecret(seat.secret, seat.buttons);
  drawMoves($("moves"), buttons.filter((button) => !isPick(button, table.answers)), table.players, reading);
  drawField(seat.field, table, holder);
  drawMenu(seat.menu);
  if (!passed || !changesHands) return;
  const confirmed = seat.secret || seat.buttons.some(({ move }) => HANDOVERS.includes(move));
  drawCurtain(confirmed ? null : player, table.players.indexOf(player));
  if (!seat.secret) settle(PASSING_MS);
}

$("hush").addEventListener("click", () => send({ type: "hush" }));
