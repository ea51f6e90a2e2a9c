// The first screen and the help pages, from the engine's catalogue.

import { picture } from "../board/drawing";
import { byId, html } from "../dom";
import type { GameInfo } from "../engine/view";

function gameCard(game: GameInfo): HTMLElement {
  const heading = html(
    game.featured ? "h2" : "h3",
    {},
    html("a", { href: `#${game.id}` }, game.title),
  );
  const words = html("div", {}, heading, html("p", {}, game.tagline));
  return html("li", { class: "card" }, picture(game.board, false), words);
}

export function fillHome(games: readonly GameInfo[]): void {
  byId("featured-games").append(...games.filter((game) => game.featured).map(gameCard));
  byId("other-games").append(...games.filter((game) => !game.featured).map(gameCard));
}

function paragraphs(text: string): HTMLElement[] {
  return text.split("\n").map((paragraph) => html("p", {}, paragraph));
}

function terms(kind: string, list: readonly [string, string][]): HTMLElement {
  const items = list.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
  return html("dl", { class: kind }, ...items);
}

const PAGE_CONTROLS = `From the keyboard, the board is one Tab stop. The arrow keys move over it, and Enter or Space plays.
On a large board, pinch or use the zoom buttons, and drag to pan. Settings can ask for a second tap to confirm, hide the box for typing, and say columns as words.
Every command below can be typed into the box, and each also has a button or a menu.`;

export function fillHelp(game: GameInfo): void {
  byId("help").replaceChildren(
    html("p", {}, html("a", { href: `#${game.id}`, class: "return" }, `Play ${game.title}`)),
    picture(game.board, true),
    html("h2", {}, "Rules"),
    ...paragraphs(game.rules),
    html("h2", {}, "How the computer plays"),
    terms("levels", game.levels),
    html("h2", {}, "Origins"),
    ...paragraphs(game.origins),
    html("h2", {}, "Controls"),
    ...paragraphs(`${game.controls}\n${PAGE_CONTROLS}`),
    terms("commands", game.commands),
  );
}
