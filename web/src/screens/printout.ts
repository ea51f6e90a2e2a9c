// What is printed in place of the game screen: the board and its moves, or a blank board.

import { picture } from "../board/picture";
import { byId, html } from "../dom";
import type { Printout } from "../engine/view";
import * as library from "../store/library";

const [FEWEST_ROWS, MOST_ROWS, TABLES_ACROSS] = [10, 50, 4];

let blankIsWanted = false;

function moveTables({ headings, moves }: Printout): HTMLElement[] {
  const turns = Math.ceil(moves.length / 2);
  const rows = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, Math.ceil(turns / TABLES_ACROSS)));
  const row = (tag: "th" | "td", cells: string[]): HTMLElement =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  return Array.from({ length: Math.ceil(turns / rows) }, (_, index) => {
    const table = html("table", {}, row("th", ["", ...headings]));
    for (let turn = index * rows; turn < Math.min(turns, (index + 1) * rows); turn++)
      table.append(row("td", [`${2 * turn + 1}.`, ...moves.slice(2 * turn, 2 * turn + 2)]));
    return table;
  });
}

function fillPrintout(): void {
  const printout = library.call("printout");
  const sheet = byId("printout");
  sheet.replaceChildren(picture(blankIsWanted ? printout.blank : printout.picture, true));
  if (blankIsWanted) return;
  sheet.prepend(html("p", {}, printout.caption));
  sheet.append(html("div", {}, ...moveTables(printout)));
}

export function setUpPrinting(): void {
  addEventListener("beforeprint", () => byId("game").hidden || fillPrintout());
  addEventListener("afterprint", () => {
    blankIsWanted = false;
  });
}

export function printBoard(blank: boolean): void {
  blankIsWanted = blank;
  print();
}
