// Getting a game off the page: as a link, a record or a sheet of paper.

import { byId, download, openDialog, setText } from "../dom";
import type { Shared } from "../engine/view";
import type { Library } from "../store/library";
import { copy } from "./copy";
import { nameField } from "./friend";
import { printSheet } from "./paper";

/** The address is the first screen's, which leads with the day's puzzle. */
function offerResult(result: string, hosted: boolean): void {
  const field = byId<HTMLTextAreaElement>("share-result");
  field.value = hosted ? `${result}\n${location.href.split("#")[0]}` : result;
  byId("share-daily").hidden = !result;
  byId("send-result").hidden = !navigator.share;
  byId("copy-result").onclick = () => copy(field, byId("share-status"));
  byId("send-result").onclick = () => navigator.share({ text: field.value }).catch(() => {});
}

/** `offer` readies the game to be sent, and gives anything that the sender should know. */
export function openShare(library: Library, offer: () => string): void {
  const note = offer();
  const dialog = byId<HTMLDialogElement>("share");
  const link = byId<HTMLInputElement>("share-link");
  const record = byId<HTMLTextAreaElement>("share-record");
  const shared = library.call("share");
  const hosted = location.protocol.startsWith("http");
  const fill = (now: Shared): void => {
    link.value = hosted ? new URL(`#${now.link}`, location.href).href : "";
    record.value = now.record;
  };
  const name = nameField("share-name");
  fill(shared);
  setText(byId("share-about"), shared.about);
  byId("share-named").hidden = !shared.named;
  byId("share-name").oninput = () => {
    name();
    offer();
    fill(library.call("share"));
  };
  setText(byId("share-note"), hosted ? note : "");
  byId("share-by-link").hidden = !hosted;
  byId("share-no-link").hidden = hosted;
  byId("send-link").hidden = !navigator.share;
  byId("share-status").replaceChildren();
  // It fails when the person thinks better of it.
  byId("send-link").onclick = () => navigator.share({ url: link.value }).catch(() => {});
  byId("copy-link").onclick = () => copy(link, byId("share-status"));
  byId("copy-record").onclick = () => copy(record, byId("share-status"));
  byId("download-record").onclick = () => download(shared.name, record.value);
  for (const id of ["print-game", "print-blank"])
    byId(id).onclick = () => {
      dialog.close();
      printSheet(id === "print-blank");
    };
  offerResult(shared.result, hosted);
  openDialog(dialog);
  byId(shared.result ? "copy-result" : hosted ? "copy-link" : "copy-record").focus();
}
