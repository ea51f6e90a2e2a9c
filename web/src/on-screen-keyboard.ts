// Keeps the board in view above a phone's keyboard.

import { byId } from "./dom";

/** Below this height, with the box focused, a keyboard is taken to be up. */
const CRAMPED_HEIGHT = 560;

export function makeRoomForKeyboard(): void {
  const box = byId("move");
  const adjust = (): void => {
    // On iOS only the visual viewport shrinks. Multiplying by its scale leaves out pinch zoom.
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const typing = document.activeElement === box && height < CRAMPED_HEIGHT;
    document.body.classList.toggle("typing", typing);
    document.body.style.setProperty("--visible-height", `${height}px`);
    if (typing) byId("viewport").scrollIntoView({ behavior: "instant" });
  };
  // Not on blur: the layout would shift under the very tap that took the focus.
  (visualViewport ?? window).addEventListener("resize", adjust);
}
