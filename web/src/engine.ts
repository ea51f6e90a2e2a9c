// The C engine, compiled to WebAssembly. apps/wasm/exports.c is the other side.

import type { GameInfo, Reply, Shared, View } from "./view";

interface Results {
  catalogue: { games: GameInfo[] };
  start: object;
  restore: object;
  identify: { game: string };
  configure: object;
  view: { view: View };
  greet: Reply;
  execute: Reply;
  load: Reply;
  reopen: Reply;
  link: Reply;
  accept: Reply;
  work: { answer: string };
  share: Shared;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(length: number): number;
  call(): number;
}

export type Progress = (done: number, total: number) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Engine {
  private constructor(private readonly wasm: Exports) {}

  /** From bytes rather than a stream, so that the server's content type does not matter. */
  static async start(bytes: ArrayBuffer, progress: Progress = () => {}): Promise<Engine> {
    // The C library links these for its formatting, and never calls them.
    const unused = (): number => 0;
    const { instance } = await WebAssembly.instantiate(bytes, {
      host: { progress },
      wasi_snapshot_preview1: { fd_close: unused, fd_seek: unused, fd_write: unused },
    });
    const wasm = instance.exports as unknown as Exports;
    wasm._initialize();
    return new Engine(wasm);
  }

  /** Throws the engine's own sentence when an operation fails. */
  call<Name extends keyof Results>(name: Name, argument: string | Uint8Array = ""): Results[Name] {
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
    const result: Results[Name] & { error?: string } = JSON.parse(new TextDecoder().decode(output));
    if (result.error !== undefined) throw new Error(result.error);
    return result;
  }

  /** A view goes stale whenever the memory grows, so none is kept. */
  private memory(): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer);
  }
}
