// The first screen: what is waiting, today's puzzle, and then the games.

import { picture } from "../board/picture";
import { actions, button, byId, html, replaceIfChanged, setAttribute, setText } from "../dom";
import type { Feat, GameInfo, GameProgress, Row } from "../engine/view";
import * as library from "../store/library";
import { visit, visitButton } from "../visit";

/** A specialist game has no picture, and is listed only for teachers. */
type Pictured = Required<GameInfo>;

const MOST_WAITING = 3;

/** For each featured game, what shows its progress. */
const followers = new Map<string, (progress: GameProgress) => void>();

export function setUpHome(all: readonly GameInfo[]): void {
  const games = all.filter((game): game is Pictured => !!game.picture);
  for (const game of games)
    if (game.featured) feature(game);
    else byId("other-games").append(relative(game));
  const [first = ""] = followers.keys();
  byId("invite").append(visitButton("Play a friend", first, { line: "@friend home" }));
  library.onChange(() => byId("home").hidden || showHome());
  // A tab that was left open overnight has a new puzzle.
  document.addEventListener("visibilitychange", () => byId("home").hidden || showHome());
}

export function showHome(): void {
  const { rows, totals } = library.call("rows", { most: MOST_WAITING, turnsFirst: true });
  const waiting = rows.filter(({ section }) => section === "playing");
  const others = (totals.playing ?? 0) - waiting.length;
  byId("lead").hidden = rows.length > 0;
  byId("waiting").hidden = waiting.length === 0;
  // News of a live game must not take the focus from a tile that has not changed.
  replaceIfChanged(byId("waiting-games"), waiting.map(tile));
  byId("more-waiting").hidden = others === 0;
  setText(byId("more-waiting"), `${others} more to continue`);
  const { games, streak } = library.call("progress");
  for (const [game, show] of followers) if (games[game]) show(games[game]);
  setText(byId("streak"), streak);
  const today = new Date();
  const month = today.toLocaleString("en", { month: "short" });
  byId("date").replaceChildren(html("small", {}, month), ` ${today.getDate()}`);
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

/** Adds a game's daily puzzle and its card, with the ladder so far and a button for what is next. */
function feature(game: Pictured): void {
  const { id, title } = game;
  const about = { "aria-describedby": `name-${id}` };
  const daily = visitButton(title, id, { line: "daily" });
  const heading = html("h2", { id: `name-${id}` }, html("a", { href: `#${id}` }, title));
  const standing = html("div", { class: "climb row fine-print" });
  const play = visitButton("Play", id, "to play", { class: "primary", ...about });
  const learn = html("a", { href: `#${id}/help`, class: "button", ...about }, "Learn");
  let line = "";
  const next = button("", () => visit(id, { line }), about);
  followers.set(id, ({ solved, ladder, tutorial }) => {
    daily.classList.toggle("solved", solved);
    setAttribute(daily, "aria-label", `${title} puzzle${solved ? ", solved" : ""}`);
    line = ladder?.line ?? "tutorial";
    standing.hidden = !ladder;
    standing.replaceChildren(rungs(ladder?.feats ?? []), ladder?.standing ?? "");
    next.hidden = !ladder && !tutorial;
    setText(next, ladder?.label ?? "Tutorial");
  });
  const words = html("div", {}, heading, html("p", {}, game.tagline));
  const parts = [picture(game.picture), words, standing, actions(play, next, learn)];
  byId("dailies").append(daily);
  byId("featured-games").append(html("li", { class: "card row" }, ...parts));
}

function rungs(feats: readonly Feat[]): HTMLElement {
  const bars = feats.map((feat, i) => {
    const bar = html("i", { class: `feat feat-${feat}` });
    bar.style.height = `${30 + (70 * (i + 1)) / feats.length}%`;
    return bar;
  });
  return html("span", { class: "rungs" }, ...bars);
}

function relative(game: Pictured): HTMLElement {
  const link = html("a", { href: `#${game.id}`, class: "cover" }, game.title);
  const words = html("div", {}, html("h3", {}, link), html("p", {}, game.tagline));
  return html("li", { class: "card" }, picture(game.picture), words);
}
