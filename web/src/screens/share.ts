// Getting a game off the page: as a link, a record or a sheet of paper.

import { announce, byId, download, openDialog, setText } from "../dom";
import type { Library } from "../store/library";
import { printSheet } from "./paper";

async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  const pressed = document.activeElement as HTMLElement;
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has only the older way.
    field.focus();
    field.select();
    copied = document.execCommand("copy");
    if (copied) pressed.focus();
  }
  announce(
    byId("share-status"),
    copied ? "Copied." : "The browser would not copy it. It is selected for you to copy.",
  );
}

/** The address is the first screen's, which leads with the day's puzzle. */
function offerResult(result: string, hosted: boolean): void {
  const field = byId<HTMLTextAreaElement>("share-result");
  field.value = hosted ? `${result}\n${location.href.split("#")[0]}` : result;
  byId("share-daily").hidden = !result;
  byId("send-result").hidden = !navigator.share;
  byId("copy-result").onclick = () => copy(field);
  byId("send-result").onclick = () => navigator.share({ text: field.value }).catch(() => {});
}

/** `note` is anything that the sender should know. */
export function openShare(library: Library, note: string): void {
  const dialog = byId<HTMLDialogElement>("share");
  const link = byId<HTMLInputElement>("share-link");
  const record = byId<HTMLTextAreaElement>("share-record");
  const shared = library.call("share");
  const hosted = location.protocol.startsWith("http");
  link.value = hosted ? new URL(`#${shared.link}`, location.href).href : "";
  record.value = shared.record;
  setText(byId("share-note"), hosted ? note : "");
  byId("share-by-link").hidden = !hosted;
  byId("share-no-link").hidden = hosted;
  byId("send-link").hidden = !navigator.share;
  byId("share-status").replaceChildren();
  // It fails when the person thinks better of it.
  byId("send-link").onclick = () => navigator.share({ url: link.value }).catch(() => {});
  byId("copy-link").onclick = () => copy(link);
  byId("copy-record").onclick = () => copy(record);
  byId("download-record").onclick = () => download(shared.name, shared.record);
  for (const id of ["print-game", "print-blank"])
    byId(id).onclick = () => {
      dialog.close();
      printSheet(id === "print-blank");
    };
  offerResult(shared.result, hosted);
  openDialog(dialog);
  byId(shared.result ? "copy-result" : hosted ? "copy-link" : "copy-record").focus();
}
