// The keys that this browser holds to rooms, and the room that this tab is in.

import { keysUnder, readObject, write, writeObject } from "../store/storage";
import { readOwn, TAB_ROOM, writeOwn } from "../store/tab-state";

export interface Membership {
  code: string;
  id: string;
  key: string;
  /** The person's number as a player, or 0. */
  you: number;
  host: boolean;
}

/** What this tab has already acted on, so that a reload does not do it again. */
export interface Stay {
  code: string;
  games: string[];
  /** The revision at which the host last sent everyone somewhere. */
  shown: number;
}

const ROOM = "room:";
const MODEL: Membership = { code: "", id: "", key: "", you: 0, host: false };

export function membershipOf(code: string): Membership | undefined {
  return readObject(ROOM + code, MODEL);
}

export function memberships(): Membership[] {
  return keysUnder(ROOM).flatMap((key) => readObject(key, MODEL) ?? []);
}

export function keepMembership({ code, id, key, you, host }: Membership): void {
  writeObject(ROOM + code, { code, id, key, you: you ?? 0, host });
}

export function forgetMembership(code: string): void {
  write(ROOM + code, null);
}

export function currentStay(): Stay | undefined {
  return JSON.parse(readOwn(TAB_ROOM) || "null") ?? undefined;
}

export function keepStay(stay: Stay | undefined): void {
  writeOwn(TAB_ROOM, stay ? JSON.stringify(stay) : "");
}

/** "KM4 TQX". */
export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
