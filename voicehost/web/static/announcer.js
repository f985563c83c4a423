// Tells a screen reader each change once. The headline, the answers and the scores are no live
// regions, so redrawing them says nothing. A secret, a receipt and a notice have regions of their own.

import { $, make } from "./dom.js";
import { recall, remember } from "./link.js";
import { verdictOf } from "./scores.js";

// Their headline keeps a count, and hearing it again would hold up each new card.
const BUSY_PHASES = ["turn", "draft"];
const MOST_KEPT = 8;

const told = new Map(); // by subject: what it last stood at

function announce(text) {
  const log = $("announcer");
  log.append(make("p", "", text));
  while (log.children.length > MOST_KEPT) log.firstChild.remove();
}

function onChange(subject, state, text) {
  if (told.get(subject) === state) return;
  told.set(subject, state);
  if (state && text) announce(text);
}

// With captions on, the host's own words tell the news, and are not said twice.
export function announceTable({ table, seat }, picture, headline) {
  const news = (text) => (table && $("announce").checked ? "" : text);
  const busy = BUSY_PHASES.includes(table?.phase);
  onChange("headline", busy ? `${table.phase} ${table.phase === "turn" && table.player}` : headline, news(headline));
  if (!table) return;
  const mine = Boolean(seat?.player) && seat.player === table.player && !busy && table.phase !== "paused";
  onChange("turn", mine && table.phase, news("Your turn."));
  onChange("verdict", Boolean(seat && picture.chosen), news(picture.headline));
  const gains = Object.entries(picture.gains ?? {}).map(([name, points]) => `${name} gets ${points}.`);
  onChange("points", gains.length > 0, news(gains.join(" ")));
  onChange("winners", picture.podium, picture.podium && news(verdictOf(table)));
}

// The room hears these already, so a screen reader is given them only on request.
export function tellCaptions(lines) {
  if ($("announce").checked) lines.forEach(announce);
}

$("announce").checked = Boolean(recall("announce"));
$("announce").addEventListener("change", ({ target }) => remember("announce", target.checked ? "yes" : ""));
