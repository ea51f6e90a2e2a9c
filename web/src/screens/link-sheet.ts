// A link to pass on, as text and as a QR code: an invitation, a view of a live game, or one's seat.

import qrcode from "qrcode-generator";
import { byId, openDialog, setText, svg } from "../dom";
import { ask } from "../live/api";
import type { Library } from "../store/library";
import { copy } from "./copy";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
/** A scanner needs this many light modules around the code. */
const QUIET_ZONE = 4;

const awaiting = new Map<HTMLDialogElement, boolean>();

/** Undefined for a link too long to fit one. */
function codeFor(link: string): SVGElement | undefined {
  const code = qrcode(0, "M");
  code.addData(link);
  try {
    code.make();
  } catch {
    return undefined;
  }
  const count = code.getModuleCount();
  const size = count + 2 * QUIET_ZONE;
  let dark = "";
  for (let row = 0; row < count; row++)
    for (let column = 0; column < count; column++)
      if (code.isDark(row, column)) dark += `M${column + QUIET_ZONE} ${row + QUIET_ZONE}h1v1h-1z`;
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: dark, fill: "#000" }),
  );
}

/** A server that is open to a network knows an address that others can use. */
async function siteAddress(): Promise<URL> {
  const here = new URL(location.href);
  const { address } = LOOPBACK.test(here.hostname) ? (await ask("")).said : { address: null };
  return typeof address === "string" ? new URL(address) : here;
}

/** A sheet about a free seat has done its work once that is taken, and the game waits behind it. */
export function closeOnceSeated(library: Library, dialog: HTMLDialogElement, free: boolean): void {
  if (!awaiting.has(dialog))
    library.onChange(() => {
      if (dialog.open && awaiting.get(dialog) && !library.call("invitation", "invite").awaited)
        dialog.close();
    });
  awaiting.set(dialog, free);
}

/** `otherwise` is for a page with no address to link to. */
export async function openLinkSheet(
  library: Library,
  kind: string,
  otherwise: () => void,
): Promise<void> {
  if (!location.protocol.startsWith("http")) return otherwise();
  const dialog = byId<HTMLDialogElement>("link-sheet");
  const field = byId<HTMLInputElement>("sheet-link");
  const site = await siteAddress();
  const { title, note, link, awaited } = library.call("invitation", kind);
  field.value = new URL(`#${link}`, site).href;
  setText(byId("link-title"), title);
  setText(byId("link-note"), note);
  byId("link-local").hidden = !LOOPBACK.test(site.hostname);
  byId("link-code").replaceChildren(codeFor(field.value) ?? "");
  byId("link-status").replaceChildren();
  byId("sheet-send").hidden = !navigator.share;
  // It fails when the person thinks better of it.
  byId("sheet-send").onclick = () => navigator.share({ url: field.value }).catch(() => {});
  byId("sheet-copy").onclick = () => copy(field, byId("link-status"));
  closeOnceSeated(library, dialog, kind === "invite" && awaited);
  openDialog(dialog);
  byId("sheet-copy").focus({ preventScroll: true });
}
