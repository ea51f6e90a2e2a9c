// A game's help page.

import { picture } from "../board/picture";
import { actions, byId, details, html } from "../dom";
import type { GameInfo, Term } from "../engine/view";
import * as library from "../store/library";
import { visitButton } from "../visit";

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

const ABOUT_COMMANDS =
  "Each can be typed into the Move box, and each has a button on the screen or under More.";

export function fillHelp({ id, title }: GameInfo): void {
  const help = library.call("help", { game: id });
  const ways = help.ways.map(({ label, command }) => visitButton(label, id, { line: command }));
  const moving = [html("p", {}, help.pointing), html("p", { class: "fine-print" }, help.controls)];
  byId("help").replaceChildren(
    html(
      "section",
      { class: "card opening" },
      html("div", {}, html("h2", {}, "How to move"), ...moving),
      html("figure", {}, picture(help.picture, true), html("figcaption", {}, "The start")),
      actions(visitButton(`Play ${title}`, id, "to play", { class: "primary" }), ...ways),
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
    html("p", {}, ABOUT_COMMANDS),
    ...help.topics.map((topic) => details(topic.title, terms("commands", topic.commands))),
  );
}
