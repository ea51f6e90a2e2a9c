// Getting a game off the page: as a link, a record or a sheet of paper.

import { picture } from "../board/drawing";
import { announce, byId, download, html, openDialog, setText } from "../dom";
import type { Library } from "../store/library";

async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    announce(byId("share-status"), "Copied.");
  } catch {
    field.focus();
    field.select();
    announce(
      byId("share-status"),
      "The browser would not copy it. It is selected for you to copy.",
    );
  }
}

function setUpPrinting(library: Library, dialog: HTMLDialogElement): void {
  const screen = byId("game");
  addEventListener("beforeprint", () => {
    if (screen.hidden) return;
    const { board, turns } = library.call("share");
    byId("paper").replaceChildren(
      screen.classList.contains("blank")
        ? picture(board, true)
        : html("ol", {}, ...turns.map((turn) => html("li", {}, turn))),
    );
  });
  addEventListener("afterprint", () => screen.classList.remove("blank"));
  for (const id of ["print-game", "print-blank"])
    byId(id).addEventListener("click", () => {
      dialog.close();
      screen.classList.toggle("blank", id === "print-blank");
      print();
    });
}

/** `offer` is called first, since a game that may be sent to a friend is kept. It gives
 * anything that the sender should know. */
export function setUpSharing(library: Library, offer: () => string): void {
  const dialog = byId<HTMLDialogElement>("share");
  const link = byId<HTMLInputElement>("share-link");
  const record = byId<HTMLTextAreaElement>("share-record");
  let name = "";
  byId("open-share").addEventListener("click", () => {
    setText(byId("share-note"), offer());
    const shared = library.call("share");
    name = shared.name;
    link.value = new URL(`#${shared.link}`, location.href).href;
    record.value = shared.record;
    byId("share-status").replaceChildren();
    openDialog(dialog);
  });
  byId("copy-link").addEventListener("click", () => copy(link));
  byId("copy-record").addEventListener("click", () => copy(record));
  byId("download-record").addEventListener("click", () => download(name, record.value));
  setUpPrinting(library, dialog);
}
