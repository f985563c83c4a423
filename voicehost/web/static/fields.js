// The text fields. Text leaves a field only when the host has said that it took it, and an
// unsent answer is stored, so that it outlasts a reload, a pause and a restart of the host.

import { $, make, write } from "./dom.js";
import { recall, remember } from "./link.js";
import { ask, livePrompt, sendAsHolder } from "./moves.js";
import { settle } from "./taps.js";

const TYPING_EVERY_MS = 2500; // how often the host is told
const THINKING_MS = 40000; // a half-written answer counts as typing for this long after a key
const RECEIPT_MS = 8000;
const SPOKEN = "(spoken)"; // stands for a recording that has no caption
const INTERRUPTIONS = ["paused", "aside"];

const input = $("answer-text");
let field = null; // what the host is asking this seat for
let holder = null;
let topic = ""; // of the text in the field
let scene = "";
let editing = false; // an answer that is in has been opened again
let begunAt = null; // the prompt at which the text was begun
let keyAt = -Infinity;
let toldAt = -Infinity;
let pending = null; // the line that the host has yet to acknowledge
let overdue = 0;

const keep = () => remember(`draft ${holder}`, input.value && JSON.stringify([topic, input.value]));

function kept() {
  const [about, text] = JSON.parse(recall(`draft ${holder}`) || "[]");
  return about === topic ? text : "";
}

function report(node, outcome, text) {
  node.dataset.outcome = outcome;
  // A new node each time, so that a second "No" is seen and heard as well.
  node.replaceChildren(...(text ? [make("span", "", text)] : []));
}

export function clearFields() {
  input.value = $("command-text").value = topic = "";
  field = pending = null;
  editing = false;
  clearTimeout(overdue);
  for (const id of ["sent", "command-sent"]) report($(id), "", "");
}

// An answer that is in closes the field, so that nothing typed later overwrites it unasked.
function showFieldOrAnswer() {
  const isIn = Boolean(field?.given) && !editing && !field.again;
  $("answer").hidden = !field || isIn;
  $("given").hidden = !isIn;
}

export function drawField(next, table, whose) {
  const before = field;
  [field, holder] = [next, whose];
  if (!INTERRUPTIONS.includes(table.phase)) {
    const now = JSON.stringify([table.title, table.round, table.phase]);
    if (now !== scene) report($("sent"), "", "");
    scene = now;
  }
  const isOver = field ? field.topic !== topic : !INTERRUPTIONS.includes(table.phase);
  if (isOver) {
    const unsent = input.value.trim();
    if (unsent && !pending) report($("sent"), "refused", `The game moved on. Not sent: ${unsent}`);
    topic = field?.topic ?? "";
    input.value = field ? kept() : "";
    begunAt = null;
    editing = Boolean(input.value);
  }
  showFieldOrAnswer();
  if (!field) return;
  write($("answer-label"), field.label);
  write($("given-label"), field.guessed ? "The host’s guess at what you said" : `${field.label} is in`);
  write($("given-text"), field.given);
  write($("change"), field.guessed ? "Correct it" : "Change it");
  // A pause took the field away in mid-word.
  if (!before && input.value && document.activeElement === $("headline")) input.focus();
}

function submit(from, status, kind, text = from.value.trim(), confirmed = false) {
  if (!text || pending?.text === text) return;
  const unsent = () => {
    pending = null;
    report(status, "refused", "Not sent: the host is out of reach. Try again.");
  };
  const prompt = (from === input && begunAt) || livePrompt();
  if (!sendAsHolder({ type: "say", text, prompt, field: kind, confirmed })) return unsent();
  pending = { from, status, text, kind };
  clearTimeout(overdue);
  overdue = setTimeout(unsent, RECEIPT_MS);
}

export function takeReceipt({ outcome, why }) {
  if (!pending) return;
  const { from, status, text, kind } = pending;
  pending = null;
  clearTimeout(overdue);
  if (outcome === "unsure") {
    return ask(`Is “${text}” your answer, or is it for the host?`,
      ["It’s my answer", () => submit(from, status, kind, text, true)],
      ["It’s for the host", () => submit(from, status, "command", text)]);
  }
  if (from === input) begunAt = null;
  if (outcome !== "refused" && from.value.trim().startsWith(text)) {
    from.value = from.value.trim().slice(text.length).trimStart();
    if (from === input) remember(`draft ${holder}`, "");
    if (from === input && kind !== "command") editing = false;
  }
  const lead = { taken: "The host has it", right: "Yes!", wrong: "No", refused: "Not taken" }[outcome];
  report(status, outcome, `${lead}${outcome === "right" ? "" : ":"} “${text}”${why ? ` ${why}` : ""}`);
  showFieldOrAnswer();
}

function tellTyping() {
  const now = performance.now();
  const lately = now - keyAt < (field?.kind === "answer" ? THINKING_MS : TYPING_EVERY_MS);
  if (!field || !input.value || !lately || now - toldAt < TYPING_EVERY_MS) return;
  toldAt = now;
  sendAsHolder({ type: "typing" });
}

input.addEventListener("input", () => {
  begunAt = input.value ? begunAt ?? livePrompt() : null;
  keyAt = performance.now();
  editing = true;
  keep();
  tellTyping();
});
setInterval(tellTyping, 500);

$("answer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (field) submit(input, $("sent"), field.kind);
});
$("command").addEventListener("submit", (event) => {
  event.preventDefault();
  submit($("command-text"), $("command-sent"), "command");
});
$("change").addEventListener("click", () => {
  editing = true;
  showFieldOrAnswer();
  input.value = field.given === SPOKEN ? "" : field.given;
  input.focus();
  report($("sent"), "", "");
  settle();
});
