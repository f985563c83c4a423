// The page shows one screen at a time, and the host says which: choosing, waiting, playing or
// watching. A part of the page names the screens that it is on in `data-on`.

import { $, colour, list, make, write } from "./dom.js";
import { code, open, recall, remember, send } from "./link.js";
import { coverSeat, drawSeat, leaveSeat } from "./seat.js";
import { addCaptions, drawTable, fitTelevision, flash, setClock, showLastCaption } from "./table.js";

const PATIENCE_MS = 1000; // most breaks mend sooner, and are not worth announcing
// Their headline keeps a count, and hearing it again would hold up each new card.
const BUSY_PHASES = ["turn", "draft"];
let complaint = 0;
let wakeLock = null;

function ask(message) {
  write($("notice"), "");
  send(message);
}

function drawChoosing({ players, taken }) {
  const seats = players.map((name, index) => ({ name, index, held: taken.includes(name) }));
  list($("names"), seats, ({ name, index, held }) => {
    const button = make("button", colour(index), name);
    button.dir = "auto";
    button.addEventListener("click", () => ask({ type: "claim", player: name }));
    if (!held) return make("li", "", button);
    const mark = make("span", "badge", "On a phone");
    mark.id = `held-${index}`;
    button.setAttribute("aria-describedby", mark.id);
    return make("li", "", button, mark);
  });
  write($("pass-hint"), taken.includes(null)
    ? "Another phone is going round. The table will be asked."
    : "One phone for everyone who has none.");
  return players.length ? "Who are you?" : "Who is playing?";
}

function drawWaiting({ seat, joining }) {
  write($("waiting-for"), joining
    ? `Waiting for the host to add ${seat}. If it cannot, go back and try another name.`
    : `Another phone ${seat === null ? "is going round" : `has ${seat}’s seat`}. ` +
      "The host is asking the table whether this one may take over.");
  return joining ? "Joining…" : "Asking the table…";
}

function headlineOf({ headline, winners, player, phase }) {
  if (headline) return headline;
  if (winners.length) return `Well played, ${winners.join(" and ")}!`;
  if (phase === "paused") return "Paused";
  return player ? `${player}’s turn` : phase === "lobby" ? "Welcome!" : "Play on!";
}

function drawPlaying(view) {
  const name = view.seat?.player;
  write($("me"), !view.passed ? name : name ? `For ${name} only` : "Shared phone");
  $("me").className = `chip ${colour(view.table.players.indexOf(name))}`;
  write($("leave"), view.passed ? "Stop passing this phone round" : "Give up this seat");
  drawSeat(view);
  return headlineOf(view.table);
}

function drawWatching({ table, address }) {
  if (!$("qr").src) $("qr").src = `/qr.svg?code=${code}`;
  write($("address"), address);
  write($("code"), code);
  return headlineOf(table);
}

const SCREENS = {
  choosing: drawChoosing,
  waiting: drawWaiting,
  playing: drawPlaying,
  watching: drawWatching,
};

function draw(view) {
  const focused = document.activeElement;
  const arrived = document.body.dataset.screen !== view.type;
  clearTimeout(complaint);
  complaint = 0;
  write($("offline"), "");
  if (arrived) arrive(view.type);
  const title = view.title ?? view.table?.title ?? "voicehost";
  write($("title"), title);
  if (document.title !== title) document.title = title;
  write($("round"), view.table?.round ? `Round ${view.table.round}` : "");
  const phase = view.table?.phase ?? "";
  const ticking = BUSY_PHASES.includes(phase) && phase === document.body.dataset.phase;
  $("headline").setAttribute("aria-live", ticking ? "off" : "polite");
  document.body.dataset.phase = phase;
  document.body.classList.toggle("over", Boolean(view.table?.winners.length));
  drawTable(view.table, view.type === "watching");
  write($("headline"), SCREENS[view.type](view));
  if (arrived) showLastCaption();
  fitTelevision();
  if (view.table) stayAwake();
  keepFocus(focused);
}

function arrive(screen) {
  document.body.dataset.screen = screen;
  for (const part of document.querySelectorAll("[data-on]")) {
    part.hidden = !part.dataset.on.split(" ").includes(screen);
  }
  document.querySelectorAll("details").forEach((part) => (part.open = false));
  if (screen !== "choosing") write($("notice"), "");
  if (screen !== "playing") leaveSeat();
  scrollTo(0, 0);
}

// When the control in use goes away, the keyboard starts again from the top of the game.
function keepFocus(focused) {
  if (!focused || focused === document.body) return;
  if (![focused, document.body].includes(document.activeElement)) return;
  const target = focused.getClientRects().length ? focused : $("headline");
  if (target !== document.activeElement) target.focus({ preventScroll: target === focused });
}

// Browsers allow this only over HTTPS or on the host's own machine.
function stayAwake() {
  wakeLock ??= navigator.wakeLock?.request("screen").then(
    (lock) => lock.addEventListener("release", () => (wakeLock = null)),
    () => {});
}

function onMessage(message) {
  if (message.type in SCREENS) draw(message);
  else if (message.type === "clock") setClock(message.countdown);
  else if (message.type === "captions") addCaptions(message);
  else if (message.type === "flash") flash(message);
  else if (message.type === "notice") {
    write($("notice"), message.text);
    scrollTo(0, 0);
  }
}

function onLost() {
  const focused = document.activeElement;
  coverSeat();
  setClock(null);
  keepFocus(focused);
  const text = document.body.classList.contains("over")
    ? "The host has finished. Thanks for playing!"
    : "Looking for the host… Check that it is running, and that you are on its Wi-Fi.";
  complaint ||= setTimeout(() => write($("offline"), text), PATIENCE_MS);
}

// The room hears these already, so a screen reader is given them only on request.
function announce(wanted) {
  $("announce").checked = wanted;
  for (const id of ["captions", "flash"]) $(id).setAttribute("aria-live", wanted ? "polite" : "off");
}

$("announce").addEventListener("change", ({ target }) => {
  remember("announce", target.checked ? "yes" : "");
  announce(target.checked);
});
$("join").addEventListener("submit", (event) => {
  event.preventDefault();
  ask({ type: "join", name: $("new-name").value });
});
$("pass-round").addEventListener("click", () => ask({ type: "claim", player: null }));
$("stop-waiting").addEventListener("click", () => ask({ type: "leave" }));
$("leave").addEventListener("click", () => ask({ type: "leave" }));
$("watch").addEventListener("click", () => (location.hash = "table"));
$("stop-watching").addEventListener("click", () => (location.hash = ""));
addEventListener("resize", fitTelevision);

announce(Boolean(recall("announce")));
open(onMessage, onLost);
