// Has the session's job done, and keeps typed lines in order while a quick one is under way.

import { type Engine, messageOf } from "../engine/engine";
import type { Thinker } from "../engine/thinker";
import type { Job } from "../engine/view";
import { notify } from "../notices";
import { showProgress } from "./panel";

const WATCHING_PACE_MS = 1600;
/** How long lines wait for the coach's answer to an earlier one. After that they go first. */
const LONGEST_WAIT_MS = 1000;

export interface JobListener {
  answer(bytes: Uint8Array): void;
  say(message: string): void;
}

export class Jobs {
  private current: { serial: number; job: Job } | undefined;
  private timer = 0;
  /** Set while an answer is worth waiting for. */
  private held: (() => void)[] | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly thinker: Thinker,
    private readonly listener: JobListener,
  ) {}

  warmUp(): void {
    this.thinker.warmUp();
  }

  /** Whether the session's job is one that is not yet under way. */
  isNew(job: Job | undefined): boolean {
    const { current } = this;
    return this.engine.call("job").serial !== current?.serial || job?.for !== current.job.for;
  }

  /** Starts the session's job, unless that very job is under way. */
  follow(job: Job | undefined): void {
    if (job && !this.isNew(job)) return;
    const { serial, ...at } = this.engine.call("job");
    // What was being worked out to be shown may now have been asked for.
    if (job && serial === this.current?.serial) {
      this.current.job = job;
      return;
    }
    const held = this.held ?? [];
    this.stop();
    if (job) this.begin(serial, job, this.engine.bytes(at));
    for (const action of held) this.inTurn(action);
  }

  /** Does something now, or once the coach has answered what was asked before it. */
  inTurn(action: () => void): void {
    if (this.held) this.held.push(action);
    else action();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.thinker.cancel(this.current?.job.long ?? false);
    this.current = undefined;
    this.held = undefined;
  }

  private begin(serial: number, job: Job, bytes: Uint8Array): void {
    this.current = { serial, job };
    if (job.for === "question" && !job.long && !job.paced) this.held = [];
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
    if (held.length === 0) this.listener.say("Still working on that. Cancel stops it.");
    for (const action of held) this.inTurn(action);
  }

  private work(bytes: Uint8Array): void {
    const answer = (result: Uint8Array): void => {
      this.current = undefined;
      this.listener.answer(result);
    };
    const failure = (cause: string): void => {
      this.stop();
      this.listener.say(
        `The computer could not work that out. ${cause} Choose status to try again.`,
      );
    };
    if (this.held) this.after(LONGEST_WAIT_MS, () => this.stopWaiting());
    showProgress(0);
    this.thinker.start(bytes, {
      answer,
      failure,
      progress: showProgress,
      retried: () =>
        notify(
          "The computer's background worker failed or is slow, so another has been started. Your game is safe.",
        ),
      impossible: () => {
        notify(
          "This browser will not run a background worker, so the page does the computer's work itself, and may pause while it does.",
        );
        // After the present reply has been shown.
        this.after(0, () => {
          try {
            answer(this.engine.bytes(this.engine.call("work", { bytes })));
          } catch (error) {
            failure(messageOf(error));
          }
        });
      },
    });
  }
}
