// The show's director. The host's state runs ahead of its voice: the last bet has already scored
// the round and dealt the next while the voice is still building up to the judge's choice. So a
// change becomes a queue of beats. Each waits for its mark in the speech, or for the host to fall
// silent, and then stays up long enough to be read. No beat holds back a phone's buttons.

const DWELL_MS = { answer: 900, bets: 1200, drumroll: 1300, choice: 1800, points: 4200, podium: 1500, award: 1200, hurried: 250 };

let table = null; // the latest from the host
let board = null; // the last answers that were on the table, with their question
let shown = Infinity; // how many of them are face up
let reading = null;
let reveal = null; // the round being revealed, as it stood before it was scored
let podium = true;
let awarded = Infinity; // how many of the awards have been given
let beats = [];
let marks = new Set();
let dwelling = 0;
let onChange = () => {};

export const onBeat = (listener) => (onChange = listener);

const boardKey = ({ title, round, answers }) => JSON.stringify([title, round, answers.map(({ player }) => player)]);
const sceneOf = ({ phase, player }) => JSON.stringify([phase, player]);

// Once the players have moved on, the line that a beat was waiting for may never be said.
const overtaken = (beat) => beat.scene !== sceneOf(table);

function queue(mark, dwell, run) {
  beats.push({ mark, dwell, run, scene: sceneOf(table) });
}

function advance() {
  const beat = beats[0];
  if (dwelling || !beat) return;
  if (beat.mark && !marks.has(beat.mark) && table.speaking && !overtaken(beat)) return;
  beats.shift();
  beat.run();
  const ms = overtaken(beat) && !reveal ? DWELL_MS.hurried : beat.dwell;
  dwelling = setTimeout(() => {
    dwelling = 0;
    advance();
  }, ms);
  onChange();
}

export function cancelShow() {
  clearTimeout(dwelling);
  [dwelling, beats, marks] = [0, [], new Set()];
  [shown, reading, reveal, podium, awarded] = [Infinity, null, null, true, Infinity];
}

export function forgetShow() {
  cancelShow();
  table = board = null;
}

function turnOver(answers) {
  cancelShow();
  shown = 0;
  for (const { number } of answers) {
    queue(`answer ${number}`, DWELL_MS.answer, () => (shown = reading = number));
  }
  queue("silence", 0, () => (reading = null));
}

function tell(verdict, before) {
  cancelShow();
  const chosen = board.answers.find(({ player }) => player === verdict.author)?.number;
  reveal = { verdict: { ...verdict, judge: verdict.judge || before.player }, round: before.round, scores: before.scores, chosen: null, drumroll: false };
  if (verdict.bets.length) {
    queue("", DWELL_MS.bets, () => {});
    queue("choice 0", DWELL_MS.drumroll, () => (reveal.drumroll = true));
  }
  queue("", DWELL_MS.choice, () => Object.assign(reveal, { chosen, drumroll: false }));
  queue(verdict.bets.length ? "points 0" : "", DWELL_MS.points, () => (reveal.scores = null));
  queue("", 0, () => (reveal = null));
}

// Players who share an award stand together, as the voice reads them.
function awardsOf({ stage }) {
  const shared = new Map();
  for (const { title, why, winner } of stage.awards) {
    const key = JSON.stringify([title, why]);
    shared.set(key, { title, why, winners: [...(shared.get(key)?.winners ?? []), winner] });
  }
  return [...shared.values()];
}

function crown() {
  [podium, awarded] = [false, 0];
  queue("fanfare 0", DWELL_MS.podium, () => (podium = true));
  awardsOf(table).forEach((_, at) => queue(`award ${at + 1}`, DWELL_MS.award, () => (awarded = at + 1)));
}

export function direct(next) {
  const before = table;
  table = next;
  const { answers, stage, winners } = next;
  if (answers.length) {
    if (before && boardKey(next) !== board?.key) turnOver(answers);
    else if (reveal) cancelShow(); // the round was taken back
    board = { key: boardKey(next), answers, question: stage.question };
  } else if (before?.answers.length && stage.verdict) {
    tell(stage.verdict, before);
  }
  if (before && !before.winners.length && winners.length) crown();
  if (!next.speaking && !beats.length) reading = null;
  advance();
}

export function mark(name, number = 0) {
  if (!table) return;
  marks.add(`${name} ${number}`);
  if (name === "answer" && !beats.length) {
    reading = number; // they are being read again
    onChange();
  }
  advance();
}

// What is to be seen at this moment.
export function picture() {
  const over = table.winners.length > 0 && !reveal;
  const now = {
    answers: table.answers,
    shown,
    reading,
    bets: table.stage.bets,
    caption: table.stage.question === table.headline ? "" : table.stage.question,
    scores: table.scores,
    round: table.round,
    revealing: false,
    over,
    podium: over && podium,
    awards: over && podium ? awardsOf(table) : [],
    awarded,
  };
  if (!reveal) return now;
  const { verdict, chosen, drumroll, round, scores } = reveal;
  return {
    ...now,
    answers: board.answers,
    bets: verdict.bets,
    caption: board.question,
    headline: chosen ? `${verdict.judge} chose ${verdict.author}’s answer!` : `${verdict.judge} chose…`,
    scores: scores ?? table.scores,
    gains: scores ? null : verdict.gains,
    judge: verdict.judge,
    revealing: true,
    chosen,
    drumroll,
    round,
  };
}
