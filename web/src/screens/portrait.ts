// An opponent's picture. Its level names a colour and some of these parts, as in "#fc4 head eyes".

import { svg } from "../dom";

/** opponents.css has the paints. "fur" is the level's own colour, and "pen" only an outline. */
type Paint = "fur" | "pale" | "pink" | "gold" | "white" | "dark" | "pen";
type Shape = [Paint, path: string];

function oval(paint: Paint, x: number, y: number, wide: number, high = wide): Shape {
  const half = `a${wide} ${high} 0 1 0`;
  return [paint, `M${x - wide} ${y}${half} ${2 * wide} 0${half} ${-2 * wide} 0`];
}

const glint = (x: number, y: number): Shape => oval("white", x, y, 0.9);

/** Only the right half of each is given, since a face is symmetrical. */
const PARTS: Record<string, Shape[]> = {
  head: [oval("fur", 0, 5, 17, 15)],
  box: [["fur", "M0 1h19v8H0M0-10h11q5 0 5 5v19q0 5-5 5H0"]],
  pair: [oval("fur", 11, -6, 6.5), ["fur", "M1 16a10 13 0 0 1 20 0z"]],

  "round-ears": [oval("fur", 12, -8, 6), oval("pale", 12, -8, 3)],
  "dark-ears": [oval("dark", 12, -8, 6.5)],
  "big-ears": [oval("fur", 13, -9, 9), oval("pink", 13, -9, 5.5)],
  "long-ears": [oval("fur", 6.5, -13, 4.5, 11), oval("pink", 6.5, -13, 2, 7.5)],
  "pointed-ears": [
    ["fur", "M3-8L16-18Q19-8 16 2z"],
    ["pink", "M9-8l5.5-5l.5 9z"],
  ],
  "floppy-ears": [["fur", "M7-9Q17-16 22-4Q23 5 17 4Q12-1 7-9z"]],
  "ear-tufts": [["fur", "M2-8L17-16Q15-8 16 2z"]],
  "side-ears": [oval("fur", 18, 4, 6), oval("pale", 19, 4, 3)],
  "fan-ears": [oval("fur", 16, 0, 10, 13), oval("pink", 17, 0, 6, 9)],
  mane: [["fur", "M0-18q8-6 12 3q11-1 8 9q8 5 2 12q5 9-5 11q-1 10-10 6Q4 27 0 25"]],
  crown: [["gold", "M0-10h10l2-11l-7 5l-5-7"]],
  fins: [["gold", "M0-18q6 2 6 10H0M15 3q9-7 10 2t-10 6"]],
  arms: [["fur", "M0 16q1 12 8 8l-1-6q7 8 12 1l-5-4q12 2 11-9q-4 4-9 2"]],
  tuft: [["fur", "M0-9Q0-18 6-17Q6-11 0-9"]],
  horns: [["gold", "M5-8Q7-17 14-20Q12-12 14-3z"]],
  feelers: [["pen", "M4-9q0-8 5-9"], oval("gold", 10, -18, 2.5)],
  aerial: [["pen", "M0-10v-7"], oval("gold", 0, -19, 3)],
  wings: [["fur", "M10-3Q26-17 25 0Q24 6 20 7Q25 17 12 15z"], oval("gold", 21, -3, 2, 3)],
  claws: [["fur", "M14 7Q27 2 24-9l-3 5l-4-7Q10-4 14 7z"]],

  muzzle: [oval("pale", 0, 11, 8, 6.5)],
  cheeks: [["pale", "M0 19.3Q15 18 16.3 5Q6 4 0 12"]],
  stripes: [["dark", "M0-10h2.5L0-2zM17 2l-6 3l6 1zM16 10l-5 2l3 2zM7-8l-2 5l5-4z"]],
  blush: [oval("pink", 11.5, 9, 2.8, 1.9)],
  eyes: [oval("dark", 7, 2, 2.6), glint(7.6, 1.1)],
  "wide-eyes": [oval("white", 7.5, 2, 6), oval("dark", 7, 2, 3.2), glint(8, 1)],
  "high-eyes": [oval("fur", 8, -9, 6.5), oval("white", 8, -9, 4.3), oval("dark", 7.5, -9, 2.3)],
  patches: [oval("dark", 7.5, 3, 4.5, 5.5), oval("white", 7, 2, 1.6)],
  glasses: [oval("white", 7.5, 2, 5.5), ["pen", "M0 1h2a5.5 5.5 0 1 1 0 1M13 1l3-2"]],
  brows: [["pen", "M4-2l7-2.5"]],
  nose: [oval("dark", 0, 8, 2.6, 1.9), ["pen", "M0 9v2q2 3 4.5 1"]],
  "big-nose": [oval("dark", 0, 9, 4, 6)],
  snout: [oval("pink", 0, 10, 6.5, 4.5), oval("dark", 2.3, 10, 1, 1.5)],
  trunk: [
    ["fur", "M4.5 7q-1 8 0 17q-4.5 4-9 0q1-9 0-17"],
    ["pen", "M0 13h2M0 18h2"],
  ],
  beak: [["gold", "M0 6q3 0 4 2L0 14"]],
  smile: [["pen", "M0 13q5 0 7.5-4"]],
  teeth: [["white", "M0 11l3 1.5V17H0"]],
  fangs: [["white", "M3 14.3l3.5-1.8L6 18z"]],
  whiskers: [["pen", "M11 8l11-2M11 11l10 3"]],
  grille: [["pen", "M0 11h7v4H0M0 11v4m3.5-4v4"]],
};

export function portrait(description: string): SVGElement {
  const [fur = "", ...parts] = description.split(" ");
  const halves = parts
    .flatMap((part) => PARTS[part] ?? [])
    .flatMap(([paint, d]) =>
      [1, -1].map((way) => svg("path", { class: paint, d, transform: `scale(${way} 1)` })),
    );
  const frame = { class: "portrait", viewBox: "-28 -28 56 56", fill: fur, "aria-hidden": "true" };
  return svg("svg", frame, svg("circle", { r: 28 }), ...halves);
}
