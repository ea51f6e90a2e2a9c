// Has one job at a time done in a Worker. The Worker does a few slices for each request, so a job
// is cancelled, or paused in a hidden tab, by asking for no more, and the Worker keeps its tables.

import source from "worker.txt";
import { type Engine, type GameData, messageOf, type Progress, type Request } from "./engine";
import { loadData } from "./game-data";
import type { Report } from "./worker";

export interface WorkListener {
  answer(bytes: Uint8Array): void;
  failure(cause: string): void;
  progress?(progress: Progress): void;
  /** Something that the person may want to know, though the job goes on. */
  notice?(message: string): void;
}

interface Running {
  job: Uint8Array;
  listener: WorkListener;
  begun: boolean;
  failures: number;
  /** What the job has asked for, until it has been sent. */
  data?: GameData | "loading" | undefined;
}

const MOST_FAILURES = 3;
const REPLACED =
  "The computer's background worker failed or is slow, so another has been started. Your game is safe.";
const NO_DATA = "A file that this game needs could not be downloaded. Check your connection.";
const NO_WORKER =
  "This browser will not run a background worker, so the page does the computer's work itself, and may pause while it does.";

export class WorkerClient {
  private readonly script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  private worker: Worker | undefined;
  private anyHasStarted = false;
  private noneCanStart = false;
  private running: Running | undefined;
  /** The job of the request that is not yet answered. It may have been cancelled since. */
  private awaited: Running | undefined;
  /** A Worker that is killed sends no event, so a long silence counts as a failure. */
  private patienceMs = 6000;
  private watchdog = 0;

  constructor(private readonly engine: Engine) {
    document.addEventListener("visibilitychange", () => this.request());
  }

  /** Starts the Worker ahead of need, so that the first reply is as quick as the rest. */
  warmUp(): void {
    if (this.worker || this.noneCanStart) return;
    try {
      this.worker = new Worker(this.script);
    } catch {
      this.noneCanStart = true;
      return;
    }
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail("It stopped with an error.");
    };
    this.worker.postMessage(this.engine.code);
  }

  /** Cancels the job before. */
  start(job: Uint8Array, listener: WorkListener): void {
    this.running = { job, listener, begun: false, failures: 0 };
    this.request();
  }

  cancel(): void {
    this.running = undefined;
  }

  private request(): void {
    const { running } = this;
    if (!running || this.awaited || running.data === "loading" || document.hidden) return;
    const request: Request = running.begun ? {} : { job: running.job, data: running.data };
    running.begun = true;
    running.data = undefined;
    this.awaited = running;
    this.warmUp();
    if (this.worker) {
      this.worker.postMessage(request);
      this.watchdog = window.setTimeout(() => {
        this.patienceMs *= 2;
        this.replaceWorker();
      }, this.patienceMs);
    } else {
      if (request.job) running.listener.notice?.(NO_WORKER);
      setTimeout(() => this.hear(this.workHere(request)));
    }
  }

  private workHere(request: Request): Report {
    try {
      return this.engine.work(request);
    } catch (error) {
      return { failure: messageOf(error) };
    }
  }

  private hear(report: Report): void {
    if (report === "ready") this.anyHasStarted = true;
    else if ("failure" in report) this.fail(report.failure);
    else this.advance(report);
  }

  private advance(progress: Progress): void {
    const running = this.awaited === this.running ? this.running : undefined;
    const whole = progress.fraction === 1;
    clearTimeout(this.watchdog);
    this.awaited = undefined;
    if (running && progress.wants) return void this.restartWith(progress.wants, running);
    if (running && whole) this.cancel();
    this.request();
    if (whole) running?.listener.answer(progress.answer);
    else running?.listener.progress?.(progress);
  }

  /** The Worker is free meanwhile, so a job that takes this one's place does not wait. */
  private async restartWith(name: string, running: Running): Promise<void> {
    running.data = "loading";
    const bytes = await loadData(name).catch(() => undefined);
    if (running !== this.running) return;
    if (bytes) {
      running.data = { name, bytes: new Uint8Array(bytes) };
      running.begun = false;
      this.request();
    } else {
      this.cancel();
      running.listener.failure(NO_DATA);
    }
  }

  private fail(cause: string): void {
    const { running } = this;
    if (running && ++running.failures >= MOST_FAILURES) {
      if (this.anyHasStarted || this.noneCanStart) {
        this.cancel();
        running.listener.failure(cause);
      } else {
        this.noneCanStart = true;
      }
    }
    this.replaceWorker();
  }

  private replaceWorker(): void {
    clearTimeout(this.watchdog);
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.worker = this.awaited = undefined;
    if (!this.running) return;
    this.running.begun = false;
    if (this.anyHasStarted) this.running.listener.notice?.(REPLACED);
    this.request();
  }
}
