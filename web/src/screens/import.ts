// Bringing in a record, a backup or what was set aside, by paste or from a file.

import { announce, byId, siteRoot } from "../dom";
import { messageOf } from "../engine/engine";
import { restoreDevice } from "../store/backup";
import * as library from "../store/library";
import { isSaved, SAVED_GAME, type Write } from "../store/storage";
import { visit } from "../visit";

/** Enough to show the engine that a file is over its limit, without reading all of it. */
const MOST_BYTES_READ = 33 * 1024 * 1024;
const SLOW_BYTES = 500_000;

function report(message: string): void {
  const status = byId("import-status");
  announce(status, message);
  status.scrollIntoView({ block: "nearest" });
}

/** The engine counts what it took in, which is more than was stored if storage is full. */
function shortfall(writes: readonly Write[]): string | undefined {
  const games = writes.filter(([key, value]) => key.startsWith(SAVED_GAME) && value !== null);
  const stored = games.filter(([key]) => isSaved(key)).length;
  if (stored === games.length) return undefined;
  return `Only ${stored} of ${games.length} could be stored, since this browser's storage is full or blocked. Keep the file: the other games are here only until this tab closes.`;
}

/** A live game's link holds no moves, and opens only on the site that made it. */
function openLiveLink(text: string): boolean {
  const [, site = "", fragment = ""] =
    /(?:^|\s|<)(https?:[^\s#]*)?(#[\w-]+\/live\/[\w/]+)/.exec(text) ?? [];
  if (!fragment) return false;
  const root = new URL("./", site || location.href).href;
  if (root === siteRoot().href) location.hash = fragment;
  else report(`That live game is played at ${root} Open its link there.`);
  return true;
}

/** A single game is opened at once. Returns whether anything came in. */
function bringIn(file: Uint8Array): boolean {
  try {
    library.refresh();
    const { game } = library.call("identify", { bytes: file });
    if (game) {
      visit(game, { file });
      return true;
    }
    const { reply, refused, device, writes } = library.call("import", { bytes: file });
    if (refused) throw new Error(reply.join(""));
    restoreDevice(device);
    library.tellListeners();
    report(shortfall(writes) ?? reply.join(""));
    return true;
  } catch (error) {
    if (openLiveLink(new TextDecoder().decode(file))) return true;
    report(`Nothing was imported. ${messageOf(error)}`);
    return false;
  }
}

export function setUpImport(): void {
  const pasted = byId<HTMLTextAreaElement>("import-text");
  byId("import").addEventListener("submit", (event) => {
    event.preventDefault();
    if (bringIn(new TextEncoder().encode(pasted.value))) pasted.value = "";
  });
  const picker = byId<HTMLInputElement>("import-file");
  picker.addEventListener("change", async () => {
    try {
      // A large file holds the page for seconds, so this must be painted first.
      if ((picker.files?.[0]?.size ?? 0) > SLOW_BYTES) {
        report("Importing. This may take a while.");
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      }
      const bytes = await picker.files?.[0]?.slice(0, MOST_BYTES_READ).arrayBuffer();
      if (bytes) bringIn(new Uint8Array(bytes));
    } catch (error) {
      report(`That file cannot be read. ${messageOf(error)}`);
    }
    picker.value = "";
  });
}
