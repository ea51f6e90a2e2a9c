// The keyboard on a network. Up and Down go from point to point, and Left and Right go round the
// edges of one.

import { QUESTIONS } from "../board/keys";
import type { Hand } from "./hand";

const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

/** `point` is the one whose edges the arrows go round. Returns whether the key is the board's. */
export function pressKey(event: KeyboardEvent, hand: Hand, point: number): boolean {
  const { sheet } = hand;
  const { key, repeat } = event;
  const edge = sheet.edgeButtons.indexOf(event.target as SVGElement);
  const onPoint = event.target === sheet.pointCells[point];
  if ((edge < 0 && !onPoint) || event.altKey || event.ctrlKey || event.metaKey) return false;
  const last = sheet.pointCells.length - 1;
  const next = { ArrowUp: point - 1, ArrowDown: point + 1, Home: 0, End: last }[key];
  const [nudge, question] = [NUDGES[key], QUESTIONS[key.toLowerCase()]];
  if (nudge && event.shiftKey && hand.editing) {
    const { x = 0, y = 0 } = sheet.frame.points[point] ?? {};
    const within = (value: number): number => Math.max(0, Math.min(100, value));
    hand.putPoint(point, [within(x + nudge[0]), within(y + nudge[1])]);
  } else if (next !== undefined) {
    sheet.pointCells[Math.max(0, Math.min(last, next))]?.focus({ preventScroll: true });
  } else if (nudge) {
    const round = [-1, ...sheet.edgesAt(point)];
    const to = round.at((round.indexOf(edge) + Math.sign(nudge[0])) % round.length) ?? -1;
    (sheet.edgeButtons[to] ?? sheet.pointCells[point])?.focus({ preventScroll: true });
  } else if (question) {
    if (!repeat) hand.listener.run(question);
  } else if (key === "Enter" || key === " ") {
    if (!repeat) choose(hand, point, edge);
  } else if (key === "Escape") {
    if (hand.picked >= 0) hand.listener.say("Cancelled.");
    hand.pick(-1);
  } else if ((key === "Delete" || key === "Backspace") && hand.editing) {
    if (!repeat && onPoint) hand.erasePoint(point);
    else if (!repeat) hand.chooseEdge(edge);
  } else {
    return false;
  }
  return true;
}

function choose(hand: Hand, point: number, edge: number): void {
  if (edge >= 0 && hand.editing) hand.listener.say("Press Delete to erase it.");
  else if (edge >= 0) hand.chooseEdge(edge);
  else {
    const wasPicked = hand.picked;
    hand.choosePoint(point);
    if (wasPicked < 0) hand.listener.say("Choose another point to join it to.");
    if (wasPicked === point) hand.listener.say("Cancelled.");
  }
}
