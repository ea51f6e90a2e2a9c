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
  byId<HTMLInputElement>("move").addEventListener("keydown", ({ key, currentTarget }) => {
    const step = { ArrowLeft: "previous", ArrowRight: "next" }[key];
    if (step && !(currentTarget as HTMLInputElement).value && !byId("review").hidden) run(step);
  });
}
