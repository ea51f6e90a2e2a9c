// The keyboard on a network. Up and Down go from point to point, and Left and Right go round the
// edges of one.

import { QUESTIONS } from "../board/keys";
import type { NetworkInput } from "./input";

const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

/** `point` is the one whose edges the arrows go round. Returns whether the key is the board's. */
export function pressKey(event: KeyboardEvent, input: NetworkInput, point: number): boolean {
  const { layer } = input;
  const { key, repeat } = event;
  const edge = layer.edgeButtons.indexOf(event.target as SVGElement);
  const onPoint = event.target === layer.pointCells[point];
  if ((edge < 0 && !onPoint) || event.altKey || event.ctrlKey || event.metaKey) return false;
  const last = layer.pointCells.length - 1;
  const next = { ArrowUp: point - 1, ArrowDown: point + 1, Home: 0, End: last }[key];
  const [nudge, question] = [NUDGES[key], QUESTIONS[key.toLowerCase()]];
  if (nudge && event.shiftKey && input.editing) {
    const { x = 0, y = 0 } = layer.frame.points[point] ?? {};
    const within = (value: number): number => Math.max(0, Math.min(100, value));
    input.putPoint(point, [within(x + nudge[0]), within(y + nudge[1])]);
  } else if (next !== undefined) {
    layer.pointCells[Math.max(0, Math.min(last, next))]?.focus({ preventScroll: true });
  } else if (nudge) {
    const round = [-1, ...layer.edgesAt(point)];
    const to = round.at((round.indexOf(edge) + Math.sign(nudge[0])) % round.length) ?? -1;
    (layer.edgeButtons[to] ?? layer.pointCells[point])?.focus({ preventScroll: true });
  } else if (question) {
    if (!repeat) input.listener.run(question);
  } else if (key === "Enter" || key === " ") {
    if (!repeat) choose(input, point, edge);
  } else if (key === "Escape") {
    if (input.picked >= 0) input.listener.say("Cancelled.");
    input.pick(-1);
  } else if ((key === "Delete" || key === "Backspace") && input.editing) {
    if (!repeat && onPoint) input.erasePoint(point);
    else if (!repeat) input.chooseEdge(edge);
  } else {
    return false;
  }
  return true;
}

function choose(input: NetworkInput, point: number, edge: number): void {
  if (edge >= 0 && input.editing) input.listener.say("Press Delete to erase it.");
  else if (edge >= 0) input.chooseEdge(edge);
  else {
    const wasPicked = input.picked;
    input.choosePoint(point);
    if (wasPicked < 0) input.listener.say("Choose another point to join it to.");
    if (wasPicked === point) input.listener.say("Cancelled.");
  }
}
