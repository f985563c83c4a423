// A creature for each seat, so that a player who cannot read can find their own. No two of the
// sixteen have both shape and colour in common.

const COLOURS = 8;
const HEAD = "M32 17c15 0 25 9 25 23 0 13-10 20-25 20S7 53 7 40c0-14 10-23 25-23z";
const SMILE = "M26 47q6 6 12 0";
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const CREATURES = [
  // cat
  { body: ["M9 32 10 7l18 13zM55 32 54 7 36 20z", HEAD], mouth: "M25 47q3.500 5 7 0 3.500 5 7 0" },
  // rabbit
  { body: ["M17 24C9 0 29-6 29 20zM47 24C55 0 35-6 35 20z", HEAD] },
  // frog
  {
    body: [disc(19, 21, 11) + disc(45, 21, 11), "M32 22c18 0 28 8 28 20S48 60 32 60 4 54 4 42s10-20 28-20z"],
    eyes: [[19, 21], [45, 21]],
    mouth: "M17 42q15 14 30 0",
  },
  // robot
  {
    body: [`${disc(32, 7, 5)}M30 10h4v10h-4z`, "M16 19h32q9 0 9 9v23q0 9-9 9H16q-9 0-9-9V28q0-9 9-9z"],
    mouth: "M23 50h18",
  },
  // ghost
  { body: ["M8 60V31C8 15 18 6 32 6s24 9 24 25v29l-8-6-8 6-8-6-8 6-8-6z"], eyes: [[23, 28], [41, 28]], mouth: "M27 40q5 6 10 0" },
  // bear
  { body: [disc(14, 19, 9) + disc(50, 19, 9), HEAD] },
  // cyclops
  { body: ["M13 28Q4 16 11 6q3 11 13 14zM51 28q9-12 2-22-3 11-13 14z", HEAD], eyes: [[32, 34]] },
  // star
  { body: ["M32 3l10 17 20 5-13 15 2 21-19-9-19 9 2-21L2 25l20-5z"], eyes: [[25, 31], [39, 31]], mouth: "M27 42q5 5 10 0" },
];

export const colour = (seat) => `colour-${Math.max(seat, 0) % COLOURS}`;

function shape(tag, className, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries({ class: className, ...attributes })) {
    node.setAttribute(name, value);
  }
  return node;
}

// `seat` counts from 0. The picture is decoration: the name always stands beside it.
export function avatar(seat) {
  const at = Math.max(seat, 0);
  const creature = CREATURES[(at + 3 * Math.floor(at / COLOURS)) % CREATURES.length];
  const { body, eyes = [[22, 36], [42, 36]], mouth = SMILE } = creature;
  const size = eyes.length === 1 ? 9 : 6;
  const picture = shape("svg", `avatar ${colour(at)}`, { viewBox: "0 0 64 64", "aria-hidden": true });
  picture.append(
    ...body.map((d) => shape("path", "body", { d })),
    shape("path", "eye", { d: eyes.map(([x, y]) => disc(x, y, size)).join("") }),
    shape("path", "pupil", { d: eyes.map(([x, y]) => disc(x + 0.5, y + 0.5, size * 0.55)).join("") }),
    shape("path", "mouth", { d: mouth }));
  return picture;
}
