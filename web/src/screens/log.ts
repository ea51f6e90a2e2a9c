// The live region where replies appear. So that Orca speaks each of them, a reply is one new node,
// two are never added at once, and the same text never comes twice running. The region has no name,
// because Firefox would speak it before every reply; the box around it has one.

import { byId, html, setText } from "../dom";
import type { Reply } from "../engine/view";

const GAP_MS = 150;
const LONGEST_HOLD_MS = 1000;
const MOST_ENTRIES = 100;

type Entry = Pick<Reply, "reply" | "caption" | "refused">;

function paragraphOf({ reply, refused }: Entry): HTMLElement {
  const node = html("p");
  let seen = false;
  for (const [i, part] of reply.entries()) {
    const isAside = i % 2 === 1 && part !== " ";
    // Until something is seen, a space is hidden too, or it would indent the line.
    const hidden: number = isAside ? part.length : seen ? 0 : part.search(/\S|$/);
    if (hidden > 0) node.append(html("span", { class: "aside" }, part.slice(0, hidden)));
    node.append(part.slice(hidden));
    seen ||= hidden < part.length;
  }
  node.className = !seen ? "unseen" : refused ? "refused" : "";
  return node;
}

export class Log {
  private readonly region = byId("log");
  private readonly caption = byId("caption");
  /** It shows the latest reply, and unfolds to show the earlier ones. */
  private readonly box = byId("replies");
  private queue: Entry[] = [];
  private held: Entry | undefined;
  private holdTimer = 0;
  private gapTimer = 0;
  private count = 0;

  constructor() {
    // Behind a modal dialog the region is inert and would not be spoken, so replies wait.
    document.addEventListener("close", () => this.waitFor(2 * GAP_MS), true);
    byId("unfold").onclick = () => this.unfold(!this.box.matches(".unfolded"));
    const watcher = new ResizeObserver(() => this.offerScrolling());
    for (const part of [this.box, ...this.box.children]) watcher.observe(part);
  }

  say(text: string, refused = false): void {
    this.begin({ reply: [text], caption: "", refused });
    this.finish();
  }

  /** Starts a message. It is kept back briefly, so that a move and its answer are heard as one. */
  begin(entry: Entry): void {
    this.finish();
    this.held = { ...entry };
    this.holdTimer = window.setTimeout(() => this.finish(), LONGEST_HOLD_MS);
  }

  /** Adds to the message that is being kept back, or starts one. */
  extend(entry: Entry): void {
    const { held } = this;
    if (!held) this.begin(entry);
    if (!held || !entry.reply.join("")) return;
    held.caption = entry.caption || held.caption;
    // A part between the two keeps every second one an aside.
    held.reply = [...held.reply, held.reply.join("") ? " " : "", ...entry.reply];
  }

  finish(): void {
    clearTimeout(this.holdTimer);
    if (this.held?.reply.join("")) this.queue.push(this.held);
    this.held = undefined;
    this.pump();
  }

  /** For a moment that is not spoken: its caption replaces all that was in view. */
  showOnly(caption: string): void {
    this.region.lastElementChild?.setAttribute("class", "unseen");
    setText(this.caption, caption);
  }

  /** Empties the log, and lets a screen reader finish announcing the new screen. */
  reset(): void {
    this.held = undefined;
    this.queue = [];
    this.region.replaceChildren();
    this.caption.replaceChildren();
    this.waitFor(GAP_MS);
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
    const node = paragraphOf(entry);
    if (this.count++ % 2) node.append("\u00a0");
    node.normalize();
    if (this.region.childElementCount >= MOST_ENTRIES) this.region.firstElementChild?.remove();
    this.region.append(node);
    setText(this.caption, entry.caption);
    this.showLatest(node);
    this.waitFor(GAP_MS);
  }

  /** A long reply is shown from its start. */
  private showLatest(node: HTMLElement): void {
    if (this.box.matches(".unfolded")) this.unfold(false);
    requestAnimationFrame(() => {
      const below = node.offsetTop + node.offsetHeight - this.box.clientHeight;
      const isBlank = node.matches(".unseen") && !this.caption.textContent;
      this.box.scrollTop = isBlank ? 0 : Math.min(node.offsetTop, Math.max(0, below));
    });
  }

  /** It is a Tab stop only while it has something to scroll. */
  private offerScrolling(): void {
    if (this.box.scrollHeight > this.box.clientHeight) this.box.tabIndex = 0;
    else if (document.activeElement !== this.box) this.box.removeAttribute("tabindex");
  }

  private unfold(open: boolean): void {
    byId("unfold").setAttribute("aria-expanded", String(open));
    this.box.classList.toggle("unfolded", open);
    this.box.scrollTop = open ? this.box.scrollHeight : 0;
    this.offerScrolling();
  }
}
