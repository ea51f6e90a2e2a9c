// The C engine, compiled to WebAssembly. apps/wasm is the other side.

import type { RoomBoard, RoomView } from "./room-view";
import type * as view from "./view";

/** Where some bytes lie in the engine's memory, until its next call. */
export interface Bytes {
  address: number;
  size: number;
}

/** A file, or a job or an answer on its way to or from the Worker. */
type Data = { bytes: Uint8Array };

export type GameData = Data & { name: string };

/** What each operation takes and gives. */
export interface Operations {
  configure(device: object): object;
  start(_: { game: string; seed: bigint | undefined }): object;
  resume(_: { tabState: string }): object;
  greet(): view.Reply;
  play(): view.Reply;
  look(): view.Reply;
  follow(): view.Reply | object;
  execute(_: { line: string }): view.Reply;
  choose(_: { lines: string }): view.Reply;
  link(_: { fragment: string }): view.Reply;
  reopen(_: { id: string }): view.Reply;
  offer(): view.Reply;

  tidy(_: { fragment: string }): { fragment: string };
  catalogue(): { games: view.GameInfo[] };
  progress(): view.Standing;
  today(): view.Today;
  /** The month of a date such as 20270131, or for 0, of today. */
  calendar(_: { game: string; date: number }): view.Month;
  climbs(): { streak: string; climbs: [view.Climb, ...view.Climb[]] };
  draw(_: { all: boolean }): view.Changes;
  help(_: { game: string }): view.Help;
  menu(): { groups: view.Group[] };
  choices(): view.Choices;
  share(): view.Shared;
  printout(): view.Printout;
  teaching(): { games: view.TaughtGame[]; grades: string[] };
  blankBoards(order: URLSearchParams): view.BlankBoards;
  beginWorksheet(order: URLSearchParams): view.WorksheetHeading & Bytes;
  /** The bytes are the next job's, until the worksheet is complete. */
  addToWorksheet(answer: Data): { puzzle?: view.PrintedPuzzle } & Partial<Bytes>;

  load(entries: [key: string, value: string][]): { damaged: string[] };
  sort(): object;
  migrateRecord(old: { key: string }): object;
  migrateTables(_: { tables: string | null }): { tabState: string };
  rows(_: { most: number; turnsFirst?: boolean }): {
    rows: view.Row[];
    totals: Record<string, number>;
  };
  thumbnail(_: { id: string }): { picture: view.Picture };
  file(_: { id: string }): view.GameFile;
  delete(_: { id: string }): { whole: string };
  undelete(_: { whole: string }): object;
  import(file: Data): view.Reply & { device: string };
  identify(file: Data): { game: string | null };
  backup(_: { device: string }): { backup: string };

  friendChoices(): { choices: view.Choice[] };
  plan(_: { lines: string }): { request: object };
  invite(_: { lines: string }): view.Reply;
  invitation(_: { kind: string }): view.Invitation;
  welcome(): view.Welcome;
  greetings(): { actions: view.Action[] };
  pendingRequests(): {
    games: view.Followed[];
    reminders: view.Reminder[];
    requests: view.LiveRequest[];
  };
  /** src/store/live_sync.h describes the message. */
  updateLive(message: object): object;
  addLive(message: object): { id: string; game: string; invited: boolean };
  connection(_: { lost: boolean }): object;

  roomChoices(_: { game: string }): { choices: view.Choice[] };
  planRoom(_: { game: string; lines: string }): { request: object };
  /** Each takes what the server sent: src/store/room.h says what is added to the first. */
  room(state: object): RoomView;
  roomBoard(state: object): RoomBoard;

  /** `data` is the name of the open game's, if it has any. */
  job(): Bytes & { serial: number; data?: string };
  /** Does a slice of the job that is given, or else of the last one. Nothing else solves. */
  work(job: Partial<Data>): Bytes & { done: number; total: number; wants?: string };
  supply(data: GameData): object;
  /** What there is to show of an answer that is not yet whole. */
  glimpse(answer: Data): { chart?: view.Chart };
  accept(answer: Data): view.Reply;
}

export type Operation = keyof Operations;
export type Arguments<Name extends Operation> = Parameters<Operations[Name]>;

/** Every result lists the keys and values that must now be stored. `null` is a removal. */
export type Result<Name extends Operation> = ReturnType<Operations[Name]> & {
  writes: [string, string | null][];
};

interface Exports extends Record<Operation, () => number> {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(textLength: number, bytesLength: number): number;
}

/** The answer so far, which is whole when the fraction is 1. */
export interface Progress {
  answer: Uint8Array;
  fraction: number;
  /** The name of a game's data, without which the answer is of no use. */
  wants: string | undefined;
}

/** Without a job, it asks for more of the last one. */
export interface Request {
  job?: Uint8Array;
  data?: GameData | undefined;
}

/** It decides only how often a job reports, and never an answer. */
const REPORTING_MS = 200;

/** In C, a NUL would end the text early. */
function withoutNul(value: unknown): string {
  return String(value).replaceAll("\0", "\ufffd");
}

/** As src/core/arguments.h describes them. `fields` is an object, or an iterable of pairs. */
function listOf(fields: object, prefix = ""): string {
  const entries = !prefix && Symbol.iterator in fields ? fields : Object.entries(fields);
  let list = "";
  for (const [name, value] of entries as Iterable<[string, unknown]>) {
    if (!name || value === null || value === undefined || value instanceof Uint8Array) continue;
    if (typeof value === "object") list += listOf(value, `${prefix}${name}.`);
    else list += `${withoutNul(prefix + name)}\0${withoutNul(value)}\0`;
  }
  return list;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Engine {
  private constructor(
    private readonly wasm: Exports,
    /** For a Worker to run too. */
    readonly code: ArrayBuffer,
  ) {}

  /** From bytes rather than a stream, so that the server's content type does not matter. */
  static async start(bytes: ArrayBuffer): Promise<Engine> {
    const { instance } = await WebAssembly.instantiate(bytes);
    const wasm = instance.exports as unknown as Exports;
    wasm._initialize();
    return new Engine(wasm, bytes);
  }

  /** Throws the engine's own sentence when an operation fails. */
  call<Name extends Operation>(name: Name, ...[fields]: Arguments<Name>): Result<Name> {
    const list = new TextEncoder().encode(`${listOf(fields ?? {})}\0`);
    const { bytes } = (fields ?? {}) as Partial<Data>;
    const data = bytes instanceof Uint8Array ? bytes : [];
    const input = this.wasm.input(list.length, data.length);
    if (input === 0) throw new Error("Out of memory. Nothing was changed.");
    this.memory().set(list, input);
    this.memory().set(data, input + list.length);
    const start = this.wasm[name]();
    const output = this.memory().subarray(start, this.memory().indexOf(0, start));
    const result: Result<Name> & { error?: string } = JSON.parse(new TextDecoder().decode(output));
    if (result.error !== undefined) throw new Error(result.error);
    return result;
  }

  /** Begins a job, or goes on with the last one, until it is done or has progress to report. */
  work({ job, data }: Request): Progress {
    if (data) this.call("supply", data);
    const until = performance.now() + REPORTING_MS;
    let slice = this.call("work", job ? { bytes: job } : {});
    while (slice.done < slice.total && !slice.wants && performance.now() < until)
      slice = this.call("work", {});
    return { answer: this.bytes(slice), fraction: slice.done / slice.total, wants: slice.wants };
  }

  bytes({ address, size }: Bytes): Uint8Array {
    return this.memory().slice(address, address + size);
  }

  /** A view goes stale whenever the memory grows, so none is kept. */
  private memory(): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer);
  }
}
