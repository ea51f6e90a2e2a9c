// The box around the log. It shows the latest reply, and unfolds to show the earlier ones.

import { byId } from "../dom";

export class Replies {
  private readonly box = byId("replies");
  private readonly toggle = byId("unfold");

  constructor() {
    this.toggle.addEventListener("click", () => this.unfold(!this.isUnfolded()));
    const watcher = new ResizeObserver(() => this.offerScrolling());
    for (const part of [this.box, ...this.box.children]) watcher.observe(part);
  }

  /** A long reply is shown from its start. */
  showLatest(node: HTMLElement): void {
    if (this.isUnfolded()) this.unfold(false);
    requestAnimationFrame(() => {
      const below = node.offsetTop + node.offsetHeight - this.box.clientHeight;
      this.box.scrollTop = Math.min(node.offsetTop, Math.max(0, below));
    });
  }

  /** It is a Tab stop only while it has something to scroll. */
  private offerScrolling(): void {
    if (this.box.scrollHeight > this.box.clientHeight) this.box.tabIndex = 0;
    else if (document.activeElement !== this.box) this.box.removeAttribute("tabindex");
  }

  private isUnfolded(): boolean {
    return this.toggle.getAttribute("aria-expanded") === "true";
  }

  private unfold(open: boolean): void {
    this.toggle.setAttribute("aria-expanded", String(open));
    this.box.classList.toggle("unfolded", open);
    this.box.scrollTop = open ? this.box.scrollHeight : 0;
    this.offerScrolling();
  }
}
