// The list of moves and the score, beside the board where there is room.

import { byId, html, replaceIfChanged, setText } from "../dom";
import type { MoveChanges, View } from "../engine/view";

const PAGE_MOVES = 40;

/** In pages, so that a long game's next move lays out only the last of them. */
export class MoveList {
  private readonly items: HTMLElement[] = [];
  private current: HTMLElement | undefined;
  private readonly list = byId("moves");

  show({ first, known, more }: MoveChanges, { seats, ply, panel }: View): void {
    const heading = (side: number): HTMLElement =>
      html("b", { class: `side-${side}` }, seats.find((seat) => seat.index === side)?.side ?? "");
    replaceIfChanged(byId("move-headings"), [heading(first), heading(1 - first)]);
    for (const item of this.items.splice(known)) item.remove();
    while (this.list.lastElementChild?.childElementCount === 0) this.list.lastElementChild.remove();
    for (const name of more) this.add(name);
    const { chart } = panel;
    if (chart || this.list.classList.contains("reviewed"))
      for (const [i, item] of this.items.entries()) {
        item.classList.toggle("slip", chart?.mistakes.includes(i + 1) ?? false);
        item.classList.toggle("doubtful", chart?.doubtful.includes(i + 1) ?? false);
      }
    this.list.classList.toggle("reviewed", !!chart);
    this.mark(this.items[ply - 1], !!chart);
  }

  private add(name: string): void {
    const count = this.items.length;
    if (count % PAGE_MOVES === 0) this.list.append(html("ol", { start: count + 1 }));
    const item = html("li", { "data-command": `goto ${count + 1}` }, name);
    if (count % 2 === 0) item.dataset.number = String(count + 1);
    this.list.lastElementChild?.append(item);
    this.items.push(item);
  }

  /** The style keeps the latest move in view, so only a review has to scroll. */
  private mark(item: HTMLElement | undefined, scroll: boolean): void {
    if (item === this.current) return;
    this.current?.removeAttribute("aria-current");
    item?.setAttribute("aria-current", "step");
    this.current = item;
    const scroller = this.list.parentElement;
    if (!scroll || !item || !scroller) return;
    const [box, at] = [scroller.getBoundingClientRect(), item.getBoundingClientRect()];
    scroller.scrollBy(0, at.top - box.top - box.height / 2);
  }
}

export function showScore(score: View["score"]): void {
  const table = byId<HTMLTableElement>("score");
  table.hidden = !score?.rows;
  setText(table.createCaption(), score?.caption ?? "");
  setText(byId("score-notes"), score?.notes ?? "");
  const cell = (text: string, row: number, column: number): HTMLElement =>
    row && column ? html("td", {}, text) : html("th", { scope: row ? "row" : "col" }, text);
  const rows = (score?.rows ?? []).map((texts, row) =>
    html("tr", {}, ...texts.map((text, column) => cell(text, row, column))),
  );
  replaceIfChanged(table.tBodies[0] ?? table.createTBody(), rows);
}
