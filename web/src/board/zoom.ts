// Zooming a large board by button, pinch or Ctrl and the wheel, and pointing to what is out of sight.

import { byId, setAttribute } from "../dom";
import type { Layer } from "./layer";
import { boundsOf, clamp, type Point } from "./shapes";

/** Pixels to a unit of the board. A place is two units wide. */
const UNIT = { tooSmallToTouch: 10, cramped: 20, comfortable: 26, largest: 44 };
/** What lies nearer than this to the viewport's edge is not in sight. */
const MARGIN_PIXELS = 26;

export class Zoom {
  private scale = 1;
  private width = 0;
  private pinchDistance = 0;
  /** A tap has zoomed in, for one move. */
  private aiming = false;
  private layer: Layer | undefined;
  /** Where the button zooms in to: the person's own last move. */
  private interest: Point | undefined;
  private unseen: Point | undefined;
  private readonly button = byId("zoom");
  private readonly signpost = byId("signpost");
  private readonly viewport = byId("viewport");

  constructor() {
    const { viewport } = this;
    this.button.addEventListener("click", () => {
      this.zoomTo(this.scale === 1 ? Math.max(1.6, UNIT.comfortable / this.unit()) : 1);
      if (this.interest) this.reveal(this.interest);
    });
    this.signpost.addEventListener("click", () => this.unseen && this.reveal(this.unseen));
    viewport.addEventListener("scroll", () => this.pointTo(this.unseen));
    for (const kind of ["touchstart", "touchmove"] as const)
      viewport.addEventListener(kind, (event) => this.pinch(event), { passive: false });
    viewport.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      this.offer();
    }).observe(viewport);
  }

  follow(layer: Layer): void {
    this.layer = layer;
    this.offer();
  }

  reset(): void {
    this.interest = undefined;
    this.pointTo(undefined);
    if (this.scale > 1) this.zoomTo(1);
  }

  /** Zooms in about a finger, if the places are too small for it. Returns whether it did. */
  magnify(about: Point): boolean {
    const needed = !this.button.hidden && this.unit() * this.scale < UNIT.tooSmallToTouch;
    if (!needed) return false;
    this.zoomTo(UNIT.comfortable / this.unit(), about);
    this.aiming = true;
    return true;
  }

  /** Undoes a tap's zoom, so that the answer is seen whole. One that was chosen stays. */
  stopAiming(): void {
    if (this.aiming) this.reset();
  }

  /** For something that the person did or asked for. */
  attendTo(point: Point): void {
    this.interest = point;
    this.unseen = undefined;
    this.reveal(point);
  }

  /** Pans to a point, if it is out of sight. */
  reveal(point: Point): void {
    const offset = this.offsetIfUnseen(point);
    if (offset) this.viewport.scrollBy(...offset);
    this.pointTo(this.unseen);
  }

  /** Leaves the view where it is, and shows the way to a point until it has been seen. */
  pointTo(point: Point | undefined): void {
    const offset = point && this.offsetIfUnseen(point);
    this.unseen = offset && point;
    this.signpost.hidden = !offset;
    if (!offset) return;
    const [x, y] = offset;
    const toEdge = 41 / Math.max(Math.abs(x), Math.abs(y));
    const { style } = this.signpost;
    style.left = `${51 + x * toEdge}%`;
    style.top = `${49 + y * toEdge}%`;
    style.rotate = `${Math.atan2(y, x)}rad`;
  }

  /** From the middle of the viewport, in pixels. */
  private offsetIfUnseen(point: Point): [number, number] | undefined {
    if (this.scale === 1 || !this.layer) return undefined;
    const box = this.viewport.getBoundingClientRect();
    const [x, y] = this.layer.toScreen(point);
    const [dx, dy] = [x - box.left - box.width / 2, y - box.top - box.height / 2];
    const seen = Math.max(Math.abs(dx), Math.abs(dy)) < box.width / 2 - MARGIN_PIXELS;
    return seen ? undefined : [dx, dy];
  }

  /** When zoomed out. */
  private unit(): number {
    return this.layer && this.width ? this.width / boundsOf(this.layer.frame).size : Infinity;
  }

  private offer(): void {
    // A small board that is squeezed for a moment, as by a keyboard, is not a large one.
    const { width = 0, height = 0 } = this.layer?.frame ?? {};
    const large = Math.max(width, height) > 14 && this.unit() < UNIT.cramped;
    this.button.hidden = !large && this.scale === 1;
    document.body.classList.toggle("zoomable", !this.button.hidden);
    setAttribute(this.button, "aria-label", this.scale === 1 ? "Zoom in" : "Zoom out");
  }

  /** Keeps the given point of the screen, or else the middle of the view, where it is. */
  private zoomTo(wanted: number, about?: Point): void {
    const { viewport, layer } = this;
    if (!layer) return;
    this.aiming = false;
    const box = viewport.getBoundingClientRect();
    const [x, y] = about ?? [box.left + box.width / 2, box.top + box.height / 2];
    const held = layer.toBoard([x, y]);
    this.scale = clamp(wanted, 1, UNIT.largest / this.unit());
    byId("pane").style.width = byId("pane").style.height = `${100 * this.scale}%`;
    viewport.classList.toggle("zoomed", this.scale > 1);
    const [movedX, movedY] = layer.toScreen(held);
    viewport.scrollBy(movedX - x, movedY - y);
    this.offer();
    this.pointTo(this.unseen);
  }

  private pinch(event: TouchEvent): void {
    const [one, two] = [event.touches[0], event.touches[1]];
    if (!one || !two || this.button.hidden) return;
    if (event.cancelable) event.preventDefault();
    const distance = Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY);
    const middle: Point = [(one.clientX + two.clientX) / 2, (one.clientY + two.clientY) / 2];
    if (event.type === "touchmove" && this.pinchDistance > 0)
      this.zoomTo((this.scale * distance) / this.pinchDistance, middle);
    this.pinchDistance = distance;
  }

  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey || this.button.hidden) return;
    event.preventDefault();
    this.zoomTo(this.scale * Math.exp(-event.deltaY / 200), [event.clientX, event.clientY]);
  }
}
