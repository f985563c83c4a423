// What everyone may see: the clock, the answers, the scores, the captions and the tones.

import { $, colour, list, make, words, write } from "./dom.js";

const MOST_CAPTIONS = 40;
const MOST_OPTIONS = 8;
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
    $("clock").classList.toggle("hurry", left <= HURRY_SECONDS);
  };
  write($("clock-state"), countdown.running ? " seconds" : " stopped");
  tick();
  if (countdown.running) ticking = setInterval(tick, 100);
}

export function addCaptions({ lines, earlier }) {
  const log = $("captions");
  if (earlier) log.replaceChildren();
  log.append(...lines.map((line) => make("p", "", line)));
  while (log.children.length > MOST_CAPTIONS) log.firstChild.remove();
  showLastCaption();
  fitTelevision();
}

// The box grows to hold the whole of the last line.
export function showLastCaption() {
  const log = $("captions");
  log.style.minHeight = `${log.lastChild?.offsetHeight ?? 0}px`;
  log.scrollTop = log.lastChild?.offsetTop ?? 0;
}

let fading = 0;

export function flash({ tone, text }) {
  $("flash").replaceChildren(make("span", `tone-${tone}`, text));
  clearTimeout(fading);
  fading = setTimeout(() => $("flash").replaceChildren(), FLASH_MS);
}

export function drawTable(table, watching) {
  const answers = table?.answers ?? [];
  $("answers-part").hidden = !answers.length;
  list($("answers"), answers, ({ number, player, text }) =>
    make("li", "", make("b", "number", String(number)), " ",
      make("span", "", words("text", text), " ", words("by", player))));

  const hasRoom = watching && !answers.length && table.buttons.length <= MOST_OPTIONS;
  const options = hasRoom ? table.buttons : [];
  $("options-part").hidden = !options.length;
  list($("options"), options, ({ say }) => make("li", "", `“${say}”`));

  const rows = table ? standings(table) : [];
  $("scores-part").hidden = !rows.length;
  $("scores").classList.toggle("many", rows.length > 6);
  write($("scores-title"), rows.some((row) => row.points !== null) ? "Scores" : "At the table");
  list($("scores"), rows, drawStanding);
}

// Nobody scrolls a television, so a crowded table view is drawn smaller until it fits.
export function fitTelevision() {
  if (document.body.dataset.screen !== "watching") return;
  const root = document.documentElement;
  for (const scale of [1, 0.9, 0.8, 0.7, 0.6]) {
    root.style.setProperty("--fit", scale);
    showLastCaption();
    if (root.scrollHeight <= innerHeight) break;
  }
}

function standings({ scores, teams, players, winners, player }) {
  const scored = Object.keys(scores);
  const sides = scored.length ? scored : Object.keys(teams);
  return (sides.length ? sides : players)
    .map((name, index) => {
      const members = Array.isArray(teams[name]) ? teams[name] : [];
      return {
        name,
        index: players.includes(name) ? players.indexOf(name) : index,
        members: members.every((member) => name.includes(member)) ? [] : members,
        points: scored.length ? scores[name] : null,
        won: winners.includes(name),
        playing: name === player || members.includes(player),
      };
    })
    .sort((one, other) => other.points - one.points);
}

function drawStanding({ name, index, members, points, won, playing }) {
  const who = make("span", "who", words("", name));
  if (won) who.append(" ", make("span", "badge", "Winner"));
  if (members.length) who.append(" ", words("by", members.join(", ")));
  const row = make("li", colour(index), who);
  if (points !== null) row.append(" ", make("b", "points", String(points)));
  row.classList.toggle("won", won);
  if (playing) row.setAttribute("aria-current", "true");
  return row;
}
