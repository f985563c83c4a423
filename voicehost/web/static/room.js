// The page shows one screen at a time, and the host says which: choosing, waiting, playing or
// watching. A part of the page names the screens that it is on in `data-on`.

import { drawAnswers, drawSpoken } from "./answers.js";
import { announceTable, tellCaptions } from "./announcer.js";
import { avatar, colour } from "./avatars.js";
import { drawCue, isUp } from "./cue.js";
import { $, gamesAmong, itemOf, list, make, words, write } from "./dom.js";
import { takeReceipt } from "./fields.js";
import { drawChoosing, drawWaiting } from "./joining.js";
import { code, open } from "./link.js";
import { drawPodium, drawScores } from "./scores.js";
import { coverSeat, drawSeat, leaveSeat } from "./seat.js";
import { direct, forgetShow, mark, onBeat, picture } from "./show.js";
import { addCaptions, drawTelevision, fitTelevision, flash, setClock, showLastCaption } from "./table.js";
import { settle } from "./taps.js";

const PATIENCE_MS = 1000; // most breaks mend sooner, and are not worth announcing
const LONG_HEADLINE = 70; // characters

let view = null;
let connected = false;
let scene = "";
let complaint = 0;
let wakeLock = null;

function headlineOf({ headline, player, phase, buttons }) {
  if (gamesAmong(buttons).length) return "Which game?"; // they are on show beneath
  if (headline) return headline;
  if (phase === "paused") return "Paused";
  return player ? `${player}’s turn` : phase === "lobby" ? "Welcome!" : "Play on!";
}

// Where the headline is the item of a list that is being read, the list shows it instead.
function itemRead(buttons, { headline }) {
  return buttons.map(itemOf).find((item) => item?.text === headline)?.number ?? null;
}

function drawPlaying({ seat, table, passed }) {
  const at = table.players.indexOf(seat.player);
  const label = !passed ? seat.player : seat.player ? `For ${seat.player} only` : "Shared phone";
  list($("me"), [[label, at]], () => make("span", `chip ${colour(at)}`, ...(at < 0 ? [] : [avatar(at)]), words("", label)));
  write($("leave"), passed ? "Stop passing this phone round" : "Give up this seat");
  const reading = itemRead(seat.buttons, table);
  if (connected) drawSeat(view, reading);
  const now = { ...picture(), shown: Infinity };
  drawAnswers(now, table.players, connected ? seat.buttons : [], seat.player);
  write($("verdict"), now.headline ?? "");
  document.body.classList.toggle("following", now.revealing && !isUp(seat, table));
  drawCue(seat, table);
  return reading === null ? headlineOf(table) : "Pick one";
}

function drawWatching({ table, address }) {
  if (!$("qr").src) $("qr").src = `/qr.svg?code=${code}`;
  write($("address"), address);
  write($("code"), code);
  const now = picture();
  const reading = itemRead(table.buttons, table);
  drawTelevision(table, now, reading);
  drawAnswers(now, table.players);
  if (now.over && !now.podium) return "That’s the game…";
  return now.headline ?? (reading === null ? headlineOf(table) : `${table.player} picks one`);
}

const SCREENS = {
  choosing: drawChoosing,
  waiting: drawWaiting,
  playing: drawPlaying,
  watching: drawWatching,
};

function draw() {
  const focused = document.activeElement;
  const { table } = view;
  const title = view.title ?? table?.title ?? "voicehost";
  write($("title"), title);
  if (document.title !== title) document.title = title;
  Object.assign(document.body.dataset, { phase: table?.phase ?? "", prompt: table?.prompt ?? "" });
  document.body.classList.toggle("over", Boolean(table?.winners.length));
  const headline = SCREENS[view.type](view);
  const now = table && picture();
  // A player with nothing to do follows the reveal, and sees the next round when it is over.
  const shown = document.body.classList.contains("following") ? now.headline : headline;
  write($("headline"), shown);
  $("headline").classList.toggle("long", shown.length > LONG_HEADLINE);
  write($("round"), now?.round ? [`Round ${now.round}`, table.stage.rule].filter(Boolean).join(": ") : "");
  if (table) {
    drawSpoken(now.revealing ? [] : table.spoken, table.players);
    drawScores(table, now);
    drawPodium(table, now);
    stayAwake();
  }
  announceTable(view, now, headline);
  holdLayout();
  fitTelevision();
  settle();
  keepFocus(focused);
}

// Within a scene the top of a phone's page may grow but never shrinks, so the buttons stay put.
// A new scene starts at the top, unless the player is in a menu.
function holdLayout() {
  const { type, table, seat } = view;
  const next = JSON.stringify([type, table?.phase, table?.round, seat?.player, document.body.classList.contains("following")]);
  if (next !== scene) {
    $("top").style.minHeight = "";
    if (!document.querySelector("details[open]")) scrollTo(0, 0);
  }
  scene = next;
  if (type === "playing") $("top").style.minHeight = `${$("top").offsetHeight}px`;
}

function show(next) {
  view = next;
  connected = true;
  clearTimeout(complaint);
  complaint = 0;
  write($("offline"), "");
  const arrived = document.body.dataset.screen !== view.type;
  if (arrived) arrive(view.type);
  if (view.table) direct(view.table);
  draw();
  if (arrived) showLastCaption();
}

function arrive(screen) {
  document.body.dataset.screen = screen;
  document.documentElement.classList.toggle("television", screen === "watching");
  delete document.body.dataset.scene;
  for (const part of document.querySelectorAll("[data-on]")) {
    part.hidden = !part.dataset.on.split(" ").includes(screen);
  }
  for (const id of ["cue", "betting", "answers-part", "scores-part", "options-part", "finale"]) $(id).hidden = true;
  document.body.classList.remove("following");
  document.querySelectorAll("details").forEach((part) => (part.open = false));
  if (screen !== "choosing") write($("notice"), "");
  if (screen !== "playing") leaveSeat();
  forgetShow();
}

// When the control in use goes away, the keyboard starts again from the top of the game.
function keepFocus(focused) {
  if (!focused || focused === document.body) return;
  if (![focused, document.body].includes(document.activeElement)) return;
  const target = focused.getClientRects().length ? focused : $("headline");
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

// Browsers allow this only over HTTPS or on the host's own machine.
function stayAwake() {
  wakeLock ??= navigator.wakeLock?.request("screen").then(
    (lock) => lock.addEventListener("release", () => (wakeLock = null)),
    () => {});
}

const MESSAGES = {
  clock({ countdown }) {
    setClock(countdown);
    fitTelevision();
  },
  captions(message) {
    addCaptions(message);
    if (message.mark) mark(message.mark, message.number);
    if (!message.earlier) tellCaptions(message.lines);
  },
  flash(message) {
    if (message.tone === "record" && view?.seat && view.seat.player !== view.table.player) return;
    flash(message);
    tellCaptions([message.text]);
    if (message.tone === "fanfare") mark("fanfare");
  },
  receipt(message) {
    const focused = document.activeElement;
    takeReceipt(message);
    keepFocus(focused);
  },
  notice({ text }) {
    write($("notice"), text);
    scrollTo(0, 0);
  },
};

function onMessage(message) {
  if (message.type in SCREENS) return show(message);
  MESSAGES[message.type]?.(message);
  settle();
}

function onLost() {
  const focused = document.activeElement;
  connected = false;
  coverSeat();
  setClock(null);
  if (view?.table) {
    direct({ ...view.table, speaking: false }); // the show plays out with no voice to wait for
    draw();
  }
  keepFocus(focused);
  const text = document.body.classList.contains("over")
    ? "The host has finished. Thanks for playing!"
    : "Looking for the host… Check that it is running, and that you are on its Wi-Fi.";
  complaint ||= setTimeout(() => write($("offline"), text), PATIENCE_MS);
}

$("stop-watching").addEventListener("click", () => (location.hash = ""));
addEventListener("resize", fitTelevision);

onBeat(draw);
open(onMessage, onLost);
