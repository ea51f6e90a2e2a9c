// The one screen for teachers and designers, and the way from it to a worksheet.

import { button, byId, html } from "../dom";
import type { TaughtGame } from "../engine/view";
import type { Visit } from "../screens/game";
import { isHosted } from "../screens/qr-code";
import type { Library } from "../store/library";
import { Worksheet } from "./worksheet";

function option(value: string, label: string, chosen = false): HTMLOptionElement {
  return new Option(label, value, chosen, chosen);
}

/** A worksheet is reached by its address, so that it can be reloaded, kept or sent to a colleague. */
function submitAsAddress(kind: string): void {
  const form = byId<HTMLFormElement>(`make-${kind}`);
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = new URLSearchParams();
    new FormData(form).forEach((value, name) => {
      fields.set(name, String(value));
    });
    location.hash = `teach/${kind}?${fields}`;
  };
}

function offerWorksheets(games: readonly TaughtGame[], grades: readonly string[]): void {
  const named = ({ id, title }: TaughtGame): HTMLElement => option(id, title);
  byId("puzzles-game").append(...games.map(named));
  byId("puzzles-grade").append(
    ...grades.map((grade) => option(grade, grade.charAt(0).toUpperCase() + grade.slice(1))),
  );
  const chosen = byId<HTMLSelectElement>("blanks-game");
  const offerBoards = (): void => {
    const boards = games[chosen.selectedIndex]?.boards ?? [];
    byId("blanks-board").replaceChildren(
      ...boards.map(({ options, label, current }) => option(options, label, current)),
      ...(boards.length ? [] : [option("", "The usual")]),
    );
  };
  chosen.append(...games.map(named));
  chosen.onchange = offerBoards;
  offerBoards();
  submitAsAddress("puzzles");
  submitAsAddress("blanks");
}

function specialist(game: TaughtGame, visit: Visit): HTMLElement {
  const about = { "aria-describedby": `name-${game.id}` };
  return html(
    "section",
    { class: "card" },
    html("h2", { id: `name-${game.id}` }, game.title),
    html("p", {}, game.tagline),
    html(
      "div",
      { class: "actions" },
      button("Play", () => visit(game.id, "to play"), about),
      button(game.editor, () => visit(game.id, { line: "setup new" }), about),
      html("a", { href: `#${game.id}/help`, class: "button", ...about }, "Learn"),
    ),
  );
}

export class TeachersScreen {
  private readonly worksheet: Worksheet;

  constructor(library: Library, visit: Visit) {
    const { games, grades } = library.call("teaching");
    const featured = games.filter((game) => game.featured);
    const starter = (label: string, game: string, line: string): HTMLElement =>
      button(label, () => visit(game, { line }));
    offerWorksheets(
      games.filter((game) => !game.specialist),
      grades,
    );
    byId("teach-projector").append(
      ...featured.map(({ id, title }) => starter(`Project ${title}`, id, "@projector")),
    );
    byId("teach-embed").append(
      ...featured.map(({ id, title }) => starter(`Embed ${title}`, id, "@share embed")),
    );
    byId("teach-embed").hidden = !isHosted();
    byId("teach-no-embed").hidden = isHosted();
    byId("teach-tools").append(
      ...featured.map(({ id, editor }) => starter(editor, id, "setup")),
      ...featured.slice(0, 1).map(({ id }) => starter("Watch the computer", id, "watch new")),
    );
    byId("teach-proofs").append(
      ...games.flatMap(({ id, proofs }) =>
        proofs.map(({ label, command }) => starter(label, id, command)),
      ),
    );
    byId("teach").append(
      ...games.flatMap((game) => (game.specialist ? specialist(game, visit) : [])),
    );
    this.worksheet = new Worksheet(library);
  }

  /** `rest` is what follows "#teach". */
  show(rest: string, enter: (screen: string, title: string) => void): void {
    const [path, query] = rest.split("?");
    const fields = new URLSearchParams(query);
    if (path === "/puzzles") {
      enter("worksheet", "Worksheet");
      this.worksheet.showPuzzles(fields);
    } else if (path === "/blanks") {
      enter("worksheet", "Blank boards");
      this.worksheet.showBlanks(fields);
    } else {
      enter("teach", "For teachers and designers");
    }
  }
}
