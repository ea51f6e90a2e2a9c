// The room that this tab is in. A new tab is in the one that this browser was lately in.

import { readObject, write, writeObject } from "./storage";
import { readOwn, writeOwn } from "./tab-state";

/** With what has been acted on already, so that a reload does not do it again. */
export interface Stay {
  code: string;
  games: string[];
  /** The revision at which the host last sent everyone somewhere. */
  shown: number;
  news: string;
}

const KEY = "stay";
/** Tomorrow a school's computer has another pupil. */
const LATELY_MS = 8 * 60 * 60 * 1000;

export function newStay(code: string): Stay {
  return { code, games: [], shown: 0, news: "" };
}

export function currentStay(): Stay | undefined {
  const own = readOwn(KEY);
  if (own) return JSON.parse(own) ?? undefined;
  const latest = readObject(KEY, { ...newStay(""), at: 0 });
  if (!latest || Date.now() - latest.at > LATELY_MS) return undefined;
  writeOwn(KEY, JSON.stringify(latest));
  return latest;
}

export function keepStay(stay: Stay | undefined): void {
  writeOwn(KEY, JSON.stringify(stay ?? null));
  if (stay) writeObject(KEY, { ...stay, at: Date.now() });
  else write(KEY, null);
}
