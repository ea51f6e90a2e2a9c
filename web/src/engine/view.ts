// What the engine sends, as src/view writes it.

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
  forecast?: string;
  chart?: Chart;
  actions: Action[];
}

export interface Seat {
  side: string;
  player: string;
  aim: string;
  active: boolean;
}

export interface Job {
  /** The computer's move, something that the person asked, or something that is only shown. */
  for: "move" | "question" | "show";
  /** It reports its progress. */
  long: boolean;
  /** The computer is playing on by itself, and should leave time to follow it. */
  paced: boolean;
}

export interface Score {
  caption: string;
  rows: string[][];
  notes: string;
}

export interface View {
  game: string;
  turn: string;
  finished: boolean;
  waiting: boolean;
  watching: boolean;
  words: boolean;
  job?: Job;
  submit: string;
  example: string;
  seats: [Seat, Seat];
  score?: Score;
  board: Board;
  /** The places that the latest events filled. */
  placed: number[];
  choices: Choice[];
  coach: Action[];
  more: Action[];
  panel?: Panel;
}

export interface Reply {
  /** Of the game on the board. */
  id: string;
  bookmark: string;
  reply: string;
  refused: boolean;
  view: View;
}

export interface Row {
  id: string;
  game: string;
  title: string;
  section: string;
  finished: boolean;
  time: number;
  summary: string;
  details: string;
}

export interface GameFile {
  name: string;
  record: string;
}

export interface Shared extends GameFile {
  link: string;
  turns: string[];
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
