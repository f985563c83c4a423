// What everyone may see besides the answers and the scores: the clock, the captions, the tones,
// and the parts that only a television has room for.

import { avatar, colour } from "./avatars.js";
import { $, gamesAmong, itemOf, list, make, words, write } from "./dom.js";

const MOST_CAPTIONS = 40;
const MOST_OPTIONS = 6;
const MOST_WON = 12;
const FLASH_MS = 1400;
const HURRY_SECONDS = 10;

let ticking = 0;

export function setClock(countdown) {
  clearInterval(ticking);
  $("clock").hidden = !countdown;
  if (!countdown) return;
  const began = performance.now();
  const tick = () => {
    const gone = countdown.running ? (performance.now() - began) / 1000 : 0;
    const left = Math.max(0, countdown.left - gone);
    write($("seconds"), String(Math.ceil(left)));
    $("clock").style.setProperty("--left", countdown.length ? left / countdown.length : 0);
    $("clock").classList.toggle("hurry", left <= Math.min(HURRY_SECONDS, countdown.length / 3));
    if (!left) clearInterval(ticking);
  };
  write($("clock-state"), countdown.running ? " seconds" : " stopped");
  tick();
  if (countdown.running) ticking = setInterval(tick, 200);
}

export function addCaptions({ lines, earlier }) {
  const log = $("captions");
  if (earlier) log.replaceChildren();
  log.append(...lines.map((line) => make("p", "", line)));
  while (log.children.length > MOST_CAPTIONS) log.firstChild.remove();
  showLastCaption();
  fitTelevision();
}

export function showLastCaption() {
  const log = $("captions");
  log.scrollTop = log.lastChild?.offsetTop ?? 0;
}

let fading = 0;

export function flash({ tone, text }) {
  $("flash").replaceChildren(make("span", `tone-${tone}`, text));
  clearTimeout(fading);
  fading = setTimeout(() => $("flash").replaceChildren(), FLASH_MS);
}

function drawItem({ number, text }) {
  return make("li", "hand-card", make("b", "number", String(number)), " ", words("text", text));
}

const drawPlayer = ([name, seat]) => make("span", `player ${colour(seat)}`, avatar(seat), words("chip", name));

function drawGroup([team, members]) {
  return make("li", team ? "team" : "", ...(team ? [words("team-name", team)] : []), ...members.map(drawPlayer));
}

// The replies to the question, and as many of the other phrases as there is room for.
function optionsOf(buttons) {
  const open = buttons.filter(({ say }) => !/^not /.test(say));
  const games = gamesAmong(open);
  if (games.length) return games.map(({ say }) => ({ say, style: "tile" }));
  return open
    .sort((one, other) => one.minor - other.minor)
    .slice(0, MOST_OPTIONS)
    .map(({ say, minor }) => ({ say, style: minor ? "minor" : "" }));
}

// `reading` is the number of the item of a list that the host is reading out.
export function drawTelevision(table, picture, reading) {
  const { players, player, buttons, stage } = table;
  const busy = picture.answers.length > 0 || picture.over;
  const items = busy ? [] : buttons.map(itemOf).filter(Boolean);
  const gathering = table.phase === "lobby" && !busy;
  document.body.dataset.scene =
    picture.over ? "finale" : busy ? "answers" : gathering ? "lobby" : items.length ? "list" : "prompt";

  list($("items"), items, drawItem, {
    update: (node, { number }) => node.classList.toggle("reading", number === reading),
  });
  const star = picture.revealing ? picture.judge : picture.over || table.phase === "draft" ? null : player;
  list($("star"), star ? [[star, players.indexOf(star)]] : [], drawPlayer);
  const teams = Object.entries(table.teams);
  const groups = teams.length > 1 ? teams : players.map((name) => ["", [name]]);
  const seated = groups.map(([team, names]) => [team, names.map((name) => [name, players.indexOf(name)])]);
  list($("crowd"), gathering ? seated : [], drawGroup);
  $("crowd").classList.toggle("many", players.length > 6);
  list($("won"), busy || gathering ? [] : stage.won.slice(-MOST_WON), (name) => make("li", "", words("", name)));

  const quiet = picture.answers.length || items.length || (picture.over && !picture.podium);
  const options = quiet ? [] : optionsOf(buttons);
  $("options-part").hidden = !options.length || picture.over;
  list($("options"), options, ({ say, style }) => make("li", style, `“${say}”`));
}

// Nobody scrolls a television, so a crowded stage or scoreboard is drawn smaller until it fits.
export function fitTelevision() {
  if (document.body.dataset.screen !== "watching") return;
  for (const part of [$("stage"), $("scores-part")]) {
    for (const scale of [1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.48]) {
      part.style.setProperty("--fit", scale);
      const inner = part.firstElementChild;
      if (inner.offsetHeight <= part.clientHeight) break;
    }
  }
}
