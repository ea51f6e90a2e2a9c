// Has a worksheet's puzzles made, one job at a time, in a Worker of its own.

import { type Bytes, messageOf } from "../engine/engine";
import { Thinker } from "../engine/thinker";
import type { PrintedPuzzle, WorksheetHeading } from "../engine/view";
import type { Library } from "../store/library";

const NO_WORKER = "This browser will not run a background worker, which makes the puzzles.";

export interface MakerListener {
  progress(made: number, count: number): void;
  done(heading: WorksheetHeading, puzzles: PrintedPuzzle[]): void;
  failed(cause: string): void;
}

export class PuzzleMaker {
  private readonly thinker: Thinker;

  constructor(private readonly library: Library) {
    this.thinker = new Thinker(library.engine.code);
  }

  /** Throws the engine's sentence if the order is bad. */
  start(order: URLSearchParams, listener: MakerListener): void {
    const { engine } = this.library;
    const begun = engine.call("beginWorksheet", order);
    const puzzles: PrintedPuzzle[] = [];
    const answer = (bytes: Uint8Array): void => {
      try {
        const { puzzle, ...next } = engine.call("addToWorksheet", { bytes });
        if (puzzle) listener.progress(puzzles.push(puzzle), begun.count);
        if ("address" in next) work(next as Bytes);
        else listener.done(begun, puzzles);
      } catch (error) {
        listener.failed(messageOf(error));
      }
    };
    const work = (job: Bytes): void =>
      this.thinker.start(engine.bytes(job), {
        answer,
        failure: listener.failed,
        impossible: () => listener.failed(NO_WORKER),
        progress: () => {},
        retried: () => {},
      });
    work(begun);
  }

  stop(): void {
    this.thinker.cancel(true);
  }
}
