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

/** The parts of a board that never change. */
export interface GridFrame {
  width: number;
  height: number;
  style: "lines" | "cells" | "rack" | "stones";
  viewer: Side;
  grids: [Grid, Grid];
  goals: { side: Side; ends: Ends }[];
  /** What to say when a dot of the other side is chosen. */
  wrongDot: string;
}

/** The same for a network. A point's position is in hundredths of the frame. */
export interface NetworkFrame {
  width: number;
  height: number;
  style: "network";
  points: { name: string; x: number; y: number }[];
  terminals: number[];
  /** By place. A curve is pulled `bow` hundredths aside. Marks go `share` hundredths along. */
  edges: [from: number, to: number, bow: number, share: number][];
}

export type Frame = GridFrame | NetworkFrame;

/** How a place looks. */
export interface Mark {
  index: number;
  side: Side;
  taken: boolean;
  marks: string[];
  /** When the marks appear, in tenths of a second. */
  beat?: number;
  /** The chance or the rank of one of the best moves. */
  badge?: string;
  /** A proven win or loss, as its words and its number of moves. */
  distance?: [string, string];
}

/** With where it lies, which for a network is in the frame instead. */
export interface Spot extends Mark {
  ends: Ends;
  partner?: number;
}

export interface Place extends Spot {
  label: string;
  id: string;
  /** The point that its name starts with, counted row by row from a1. */
  from: number;
}

export interface Dot {
  index: number;
  id: string;
  label: string;
}

export interface Picture {
  frame: Frame;
  spots: Spot[];
}

/** How the board differs from what was last drawn for this viewer. */
export interface BoardChanges {
  viewer: Side;
  /** What goes before a move to make the line to run. */
  prefix: string;
  /** Only the first time. */
  frame?: Frame;
  editing: boolean;
  /** Both sides' grids are drawn. */
  duals: boolean;
  /** The side whose goal edges are drawn as if joined, or 2. */
  solidGoals: number;
  /** The points of one side that a proof speaks of. */
  loose?: { side: Side; points: number[] };
  /** The lesson's, while it is drawn. */
  diagonal?: Ends;
  places: Place[];
  dots: Dot[];
}

export interface MoveChanges {
  first: Side;
  /** How many of the listed moves still stand. */
  known: number;
  more: string[];
}

export interface Changes {
  /** Nothing that was drawn before is of any use. */
  afresh: boolean;
  board: BoardChanges;
  moves: MoveChanges;
}

export interface Action {
  label: string;
  /** A line to type, or `@` and the name of one of the page's dialogs. */
  command: string;
  emphasis: "" | "primary" | "idle";
}

export interface Group {
  /** One that has a title is folded away. */
  title: string;
  actions: Action[];
}

/** src/view/choices.c says how choices become lines. */
export interface Choice {
  menu: string;
  verb: string;
  always: boolean;
  /** It is under More options. */
  more: boolean;
  label: string;
  about: string;
  line: string;
  current: boolean;
  /** It is not listed, and is chosen by its label, which is a number. */
  rare: boolean;
  /** It is listed under this heading, which is folded away at first. */
  fold?: string;
  /** A menu that does not apply while this is chosen; or with none, all that follow its own. */
  rulesOut?: { menu?: string; why: string };
  /** For a level on the ladder. */
  rung?: Rung;
}

export interface Opponent {
  name: string;
  /** For `portrait`. */
  portrait: string;
  /** The words and the line of a button that starts a game against it. */
  label: string;
  line: string;
  beaten: boolean;
}

export interface Rung {
  opponent: Opponent;
  /** It is the one to play next. */
  next: boolean;
  /** How it has been beaten, in words. */
  record: string;
}

export interface Step {
  rung: Rung;
  /** How it plays. */
  about: string;
}

export interface Mistakes {
  trend: string;
  totals: string;
  /** In each game, the latest first; and the same in words. */
  counts: number[];
  described: string;
}

/** The person's progress in one game. */
export interface Climb {
  game: string;
  title: string;
  place: string;
  /** Which games count. */
  rules: string;
  steps: Step[];
  mistakes: Mistakes;
}

export interface Choices {
  title: string;
  confirm: string;
  choices: Choice[];
}

export interface GameProgress {
  /** The line that opens the tutorial at the part reached. Empty unless it is for a newcomer. */
  tutorial: string;
  /** Absent for a newcomer. */
  next?: Opponent;
}

export interface Standing {
  games: Record<string, GameProgress>;
}

export interface Today {
  /** Of today's puzzle; 0 before the first day. */
  number: number;
  /** The games in which it is solved. */
  solved: string[];
  streak: string;
}

export interface Day {
  day: number;
  /** 0 for Monday. */
  weekday: number;
  state: "" | "begun" | "solved";
  today: boolean;
  label: string;
  line: string;
}

export interface Month {
  title: string;
  length: number;
  /** A date in the month before, and one in the month after; or 0. */
  earlier: number;
  later: number;
  /** Those that have a puzzle so far. */
  days: Day[];
  summary: string;
}

export interface Chart {
  base: number;
  /** The side that the curve rises for. */
  top: number;
  /** After so many moves, that side's estimated percentage, where there is one. */
  chances: [plies: number, percent: number][];
  /** By side: what its half of the chart is called. */
  leads: string[];
  /** After each number of moves: a side, 2 for a draw, or 3 if not proven. Indexes `results`. */
  outlook: number[];
  results: string[];
  /** The moves, from 1, at which the review stops. */
  tips: number[];
  /** The moves, from 1, that were mistakes. */
  mistakes: number[];
  /** Those of them that only the search's estimates blame. */
  doubtful: number[];
  /** The name of the strip of proven results. */
  proven: string;
}

export interface Panel {
  kind: string;
  title: string;
  text: string;
  chart?: Chart;
  /** At the ending: the level that was played, and the one to play next. */
  opponent?: Opponent;
  waiting?: Opponent;
  /** What some marks mean here, in place of the usual. An empty one is left out of the key. */
  key?: Record<string, string>;
  actions: Action[];
}

export interface Seat {
  index: Side;
  side: string;
  player: string;
  /** Only a level has one. */
  portrait?: string;
  aim: string;
  /** What the key calls a way to win that is marked for this side. */
  way: string;
  /** In a live game: "online", "away" and the like. */
  presence: string;
  /** In milliseconds. It is `low` at that much or less. */
  clock?: { left: number; low: number; runs: boolean };
  active: boolean;
}

export interface Job {
  /** The computer's move, something that the person asked, or something that is only shown. */
  for: "move" | "question" | "show";
  /** The computer is playing on by itself, and should leave time to follow it. */
  paced: boolean;
}

export interface Score {
  caption: string;
  /** Absent until a game has counted. */
  rows?: string[][];
  notes: string;
}

export interface View {
  game: string;
  turn: string;
  /** For the tab's title. Only a live game has one. */
  headline: string;
  /** How many moves are on the board. */
  ply: number;
  ending: "" | "won" | "lost" | "drawn";
  waiting: boolean;
  watching: boolean;
  words: boolean;
  warnings: boolean;
  /** Nothing has been played yet, so the tutorial is on offer. */
  newcomer: boolean;
  /** The reply is to a wrong try. */
  missed: boolean;
  job?: Job;
  /** In so many milliseconds there will be news, though nothing has come. */
  followIn?: number;
  submit: string;
  example: string;
  seats: [Seat, Seat];
  /** What each mark means. */
  key: Record<string, string>;
  score?: Score;
  /** The places that the latest events filled. */
  placed: number[];
  bar: Action[];
  panel: Panel;
}

/** In parts. Every second one is an aside, for listeners: the page shows it in another way. */
export type Sentences = string[];

export interface Reply {
  /** Of the game on the board. */
  id: string;
  tabState: string;
  reply: Sentences;
  /** For the eye, in place of the reply's asides. */
  caption: string;
  refused: boolean;
  view: View;
}

export interface Row {
  id: string;
  game: string;
  title: string;
  section: string;
  finished: boolean;
  yourTurn: boolean;
  time: number;
  summary: string;
  details: string;
}

export interface GameFile {
  name: string;
  record: string;
}

export interface SharedLink {
  label: string;
  /** What the link does. */
  about: string;
  /** Empty if it would be too long. */
  link: string;
  /** The same for a board in another site. */
  embedded: string;
}

export interface Shared extends GameFile {
  links: SharedLink[];
  /** Whether it carries the person's name. */
  named: boolean;
  /** Of a solved daily puzzle, with nothing that gives it away; otherwise empty. */
  result: string;
}

export interface Printout {
  caption: string;
  /** The sides, the starter first. */
  headings: string[];
  moves: string[];
  picture: Picture;
  blank: Picture;
}

export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  featured: boolean;
  /** The first screen offers its daily puzzle and its next opponent. */
  major: boolean;
  picture?: Picture;
}

export interface TaughtGame extends GameInfo {
  specialist: boolean;
  editor: string;
  proofs: Action[];
  boards: { label: string; options: string; current: boolean }[];
}

export interface WorksheetHeading {
  title: string;
  game: string;
  count: number;
  perPage: number;
}

export interface PrintedPuzzle {
  task: string;
  /** The position in words. */
  described: string;
  answer: string;
  link: string;
  /** What to type to open it. */
  line: string;
  picture: Picture;
  solved: Picture;
}

export interface BlankBoards {
  title: string;
  aims: string;
  perPage: number;
  pages: number;
  picture: Picture;
}

export type Term = [term: string, meaning: string];

export interface Help {
  picture: Picture;
  pointing: string;
  controls: string;
  rules: string;
  origins: string;
  keys: Term[];
  method: string;
  levels: Term[];
  ladder: string;
  /** The ways of learning the game. */
  ways: Action[];
  topics: { title: string; commands: Term[] }[];
}

export interface Invitation {
  title: string;
  note: string;
  link: string;
  /** A live game's other seat is still free. */
  awaited: boolean;
  /** The link is to end with a pass to this seat. */
  seat?: { id: string; key: string };
}

/** What an invited friend learns before their first turn. */
export interface Welcome {
  invitation: string;
  goal: string;
  /** It shows the goal. */
  picture: Picture;
  pointing: string;
  typing: string;
}

/** A live game to hear about. With its key, the friend is told that the person is online. */
export interface Followed {
  id: string;
  key?: string;
}

export interface LiveRequest {
  id: string;
  /** Its name, which the answer must repeat. */
  request: string;
  /** Without these, it only asks for the state. */
  key?: string;
  route?: string;
  body?: object;
}

/** A live game that waits for the person. */
export interface Reminder {
  sentence: string;
  /** For the tab's title. */
  headline: string;
  link: string;
  /** It is the game screen's game. */
  open: boolean;
  /** It waits for an answer, or a clock or a room is waiting. */
  urgent: boolean;
}
