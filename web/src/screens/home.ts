// The first screen. For a newcomer the games lead. For anybody else, what is waiting does.

import { picture } from "../board/picture";
import { actions, byId, html, replaceIfChanged, setAttribute, setText } from "../dom";
import type { GameInfo, GameProgress, Row } from "../engine/view";
import * as library from "../store/library";
import { visitButton } from "../visit";
import { badge } from "./opponents";

/** A specialist game has no picture, and is listed only for teachers. */
type Pictured = Required<GameInfo>;

const MOST_WAITING = 3;

let featured: Pictured[];
let major: Pictured[];

export function setUpHome(all: readonly GameInfo[]): void {
  const games = all.filter((game): game is Pictured => !!game.picture);
  featured = games.filter((game) => game.featured);
  major = games.filter((game) => game.major);
  byId("featured-games").append(...featured.map(card));
  byId("other-games").append(...games.filter((game) => !game.featured).map(otherGame));
  for (const { id, title } of major)
    byId("dailies").append(visitButton(title, id, { line: "daily" }, { id: `daily-${id}` }));
  const first = featured[0]?.id ?? "";
  byId<HTMLAnchorElement>("past-days").href = `#${first}/days`;
  byId("invite").append(visitButton("Play a friend", first, { line: "@friend home" }));
  library.onChange(() => byId("home").hidden || showHome());
}

export function showHome(): void {
  const returning = library.hasGames();
  const { games } = library.call("progress");
  byId("lead").hidden = returning;
  // Moved, and not just reordered by a style, so that listeners and Tab meet the same order.
  const follower = byId(returning ? "next" : "invite");
  if (byId("daily").nextElementSibling !== follower) follower.before(byId("daily"));
  showWaiting();
  showToday();
  // News of a live game must not take the focus from a control that has not changed.
  for (const game of featured)
    replaceIfChanged(byId(`learn-${game.id}`), [howToPlay(game, games[game.id])]);
  const opponents = major.flatMap((game) => nextOpponent(game, games[game.id]));
  replaceIfChanged(byId("next-opponents"), opponents);
  byId("next").hidden = opponents.length === 0;
}

function showWaiting(): void {
  const { rows, totals } = library.call("rows", { most: MOST_WAITING, turnsFirst: true });
  const waiting = rows.filter(({ section }) => section === "playing");
  const others = (totals.playing ?? 0) - waiting.length;
  byId("waiting").hidden = waiting.length === 0;
  replaceIfChanged(byId("waiting-games"), waiting.map(tile));
  byId("more-waiting").hidden = others === 0;
  setText(byId("more-waiting"), `${others} more to continue`);
}

function showToday(): void {
  const { number, solved, streak } = library.call("today");
  const month = new Date().toLocaleString("en", { month: "short" });
  replaceIfChanged(byId("date"), [html("small", {}, month), new Text(` ${new Date().getDate()}`)]);
  setText(byId("daily-number"), number ? `#${number}` : "");
  setText(byId("streak"), streak);
  for (const { id, title } of major) {
    const done = solved.includes(id);
    byId(`daily-${id}`).classList.toggle("ticked", done);
    setAttribute(byId(`daily-${id}`), "aria-label", `${title} puzzle${done ? ", solved" : ""}`);
  }
}

function tile(row: Row): HTMLElement {
  const id = `waiting-${row.id}`;
  const named = { class: "cover", "aria-label": `Continue ${row.title}`, "aria-describedby": id };
  const open = visitButton(row.title, row.game, { row }, named);
  return html(
    "li",
    { class: row.yourTurn ? "card due" : "card" },
    picture(library.call("thumbnail", { id: row.id }).picture),
    html("div", {}, open, html("p", { id }, row.summary)),
  );
}

function card(game: Pictured): HTMLElement {
  const { id, title, tagline } = game;
  const heading = html("h2", { id: `name-${id}` }, html("a", { href: `#${id}` }, title));
  const play = { class: "primary", "aria-describedby": heading.id };
  return html(
    "li",
    { class: "card row" },
    picture(game.picture),
    html("div", {}, heading, html("p", {}, tagline)),
    actions(visitButton("Play", id, "to play", play), html("div", { id: `learn-${id}` })),
  );
}

/** The tutorial while there is some of it left, and otherwise the help. */
function howToPlay({ id }: Pictured, progress?: GameProgress): HTMLElement {
  const about = { "aria-describedby": `name-${id}` };
  return progress?.tutorial
    ? visitButton("How to play", id, { line: progress.tutorial }, about)
    : html("a", { href: `#${id}/help`, class: "button", ...about }, "How to play");
}

function nextOpponent({ id, title }: Pictured, progress?: GameProgress): HTMLElement[] {
  if (!progress?.next) return [];
  const { label, line } = progress.next;
  const button = visitButton("", id, { line });
  button.append(badge(progress.next), html("span", {}, label, " ", html("small", {}, title)));
  return [button];
}

function otherGame(game: Pictured): HTMLElement {
  const play = visitButton(game.title, game.id, "to play", { class: "cover" });
  const words = html("div", {}, html("h3", {}, play), html("p", {}, game.tagline));
  return html("li", { class: "card" }, picture(game.picture), words);
}
