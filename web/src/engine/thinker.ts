// Runs one job at a time in a Worker. An answer to any job but the latest is dropped.

import source from "worker.txt";
import type { Report, Request } from "./worker";

export interface Outcomes {
  answer(bytes: Uint8Array): void;
  progress(fraction: number): void;
  /** A Worker has failed or is silent, and the job has been given to another. */
  retried(): void;
  /** Workers start, but each has failed at this job. */
  failure(cause: string): void;
  /** No Worker can run here at all. */
  impossible(): void;
}

interface Running {
  request: Request;
  outcomes: Outcomes;
  since: number;
  patience: number;
  failures: number;
}

/** A Worker that is killed sends no event, so after a long silence another is started beside it. */
const FIRST_PATIENCE_MS = 6000;
const MOST_FAILURES = 3;
/** A cancelled job that has run for less than this is left to finish, and keeps its Worker. */
const WORTH_STOPPING_MS = 250;

export class Thinker {
  private readonly script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** One, except while a silent one is being given more time. */
  private readonly workers = new Set<Worker>();
  private anyHasStarted = false;
  private impossible = false;
  private revision = 0;
  private running: Running | undefined;
  private watchdog = 0;

  constructor(private readonly code: ArrayBuffer) {}

  /** Starts the Worker ahead of need, so that the first reply is as quick as the rest. */
  warmUp(): void {
    if (this.workers.size === 0) this.hire();
  }

  start(job: Uint8Array, outcomes: Outcomes): void {
    this.cancel(false);
    const request = { revision: ++this.revision, job };
    const since = performance.now();
    this.running = { request, outcomes, since, patience: FIRST_PATIENCE_MS, failures: 0 };
    this.assign([...this.workers][0] ?? this.hire());
  }

  /** `long` says that the job is worth interrupting, however lately it began. */
  cancel(long: boolean): void {
    const { running } = this;
    if (running && (long || performance.now() - running.since > WORTH_STOPPING_MS))
      this.dismissAllBut();
    this.finish();
  }

  private hire(): Worker | undefined {
    if (this.impossible) return undefined;
    let worker: Worker;
    try {
      worker = new Worker(this.script);
    } catch {
      this.impossible = true;
      return undefined;
    }
    this.workers.add(worker);
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(worker, data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.replace(worker, "It stopped with an error.");
    };
    worker.postMessage(this.code);
    return worker;
  }

  private assign(worker: Worker | undefined): void {
    const { running } = this;
    if (!running) return;
    if (!worker) {
      this.finish();
      running.outcomes.impossible();
      return;
    }
    worker.postMessage(running.request);
    this.watch(running);
  }

  private hear(worker: Worker, report: Report): void {
    const { running } = this;
    if (report === "ready") this.anyHasStarted = true;
    else if ("failure" in report) this.replace(worker, report.failure);
    else if (!running || report.revision !== this.revision) return;
    else if ("fraction" in report) {
      this.dismissAllBut(worker);
      this.watch(running);
      running.outcomes.progress(report.fraction);
    } else {
      this.dismissAllBut(worker);
      this.finish();
      running.outcomes.answer(report.answer);
    }
  }

  private watch(running: Running): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => {
      running.patience *= 2;
      running.outcomes.retried();
      this.assign(this.hire());
    }, running.patience);
  }

  private replace(worker: Worker, cause: string): void {
    const { running } = this;
    if (!this.workers.delete(worker)) return;
    worker.terminate();
    if (!running) return;
    const givingUp = ++running.failures === MOST_FAILURES;
    this.impossible = givingUp && !this.anyHasStarted;
    if (givingUp && !this.impossible) {
      this.finish();
      running.outcomes.failure(cause);
      return;
    }
    if (this.anyHasStarted) running.outcomes.retried();
    this.assign(this.hire());
  }

  private finish(): void {
    clearTimeout(this.watchdog);
    this.running = undefined;
  }

  private dismissAllBut(kept?: Worker): void {
    for (const worker of this.workers)
      if (worker !== kept && this.workers.delete(worker)) worker.terminate();
  }
}
