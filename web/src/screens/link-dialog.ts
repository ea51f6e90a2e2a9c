// A link to pass on, as text and as a QR code: an invitation, a view of a live game, one's seat, or
// whatever Share offers.

import { announce, byId, openDialog, setText } from "../dom";
import type { Invitation } from "../engine/view";
import { ask, UNREACHABLE } from "../live/api";
import { notifyAgain } from "../notices";
import type { Library } from "../store/library";
import { codeFor, isHosted, isLocal, siteAddress } from "./qr-code";

const awaiting = new Map<HTMLDialogElement, boolean>();

/** Copies a field's text, and says whether that worked. */
export async function copy(
  field: HTMLInputElement | HTMLTextAreaElement,
  status: HTMLElement,
): Promise<void> {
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
    status,
    copied ? "Copied." : "The browser would not copy it. It is selected for you to copy.",
  );
}

/** Sets up a button for the device's own way of sharing, or hides it if there is none. */
export function offerSending(id: string, data: ShareData): void {
  byId(id).hidden = !navigator.share;
  // It fails when the person cancels.
  byId(id).onclick = () => navigator.share(data).catch(() => {});
}

/** If `free`, the dialog is about a free seat, and closes when somebody takes that seat. */
export function closeOnceSeated(library: Library, dialog: HTMLDialogElement, free: boolean): void {
  if (!awaiting.has(dialog))
    library.onChange(() => {
      if (
        dialog.open &&
        awaiting.get(dialog) &&
        !library.call("invitation", { kind: "invite" }).awaited
      )
        dialog.close();
    });
  awaiting.set(dialog, free);
}

export function showLink(library: Library, site: URL, invitation: Invitation): void {
  const dialog = byId<HTMLDialogElement>("link-dialog");
  const field = byId<HTMLInputElement>("link-address");
  field.value = new URL(`#${invitation.link}`, site).href;
  setText(byId("link-title"), invitation.title);
  setText(byId("link-note"), invitation.note);
  byId("link-local").hidden = !isLocal(site);
  byId("link-code").replaceChildren(
    codeFor(field.value) ?? "This is too large for a QR code. Send the link, or a file from Share.",
  );
  byId("link-status").replaceChildren();
  offerSending("link-send", { url: field.value });
  byId("link-copy").onclick = () => copy(field, byId("link-status"));
  closeOnceSeated(library, dialog, invitation.awaited);
  if (!dialog.open) openDialog(dialog);
  byId("link-copy").focus({ preventScroll: true });
}

/** `otherwise` is for a page with no address to link to, and a game too large for a link. */
export async function openLinkDialog(
  library: Library,
  kind: string,
  otherwise: () => void,
): Promise<void> {
  if (!isHosted()) return otherwise();
  const site = await siteAddress();
  const invitation = library.call("invitation", { kind });
  if (!invitation.link) return otherwise();
  const { seat } = invitation;
  const pass = seat && (await ask(`/games/${seat.id}/passes`, {}, seat.key)).body;
  if (pass && !pass.pass) return notifyAgain(pass.error ?? UNREACHABLE);
  const link = invitation.link + (pass?.pass ?? "");
  showLink(library, site, {
    ...invitation,
    link,
    awaited: kind === "invite" && invitation.awaited,
  });
}
