// The seats, menus, buttons and score around the board. The engine says what they are.

import { byId, html, setText, svg, syncChildren } from "../dom";
import type { Action, Choice, Seat, View } from "../engine/view";

export function showActions(parent: HTMLElement, actions: readonly Action[]): void {
  syncChildren(
    parent,
    actions,
    () => html("button", { type: "button" }),
    (control, action) => {
      setText(control, action.label);
      control.dataset.command = action.command;
    },
  );
}

function showOptions(select: HTMLSelectElement, options: readonly Action[]): void {
  syncChildren(
    select,
    options,
    () => html("option"),
    (option, { label, command }) => {
      setText(option, label);
      option.value = command;
    },
  );
}

function showMenus(choices: readonly Choice[]): void {
  syncChildren(
    byId("menus"),
    [...new Set(choices.map((choice) => choice.menu))],
    () => html("label", {}, html("span"), html("select", { "data-commands": "" })),
    (label, menu) => {
      const options = choices.filter((choice) => choice.menu === menu);
      const select = label.lastElementChild as HTMLSelectElement;
      setText(label.firstElementChild as Element, menu);
      showOptions(select, options);
      select.selectedIndex = options.findIndex((choice) => choice.current);
    },
  );
}

function seatBadge(seat: Seat, side: number, view: View): HTMLElement {
  const marks = {
    lines: side
      ? "M-9-2h4v4h-4zM5-2h4v4h-4zM-5 0H5"
      : "M-2 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M-2-7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M0-5V5",
    cells: side ? "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0" : "M-6-6l12 12m0-12l-12 12",
  };
  const emblem = svg(
    "svg",
    { viewBox: "-11 -11 22 22", class: view.board.style, "aria-hidden": "true" },
    svg("path", { d: marks[view.board.style] }),
  );
  const detail =
    seat.player === seat.side
      ? [seat.aim]
      : [seat.side, html("span", { class: "aim" }, `, ${seat.aim}`)];
  return html(
    "p",
    { class: `seat side-${side}${seat.active ? " active" : ""}` },
    emblem,
    html("span", {}, html("b", {}, seat.player), " ", html("small", {}, ...detail)),
  );
}

function showScore(score: View["score"]): void {
  const table = byId<HTMLTableElement>("score");
  table.hidden = !score;
  setText(table.createCaption(), score?.caption ?? "");
  setText(byId("score-notes"), score?.notes ?? "");
  const rows = (score?.rows ?? []).map((cells, row) =>
    html(
      "tr",
      {},
      ...cells.map((cell, column) =>
        row && column ? html("td", {}, cell) : html("th", { scope: row ? "row" : "col" }, cell),
      ),
    ),
  );
  (table.tBodies[0] ?? table.createTBody()).replaceChildren(...rows);
}

function showLookMenu(id: string, names: readonly string[]): void {
  const options = ["", ...names].map((name) => ({ label: name || "All", command: name }));
  showOptions(byId<HTMLSelectElement>(id), options);
}

export function showControls(view: View): void {
  byId("seats").replaceChildren(
    seatBadge(view.seats[0], 0, view),
    html("p", { class: view.finished ? "turn finished" : "turn" }, view.turn),
    seatBadge(view.seats[1], 1, view),
  );
  setText(byId("submit"), view.submit);
  showMenus(view.choices);
  showScore(view.score);
  showActions(byId("coach"), view.coach);
  showActions(byId("more"), view.more);
  const grid = view.board.grids[view.board.viewer];
  showLookMenu("look-column", grid.columns);
  showLookMenu("look-row", grid.rows);
  byId<HTMLInputElement>("move").placeholder = `${view.example}, status or help`;
}
