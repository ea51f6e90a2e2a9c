// The board in play. It keeps each side's layer up to date, and has the one for the viewer on top.

import { html } from "../dom";
import type { BoardChanges, Frame, NetworkFrame, Place } from "../engine/view";
import { linger, refocus } from "../focus";
import { NetworkView } from "../network/view";
import { centreOf, type Point } from "./drawing";
import { BoardInput } from "./input";
import { pressKey } from "./keys";
import { BoardLayer } from "./layer";
import { Pointer } from "./pointer";
import { Zoom } from "./zoom";

export interface BoardListener {
  run(line: string): void;
  say(message: string): void;
}

/** What has just happened, for animation and zooming. */
export interface Change {
  afresh: boolean;
  placed: readonly number[];
  /** The move is not this person's own. */
  answering: boolean;
  ended: boolean;
}

function marked(places: readonly Place[], ...marks: string[]): Place | undefined {
  return places.find((place) => marks.some((mark) => place.marks.includes(mark)));
}

export class BoardView {
  private readonly pane = html("div", { class: "pane" });
  private readonly zoom: Zoom;
  /** By viewer. */
  private inputs: BoardInput[] = [];
  private input: BoardInput | undefined;
  private prefix = "";
  private origin: Point | undefined;
  /** Where the keyboard is. On another layer it is at the nearest point. */
  private cursor: Point | undefined;
  private readonly network: NetworkView;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly listener: BoardListener,
  ) {
    viewport.append(this.pane);
    this.zoom = new Zoom(viewport, this.pane);
    this.network = new NetworkView(this.pane, this.zoom, listener);
    new Pointer(
      viewport,
      () => this.input,
      (about) => this.zoom.magnify(about),
    );
    viewport.addEventListener("keydown", (event) => {
      if (this.input && pressKey(event, this.input, (line) => listener.run(line)))
        event.preventDefault();
    });
    viewport.addEventListener("focusin", ({ target }) => this.followFocus(target as Element));
    viewport.addEventListener("focusout", () => this.input?.ring(undefined));
  }

  get frame(): Frame | NetworkFrame | undefined {
    return this.network.layer?.frame ?? this.input?.layer.frame;
  }

  /** Whether any place has this mark. */
  has(mark: string): boolean {
    return !!(this.network.layer ?? this.input?.layer)?.root.querySelector(`.spot.${mark}`);
  }

  show(changes: BoardChanges, change: Change): void {
    const { afresh, placed, answering, ended } = change;
    const hadFocus = this.viewport.contains(document.activeElement);
    if (afresh) this.clear(changes.frame);
    if (changes.frame?.style === "network") this.network.begin(changes.frame);
    else if (changes.frame) this.addLayer(changes.frame);
    if (this.network.layer) {
      this.input = undefined;
      this.network.show(changes, change, hadFocus);
    }
    const input = this.inputs[changes.viewer];
    if (!input) return;
    this.prefix = changes.prefix;
    input.layer.update(changes, afresh ? undefined : { placed, answering, origin: this.origin });
    // The computer's answer must not knock the next line out of a quick player's hand.
    if (changes.places.length && !answering) input.pick(undefined);
    if (input !== this.input) this.turnTo(input, hadFocus);
    const place = marked(changes.places, "hint", "cut") ?? marked(changes.places, "last");
    if (ended) this.zoom.reset();
    else if (place && answering && place.taken) this.zoom.pointTo(centreOf(place));
    else if (place) this.zoom.attendTo(centreOf(place));
  }

  focus(): void {
    if (this.network.layer) this.network.focus();
    else refocus(this.input?.layer.grid.stopAt(this.nearestPoint()));
  }

  private clear(next: Frame | NetworkFrame | undefined): void {
    if (next?.width !== this.frame?.width || next?.height !== this.frame?.height) {
      this.cursor = undefined;
      this.zoom.reset();
    }
    this.pane.replaceChildren();
    this.inputs = [];
    this.network.clear();
  }

  private addLayer(frame: Frame): void {
    const layer = new BoardLayer(frame);
    this.pane.append(layer.root);
    this.inputs[frame.viewer] = new BoardInput(layer, {
      say: (message) => this.listener.say(message),
      play: (move, origin) => {
        this.origin = origin;
        this.listener.run(this.prefix + move);
      },
    });
  }

  private turnTo(input: BoardInput, withFocus: boolean): void {
    const { input: old, cursor } = this;
    this.input = input;
    input.layer.root.classList.add("shown");
    input.layer.root.hidden = false;
    input.layer.root.removeAttribute("aria-hidden");
    input.layer.grid.setTabStop(this.nearestPoint());
    this.zoom.follow(input.layer);
    if (withFocus) input.layer.grid.stopAt(this.nearestPoint())?.focus({ preventScroll: true });
    // Focusing moved the cursor to this side's nearest point, and it must not drift with every turn.
    this.cursor = cursor;
    old?.pick(undefined);
    old?.layer.root.classList.remove("shown");
    old?.layer.grid.setTabStop();
    // `aria-hidden` needs no layout, but Orca loses its place if it is set on what has the focus.
    if (!withFocus) old?.layer.root.setAttribute("aria-hidden", "true");
    else linger(() => old?.layer.root.toggleAttribute("hidden", old !== this.input));
  }

  private nearestPoint(): number {
    if (!this.input) return 0;
    const { frame, grid } = this.input.layer;
    const [x, y] = this.cursor ?? [frame.width / 2, frame.height / 2];
    const distances = grid.points.map((point) => Math.abs(point[0] - x) + Math.abs(point[1] - y));
    return distances.indexOf(Math.min(...distances));
  }

  private followFocus(target: Element): void {
    if (!this.input) return;
    const { grid, places } = this.input.layer;
    const { point, place } = grid.identify(target);
    const [at, chosen] = [grid.points[point], places[place]];
    if (!at) return;
    this.cursor = at;
    grid.setTabStop(point);
    if (target.matches(":focus-visible")) this.input.ring(chosen ? centreOf(chosen) : at);
    this.zoom.reveal(at);
  }
}
