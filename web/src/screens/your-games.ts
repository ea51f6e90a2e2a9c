// "Your games": a row for each kept game, the same in every tab.

import { picture } from "../board/picture";
import { actions, button, byId, download, html, setText } from "../dom";
import { messageOf } from "../engine/engine";
import type { Row } from "../engine/view";
import { notifyAgain, withdrawAnswers } from "../notices";
import { downloadBackup, setAsideText } from "../store/backup";
import { mayBeEvicted } from "../store/eviction";
import * as library from "../store/library";
import { isSaved, SAVED_GAME } from "../store/storage";
import { visit } from "../visit";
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

const items = new Map<string, Item>();
let mostRows = PAGE_ROWS;
/** A picture is drawn when its row comes into view, since there may be thousands. */
const unseen = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) illustrate(target);
});

export function setUpYourGames(): void {
  setUpImport();
  byId("back-up").onclick = downloadBackup;
  byId("to-back-up").onclick = () => byId("back-up").focus();
  byId("download-set-aside").onclick = () => download("crisscross-set-aside", setAsideText());
  for (const older of document.querySelectorAll<HTMLElement>("[data-older]"))
    older.onclick = () => showOlder(older.previousElementSibling);
  library.onChange(() => byId("your-games").hidden || update());
}

export function showYourGames(): void {
  for (const { node } of items.values()) node.remove();
  items.clear();
  unseen.disconnect();
  byId("import-status").replaceChildren();
  update();
  void mayBeEvicted().then((may) => byId("eviction").toggleAttribute("hidden", !may));
}

function showOlder(list: Element | null): void {
  const last = list?.lastElementChild;
  mostRows += PAGE_ROWS;
  update();
  last?.nextElementSibling?.querySelector("button")?.focus();
}

/** Changes only the rows that differ, so that the focus stays where it is. */
function update(): void {
  const { rows: listed, totals } = library.call("rows", { most: mostRows });
  const rows = new Map(listed.map((row) => [row.id, row]));
  for (const [id, { node, deleted }] of items)
    if (!rows.has(id) && deleted === undefined && items.delete(id)) node.remove();
  for (const row of rows.values()) {
    const item = items.get(row.id) ?? create(row);
    items.set(row.id, Object.assign(item, { row, deleted: undefined }));
  }
  const latestFirst = [...items.values()].sort(
    (one, another) => another.row.time - one.row.time || one.row.id.localeCompare(another.row.id),
  );
  for (const section of document.querySelectorAll<HTMLElement>("[data-section]")) {
    const members = latestFirst.filter(({ row }) => row.section === section.dataset.section);
    const list = section.querySelector("ul");
    let next = list?.firstElementChild ?? null;
    for (const item of members) {
      fill(item);
      if (item.node === next) next = next.nextElementSibling;
      else list?.insertBefore(item.node, next);
    }
    section.hidden = members.length === 0;
    for (const older of section.querySelectorAll<HTMLElement>("[data-older]"))
      older.hidden = (totals[section.dataset.section ?? ""] ?? 0) <= mostRows;
  }
  byId("to-back-up").hidden = items.size < LONG_LIST;
  byId("no-games").hidden = items.size > 0;
  byId("set-aside").hidden = !setAsideText();
}

function illustrate(frame: Element): void {
  const item = items.get(frame.id.replace("picture-", ""));
  unseen.unobserve(frame);
  if (item && item.deleted === undefined)
    frame.replaceChildren(picture(library.call("thumbnail", { id: item.row.id }).picture));
}

function fill({ row, node, deleted }: Item): void {
  const when = DATE.format(row.time);
  const unsaved = isSaved(SAVED_GAME + row.id) ? "" : "Not saved. ";
  const verb = deleted ? "Restore" : row.finished ? "Review" : "Open";
  const texts = [row.title, row.summary, `${unsaved}${row.details} ${when}`, verb];
  node.querySelectorAll("b, span, small, button:first-child").forEach((part, index) => {
    setText(part, texts[index] ?? "");
  });
  node.classList.toggle("deleted", deleted !== undefined);
  node.classList.toggle("due", row.yourTurn);
  unseen.observe(node.firstElementChild as Element);
}

/** Restore takes the place of Open, so that a second click on Delete lands on nothing. */
function create(row: Row): Item {
  const about = { "aria-describedby": `about-${row.id}` };
  const openOrRestore = (): void => {
    if (item.deleted === undefined) {
      visit(row.game, { row: item.row });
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
  const node = html(
    "li",
    { class: "card row" },
    html("div", { id: `picture-${row.id}`, class: "thumbnail" }),
    html("p", { id: `about-${row.id}` }, ...words),
    actions(first, button("Download", save, about), button("Delete", remove, about)),
  );
  const item: Item = { row, node };
  return item;
}
