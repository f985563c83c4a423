// The screens of a phone that has no seat: choosing one, and waiting for it.

import { avatar, colour } from "./avatars.js";
import { $, list, make, words, write } from "./dom.js";
import { send } from "./link.js";
import { notePrompt } from "./moves.js";
import { drawMoves } from "./seat.js";
import { tappable } from "./taps.js";

function request(message) {
  write($("notice"), "");
  send(message);
}

function drawName({ name, seat, held }) {
  const button = make("button", colour(seat), avatar(seat), words("", name));
  tappable(button, name, () => request({ type: "claim", player: name }));
  if (!held) return make("li", "", button);
  const badge = make("span", "badge", "On a phone");
  badge.id = `held-${seat}`;
  button.setAttribute("aria-describedby", badge.id);
  return make("li", "", button, badge);
}

// Returns the headline, as `drawWaiting` does. Seats that have a phone stand below the new name.
export function drawChoosing({ players, taken, question, prompt, buttons }) {
  const seats = players.map((name, seat) => ({ name, seat, held: taken.includes(name) }));
  list($("names"), seats.filter(({ held }) => !held), drawName);
  list($("held"), seats.filter(({ held }) => held), drawName);
  $("held-title").hidden = !$("held").children.length;
  notePrompt({ prompt, phase: "choosing" }, null);
  drawMoves($("opening"), buttons);
  write($("pass-hint"), taken.includes(null)
    ? "Another phone is going round. The table will be asked."
    : "One phone for everyone who has none.");
  return players.length ? "Who are you?" : buttons.length ? question : "Who is playing?";
}

export function drawWaiting({ seat, joining }) {
  write($("waiting-for"), joining
    ? `Waiting for the host to add ${seat}.`
    : `Another phone ${seat === null ? "is going round" : `has ${seat}’s seat`}. ` +
      "The host is asking the table whether this one may take over.");
  return joining ? "Joining…" : "Asking the table…";
}

$("join").addEventListener("submit", (event) => {
  event.preventDefault();
  request({ type: "join", name: $("new-name").value });
});
tappable($("pass-round"), "pass round", () => request({ type: "claim", player: null }));
tappable($("stop-waiting"), "stop waiting", () => request({ type: "leave" }));
tappable($("leave"), "leave", () => request({ type: "leave" }));
tappable($("watch"), "watch", () => (location.hash = "table"));
