// What the engine sends, as src/play/show writes it.

export type Side = 0 | 1;
export type Ends = [x1: number, y1: number, x2: number, y2: number];

/** A side's named points: the first at (x, y), the rest two units apart, rightward and upward. */
export interface Grid {
  x: number;
  y: number;
  columns: string[];
  rows: string[];
}

export interface Place {
  ends: Ends;
  side: Side;
  taken: boolean;
  marks: string[];
  partner?: number;
  label: string;
  command: string;
}

export interface Board {
  width: number;
  height: number;
  style: "lines" | "cells";
  viewer: Side;
  grids: [Grid, Grid];
  goals: { side: Side; ends: Ends }[];
  places: Place[];
}

export interface Action {
  label: string;
  command: string;
}

export interface Choice extends Action {
  menu: string;
  current: boolean;
}

export interface Chart {
  ply: number;
  base: number;
  /** After each number of moves: a side, or 2 for a draw. Indexes `legend`. */
  outlook: number[];
  legend: string[];
  slips: { ply: number; text: string }[];
}

export interface Panel {
  title: string;
  text: string;
  verdict?: string;
  chart?: Chart;
  actions: Action[];
}

export interface Seat {
  side: string;
  player: string;
  aim: string;
  active: boolean;
}

export type Job = "move" | "verdict";

export interface View {
  turn: string;
  finished: boolean;
  waiting: boolean;
  watching: boolean;
  /** The computer is playing on by itself, and should leave time to follow it. */
  paced: boolean;
  words: boolean;
  job: Job | null;
  submit: string;
  example: string;
  seats: [Seat, Seat];
  score?: string[][];
  board: Board;
  choices: Choice[];
  coach: Action[];
  more: Action[];
  panel?: Panel;
}

export interface Shelved {
  game: string;
  record: string;
  summary: string;
  seats: string;
  finished: boolean;
}

export interface Reply {
  saved: string;
  reply: string;
  refused: boolean;
  shelved?: Shelved;
  view: View;
}

export interface Shared {
  link: string;
  record: string;
  /** Before any move. */
  board: Board;
}

export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  featured: boolean;
  board: Board;
  rules: string;
  controls: string;
  origins: string;
  levels: [string, string][];
  commands: [string, string][];
}
