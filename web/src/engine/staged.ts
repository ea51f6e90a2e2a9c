// The page's engine: the starter at first, and the whole one once that is needed. Every input
// reaches an engine through a call, so making the same calls again brings another to the same state.

import { type Bytes, Engine, Omitted, type Result, type Results } from "./engine";

type Call = [name: keyof Results, argument: string | Uint8Array];

/** Lines wait for the whole engine, so a host that never answers must not be waited for. */
const LONGEST_FETCH_MS = 30_000;

export async function fetchEngine(
  file: string,
  signal: AbortSignal | null = null,
): Promise<ArrayBuffer> {
  const response = await fetch(file, { signal });
  if (!response.ok) throw new Error(`The file ${file} is missing (${response.status}).`);
  return response.arrayBuffer();
}

export class StagedEngine {
  private readonly calls: Call[] = [];
  private readonly listeners: (() => void)[] = [];
  /** Whether the starter was stopped in the middle of a call. */
  private spoilt = false;
  private loading: Promise<void> | undefined;

  private constructor(
    private running: Engine,
    /** The module that is running, for a Worker to run too. */
    public code: ArrayBuffer,
    public isWhole: boolean,
  ) {}

  static async start(code: ArrayBuffer, isWhole: boolean): Promise<StagedEngine> {
    return new StagedEngine(await Engine.start(code), code, isWhole);
  }

  /** May throw `Omitted`, and then counts as never made. See `withEngine` in later.ts. */
  call<Name extends keyof Results>(name: Name, argument: string | Uint8Array = ""): Result<Name> {
    if (this.spoilt) throw new Omitted();
    try {
      return this.running.call(name, argument);
    } catch (error) {
      this.spoilt = error instanceof Omitted;
      throw error;
    } finally {
      // Even a call that fails may leave a trace, such as what `repeat` says. Work leaves none.
      if (!this.isWhole && !this.spoilt && name !== "work") this.calls.push([name, argument]);
    }
  }

  bytes(at: Bytes): Uint8Array {
    return this.running.bytes(at);
  }

  /** Hears when the whole engine has taken over. */
  onWhole(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Changes to the whole engine. Until then, and if that fails, the starter goes on. */
  loadWhole(): Promise<void> {
    if (this.isWhole) return Promise.resolve();
    this.loading ??= this.fetchWhole().finally(() => {
      this.loading = undefined;
    });
    return this.loading;
  }

  /** Puts the starter back as it was before the call that it could not finish. */
  async repair(): Promise<void> {
    if (!this.spoilt) return;
    const fresh = await Engine.start(this.code);
    // The whole engine may have come first.
    if (this.spoilt) this.handOver(fresh);
  }

  private async fetchWhole(): Promise<void> {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), LONGEST_FETCH_MS);
    const code = await fetchEngine(ENGINE_FILE, patience.signal);
    this.handOver(await Engine.start(code));
    this.code = code;
    this.isWhole = true;
    this.calls.length = 0;
    for (const listener of this.listeners) listener();
  }

  private handOver(next: Engine): void {
    for (const call of this.calls)
      try {
        next.call(...call);
      } catch {
        // It failed the first time too, and was dealt with then.
      }
    this.running = next;
    this.spoilt = false;
  }
}
