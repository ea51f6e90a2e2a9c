// One file with everything: the engine's games and scores, and what only the page stores.

import { download } from "../dom";
import * as library from "./library";
import { changeSettings, SETTINGS } from "./settings";
import { DAMAGED, keysUnder, read, write } from "./storage";

function isOwnKey(key: string): boolean {
  return key === SETTINGS || key.startsWith(DAMAGED);
}

export function downloadBackup(): void {
  library.refresh();
  const own = keysUnder("").filter(isOwnKey);
  const device = JSON.stringify(Object.fromEntries(own.map((key) => [key, read(key)])));
  download("crisscross-backup", library.call("backup", { device }).backup);
}

/** Adds only what this device lacks, so its own settings stay. */
export function restoreDevice(device: string): void {
  let values: object;
  try {
    values = Object(JSON.parse(device));
  } catch {
    return; // The games are what matters, and they are in.
  }
  for (const [key, value] of Object.entries(values)) {
    if (!isOwnKey(key) || typeof value !== "string" || read(key) !== null) continue;
    write(key, value);
    if (key === SETTINGS) changeSettings({});
  }
}

export function setAsideText(): string {
  return keysUnder(DAMAGED)
    .map((key) => `# ${key}\n${read(key)}\n`)
    .join("\n");
}
