// What src/view/room.c writes.

import type { Picture } from "./view";

export interface RoomPlayer {
  number: number;
  rank: number;
  name: string;
  points: string;
  /** Seconds more on the clock. */
  extra: number;
  note: string;
}

export interface Pairing {
  id: string;
  /** The fragment at which it is watched. */
  link: string;
  title: string;
  /** Empty while it is on. */
  result: string;
  /** Which of a round's two games it is. */
  part: string;
  /** False for the first of two games, once the second has begun. */
  latest: boolean;
  /** By side. */
  players: { number: number; name: string; side: string }[];
  yourSide?: string;
}

export interface RoomView {
  game: string;
  /** The look of its pieces, if they have one of their own. */
  style: string;
  terms: string;
  progress: string;
  prompt: string;
  /** For a player who is on another screen. */
  news: string;
  over: boolean;
  round: number;
  timed: boolean;
  locked: boolean;
  /** Absent in the last round. */
  next?: { label: string; ready: boolean };
  standings: RoomPlayer[];
  pairings: Pairing[];
  /** What the host can send everyone to. */
  shows: { label: string; link: string }[];
  levels: [id: string, title: string][];
}

export interface RoomBoard {
  picture: Picture;
  /** Whether the player to move is. */
  offline: boolean;
  turn: string;
}
