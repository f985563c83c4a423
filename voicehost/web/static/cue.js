// The line under a phone's headline, which says what its holder is to do or whom the game awaits.

import { isPick } from "./answers.js";
import { avatar } from "./avatars.js";
import { $, list, listed, make, words } from "./dom.js";

// Their headline says it all, and a secret card needs the room.
const PLAIN_PHASES = ["turn", "draft", "paused", "aside"];
const BUZZ_MS = 150;

let wasCalled = false;

export const isUp = (seat, table) =>
  table.phase !== "lobby" && (seat.player === table.player || Boolean(seat.field));

function teamCue(player, teams) {
  const [team, members] = Object.entries(teams).find(([, each]) => each.includes(player)) ?? [];
  const mates = members?.filter((member) => member !== player) ?? [];
  return mates.length ? { text: `${team}: ${listed(["you", ...mates])}`, face: mates[0] } : null;
}

function cueOf({ player, field, buttons }, table) {
  if (table.phase === "lobby" && !table.player) return table.winners.length ? null : teamCue(player, table.teams);
  if (!table.player || PLAIN_PHASES.includes(table.phase)) return null;
  if (player === table.player) {
    const picks = buttons.some((button) => button.move === "choose" && isPick(button, table.answers));
    return { text: picks ? "Tap your favorite" : "Your turn", face: player, mine: true };
  }
  if (field && !field.given) return { text: "Send yours when you like", face: player };
  return { text: `Waiting for ${table.player}`, face: table.player };
}

export function drawCue(seat, table) {
  const cue = cueOf(seat, table);
  $("cue").hidden = !cue || !$("betting").hidden;
  $("cue").classList.toggle("mine", Boolean(cue?.mine));
  list($("cue"), cue ? [[cue.text, table.players.indexOf(cue.face)]] : [], ([text, at]) =>
    make("span", "", avatar(at), words("", text)));
  // For whoever is not looking, or cannot hear their name. Browsers allow it only after a tap.
  const isCalled = Boolean(cue?.mine);
  if (isCalled && !wasCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  wasCalled = isCalled;
}
