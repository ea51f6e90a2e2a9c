// The live board: one tab stop, with a labelled control for every place. Its role is toolbar,
// in which Orca hands over the arrow keys; it does not for an application.

import { replaceIfChanged, svg } from "../dom";
import type { Board, Place } from "../engine/view";
import { refocus } from "../focus";
import { settings } from "../store/settings";
import { nextPlace } from "./arrows";
import { backdrop, centreOf, drawPlace, placeGroup, ties, viewBoxOf } from "./drawing";
import { Zoom } from "./zoom";

const DOUBLE_TAP_MS = 400;

export interface BoardListener {
  choose(place: Place): void;
  preview(place: Place): void;
}

export class BoardView {
  private readonly under = svg("g", { "aria-hidden": "true" });
  private readonly layer = svg("g");
  private readonly over = svg("g", { "aria-hidden": "true", class: "over" });
  private readonly ring = svg("path", { class: "focus-ring" });
  private readonly root = svg(
    "svg",
    { role: "none" },
    this.under,
    this.layer,
    this.over,
    this.ring,
  );
  private readonly zoom: Zoom;
  private board: Board | undefined;
  private groups: SVGGElement[] = [];
  private drawn: string[] = [];
  private cursor = 0;
  /** The column that Up and Down keep to, as rows of places may be staggered. */
  private anchorX = 0;
  private previewed: SVGGElement | undefined;
  private lastTap = { index: -1, time: 0 };

  constructor(
    viewport: HTMLElement,
    private readonly listener: BoardListener,
  ) {
    viewport.append(this.root);
    this.zoom = new Zoom(viewport);
    this.root.addEventListener("click", (event) => this.tap(event));
    this.layer.addEventListener("animationend", ({ target }) =>
      this.groups[this.indexOf(target)]?.classList.remove("fresh", "answer"),
    );
    viewport.addEventListener("keydown", (event) => this.press(event));
    viewport.addEventListener("focusin", ({ target }) => this.pointAt(this.indexOf(target)));
    viewport.addEventListener("focusout", ({ target }) => this.label(this.indexOf(target)));
  }

  /** `answering` delays the new line's animation, so that it follows the person's own. */
  show(board: Board, placed: readonly number[], answering: boolean): void {
    const old = this.board;
    this.board = board;
    const rebuilt =
      old?.width !== board.width || old.height !== board.height || old.style !== board.style;
    if (rebuilt) this.rebuild(board);
    this.clearPreview();
    const { under, over } = backdrop(board, true);
    replaceIfChanged(this.under, under);
    replaceIfChanged(this.over, [...ties(board), ...over]);
    board.places.forEach((place, index) => {
      const group = this.groups[index];
      if (!group) return;
      // A screen reader would announce a change to the focused place on top of the reply.
      if (group !== document.activeElement) this.label(index);
      const look = JSON.stringify([place.ends, place.side, place.taken, place.marks]);
      if (look === this.drawn[index]) return;
      this.drawn[index] = look;
      const stillGrowing = group.classList.contains("fresh");
      drawPlace(group, place, board.style);
      const fresh = !rebuilt && place.taken && placed.includes(index);
      if (fresh || (place.taken && stillGrowing)) group.classList.add("fresh");
      if (fresh && answering) group.classList.add("answer");
      if (place.marks.some((mark) => mark === "last" || mark === "hint")) this.zoom.reveal(group);
    });
  }

  focus(): void {
    refocus(this.groups[this.cursor]);
  }

  private rebuild(board: Board): void {
    const hadFocus = this.root.contains(document.activeElement);
    this.root.setAttribute("class", `board ${board.style}`);
    this.root.setAttribute("viewBox", viewBoxOf(board, true));
    this.ring.setAttribute(
      "d",
      board.style === "lines" ? "M0-.9L.9 0L0 .9L-.9 0z" : "M-.96-.96H.96V.96H-.96z",
    );
    this.groups = board.places.map((place) => {
      const group = placeGroup(place);
      group.setAttribute("role", "button");
      group.setAttribute("tabindex", "-1");
      return group;
    });
    this.drawn = [];
    this.layer.replaceChildren(...this.groups);
    this.zoom.reset(Math.max(board.width, board.height));
    this.pointAt(Math.floor(board.places.length / 2));
    this.label(this.cursor);
    if (hadFocus) this.focus();
  }

  private label(index: number): void {
    const place = this.board?.places[index];
    const group = this.groups[index];
    if (place && group && group.getAttribute("aria-label") !== place.label)
      group.setAttribute("aria-label", place.label);
  }

  private indexOf(target: EventTarget | null): number {
    const group = target instanceof Element && target.closest<SVGGElement>(".place");
    return group ? this.groups.indexOf(group) : -1;
  }

  private pointAt(index: number): void {
    const place = this.board?.places[index];
    if (!place) return;
    this.groups[this.cursor]?.setAttribute("tabindex", "-1");
    this.groups[index]?.setAttribute("tabindex", "0");
    this.cursor = index;
    this.anchorX = centreOf(place)[0];
    this.ring.setAttribute("transform", `translate(${centreOf(place).join(" ")})`);
  }

  private clearPreview(): void {
    this.previewed?.classList.remove("preview");
    this.previewed = undefined;
  }

  private tap(event: MouseEvent): void {
    const index = this.indexOf(event.target);
    const place = this.board?.places[index];
    if (!place) return;
    if (index === this.lastTap.index && event.timeStamp - this.lastTap.time < DOUBLE_TAP_MS) return;
    const group = this.groups[index];
    if (settings().confirm && !place.taken && group !== this.previewed) {
      this.clearPreview();
      this.previewed = group;
      group?.classList.add("preview");
      this.listener.preview(place);
      return;
    }
    this.lastTap = { index, time: event.timeStamp };
    this.listener.choose(place);
  }

  private press(event: KeyboardEvent): void {
    const places = this.board?.places ?? [];
    const place = places[this.cursor];
    if (!place || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) this.listener.choose(place);
      return;
    }
    const anchorX = this.anchorX;
    const next = nextPlace(places.map(centreOf), this.cursor, anchorX, event.key);
    if (next === undefined) return;
    event.preventDefault();
    this.groups[next]?.focus();
    if (event.key === "ArrowUp" || event.key === "ArrowDown") this.anchorX = anchorX;
  }
}
