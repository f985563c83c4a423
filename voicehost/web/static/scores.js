// The scoreboard, whose rows change places as points are won, and the winner's screen.

import { avatar, colour } from "./avatars.js";
import { $, list, listed, make, mayMove, words, write } from "./dom.js";

const SLIDE = { duration: 700, delay: 500, easing: "cubic-bezier(0.3, 1.3, 0.5, 1)", fill: "backwards" };
const GAIN_MS = 3500;
const MOST_FACES = 4; // of a team
const STEPS = 3; // of the podium
const CONFETTI = 48;

// Each team or player, the leader first.
function standings({ teams, players }, scores) {
  const scored = Object.keys(scores);
  const sides = scored.length ? scored : Object.keys(teams);
  return (sides.length ? sides : players)
    .map((name) => {
      const members = Array.isArray(teams[name]) ? teams[name] : [name];
      const seats = members.map((member) => players.indexOf(member));
      return { name, members, seats, points: scored.length ? scores[name] : null };
    })
    .sort((one, other) => other.points - one.points);
}

const faces = (seats) => make("span", "faces", ...seats.slice(0, MOST_FACES).map(avatar));

function nameOf({ name, members }) {
  const who = make("span", "who", words("", name));
  if (!members.every((member) => name.includes(member))) who.append(" ", words("by", members.join(", ")));
  return who;
}

function drawRow(side) {
  const gain = make("span", "gain");
  gain.setAttribute("aria-hidden", true);
  return make("li", colour(side.seats[0]), faces(side.seats), nameOf(side), " ",
    make("span", "status"), gain, make("b", "points"));
}

const fading = new WeakMap();

function showGain(row, points) {
  const gain = row.querySelector(".gain");
  gain.dataset.gain = points > 0 ? `+${points}` : `−${-points}`;
  clearTimeout(fading.get(gain));
  fading.set(gain, setTimeout(() => delete gain.dataset.gain, GAIN_MS));
  if (mayMove()) row.querySelector(".points").animate({ scale: [1, 1.7, 1] }, 500);
}

export function drawScores(table, picture) {
  const sides = standings(table, picture.scores);
  const top = Math.max(1, ...sides.map(({ points }) => points));
  const rows = $("scores");
  const tops = new Map([...rows.children].map((row) => [row, row.offsetTop]));
  $("scores-part").hidden = !sides.length;
  rows.classList.toggle("many", sides.length > 8);
  write($("scores-title"), sides.some(({ points }) => points !== null) ? "Scores" : "At the table");
  list(rows, sides, drawRow, {
    key: ({ name, members, seats }) => [name, members, seats],
    update(row, { name, members, points }) {
      const before = row.querySelector(".points").textContent;
      write(row.querySelector(".points"), String(points ?? ""));
      if (before && points !== null && points !== Number(before)) showGain(row, points - Number(before));
      row.style.setProperty("--share", Math.max(0, points / top));
      const has = (names) => !picture.revealing && members.some((member) => names.includes(member));
      const won = picture.podium && table.winners.includes(name);
      const status = won ? "Winner" : has(table.typing) ? "Typing" : has(table.done) ? "Done" : "";
      write(row.querySelector(".status"), status && `${status} `);
      row.dataset.status = status.toLowerCase();
      row.classList.toggle("won", won);
      row.setAttribute("aria-current", has([table.player]));
    },
  });
  for (const [row, was] of mayMove() ? tops : []) {
    const shift = was - row.offsetTop;
    if (row.isConnected && Math.abs(shift) > 8) row.animate({ translate: [`0 ${shift}px`, "0 0"] }, SLIDE);
  }
}

export function verdictOf({ winners, teams, scores }) {
  const sides = Object.keys(scores);
  if (sides.length === 1) return `You scored ${scores[sides[0]]}!`;
  if (!Object.values(scores).some(Boolean)) return "It's a draw.";
  if (winners.length === sides.length) return "You all share the win!";
  if (winners.length > STEPS) return `${winners.length} share the win!`;
  const verb = winners.length > 1 ? "share the win" : Object.keys(teams).length ? "win" : "wins";
  return `${listed(winners)} ${verb}!`;
}

function drawStep(side) {
  const step = make("li", `place-${side.place} ${colour(side.seats[0])}`,
    faces(side.seats), nameOf(side), " ", make("b", "block", String(side.points)));
  step.style.setProperty("--order", side.order);
  return step;
}

function drawAward({ title, winners, why, seats }) {
  return make("li", colour(seats[0]), faces(seats),
    make("span", "", make("b", "", title), " ", words("by", [listed(winners), why].filter(Boolean).join(": "))));
}

function drawConfetti(at) {
  const piece = make("i", colour(at));
  for (const name of ["--x", "--wait", "--spin"]) piece.style.setProperty(name, Math.random());
  return piece;
}

export function drawPodium(table, picture) {
  $("finale").hidden = !picture.podium;
  const { winners, players } = table;
  const sides = picture.podium ? standings(table, table.scores) : [];
  // A sing-off can crown one of several who have the same points.
  const won = ({ name }) => Number(winners.includes(name));
  const ahead = (one, other) => won(one) - won(other) || one.points - other.points;
  const steps = sides
    .sort((one, other) => ahead(other, one))
    .filter((side, at) => at < STEPS && (won(side) || !sides[STEPS] || ahead(side, sides[STEPS]) > 0))
    .map((side, at) => ({
      ...side,
      place: 1 + sides.filter((other) => ahead(other, side) > 0).length,
      order: [1, 0, 2][at],
    }));
  write($("winners"), picture.podium ? verdictOf(table) : "");
  list($("podium"), steps, drawStep);
  const awards = picture.awards.map((award, at) =>
    ({ ...award, number: at + 1, seats: award.winners.map((name) => players.indexOf(name)) }));
  list($("awards"), awards, drawAward, {
    update: (node, { number }) => node.classList.toggle("awaited", number > picture.awarded),
  });
  list($("confetti"), picture.podium && mayMove() ? [...Array(CONFETTI).keys()] : [], drawConfetti);
}
