// The keyboard on the board. Arrows go along the rows and columns of the viewer's own points.

import type { BoardInput, Direction } from "./input";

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
export function pressKey(
  event: KeyboardEvent,
  input: BoardInput,
  ask: (line: string) => void,
): boolean {
  const { grid, frame, places } = input.layer;
  const { place, point } = grid.identify(event.target);
  const { key, repeat } = event;
  if (point < 0 || event.altKey || event.ctrlKey || event.metaKey) return false;
  const [direction, question] = [ARROWS[key], QUESTIONS[key.toLowerCase()]];
  const next = pointAfter(key, point, grid.columns, grid.points.length);
  const chosen = places[place];
  if (direction && frame.style === "lines" && (event.shiftKey || input.picked === point)) {
    if (!repeat) input.draw(point, direction);
  } else if (next !== undefined) {
    grid.stopAt(next)?.focus({ preventScroll: true });
  } else if (question) {
    if (!repeat) ask(question);
  } else if (key === "Escape" || key === "Enter" || key === " ") {
    if (repeat) return true;
    if (chosen && key !== "Escape") input.choose(chosen);
    else togglePick(input, key === "Escape" || input.picked === point ? undefined : point);
  } else {
    return false;
  }
  return true;
}

function togglePick(input: BoardInput, point: number | undefined): void {
  if (point === input.picked) return;
  input.pick(point);
  input.say(point === undefined ? "Cancelled." : "Press an arrow to draw that way.");
}
