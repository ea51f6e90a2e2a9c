// The keys that this browser holds to rooms.

import { keysUnder, readObject, write, writeObject } from "../store/storage";

export interface Membership {
  code: string;
  id: string;
  key: string;
  /** The person's number as a player; 0 for a host, or one who has gone. */
  you: number;
  host: boolean;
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

/** "KM4 TQX". */
export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
