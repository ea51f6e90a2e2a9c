// Zooming a large board by button or pinch. Panning is the browser's own scrolling.

import { byId } from "../dom";

/** Pixels to a unit of the board. A place is two units wide. */
const CRAMPED_UNIT = 20;
const LARGEST_UNIT = 40;
const STEP = 2;

function spread(touches: TouchList): { distance: number; x: number; y: number } | undefined {
  const [one, two] = [touches[0], touches[1]];
  if (!one || !two) return undefined;
  return {
    distance: Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY),
    x: (one.clientX + two.clientX) / 2,
    y: (one.clientY + two.clientY) / 2,
  };
}

export class Zoom {
  private scale = 1;
  private units = 1;
  private pinchDistance = 0;

  constructor(private readonly viewport: HTMLElement) {
    byId("zoom-in").addEventListener("click", () => this.zoomBy(STEP));
    byId("zoom-out").addEventListener("click", () => this.zoomBy(1 / STEP));
    viewport.addEventListener("touchstart", (event) => this.pinch(event), { passive: false });
    viewport.addEventListener("touchmove", (event) => this.pinch(event), { passive: false });
    addEventListener("resize", () => this.offer());
  }

  reset(units: number): void {
    this.units = units;
    this.setScale(1);
    this.offer();
  }

  /** Pans to a place that is out of sight. */
  reveal(place: Element): void {
    if (this.scale === 1) return;
    const seen = this.viewport.getBoundingClientRect();
    const wanted = place.getBoundingClientRect();
    const outside =
      wanted.left < seen.left ||
      wanted.right > seen.right ||
      wanted.top < seen.top ||
      wanted.bottom > seen.bottom;
    if (outside)
      this.viewport.scrollBy(
        (wanted.left + wanted.right - seen.left - seen.right) / 2,
        (wanted.top + wanted.bottom - seen.top - seen.bottom) / 2,
      );
  }

  /** By the window rather than the board, which shrinks while a keyboard is up. */
  private offer(): void {
    const cramped = Math.min(innerWidth, screen.height, 640) / this.units < CRAMPED_UNIT;
    byId("zoom").hidden = !cramped && this.scale === 1;
    this.viewport.classList.toggle("zoomable", cramped);
  }

  private setScale(scale: number): void {
    this.scale = scale;
    this.viewport.style.setProperty("--zoom", String(scale));
  }

  /** Keeps the given point of the screen, or else the middle of the board, where it is. */
  private zoomBy(factor: number, about?: { x: number; y: number }): void {
    const { viewport } = this;
    const box = viewport.getBoundingClientRect();
    const most = Math.max(1, (LARGEST_UNIT * this.units) / box.width);
    const scale = Math.min(most, Math.max(1, this.scale * factor));
    const [x, y] = about
      ? [about.x - box.left, about.y - box.top]
      : [box.width / 2, box.height / 2];
    const grown = scale / this.scale;
    const [left, top] = [
      (viewport.scrollLeft + x) * grown - x,
      (viewport.scrollTop + y) * grown - y,
    ];
    this.setScale(scale);
    viewport.scrollTo(left, top);
  }

  private pinch(event: TouchEvent): void {
    const fingers = spread(event.touches);
    if (!fingers || byId("zoom").hidden) return;
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchmove" && this.pinchDistance > 0)
      this.zoomBy(fingers.distance / this.pinchDistance, fingers);
    this.pinchDistance = fingers.distance;
  }
}
