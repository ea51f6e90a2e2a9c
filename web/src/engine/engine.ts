// The C engine, compiled to WebAssembly. apps/wasm is the other side.

import type {
  BlankBoards,
  Changes,
  Choice,
  Choices,
  GameFile,
  GameInfo,
  Group,
  Help,
  Invitation,
  LiveRequest,
  Picture,
  PrintedPuzzle,
  Printout,
  Reminder,
  Reply,
  Row,
  Shared,
  Standing,
  TaughtGame,
  WorksheetHeading,
} from "./view";

/** Where some bytes lie in the engine's memory, until its next call. */
export interface Bytes {
  address: number;
  size: number;
}

export interface Results {
  configure: object;
  start: object;
  resume: object;
  greet: Reply;
  play: Reply;
  look: Reply;
  follow: Reply | object;
  execute: Reply;
  choose: Reply;
  tidy: { fragment: string };
  link: Reply;
  reopen: Reply;
  import: Reply & { device: string };
  identify: { game: string | null };
  offer: Reply;

  catalogue: { games: GameInfo[] };
  progress: Standing;
  help: Help;
  draw: Changes;
  menu: { groups: Group[] };
  choices: Choices;
  share: Shared;
  printout: Printout;

  entries: { damaged: string[] };
  sort: object;
  oldRecord: object;
  oldTables: { tabState: string };
  rows: { rows: Row[]; totals: Record<string, number> };
  file: GameFile;
  thumbnail: { picture: Picture };
  delete: { whole: string };
  undelete: object;
  backup: { backup: string };

  friendChoices: { choices: Choice[] };
  plan: { record: string; side: string };
  invite: Reply;
  invitation: Invitation;
  pendingRequests: {
    games: { id: string; key?: string }[];
    reminders: Reminder[];
    requests: LiveRequest[];
  };
  news: object;
  addLive: { id: string; game: string; invited: boolean };
  server: object;
  connection: object;

  teaching: { games: TaughtGame[]; grades: string[] };
  beginWorksheet: WorksheetHeading & Bytes;
  /** The bytes are the next job's, until the worksheet is complete. */
  addToWorksheet: { puzzle?: PrintedPuzzle } & Partial<Bytes>;
  blankBoards: BlankBoards;

  job: Bytes & { serial: number };
  /** Does a job, and gives its answer. Nothing else solves. */
  work: Bytes;
  accept: Reply;
}

/** Every result lists the keys and values that must now be stored. `null` is a removal. */
export type Result<Name extends keyof Results> = Results[Name] & {
  writes: [string, string | null][];
};

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(length: number): number;
  call(): number;
}

export type Progress = (done: number, total: number) => void;

/** For text that the engine must not take for anything else. */
export function hex(value: string | Uint8Array): string {
  const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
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
  static async start(bytes: ArrayBuffer, progress: Progress = () => {}): Promise<Engine> {
    const { instance } = await WebAssembly.instantiate(bytes, { host: { progress } });
    const wasm = instance.exports as unknown as Exports;
    wasm._initialize();
    return new Engine(wasm, bytes);
  }

  /** Throws the engine's own sentence when an operation fails. */
  call<Name extends keyof Results>(name: Name, argument: string | Uint8Array = ""): Result<Name> {
    const encoder = new TextEncoder();
    const head = encoder.encode(`${name}\n`);
    // In C, a NUL would end the text early.
    const body =
      typeof argument === "string" ? encoder.encode(argument.replaceAll("\0", "\ufffd")) : argument;
    const input = this.wasm.input(head.length + body.length);
    if (input === 0) throw new Error("Out of memory. Nothing was changed.");
    this.memory().set(head, input);
    this.memory().set(body, input + head.length);
    const start = this.wasm.call();
    const output = this.memory().subarray(start, this.memory().indexOf(0, start));
    const result: Result<Name> & { error?: string } = JSON.parse(new TextDecoder().decode(output));
    if (result.error !== undefined) throw new Error(result.error);
    return result;
  }

  bytes({ address, size }: Bytes): Uint8Array {
    return this.memory().slice(address, address + size);
  }

  /** A view goes stale whenever the memory grows, so none is kept. */
  private memory(): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer);
  }
}
