// A link as a QR code, and the address that it should lead to.

import qrcode from "qrcode-generator";
import { siteRoot, svg } from "../dom";
import { ask } from "../live/api";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
/** A scanner needs this many light modules around the code. */
const QUIET_ZONE = 4;
/** What the largest code holds at correction level M. A link is all ASCII. */
const MOST_BYTES = 2331;

export function fitsCode(link: string): boolean {
  return link.length <= MOST_BYTES;
}

/** Undefined for a link too long to fit one. */
export function codeFor(link: string): SVGElement | undefined {
  if (!fitsCode(link)) return undefined;
  const code = qrcode(0, "M");
  code.addData(link);
  code.make();
  const count = code.getModuleCount();
  const size = count + 2 * QUIET_ZONE;
  let dark = "";
  for (let row = 0; row < count; row++)
    for (let column = 0; column < count; column++)
      if (code.isDark(row, column)) dark += `M${column + QUIET_ZONE} ${row + QUIET_ZONE}h1v1h-1z`;
  const drawn = svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "The link as a QR code" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: dark, fill: "#000" }),
  );
  drawn.style.setProperty("--modules", String(size));
  return drawn;
}

export function isHosted(): boolean {
  return location.protocol.startsWith("http");
}

export function isLocal(site: URL): boolean {
  return LOOPBACK.test(site.hostname);
}

/** The site's page, which for an embedded board is not this one. */
export function pageAddress(): URL {
  return EMBEDDED ? siteRoot() : new URL(location.href);
}

/** A server that is open to a network knows an address that others can use. */
export async function siteAddress(): Promise<URL> {
  const here = pageAddress();
  const { address } = isLocal(here) && !EMBEDDED ? (await ask("")).body : { address: null };
  return typeof address === "string" ? new URL(address) : here;
}
