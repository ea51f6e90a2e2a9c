// The keyboard on the board. Arrows go along the rows and columns of the viewer's own points.

import type { Direction, Pen } from "./pen";

const ARROWS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
};

export const QUESTIONS: Record<string, string> = {
  s: "status",
  l: "last",
  t: "threats",
  r: "route",
};

/** The point that a key leads to, which at an edge is the same one. */
function pointAfter(
  key: string,
  point: number,
  columns: number,
  count: number,
): number | undefined {
  const column = point % columns;
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowDown: point >= columns ? -columns : 0,
    ArrowUp: point + columns < count ? columns : 0,
    Home: -column,
    End: columns - 1 - column,
    PageDown: column - point,
    PageUp: count - columns + column - point,
  };
  const step = steps[key];
  return step === undefined ? undefined : point + step;
}

/** Returns whether the key is one of the board's. */
export function pressKey(event: KeyboardEvent, pen: Pen, ask: (line: string) => void): boolean {
  const { grid, frame, places } = pen.sheet;
  const { place, point } = grid.identify(event.target);
  const { key, repeat } = event;
  if (point < 0 || event.altKey || event.ctrlKey || event.metaKey) return false;
  const [direction, question] = [ARROWS[key], QUESTIONS[key.toLowerCase()]];
  const next = pointAfter(key, point, grid.columns, grid.points.length);
  const chosen = places[place];
  if (direction && frame.style === "lines" && (event.shiftKey || pen.picked === point)) {
    if (!repeat) pen.draw(point, direction);
  } else if (next !== undefined) {
    grid.stopAt(next)?.focus({ preventScroll: true });
  } else if (question) {
    if (!repeat) ask(question);
  } else if (key === "Escape" || key === "Enter" || key === " ") {
    if (repeat) return true;
    if (chosen && key !== "Escape") pen.choose(chosen);
    else togglePick(pen, key === "Escape" || pen.picked === point ? undefined : point);
  } else {
    return false;
  }
  return true;
}

function togglePick(pen: Pen, point: number | undefined): void {
  if (point === pen.picked) return;
  pen.pick(point);
  pen.say(point === undefined ? "Cancelled." : "Press an arrow to draw that way.");
}
