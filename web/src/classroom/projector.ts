// The game screen at the size of a wall. A class does the work, so it needs no Fullscreen API.

import { catchBack } from "../back";
import { button, byId } from "../dom";
import { refocus } from "../focus";

const exit = button("Leave projector", leave, { id: "leave-projector" });

function isProjecting(): boolean {
  return document.body.classList.contains("projector");
}

function leave(): void {
  if (!isProjecting()) return;
  document.body.classList.remove("projector");
  exit.remove();
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  refocus(byId("open-menu"));
}

export function project(): void {
  document.body.classList.add("projector");
  byId("open-menu").before(exit);
  catchBack();
  // An iPhone has no such function, and a frame may not be allowed it.
  document.documentElement.requestFullscreen?.().catch(() => {});
  // The button's name tells a listener what has changed, and how to undo it.
  if (!document.querySelector("dialog[open]")) exit.focus();
}

addEventListener("hashchange", leave);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());
document.addEventListener("keydown", (event) => {
  const taken = event.defaultPrevented || document.querySelector("dialog[open]");
  if (event.key === "Escape" && !taken) leave();
});
