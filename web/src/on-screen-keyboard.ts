// Keeps the board in view above a phone's keyboard.

import { byId } from "./dom";

/** A window that loses this much height and none of its width has a keyboard over it. */
const KEYBOARD_PIXELS = 120;

export function makeRoomForKeyboard(): void {
  const box = byId("move");
  let full = { width: innerWidth, height: innerHeight };
  const adjust = (): void => {
    // On iOS only the visual viewport shrinks. Multiplying by its scale leaves out pinch zoom.
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const inBox = document.activeElement === box && matchMedia("(pointer: coarse)").matches;
    const typing = inBox && innerWidth === full.width && height < full.height - KEYBOARD_PIXELS;
    if (innerWidth !== full.width || height > full.height || !inBox)
      full = { width: innerWidth, height };
    document.body.classList.toggle("typing", typing);
    document.body.style.height = typing ? `${height}px` : "";
    if (typing) scrollTo(0, 0);
  };
  // Not on blur: the layout would shift under the very tap that took the focus.
  (visualViewport ?? window).addEventListener("resize", adjust);
}
