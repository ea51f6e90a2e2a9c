// Dropping a disc: a tap, a click or Enter anywhere in a column stands for the square where it would
// land. The arrows still walk every square.

import type { Change } from "../board/layer";
import { centreOf, circle, type Point, path } from "../board/shapes";
import { svg } from "../dom";
import type { BoardChanges, Place } from "../engine/view";
import { GridInput } from "../grid/input";
import { disc } from "./drawing";
import type { RackLayer } from "./layer";

export class RackInput extends GridInput<RackLayer> {
  private editing = false;

  update(changes: BoardChanges, change: Change): void {
    super.update(changes, change);
    this.editing = changes.editing;
    this.show();
  }

  pressKey(event: KeyboardEvent, point: number, place?: Place): boolean {
    return super.pressKey(event, point, place && this.meantBy(place));
  }

  /** The room above the rack and the letters below it belong to their columns. */
  placeUnder(at: Point): Place | undefined {
    const square = this.layer.placeAt(at);
    return square ? this.meantBy(square) : this.layer.landingIn(Math.floor(at[0] / 2));
  }

  tap(at: Point): void {
    const place = this.placeUnder(at);
    if (place) this.tapPlace(place);
    else this.pick(-1);
  }

  tapPlace(place: Place): void {
    super.tapPlace(this.meantBy(place));
  }

  protected shapes(): SVGElement[] {
    const { layer, unconfirmed, focused } = this;
    const aim = unconfirmed ?? this.hovered;
    // A disc may have landed there since.
    const at = aim ? centreOf(aim) : focused;
    const landing = at && this.placeUnder(at);
    const shapes: SVGElement[] = [];
    if (landing?.marks.includes("open")) {
      const [x, y] = centreOf(landing);
      const kind = unconfirmed ? "ghost preview" : "ghost";
      shapes.push(
        path("chute", [x, 1], `V${y}`),
        svg("g", { class: kind }, ...disc(layer.mover, [x, y])),
      );
    }
    if (focused)
      shapes.push(circle("focus-back", focused, 0.92), circle("focus-ring", focused, 0.92));
    return shapes;
  }

  /** In the editor a disc stands for itself, so that it can be taken out. */
  private meantBy(place: Place): Place {
    if (this.editing && place.taken) return place;
    return this.layer.landingIn(place.from % this.layer.columns) ?? place;
  }
}
