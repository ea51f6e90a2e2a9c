// The games kept on this device. Each has its own key, so tabs cannot overwrite each other's.

import { keysUnder, read, readObject, write, writeObject } from "./storage";
import type { Shelved } from "./view";

const RECORDS = "record:";

interface Stored extends Shelved {
  time: number;
}

export interface Kept extends Stored {
  key: string;
}

const MODEL: Stored = { game: "", record: "", summary: "", seats: "", finished: false, time: 0 };

export function keptGames(): Kept[] {
  return keysUnder(RECORDS)
    .flatMap((key) => {
      const stored = readObject(key, MODEL);
      return stored ? [{ ...stored, key }] : [];
    })
    .sort((one, another) => another.time - one.time);
}

export function keep(shelved: Shelved): void {
  const time = Date.now();
  let key: string;
  do key = `${RECORDS}${time}-${Math.random().toString(36).slice(2, 8)}`;
  while (read(key) !== null);
  writeObject(key, { ...shelved, time });
}

export function discard(kept: Kept): void {
  write(kept.key, null);
}

export function restore({ key, ...stored }: Kept): void {
  writeObject(key, stored);
}
