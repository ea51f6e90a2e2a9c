// Getting a game off the page: as a link, a record or a sheet of paper.

import { announce, byId, download, html, openDialog } from "./dom";
import { picture } from "./drawing";
import type { Engine } from "./engine";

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

function setUpPrinting(engine: Engine, dialog: HTMLDialogElement): void {
  const screen = byId("game");
  addEventListener("beforeprint", () => {
    if (screen.hidden) return;
    const { board, record } = engine.call("share");
    const moves = record.split("\n\n")[1]?.trim().split("\n") ?? [];
    byId("paper").replaceChildren(
      screen.classList.contains("blank")
        ? picture(board, true)
        : html("ol", {}, ...moves.map((pair) => html("li", {}, pair))),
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

export function setUpSharing(engine: Engine): void {
  const dialog = byId<HTMLDialogElement>("share");
  const link = byId<HTMLInputElement>("share-link");
  const record = byId<HTMLTextAreaElement>("share-record");
  byId("open-share").addEventListener("click", () => {
    const shared = engine.call("share");
    link.value = new URL(`#${shared.link}`, location.href).href;
    record.value = shared.record;
    byId("share-status").replaceChildren();
    openDialog(dialog);
  });
  byId("copy-link").addEventListener("click", () => copy(link));
  byId("copy-record").addEventListener("click", () => copy(record));
  byId("download-record").addEventListener("click", () =>
    download(`${engine.call("identify", record.value).game}.txt`, record.value),
  );
  setUpPrinting(engine, dialog);
}
