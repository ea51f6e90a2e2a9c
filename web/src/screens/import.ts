// Bringing in a record, a backup or what was set aside, by paste or from a file.

import { announce, byId } from "../dom";
import { messageOf } from "../engine/engine";
import { restoreDevice } from "../store/backup";
import type { Library } from "../store/library";
import type { Visit } from "./game";

/** Enough to show the engine that a file is over its limit, without reading all of it. */
const MOST_BYTES_READ = 33 * 1024 * 1024;

function report(message: string): void {
  const status = byId("import-status");
  announce(status, message);
  status.scrollIntoView({ block: "nearest" });
}

/** A single game is opened by `visit`. After many, `changed` is called. */
export function setUpImport(library: Library, visit: Visit, changed: () => void): void {
  const bringIn = (file: Uint8Array | string): boolean => {
    try {
      library.refresh();
      const { game } = library.call("identify", file);
      if (game) {
        visit(game, { file });
        return true;
      }
      const { reply, device } = library.call("import", file);
      restoreDevice(device);
      changed();
      report(reply.join(""));
      return true;
    } catch (error) {
      report(`Nothing was imported. ${messageOf(error)}`);
      return false;
    }
  };
  const pasted = byId<HTMLTextAreaElement>("import-text");
  byId("import").addEventListener("submit", (event) => {
    event.preventDefault();
    if (bringIn(pasted.value)) pasted.value = "";
  });
  const picker = byId<HTMLInputElement>("import-file");
  picker.addEventListener("change", async () => {
    try {
      const bytes = await picker.files?.[0]?.slice(0, MOST_BYTES_READ).arrayBuffer();
      if (bytes) bringIn(new Uint8Array(bytes));
    } catch (error) {
      report(`That file cannot be read. ${messageOf(error)}`);
    }
    picker.value = "";
  });
}
