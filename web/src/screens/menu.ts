// The dialog behind "More": a few buttons, and folds that hold every other command.

import { actions, button, byId, closeDialogs, details, html } from "../dom";
import type { Action, Frame, Group } from "../engine/view";
import * as library from "../store/library";
import { openDialog } from "./modal";

function lookFields(frame: Frame, run: (line: string) => void): HTMLElement {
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
  return actions(
    html("label", { class: "field" }, rows.length ? "Column" : "Point", column),
    rows.length > 0 && html("label", { class: "field" }, "Row", row),
    button("Look", look),
  );
}

export function openMenu(frame: Frame, run: (line: string) => void): void {
  const control = ({ label, command }: Action): HTMLElement => {
    if (command === "@look") return lookFields(frame, run);
    if (command.startsWith("#")) return html("a", { href: command, class: "button" }, label);
    return html("button", { type: "button", "data-command": command }, label);
  };
  const section = (group: Group): HTMLElement => {
    const controls = actions(...group.actions.map(control));
    return group.title ? details(group.title, controls) : controls;
  };
  byId("menu-groups").replaceChildren(...library.call("menu").groups.map(section));
  openDialog("menu");
}
