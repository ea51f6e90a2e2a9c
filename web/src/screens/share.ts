// Getting what is on the screen off the page: as a link, a QR code, a board for another site, a
// record or a printout.

import { byId, download, html, setText } from "../dom";
import type { Shared, SharedLink } from "../engine/view";
import * as library from "../store/library";
import { chip } from "./chips";
import { nameField } from "./friend";
import { showLink } from "./link-dialog";
import { openDialog } from "./modal";
import { printBoard } from "./printout";
import { fitsCode, isHosted, isLocal, pageAddress, siteAddress } from "./qr-code";

const ONLY_HERE = "This link only works on this computer.";
const AS_FILE = "a file, which opens from Your games.";
const NO_LINK = `This is too large for a link or a QR code. Send it as ${AS_FILE}`;
const NO_CODE = `This is too large for a QR code. Send the link, or ${AS_FILE}`;

/** A daily's own link opens that day's puzzle for the friend. */
function offerResult(site: URL, { result, links }: Shared): void {
  const address = isHosted() && new URL(`#${links.at(-1)?.link}`, site).href;
  byId<HTMLTextAreaElement>("share-result").value = address ? `${result}\n${address}` : result;
  byId("share-daily").hidden = !result;
  byId("copy-link").classList.toggle("primary", !result);
  byId("share-about").hidden = !!result;
}

function offerEmbedding(fragment: string): void {
  const field = byId<HTMLTextAreaElement>("share-snippet");
  // Written out by the browser, which escapes it. It is never put in the page, and so loads nothing.
  field.value = html("iframe", {
    src: new URL(`embed.html#${fragment}`, location.href).href,
    title: `Crisscross: ${byId("title").textContent}`,
    width: 420,
    height: 680,
    allow: "fullscreen",
    loading: "lazy",
  }).outerHTML.replace("><", ' style="border:0;max-width:100%"><');
  byId("share-embed").hidden = !isHosted() || !fragment;
  byId("embed-local").hidden = !isLocal(pageAddress());
}

function offerLink(site: URL, { label, about, link, embedded }: SharedLink): void {
  const field = byId<HTMLInputElement>("share-link");
  field.value = isHosted() && link ? new URL(`#${link}`, site).href : "";
  const trouble = !link ? NO_LINK : fitsCode(field.value) ? "" : NO_CODE;
  setText(byId("share-about"), about);
  setText(byId("share-large"), isHosted() ? trouble : "");
  byId("share-by-link").hidden = !field.value;
  byId("share-file").hidden = !isHosted() || !trouble;
  byId("show-code").hidden = !!trouble;
  setText(byId("share-local"), isLocal(site) ? ONLY_HERE : "");
  byId("show-code").onclick = () =>
    showLink(site, { title: label, note: about, link, awaited: false });
  offerEmbedding(embedded);
}

function offerChoice(links: readonly SharedLink[], choose: (index: number) => void): void {
  const chips = links.map(({ label }, index) => {
    const radio = html("input", { type: "radio", name: "shared" });
    radio.checked = index === 0;
    radio.onchange = () => choose(index);
    return chip(radio, label);
  });
  byId("share-kinds").replaceChildren(...chips);
  byId("share-what").hidden = !isHosted() || links.length < 2;
}

function offerRecord(name: string): void {
  const record = byId<HTMLTextAreaElement>("share-record");
  for (const id of ["download-record", "share-file"])
    byId(id).onclick = () => download(name, record.value);
  for (const id of ["print-game", "print-blank"])
    byId(id).onclick = () => {
      byId<HTMLDialogElement>("share").close();
      printBoard(id === "print-blank");
    };
}

/** `offer` readies the game to be sent, and gives anything that the sender should know. */
export async function openShare(offer: () => string, embedding = false): Promise<void> {
  const site = await siteAddress();
  const note = offer();
  let shared: Shared = library.call("share");
  let chosen = 0;
  const fill = (): void => {
    const link = shared.links[chosen];
    if (link) offerLink(site, link);
    byId<HTMLTextAreaElement>("share-record").value = shared.record;
  };
  const name = nameField("share-name");
  fill();
  offerChoice(shared.links, (index) => {
    chosen = index;
    fill();
  });
  byId("share-named").hidden = !shared.named;
  byId("share-name").oninput = () => {
    name();
    offer();
    shared = library.call("share");
    fill();
  };
  setText(byId("share-note"), isHosted() ? note : "");
  byId("share-no-link").hidden = isHosted();
  byId<HTMLDetailsElement>("share-what").open = false;
  byId<HTMLDetailsElement>("share-keep").open = !isHosted() && !shared.result;
  byId<HTMLDetailsElement>("share-embed").open = embedding;
  offerRecord(shared.name);
  offerResult(site, shared);
  openDialog("share");
  const firsts = ["copy-result", "copy-link", "share-file", "copy-record"];
  [...(embedding ? ["copy-snippet"] : []), ...firsts]
    .map((id) => byId(id))
    .find((control) => !control.closest("[hidden]"))
    ?.focus();
}
