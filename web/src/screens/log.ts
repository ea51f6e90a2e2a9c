// The one region where replies appear. Its habits come from listening with Orca: one new node for
// each reply, never two at once, and never the same text twice running. Only the box around
// it has a name, because in Firefox the region's own would be spoken before every reply.

import { html } from "../dom";

const GAP_MS = 150;
const LONGEST_HOLD_MS = 1000;
const MOST_ENTRIES = 100;

interface Entry {
  text: string;
  refused: boolean;
}

export class Log {
  private queue: Entry[] = [];
  private held: Entry | undefined;
  private holdTimer = 0;
  private gapTimer = 0;
  private count = 0;

  constructor(private readonly region: HTMLElement) {
    // Behind a modal dialog the region is inert and would not be spoken, so replies wait.
    document.addEventListener("close", () => this.waitFor(2 * GAP_MS), true);
  }

  say(text: string, refused = false): void {
    this.begin(text, refused);
    this.finish();
  }

  /** Starts a message. It is kept back briefly, so that a move and its answer are heard as one. */
  begin(text: string, refused = false): void {
    this.finish();
    this.held = { text, refused };
    this.holdTimer = window.setTimeout(() => this.finish(), LONGEST_HOLD_MS);
  }

  /** Adds to the message that is being kept back, or starts one. */
  extend(text: string): void {
    if (this.held) this.held.text = `${this.held.text} ${text}`.trim();
    else this.begin(text);
  }

  finish(): void {
    this.release();
    this.pump();
  }

  /** Empties the log, and lets a screen reader finish announcing the new screen. */
  reset(): void {
    this.release();
    this.queue = [];
    this.region.replaceChildren();
    this.waitFor(GAP_MS);
  }

  private release(): void {
    clearTimeout(this.holdTimer);
    if (this.held?.text) this.queue.push(this.held);
    this.held = undefined;
  }

  private waitFor(milliseconds: number): void {
    clearTimeout(this.gapTimer);
    this.gapTimer = window.setTimeout(() => {
      this.gapTimer = 0;
      this.pump();
    }, milliseconds);
  }

  private pump(): void {
    if (this.gapTimer || document.querySelector("dialog[open]")) return;
    const entry = this.queue.shift();
    if (!entry) return;
    const text = this.count++ % 2 ? `${entry.text}\u00a0` : entry.text;
    const node = html("p", entry.refused ? { class: "refused" } : {}, text);
    if (this.region.childElementCount >= MOST_ENTRIES) this.region.firstElementChild?.remove();
    this.region.append(node);
    // A long reply is shown from its start.
    this.region.parentElement?.scrollTo(0, node.offsetTop);
    this.waitFor(GAP_MS);
  }
}
