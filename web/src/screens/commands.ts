// Turns typing, buttons and menus into command lines for the engine.

import { byId } from "../dom";

type Run = (line: string) => void;

function listenToEntry(run: Run): void {
  const box = byId<HTMLInputElement>("move");
  // Safari ends a composition just before the Enter that ended it, and marks that key with 229.
  const COMPOSING_KEY = 229;
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === COMPOSING_KEY))
      event.preventDefault();
  });
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = box.value;
    box.value = "";
    run(line);
  });
  // Pressing the button leaves focus where it was, so a phone's keyboard neither opens nor closes.
  byId("submit").addEventListener("mousedown", (event) => event.preventDefault());
}

/** The second tap of a double tap must not land on a control that has just appeared or moved. */
function guardDoubleTaps(): void {
  let previous = "";
  document.addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest<HTMLElement>("button, a, summary, .place");
      const name =
        control?.dataset.command ?? control?.getAttribute("transform") ?? control?.id ?? "";
      if (control && event.detail > 1 && (name !== previous || name === "new")) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        previous = name;
      }
    },
    true,
  );
}

/** On a phone the buttons lie well below the board and the replies. */
function bringBoardIntoView(): void {
  const parts = document.querySelectorAll(".viewport, .log");
  if ([...parts].some((part) => part.getBoundingClientRect().top < 0))
    byId("seats").scrollIntoView();
}

export function listenForCommands(run: Run): void {
  const screen = byId("game");
  listenToEntry(run);
  guardDoubleTaps();
  screen.addEventListener("click", ({ target }) => {
    const control = (target as Element).closest<HTMLElement>("[data-command]");
    if (!control?.dataset.command) return;
    run(control.dataset.command);
    if (!control.closest("#panel-actions, #review")) bringBoardIntoView();
  });
  screen.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && "commands" in target.dataset) run(target.value);
  });
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.addEventListener("change", () => run(`goto ${scrubber.value}`));
  byId("look").addEventListener("click", () => {
    const [column, row] = ["look-column", "look-row"].map(
      (id) => byId<HTMLSelectElement>(id).value,
    );
    run(column || row ? `look ${column} ${row}` : "board");
    bringBoardIntoView();
  });
}
