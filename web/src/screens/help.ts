// A game's help page: Rules, Controls, Roots and Under the hood.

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

/** The page's own. A game adds those of its board. */
const KEYS: Term[] = [
  ["S, L, T, R", "On the board: status, last move, threats and route."],
  ["Shift+Tab", "From the Move box to the board."],
  ["Up", "In the Move box, an earlier line again."],
];

function part(title: string, ...content: HTMLElement[]): HTMLElement {
  return html("section", { class: "card" }, html("h2", {}, title), ...content);
}

export function fillHelp({ id, title }: GameInfo): void {
  const help = library.call("help", { game: id });
  const ways = help.ways.map(({ label, command }) => visitButton(label, id, { line: command }));
  const commands = help.topics.flatMap((topic) => [
    html("h3", {}, topic.title),
    terms("commands", topic.commands),
  ]);
  byId("help").replaceChildren(
    part(
      "Rules",
      html(
        "div",
        { class: "opening" },
        html("figure", {}, picture(help.picture, true), html("figcaption", {}, "The start")),
        html("div", {}, ...paragraphs(help.rules)),
        actions(visitButton(`Play ${title}`, id, "to play", { class: "primary" }), ...ways),
      ),
    ),
    part(
      "Controls",
      html("p", {}, help.pointing),
      html("p", {}, help.controls),
      details("Keys", terms("keys", [...help.keys, ...KEYS])),
      details("Commands for the Move box", html("div", {}, ...commands)),
    ),
    part("Roots", ...paragraphs(help.origins)),
    part(
      "Under the hood",
      ...paragraphs(help.method),
      details(
        "The opponents",
        html("div", {}, terms("levels", help.levels), ...paragraphs(help.ladder)),
      ),
    ),
  );
}
