// The one region where replies appear. Its habits come from listening with Orca: one new node for
// each reply, never two at once, and never the same text twice running. Only the box around
// it has a name, because in Firefox the region's own would be spoken before every reply.

import { html } from "./dom";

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
    this.release();
    if (text) this.queue.push({ text, refused });
    this.pump();
  }

  /** Keeps a message back briefly, so that a move and its answer are heard as one. */
  hold(text: string): void {
    this.say("");
    if (!text) return;
    this.held = { text, refused: false };
    this.holdTimer = window.setTimeout(() => this.say(""), LONGEST_HOLD_MS);
  }

  /** Says `text` together with any message being held. */
  complete(text: string): void {
    if (this.held) this.held.text += ` ${text}`;
    this.say(this.held ? "" : text);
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
    if (this.held) this.queue.push(this.held);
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
