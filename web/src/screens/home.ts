// The first screen: what is waiting, today's puzzle, and then the games.

import { picture } from "../board/picture";
import { button, byId, html, replaceIfChanged, setAttribute, setText } from "../dom";
import type { Feat, GameInfo, GameProgress, Row } from "../engine/view";
import type { Library } from "../store/library";
import type { Visit } from "./game";

/** A specialist game has no picture, and is listed only for teachers. */
type Pictured = Required<GameInfo>;

const MOST_WAITING = 3;

export class Home {
  /** Each shows one game's progress in some part of the screen. */
  private readonly followers: [game: string, show: (progress: GameProgress) => void][] = [];

  constructor(
    private readonly library: Library,
    all: readonly GameInfo[],
    private readonly visit: Visit,
  ) {
    const games = all.filter((game): game is Pictured => !!game.picture);
    const featured = games.filter((game) => game.featured);
    const starter = (label: string, game: GameInfo, line: string): HTMLElement =>
      button(label, () => visit(game.id, { line }));
    byId("featured-games").append(...featured.map((game) => this.feature(game)));
    byId("other-games").append(...games.filter((game) => !game.featured).map(relative));
    byId("dailies").append(...featured.map((game) => this.daily(game)));
    byId("invite").append(
      ...featured.slice(0, 1).map((game) => starter("Play a friend", game, "@friend home")),
    );
    library.onChange(() => byId("home").hidden || this.show());
    // A tab that was left open overnight has a new puzzle.
    document.addEventListener("visibilitychange", () => byId("home").hidden || this.show());
  }

  show(): void {
    const { rows, totals } = this.library.call("rows", { most: MOST_WAITING, turnsFirst: true });
    const waiting = rows.filter(({ section }) => section === "playing");
    const others = (totals.playing ?? 0) - waiting.length;
    byId("lead").hidden = rows.length > 0;
    byId("waiting").hidden = waiting.length === 0;
    // News of a live game must not take the focus from a tile that has not changed.
    replaceIfChanged(
      byId("waiting-games"),
      waiting.map((row) => this.tile(row)),
    );
    const more = byId("more-waiting");
    more.hidden = others === 0;
    setText(more, `${others} more to continue`);
    const { games, streak } = this.library.call("progress");
    for (const [game, show] of this.followers) if (games[game]) show(games[game]);
    setText(byId("streak"), streak);
    const today = new Date();
    byId("date").replaceChildren(
      html("small", {}, today.toLocaleString("en", { month: "short" })),
      ` ${today.getDate()}`,
    );
  }

  private daily(game: GameInfo): HTMLElement {
    const open = button(game.title, () => this.visit(game.id, { line: "daily" }));
    this.followers.push([
      game.id,
      ({ solved }) => {
        open.classList.toggle("solved", solved);
        setAttribute(open, "aria-label", `${game.title} puzzle${solved ? ", solved" : ""}`);
      },
    ]);
    return open;
  }

  /** The ladder so far, and one button for what comes next: the tutorial, or the next step. */
  private climb(game: GameInfo, about: Record<string, string>): [HTMLElement, HTMLElement] {
    let line = "";
    const standing = html("div", { class: "climb" });
    const next = button("", () => this.visit(game.id, { line }), about);
    this.followers.push([
      game.id,
      ({ ladder, tutorial }) => {
        line = ladder?.line ?? "tutorial";
        standing.hidden = !ladder;
        standing.replaceChildren(rungs(ladder?.feats ?? []), ladder?.standing ?? "");
        next.hidden = !ladder && !tutorial;
        setText(next, ladder?.label ?? "Tutorial");
      },
    ]);
    return [standing, next];
  }

  private tile(row: Row): HTMLElement {
    const id = `waiting-${row.id}`;
    const open = button(row.title, () => this.visit(row.game, { row }), {
      class: "cover",
      "aria-label": `Continue ${row.title}`,
      "aria-describedby": id,
    });
    return html(
      "li",
      { class: row.yourTurn ? "card due" : "card" },
      picture(this.library.call("thumbnail", { id: row.id }).picture),
      html("div", {}, open, html("p", { id }, row.summary)),
    );
  }

  private feature(game: Pictured): HTMLElement {
    const about = { "aria-describedby": `name-${game.id}` };
    const [standing, next] = this.climb(game, about);
    return html(
      "li",
      { class: "card" },
      picture(game.picture),
      html(
        "div",
        {},
        html("h2", { id: `name-${game.id}` }, html("a", { href: `#${game.id}` }, game.title)),
        html("p", {}, game.tagline),
      ),
      standing,
      html(
        "div",
        { class: "actions" },
        button("Play", () => this.visit(game.id, "to play"), { class: "primary", ...about }),
        next,
        html("a", { href: `#${game.id}/help`, class: "button", ...about }, "Learn"),
      ),
    );
  }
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
  return html(
    "li",
    { class: "card" },
    picture(game.picture),
    html("div", {}, html("h3", {}, link), html("p", {}, game.tagline)),
  );
}
