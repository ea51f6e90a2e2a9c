// A link to pass on, as text and as a QR code: an invitation, a view of a live game, one's seat, or
// whatever Share offers.

import { byId, setText } from "../dom";
import type { Invitation } from "../engine/view";
import { ask, UNREACHABLE } from "../live/api";
import { notifyAgain } from "../notices";
import * as library from "../store/library";
import { openDialog } from "./modal";
import { codeFor, isHosted, isLocal, siteAddress } from "./qr-code";

/** A dialog with `data-awaiting` is about a free seat, and closes when somebody takes that seat. */
export function closeIfSeated(): void {
  const dialog = document.querySelector<HTMLDialogElement>("[data-awaiting][open]");
  if (dialog && !library.call("invitation", { kind: "invite" }).awaited) dialog.close();
}

export function showLink(site: URL, invitation: Invitation): void {
  const field = byId<HTMLInputElement>("link-address");
  field.value = new URL(`#${invitation.link}`, site).href;
  setText(byId("link-title"), invitation.title);
  setText(byId("link-note"), invitation.note);
  byId("link-local").hidden = !isLocal(site);
  byId("link-code").replaceChildren(
    codeFor(field.value) ?? "This is too large for a QR code. Send the link, or a file from Share.",
  );
  openDialog("link-dialog").toggleAttribute("data-awaiting", invitation.awaited);
  byId("link-copy").focus({ preventScroll: true });
}

/** `otherwise` is for a page with no address to link to, and a game too large for a link. */
export async function openLinkDialog(kind: string, otherwise: () => void): Promise<void> {
  if (!isHosted()) return otherwise();
  const site = await siteAddress();
  const invitation = library.call("invitation", { kind });
  if (!invitation.link) return otherwise();
  const { seat } = invitation;
  const pass = seat && (await ask(`/games/${seat.id}/passes`, {}, seat.key)).body;
  if (pass && !pass.pass) return notifyAgain(pass.error ?? UNREACHABLE);
  const link = invitation.link + (pass?.pass ?? "");
  showLink(site, { ...invitation, link, awaited: kind === "invite" && invitation.awaited });
}
