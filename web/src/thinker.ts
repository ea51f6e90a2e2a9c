// Runs one job at a time in a Worker. An answer to any job but the latest is dropped.

import source from "worker.txt";
import type { Job } from "./view";
import type { Report, Request } from "./worker";

export interface Outcomes {
  answer(text: string): void;
  progress(fraction: number): void;
  failure(cause: string): void;
}

/** A Worker that is killed sends no event, so a long silence counts as its death. */
const SILENCE_MS: Record<Job, number> = { move: 6000, verdict: 30000 };

export class Thinker {
  private readonly script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  private worker: Worker | undefined;
  private revision = 0;
  private running: { job: Job; outcomes: Outcomes } | undefined;
  private watchdog = 0;

  constructor(private readonly engineBytes: ArrayBuffer) {}

  /** Starts the Worker ahead of need, so that the first reply is as quick as the rest. */
  warmUp(): void {
    if (this.worker) return;
    try {
      this.worker = new Worker(this.script);
    } catch {
      return; // start() reports it
    }
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.giveUp("It stopped with an error.");
    };
    this.send(this.engineBytes);
  }

  start(job: Job, saved: string, outcomes: Outcomes): void {
    this.cancel();
    this.warmUp();
    this.running = { job, outcomes };
    if (!this.worker) {
      this.giveUp("The browser would not start it.");
      return;
    }
    this.send({ revision: this.revision, saved });
    this.watch(job);
  }

  cancel(): void {
    // A move takes moments, but a verdict is worth interrupting.
    if (this.running?.job === "verdict") this.discardWorker();
    this.finish();
  }

  private send(request: Request): void {
    this.worker?.postMessage(request);
  }

  private hear(report: Report): void {
    const running = this.running;
    if (!running || report.revision !== this.revision) return;
    if ("failure" in report) {
      this.giveUp(report.failure);
    } else if ("answer" in report) {
      this.finish();
      running.outcomes.answer(report.answer);
    } else {
      this.watch(running.job);
      running.outcomes.progress(report.fraction);
    }
  }

  private watch(job: Job): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.giveUp("It did not answer."), SILENCE_MS[job]);
  }

  private giveUp(cause: string): void {
    const running = this.running;
    this.discardWorker();
    this.finish();
    running?.outcomes.failure(cause);
  }

  private finish(): void {
    clearTimeout(this.watchdog);
    this.running = undefined;
    this.revision++;
  }

  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
