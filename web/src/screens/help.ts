// A game's help page.

import { picture } from "../board/picture";
import { button, byId, html } from "../dom";
import type { GameInfo, Term } from "../engine/view";
import type { Library } from "../store/library";
import type { Visit } from "./game";

function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").map((paragraph) => html("p", {}, paragraph));
}

function terms(kind: string, list: readonly Term[]): HTMLElement {
  const items = list.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
  return html("dl", { class: kind }, ...items);
}

const KEYS: Term[] = [
  ["Shift+Tab", "From the Move box to the board."],
  ["Arrows", "Along the board's rows and columns."],
  [
    "Enter",
    "Plays a square. On a dot, the next arrow draws that way; so does Shift with an arrow.",
  ],
  ["S, L, T, R", "On the board: status, last move, threats and route."],
  ["Up", "In the Move box, an earlier line again."],
];

export function fillHelp(library: Library, game: GameInfo, visit: Visit): void {
  const help = library.call("help", { game: game.id });
  const ways = help.ways.map(({ label, command }) =>
    button(label, () => visit(game.id, { line: command })),
  );
  const play = button(`Play ${game.title}`, () => visit(game.id, "to play"), { class: "primary" });
  byId("help").replaceChildren(
    html(
      "section",
      { class: "card opening" },
      html(
        "div",
        {},
        html("h2", {}, "How to move"),
        html("p", {}, help.pointing),
        html("p", { class: "fine-print" }, help.controls),
      ),
      html("figure", {}, picture(help.picture, true), html("figcaption", {}, "The start")),
      html("div", { class: "actions" }, play, ...ways),
    ),
    html("h2", {}, "Rules"),
    ...paragraphs(help.rules),
    html("h2", {}, "How the computer plays"),
    terms("levels", help.levels),
    html("p", {}, help.ladder),
    html("h2", {}, "Origins"),
    ...paragraphs(help.origins),
    html("h2", {}, "Keys"),
    terms("levels", KEYS),
    html("h2", {}, "Commands"),
    html(
      "p",
      {},
      "Each can be typed into the Move box, and each has a button on the screen or under More.",
    ),
    ...help.topics.map(({ title, commands }) =>
      html("details", {}, html("summary", {}, title), terms("commands", commands)),
    ),
  );
}
