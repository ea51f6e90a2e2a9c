// The one screen for teachers and designers, and the way from it to a worksheet.

import { actions, byId, html } from "../dom";
import type { TaughtGame } from "../engine/view";
import { isHosted } from "../screens/qr-code";
import * as library from "../store/library";
import { visitButton } from "../visit";
import { setUpWorksheet, showBlanks, showPuzzles } from "./worksheet";

function option(value: string, label: string, chosen = false): HTMLOptionElement {
  return new Option(label, value, chosen, chosen);
}

/** A worksheet is reached by its address, so that it can be reloaded, kept or sent to a colleague. */
function submitAsAddress(kind: string): void {
  const form = byId<HTMLFormElement>(`make-${kind}`);
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = new URLSearchParams([...new FormData(form)] as string[][]);
    location.hash = `teach/${kind}?${fields}`;
  };
}

/** Make another then starts from this worksheet's choices, however its address was come by. */
function fillForm(kind: string, order: URLSearchParams): void {
  // The game comes first, since its boards depend on it.
  for (const field of byId(`make-${kind}`).querySelectorAll<HTMLInputElement>("[name]")) {
    const value = order.get(field.name);
    if (value === null) continue;
    if (field instanceof HTMLSelectElement && ![...field.options].some((o) => o.value === value))
      field.append(option(value, value));
    field.value = value;
    field.dispatchEvent(new Event("change"));
  }
  byId(`make-${kind}`).closest("details")?.setAttribute("open", "");
}

function offerWorksheets(games: readonly TaughtGame[], grades: readonly string[]): void {
  const named = ({ id, title }: TaughtGame): HTMLElement => option(id, title);
  byId("puzzles-game").append(...games.map(named));
  byId("puzzles-grade").append(
    ...grades.map((grade) => option(grade, grade.charAt(0).toUpperCase() + grade.slice(1))),
  );
  const chosen = byId<HTMLSelectElement>("blanks-game");
  const offerBoards = (): void => {
    const boards = games.find(({ id }) => id === chosen.value)?.boards ?? [];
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

function specialist({ id, title, tagline, editor }: TaughtGame): HTMLElement {
  const about = { "aria-describedby": `name-${id}` };
  const ways = actions(
    visitButton("Play", id, "to play", about),
    visitButton(editor, id, { line: "setup new" }, about),
    html("a", { href: `#${id}/help`, class: "button", ...about }, "Learn"),
  );
  const heading = html("h2", { id: `name-${id}` }, title);
  return html("section", { class: "card" }, heading, html("p", {}, tagline), ways);
}

function setUp(): void {
  const { games, grades } = library.call("teaching");
  const featured = games.filter((game) => game.featured);
  const general = games.filter((game) => !game.specialist);
  const offer = (card: string, label: string, game: string, line: string): void =>
    byId(`teach-${card}`).append(visitButton(label, game, { line }));
  offerWorksheets(general, grades);
  for (const { id, title, editor } of featured) {
    offer("projector", `Project ${title}`, id, "@projector");
    offer("embed", `Embed ${title}`, id, "@share embed");
    offer("tools", editor, id, "setup");
  }
  if (featured[0]) offer("tools", "Watch the computer", featured[0].id, "watch new");
  for (const { id, proofs } of games)
    for (const { label, command } of proofs) offer("proofs", label, id, command);
  byId("teach-embed").hidden = !isHosted();
  byId("teach-no-embed").hidden = isHosted();
  byId("teach").append(...games.filter((game) => game.specialist).map(specialist));
  setUpWorksheet();
}

let isSetUp = false;

/** `rest` is what follows "#teach". */
export function showTeaching(rest: string, enter: (screen: string, title: string) => void): void {
  const [path, query] = rest.split("?");
  const order = new URLSearchParams(query);
  if (!isSetUp) setUp();
  isSetUp = true;
  if (path === "/puzzles") {
    enter("worksheet", "Worksheet");
    fillForm("puzzles", order);
    showPuzzles(order);
  } else if (path === "/plan") {
    enter("lesson-plan", "Lesson plan");
    byId("print-plan").onclick = () => print();
  } else if (path === "/blanks") {
    enter("worksheet", "Blank boards");
    fillForm("blanks", order);
    showBlanks(order);
  } else {
    enter("teach", "For teachers and designers");
  }
}
