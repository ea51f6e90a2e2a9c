// The first screen: what is waiting, today's puzzle, and then the games.

import { picture } from "../board/drawing";
import { button, byId, html, setText } from "../dom";
import type { GameInfo, Row } from "../engine/view";
import type { Library } from "../store/library";
import type { Visit } from "./game";

const MOST_WAITING = 3;

export class Home {
  constructor(
    private readonly library: Library,
    games: readonly GameInfo[],
    private readonly visit: Visit,
  ) {
    const featured = games.filter((game) => game.featured);
    const starter = (label: string, game: GameInfo, line: string, about = {}): HTMLElement =>
      button(label, () => visit(game.id, { line }), about);
    byId("featured-games").append(...featured.map((game) => this.feature(game)));
    byId("other-games").append(...games.filter((game) => !game.featured).map(relative));
    byId("dailies").append(
      ...featured.map((game) =>
        starter(game.title, game, "daily", { "aria-label": `${game.title} puzzle` }),
      ),
    );
    byId("tools").append(
      ...featured.map((game) => starter(game.editor, game, "setup")),
      ...featured.slice(0, 1).map((game) => starter("Watch the computer", game, "watch\nnew")),
      html("button", { type: "button", "data-command": "@settings" }, "Settings"),
    );
    library.onChange(() => byId("home").hidden || this.show());
  }

  show(): void {
    const { rows } = this.library.call("rows");
    const waiting = rows
      .filter(({ section }) => section === "playing")
      .sort((one, another) => +another.yourTurn - +one.yourTurn || another.time - one.time);
    byId("lead").hidden = rows.length > 0;
    byId("waiting").hidden = waiting.length === 0;
    byId("waiting-games").replaceChildren(
      ...waiting.slice(0, MOST_WAITING).map((row) => this.tile(row)),
    );
    const more = byId("more-waiting");
    more.hidden = waiting.length <= MOST_WAITING;
    setText(more, `${waiting.length - MOST_WAITING} more to continue`);
    const today = new Date();
    byId("date").replaceChildren(
      html("small", {}, today.toLocaleString("en", { month: "short" })),
      ` ${today.getDate()}`,
    );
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
      picture(this.library.call("thumbnail", row.id).picture),
      html("div", {}, open, html("p", { id }, row.summary)),
    );
  }

  private feature(game: GameInfo): HTMLElement {
    const about = { "aria-describedby": `name-${game.id}` };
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
      html(
        "div",
        { class: "actions" },
        button("Play", () => this.visit(game.id, "to play"), { class: "primary", ...about }),
        html("a", { href: `#${game.id}/help`, class: "button", ...about }, "Learn"),
      ),
    );
  }
}

function relative(game: GameInfo): HTMLElement {
  const link = html("a", { href: `#${game.id}`, class: "cover" }, game.title);
  return html(
    "li",
    { class: "card" },
    picture(game.picture),
    html("div", {}, html("h3", {}, link), html("p", {}, game.tagline)),
  );
}
