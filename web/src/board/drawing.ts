// Turns the engine's picture of a board into SVG shapes. Classes carry all the styling.

import { svg } from "../dom";
import type { Board, Ends, Place, Side } from "../engine/view";

export function centreOf({ ends }: Place): [number, number] {
  return [(ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2];
}

function line(kind: string, [x1, y1, x2, y2]: Ends): SVGElement {
  return svg("line", { class: kind, x1, y1, x2, y2 });
}

function path(kind: string, d: string): SVGElement {
  return svg("path", { class: kind, d });
}

function square(kind: string, half: number): SVGElement {
  return svg("rect", {
    class: kind,
    x: -half,
    y: -half,
    width: 2 * half,
    height: 2 * half,
    rx: 0.2,
  });
}

/** Round dots for one side and square ones for the other, so colour is never the only cue. */
function dots(board: Board, side: Side): SVGElement {
  const grid = board.grids[side];
  const shape = side
    ? "m-.19-.19h.38v.38h-.38z"
    : "m-.22 0a.22 .22 0 1 0 .44 0a.22 .22 0 1 0-.44 0";
  const each = grid.rows.flatMap((_, row) =>
    grid.columns.map((_, column) => `M${grid.x + 2 * column} ${grid.y - 2 * row}${shape}`),
  );
  return path(`dots side-${side}`, each.join(""));
}

/** The space around the board, in its own units: before it, and after it where labels go. */
function marginsOf(board: Board): { plain: number; labelled: number; font: number } {
  const font = Math.min(1.1, Math.max(0.26, board.width * 0.042));
  const plain = board.style === "lines" ? 0.6 : 0.1;
  return { plain, labelled: plain + 1.5 * font, font };
}

function coordinates(board: Board): SVGElement {
  const grid = board.grids[board.viewer];
  const { plain, font } = marginsOf(board);
  const away = plain + 0.65 * font;
  const drop = 0.35 * font; // from the middle of a digit to its baseline
  return svg(
    "g",
    {
      class: board.style === "lines" ? `labels side-${board.viewer}` : "labels",
      "font-size": font,
    },
    ...grid.columns.map((text, i) =>
      svg("text", { x: grid.x + 2 * i, y: board.height + away + drop }, text),
    ),
    ...grid.rows.map((text, i) => svg("text", { x: -away, y: grid.y - 2 * i + drop }, text)),
  );
}

/** Everything that is not a place: what goes under the places, and what goes over them. */
export function backdrop(board: Board, labelled: boolean): { under: Node[]; over: Node[] } {
  const lit = board.places.filter(
    ({ marks }) => marks.includes("winning") || marks.includes("mend"),
  );
  const under = [
    ...board.goals.map((goal) => line(`goal side-${goal.side}`, goal.ends)),
    ...(board.style === "lines" ? lit.map((place) => line("glow", place.ends)) : []),
  ];
  const over = board.style === "lines" ? [dots(board, 0), dots(board, 1)] : [];
  return { under: labelled ? [...under, coordinates(board)] : under, over };
}

export function viewBoxOf(board: Board, labelled: boolean): string {
  const margins = marginsOf(board);
  const wide = labelled ? margins.labelled : margins.plain;
  const extra = margins.plain + wide;
  return `${-wide} ${-margins.plain} ${board.width + extra} ${board.height + extra}`;
}

/** Signs for marks, each with its own shape, drawn about the origin. */
const SIGNS: Record<string, string> = {
  wins: "M0-.3l.3 .52h-.6z",
  draws: "M-.24-.17h.48v.11h-.48zm0 .23h.48v.11h-.48z",
  loses: "M0 .2l.2-.34h-.4z",
  cut: "M-.3-.3l.6 .6m0-.6l-.6 .6",
};

function lineShapes(place: Place): SVGElement[] {
  const [x, y] = centreOf(place);
  const [dx, dy] = [place.ends[2] - x, place.ends[3] - y];
  const whole: Ends = [-dx, -dy, dx, dy];
  const shapes = [path("target", "M0-1L1 0L0 1L-1 0z")];

  if (!place.taken) {
    const stub: Ends = [-0.4 * dx, -0.4 * dy, 0.4 * dx, 0.4 * dy];
    const slot = svg("g", { class: "slot" }, line("", stub), svg("circle", { r: 0.06 }));
    return [...shapes, slot, line("ghost", whole)];
  }
  const piece = svg("g", { class: "piece" }, line("stroke", whole));
  if (place.side === 1) piece.append(line("stripe", whole));
  if (place.marks.includes("last")) piece.append(svg("circle", { class: "last-mark", r: 0.24 }));
  return [...shapes, piece];
}

function cellShapes(place: Place): SVGElement[] {
  const kind = place.taken ? "stroke" : "ghost";
  const figure = place.side
    ? svg("circle", { class: kind, r: 0.48 })
    : path(kind, "M-.44-.44l.88 .88m0-.88l-.88 .88");
  const piece = svg("g", { class: "piece" }, figure);
  if (place.marks.includes("last"))
    piece.append(svg("circle", { class: "last-mark", cx: 0.68, cy: -0.68, r: 0.1 }));
  return [square("tile", 0.93), square("target", 1), piece];
}

export function placeGroup(place: Place): SVGGElement {
  return svg("g", { transform: `translate(${centreOf(place).join(" ")})` });
}

export function drawPlace(group: SVGGElement, place: Place, style: Board["style"]): void {
  const state = place.taken ? "taken" : "empty";
  group.setAttribute("class", ["place", state, `side-${place.side}`, ...place.marks].join(" "));
  group.replaceChildren(...(style === "lines" ? lineShapes(place) : cellShapes(place)));
  for (const mark of place.marks) {
    const sign = SIGNS[mark];
    if (sign) group.append(path(`sign sign-${mark}`, sign));
  }
}

/** Curves that tie each place to its partner. */
export function ties(board: Board): SVGElement[] {
  return board.places.flatMap((place, index) => {
    const partner =
      place.partner !== undefined && place.partner > index && board.places[place.partner];
    if (!partner) return [];
    const [[x1, y1], [x2, y2]] = [centreOf(place), centreOf(partner)];
    // A level tie arches over the dot between its ends.
    const arch = y1 === y2 ? 1 : 0;
    return [path("tie", `M${x1} ${y1}Q${(x1 + x2) / 2} ${(y1 + y2) / 2 - arch} ${x2} ${y2}`)];
  });
}

/** A board that is only looked at. */
export function picture(board: Board, labelled: boolean): SVGSVGElement {
  const { under, over } = backdrop(board, labelled);
  const places = board.places.map((place) => {
    const group = placeGroup(place);
    drawPlace(group, place, board.style);
    return group;
  });
  const attributes = { class: `board ${board.style} still`, "aria-hidden": "true" };
  return svg(
    "svg",
    { ...attributes, viewBox: viewBoxOf(board, labelled) },
    ...under,
    ...places,
    ...over,
  );
}
