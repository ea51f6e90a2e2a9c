// A board that is only looked at.

import { svg } from "../dom";
import type { Picture } from "../engine/view";
import { coordinates, stillGrid } from "../grid/drawing";
import { stillNetwork } from "../network/drawing";
import { boundsOf, viewBoxOf } from "./shapes";

export function picture({ frame, spots }: Picture, labelled = false): SVGSVGElement {
  const font = Math.min(1.1, 0.045 * boundsOf(frame).size);
  const labels = labelled && frame.style !== "network" && coordinates(frame, font);
  const viewBox = viewBoxOf(frame, labels ? 1.3 * font : 0);
  return svg(
    "svg",
    { class: `board ${frame.style} still`, "aria-hidden": "true", viewBox },
    ...(frame.style === "network" ? stillNetwork(frame, spots) : stillGrid(frame, spots)),
    labels,
  );
}
