// The answers on the table, with the bets on them. On the phone of whoever is to choose or bet
// they are the buttons: one tap chooses, and two taps place the two tokens.

import { avatar, colour } from "./avatars.js";
import { $, list, make, words, write } from "./dom.js";
import { bind, press } from "./moves.js";
import { settle, tappable } from "./taps.js";

const PICKS = ["choose", "reveal", "bet"];
const LONG_ANSWER = 48; // characters
const FEW_ANSWERS = 3;
const COLUMNS = [1, 1, 2, 3, 2, 3, 3]; // on a television, by the number of answers
const MOST_COLUMNS = 4;

let firstToken = null; // the number of the answer that has had one tap of a bet
let redraw = () => {};

export const isPick = ({ move, numbers }, answers) =>
  PICKS.includes(move) && numbers.length > 0 && answers.length > 0;

function drawAnswer({ number, player, seat, tapped }) {
  const back = make("span", "back", String(number));
  back.setAttribute("aria-hidden", true);
  const face = make(tapped ? "button" : "div", "answer",
    make("b", "number", String(number)), " ",
    make("span", "said", words("text", ""), " ", make("span", "guessed", "")), " ",
    make("span", "foot", make("span", "by", avatar(seat), words("", player)), " ", make("span", "tokens")));
  return make("li", colour(seat), face, make("span", "ribbon"), back);
}

function drawToken({ player, seat }) {
  return make("span", `token ${colour(seat)}`, avatar(seat), make("span", "unseen", ` A token from ${player}.`));
}

function betOn(number, bets) {
  if (firstToken === null) {
    firstToken = number;
  } else {
    const wanted = String([firstToken, number].sort((one, other) => one - other));
    const bet = bets.find(({ numbers }) => String(numbers) === wanted);
    firstToken = null;
    if (bet) press(bet);
  }
  redraw();
}

// `picture` is the moment of the show; `buttons` are those of `me`, the phone's holder.
export function drawAnswers(picture, players, buttons = [], me = null) {
  redraw = () => {
    drawAnswers(picture, players, buttons, me);
    settle();
  };
  const { answers, shown, reading, chosen } = picture;
  const picks = picture.revealing ? [] : buttons.filter((button) => isPick(button, answers));
  const bets = picks.filter(({ move }) => move === "bet");
  if (!bets.length) firstToken = null;
  const wagers = [...picture.bets, ...(firstToken ? [{ player: me, numbers: [firstToken] }] : [])];

  $("answers-part").hidden = !answers.length;
  $("answers-part").classList.toggle("revealing", picture.revealing);
  $("answers").className = `answers ${chosen ? "decided" : picture.drumroll ? "drumroll" : ""}`;
  $("answers").classList.toggle("few", answers.length <= FEW_ANSWERS);
  $("answers").style.setProperty("--columns", COLUMNS[answers.length] ?? MOST_COLUMNS);
  write($("answers-title"), picture.caption);
  $("betting").hidden = !bets.length;
  write($("bet-hint"), !bets.length ? "" : firstToken ? "Now your second token" : "Your bet: tap for each of two tokens");
  $("bet-undo").disabled = firstToken === null;

  const items = answers.map((answer) => ({
    ...answer,
    seat: players.indexOf(answer.player),
    tapped: picks.some(({ numbers }) => numbers.includes(answer.number)),
  }));
  list($("answers"), items, drawAnswer, {
    key: ({ number, player, seat, tapped }) => [number, player, seat, tapped],
    update(node, { number, text, guessed, tapped }) {
      const face = node.firstChild;
      node.style.setProperty("--place", number - 1);
      node.classList.toggle("covered", number > shown);
      node.classList.toggle("reading", number === reading);
      node.classList.toggle("chosen", number === chosen);
      node.classList.toggle("long", text.length > LONG_ANSWER);
      write(face.querySelector(".text"), text);
      write(face.querySelector(".guessed"), guessed ? "the host’s guess" : "");
      write(node.querySelector(".ribbon"), number === chosen ? "Favorite!" : "");
      const tokens = wagers.flatMap(({ player, numbers }) =>
        numbers.filter((each) => each === number).map(() => ({ player, seat: players.indexOf(player) })));
      list(face.querySelector(".tokens"), tokens, drawToken);
      if (!tapped) return;
      const own = picks.find(({ numbers }) => numbers.every((each) => each === number));
      bind(face, own, bets.length ? () => betOn(number, bets) : undefined);
    },
  });
}

tappable($("bet-undo"), "take back", () => {
  firstToken = null;
  redraw();
});

// The captions of the answers that the room has heard, until they go on the table.
export function drawSpoken(answers, players) {
  list($("spoken"), answers, ({ player, text, guessed }) => {
    const seat = players.indexOf(player);
    return make("li", colour(seat), avatar(seat), make("span", "", words("", player), ": ", words("text", text), " ",
      make("span", "guessed", guessed ? "the host’s guess" : "as corrected")));
  });
}
