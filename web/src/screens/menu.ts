// The dialog behind "More": every command that has no button on the screen.

import { button, byId, closeDialogs, html, openDialog } from "../dom";
import type { Frame, Group } from "../engine/view";
import type { Library } from "../store/library";
import { showActions } from "./buttons";

function section({ title, folded, actions }: Group): HTMLElement {
  const buttons = html("div", { class: "actions" });
  showActions(buttons, actions);
  return folded
    ? html("details", {}, html("summary", {}, title), buttons)
    : html("section", {}, html("h2", { class: "kicker" }, title), buttons);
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
  return html(
    "details",
    {},
    html("summary", {}, "Read part of the board"),
    html(
      "div",
      { class: "actions" },
      html("label", { class: "field" }, rows.length ? "Column" : "Point", column),
      rows.length ? html("label", { class: "field" }, "Row", row) : "",
      button("Look", look),
    ),
  );
}

export function openMenu(library: Library, frame: Frame, run: (line: string) => void): void {
  const { groups } = library.call("menu");
  byId("menu-groups").replaceChildren(...groups.map(section), lookSection(frame, run));
  byId<HTMLAnchorElement>("menu-help").href = byId<HTMLAnchorElement>("help-link").href;
  openDialog(byId("menu"));
}
