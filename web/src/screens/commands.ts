// Turns buttons and the review's slider into lines for the engine.

import { byId, closeDialogs } from "../dom";
import { listenToEntry } from "./entry";

export interface Runner {
  /** What a button stands for, which may be a dialog. */
  run(command: string): void;
  type(line: string): void;
  /** Shows what a line does, and says nothing. */
  glance(line: string): void;
}

export function listenForCommands({ run, type, glance }: Runner): void {
  listenToEntry(type);
  document.addEventListener("click", ({ target }) => {
    const command = (target as Element).closest<HTMLElement>("[data-command]")?.dataset.command;
    if (!command) return;
    closeDialogs();
    run(command);
  });
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.addEventListener("input", () => glance(`goto ${scrubber.value}`));
  scrubber.addEventListener("change", () => run(`goto ${scrubber.value}`));
  // In a review the arrows step, unless they already mean something where they were pressed.
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const target = event.target as HTMLInputElement;
    const taken =
      event.defaultPrevented ||
      event.altKey ||
      target.closest("dialog") ||
      (target.matches("input") && target.value);
    if (step && !taken && byId("review").offsetParent) run(step);
  });
}
