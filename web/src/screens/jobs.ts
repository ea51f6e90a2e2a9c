// Has the session's job done, and keeps typed lines in order while a quick one is under way.

import { byId } from "../dom";
import { preloadData } from "../engine/game-data";
import type { Job } from "../engine/view";
import { WorkerClient } from "../engine/worker-client";
import { notify } from "../notices";
import { engine } from "../store/library";
import { showChart } from "./chart";

const WATCHING_PACE_MS = 1600;
/** How long lines wait for the coach's answer to an earlier one. After that they go first. */
const LONGEST_WAIT_MS = 1000;

export interface JobListener {
  answer(bytes: Uint8Array): void;
  say(message: string): void;
}

export class Jobs {
  readonly worker = new WorkerClient(engine);
  private current: { serial: number; job: Job } | undefined;
  private timer = 0;
  /** Set while an answer is worth waiting for. */
  private held: (() => void)[] | undefined;

  constructor(private readonly listener: JobListener) {}

  /** Whether the session's job is one that is not yet under way. */
  isNew(job: Job | undefined): boolean {
    const { current } = this;
    return engine.call("job").serial !== current?.serial || job?.for !== current.job.for;
  }

  /** Starts the session's job, unless that very job is under way. */
  follow(job: Job | undefined): void {
    if (job && !this.isNew(job)) return;
    const { serial, data, ...at } = engine.call("job");
    if (data) preloadData(data);
    // What was being worked out to be shown may now have been asked for.
    if (job && serial === this.current?.serial) {
      this.current.job = job;
      return;
    }
    const held = this.held ?? [];
    this.stop();
    if (job) this.begin(serial, job, engine.bytes(at));
    for (const action of held) this.inTurn(action);
  }

  /** Does something now, or once the coach has answered what was asked before it. */
  inTurn(action: () => void): void {
    if (this.held) this.held.push(action);
    else action();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.worker.cancel();
    byId("working").hidden = true;
    this.current = undefined;
    this.held = undefined;
  }

  private begin(serial: number, job: Job, bytes: Uint8Array): void {
    this.current = { serial, job };
    if (job.for === "question" && !job.paced) this.held = [];
    if (job.paced) this.after(WATCHING_PACE_MS, () => this.work(bytes));
    else this.work(bytes);
  }

  /** Replaces whatever was due. */
  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, milliseconds);
  }

  private stopWaiting(): void {
    const held = this.held ?? [];
    this.held = undefined;
    byId("working").hidden = false;
    if (held.length === 0) this.listener.say("Still working on that. Cancel stops it.");
    for (const action of held) this.inTurn(action);
  }

  private work(bytes: Uint8Array): void {
    if (this.held) this.after(LONGEST_WAIT_MS, () => this.stopWaiting());
    this.worker.start(bytes, {
      answer: (answer) => {
        this.current = undefined;
        byId("working").hidden = true;
        this.listener.answer(answer);
      },
      failure: (cause) => {
        this.stop();
        this.listener.say(
          `The computer could not work that out. ${cause} Choose status to try again.`,
        );
      },
      progress: ({ answer, fraction }) => {
        const { chart } = engine.call("glimpse", { bytes: answer });
        if (chart) showChart(chart);
        byId("working").hidden = false;
        byId<HTMLProgressElement>("progress").value = fraction;
      },
      notice: notify,
    });
  }
}
