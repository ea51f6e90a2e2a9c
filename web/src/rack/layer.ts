// A rack on the screen: a grid whose pieces fall into place.

import { boundsOf, centreOf } from "../board/shapes";
import type { Place } from "../engine/view";
import { GridLayer, type Motion } from "../grid/layer";

/** For a fall of one unit. Time grows as the root of the distance. */
const FALL_MS = 120;

export class RackLayer extends GridLayer {
  /** Where a disc would come to rest in a column; or if that is full, its top square. */
  landingIn(column: number): Place | undefined {
    const squares = this.places.filter(({ from }) => from % this.columns === column);
    return squares.find(({ taken }) => !taken) ?? squares.at(-1);
  }

  protected entranceOf(place: Place): Motion {
    const height = centreOf(place)[1] + 1;
    const raised = (by: number): string =>
      `translateY(${(-100 * by) / boundsOf(this.frame).size}%)`;
    return {
      duration: FALL_MS * Math.sqrt(height),
      keyframes: [
        { transform: raised(height), opacity: 0, easing: "cubic-bezier(.33, 0, .67, .33)" },
        { opacity: 1, offset: 0.1 },
        { transform: raised(0), offset: 0.72, easing: "ease-out" },
        { transform: raised(0.04 * height), offset: 0.86, easing: "ease-in" },
        { transform: raised(0), opacity: 1 },
      ],
    };
  }
}
