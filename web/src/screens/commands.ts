// Turns buttons and the review's slider into lines for the engine.

import { byId, closeDialogs } from "../dom";
import { listenToEntry } from "./entry";

export interface Runner {
  /** What a button stands for, which may be a dialog. */
  run(command: string): void;
  type(line: string): void;
  /** Shows what a line does, and says nothing. */
  preview(line: string): void;
}

/** Whether a key already means something where it was pressed. */
function isTaken(event: KeyboardEvent): boolean {
  const target = event.target as HTMLInputElement;
  const inText = target.matches("input") && target.value !== "";
  return event.defaultPrevented || event.altKey || inText || target.closest("dialog") !== null;
}

function undoKeyOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}

export function listenForCommands({ run, type, preview }: Runner): void {
  listenToEntry(type);
  document.addEventListener("click", ({ target }) => {
    const command = (target as Element).closest<HTMLElement>("[data-command]")?.dataset.command;
    if (!command) return;
    closeDialogs();
    run(command);
  });
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.addEventListener("input", () => preview(`goto ${scrubber.value}`));
  scrubber.addEventListener("change", () => run(`goto ${scrubber.value}`));
  document.addEventListener("keydown", (event) => {
    const command = undoKeyOf(event);
    if (!command || isTaken(event) || !byId("bar").querySelector("[data-command=undo]")) return;
    if (!byId("bar").offsetParent) return;
    event.preventDefault();
    run(command);
  });
  // In a review the arrows step, unless they already mean something where they were pressed.
  document.addEventListener("keydown", (event) => {
    // While a mistake is being tried, `next` would go to the next one.
    const trying = byId("game").dataset.panel === "try";
    const forward = trying ? `goto ${scrubber.valueAsNumber + 1}` : "next";
    const step = { ArrowLeft: "previous", ArrowRight: forward }[event.key];
    if (step && !isTaken(event) && byId("review").offsetParent) run(step);
  });
}
