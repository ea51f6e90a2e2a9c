// "Your games": a row for each kept game, the same in every tab.

import { picture } from "../board/picture";
import { button, byId, download, html, setText } from "../dom";
import { messageOf } from "../engine/engine";
import type { Row } from "../engine/view";
import { notifyAgain, withdrawAnswers } from "../notices";
import { downloadBackup, setAsideText } from "../store/backup";
import type { Library } from "../store/library";
import { isSaved, SAVED_GAME } from "../store/storage";
import type { Visit } from "./game";
import { setUpImport } from "./import";

/** In each section at first, and again each time that more are asked for. */
const PAGE_ROWS = 200;
/** So many rows put what follows them far out of sight. */
const LONG_LIST = 20;

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A row on the screen. One that was deleted here stays, to be restored, until the list is left. */
interface Item {
  row: Row;
  node: HTMLElement;
  deleted?: string;
}

export class YourGames {
  private readonly items = new Map<string, Item>();
  private mostRows = PAGE_ROWS;
  /** A picture is drawn when its row comes into view, since there may be thousands. */
  private readonly unseen = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) this.illustrate(target);
  });

  constructor(
    private readonly library: Library,
    private readonly visit: Visit,
  ) {
    setUpImport(library, visit, () => library.tellListeners());
    byId("back-up").addEventListener("click", () => downloadBackup(library));
    byId("to-back-up").addEventListener("click", () => byId("back-up").focus());
    byId("download-set-aside").addEventListener("click", () =>
      download("crisscross-set-aside", setAsideText()),
    );
    for (const older of byId("your-games").querySelectorAll("[data-older]"))
      older.addEventListener("click", () => this.showOlder(older.previousElementSibling));
    library.onChange(() => byId("your-games").hidden || this.update());
  }

  show(): void {
    for (const { node } of this.items.values()) node.remove();
    this.items.clear();
    this.unseen.disconnect();
    byId("import-status").replaceChildren();
    this.update();
  }

  private showOlder(list: Element | null): void {
    const last = list?.lastElementChild;
    this.mostRows += PAGE_ROWS;
    this.update();
    last?.nextElementSibling?.querySelector("button")?.focus();
  }

  /** Changes only the rows that differ, so that the focus stays where it is. */
  private update(): void {
    const { rows: listed, totals } = this.library.call("rows", { most: this.mostRows });
    const rows = new Map(listed.map((row) => [row.id, row]));
    for (const [id, { node, deleted }] of this.items)
      if (!rows.has(id) && deleted === undefined && this.items.delete(id)) node.remove();
    for (const row of rows.values()) {
      const item = this.items.get(row.id) ?? this.create(row);
      this.items.set(row.id, Object.assign(item, { row, deleted: undefined }));
    }
    const latestFirst = [...this.items.values()].sort(
      (one, another) => another.row.time - one.row.time || one.row.id.localeCompare(another.row.id),
    );
    for (const section of document.querySelectorAll<HTMLElement>("[data-section]")) {
      const items = latestFirst.filter(({ row }) => row.section === section.dataset.section);
      const list = section.querySelector("ul");
      let next = list?.firstElementChild ?? null;
      for (const item of items) {
        this.fill(item);
        if (item.node === next) next = next.nextElementSibling;
        else list?.insertBefore(item.node, next);
      }
      section.hidden = items.length === 0;
      for (const older of section.querySelectorAll<HTMLElement>("[data-older]"))
        older.hidden = (totals[section.dataset.section ?? ""] ?? 0) <= this.mostRows;
    }
    byId("to-back-up").hidden = this.items.size < LONG_LIST;
    byId("no-games").hidden = this.items.size > 0;
    byId("set-aside").hidden = !setAsideText();
  }

  private illustrate(frame: Element): void {
    const item = this.items.get(frame.id.replace("picture-", ""));
    this.unseen.unobserve(frame);
    if (item && item.deleted === undefined)
      frame.replaceChildren(picture(this.library.call("thumbnail", { id: item.row.id }).picture));
  }

  private fill({ row, node, deleted }: Item): void {
    const when = DATE.format(row.time);
    const unsaved = isSaved(SAVED_GAME + row.id) ? "" : "Not saved. ";
    const opens = row.finished ? "Review" : "Open";
    const texts = [
      row.title,
      row.summary,
      `${unsaved}${row.details} ${when}`,
      deleted ? "Restore" : opens,
    ];
    node.querySelectorAll("b, span, small, button:first-child").forEach((part, index) => {
      setText(part, texts[index] ?? "");
    });
    node.classList.toggle("deleted", deleted !== undefined);
    node.classList.toggle("due", row.yourTurn);
    this.unseen.observe(node.firstElementChild as Element);
  }

  /** Restore takes the place of Open, so that a second click on Delete lands on nothing. */
  private create(row: Row): Item {
    const { library } = this;
    const about = { "aria-describedby": `about-${row.id}` };
    const openOrRestore = (): void => {
      if (item.deleted === undefined) {
        this.visit(row.game, { row: item.row });
        return;
      }
      library.call("undelete", { whole: item.deleted });
      item.deleted = undefined;
      library.tellListeners();
    };
    const save = (): void => {
      const { name, record } = library.call("file", { id: row.id });
      download(name, record);
    };
    const remove = (): void => {
      library.reread(row.id);
      try {
        item.deleted = library.call("delete", { id: row.id }).whole;
      } catch (error) {
        notifyAgain(messageOf(error));
        return;
      }
      withdrawAnswers();
      library.tellListeners();
      first.focus();
    };
    const first = button("", openOrRestore, about);
    const words = [html("b"), " ", html("span"), " ", html("small")];
    const buttons = [first, button("Download", save, about), button("Delete", remove, about)];
    const item: Item = {
      row,
      node: html(
        "li",
        { class: "card" },
        html("div", { id: `picture-${row.id}`, class: "thumbnail" }),
        html("p", { id: `about-${row.id}` }, ...words),
        html("div", { class: "actions" }, ...buttons),
      ),
    };
    return item;
  }
}
