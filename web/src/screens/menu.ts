// The dialog behind "More": every command that has no button on the screen.

import { actions, button, byId, closeDialogs, details, html } from "../dom";
import type { Frame, Group } from "../engine/view";
import * as library from "../store/library";
import { showActions } from "./buttons";
import { openDialog } from "./modal";

function section(group: Group): HTMLElement {
  const buttons = actions();
  showActions(buttons, group.actions);
  if (group.folded) return details(group.title, buttons);
  return html("section", {}, html("h2", { class: "kicker" }, group.title), buttons);
}

function lookSection(frame: Frame, run: (line: string) => void): HTMLElement {
  const { columns, rows } =
    frame.style === "network"
      ? { columns: frame.points.map(({ name }) => name), rows: [] }
      : frame.grids[frame.viewer];
  const menuOf = (names: string[]): HTMLSelectElement =>
    html("select", {}, ...["", ...names].map((value) => html("option", { value }, value || "All")));
  const [column, row] = [menuOf(columns), menuOf(rows)];
  const look = (): void => {
    closeDialogs();
    run(column.value || row.value ? `look ${column.value} ${row.value}` : "board");
  };
  const fields = actions(
    html("label", { class: "field" }, rows.length ? "Column" : "Point", column),
    rows.length > 0 && html("label", { class: "field" }, "Row", row),
    button("Look", look),
  );
  return details("Read part of the board", fields);
}

export function openMenu(frame: Frame, run: (line: string) => void): void {
  const { groups } = library.call("menu");
  byId("menu-groups").replaceChildren(...groups.map(section), lookSection(frame, run));
  byId<HTMLAnchorElement>("menu-help").href = byId<HTMLAnchorElement>("help-link").href;
  openDialog("menu");
}
