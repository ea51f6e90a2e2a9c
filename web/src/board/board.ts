// The live board: keeps each side's sheet up to date, and has the one for the viewer on top.

import { html } from "../dom";
import type { BoardChanges, Frame, NetworkFrame, Place } from "../engine/view";
import { linger, refocus } from "../focus";
import { withExtras } from "../later";
import type { NetworkView } from "../network/view";
import { centreOf, type Point } from "./drawing";
import { pressKey } from "./keys";
import { Pen } from "./pen";
import { Pointer } from "./pointer";
import { Sheet } from "./sheet";
import { Zoom } from "./zoom";

export interface BoardListener {
  run(line: string): void;
  say(message: string): void;
}

/** What a change did, besides how the board now looks. */
export interface News {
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
  private pens: Pen[] = [];
  private pen: Pen | undefined;
  private prefix = "";
  private origin: Point | undefined;
  /** Where the keyboard is. On another sheet it is at the nearest point. */
  private cursor: Point | undefined;
  /** Set while the board is a network, whose view is loaded with the extras. */
  private network: { frame: NetworkFrame; places: Place[] } | undefined;
  private networkView: NetworkView | undefined;
  /** Changes that wait for that view. Later ones must not overtake them. */
  private queued = 0;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly listener: BoardListener,
  ) {
    viewport.append(this.pane);
    this.zoom = new Zoom(viewport, this.pane);
    new Pointer(
      viewport,
      () => this.pen,
      (about) => this.zoom.magnify(about),
    );
    viewport.addEventListener("keydown", (event) => {
      if (this.pen && pressKey(event, this.pen, (line) => listener.run(line)))
        event.preventDefault();
    });
    viewport.addEventListener("focusin", ({ target }) => this.followFocus(target as Element));
    viewport.addEventListener("focusout", () => this.pen?.ring(undefined));
  }

  get frame(): Frame | NetworkFrame | undefined {
    return this.network?.frame ?? this.pen?.sheet.frame;
  }

  /** The marks that are on the board now. */
  has(mark: string): boolean {
    return !!(this.network
      ? marked(this.network.places, mark)
      : this.pen?.sheet.root.querySelector(`.spot.${mark}`));
  }

  show(changes: BoardChanges, news: News): void {
    const { afresh, placed, answering, ended } = news;
    const hadFocus = this.viewport.contains(document.activeElement);
    if (afresh) this.clear(changes.frame);
    if (changes.frame?.style === "network") this.network = { frame: changes.frame, places: [] };
    else if (changes.frame) this.addSheet(changes.frame);
    if (this.network) this.showNetwork(changes, news, hadFocus);
    const pen = this.pens[changes.viewer];
    if (!pen) return;
    this.prefix = changes.prefix;
    pen.sheet.update(changes, afresh ? undefined : { placed, answering, origin: this.origin });
    // The computer's answer must not knock the next line out of a quick player's hand.
    if (changes.places.length && !answering) pen.pick(undefined);
    if (pen !== this.pen) this.turnTo(pen, hadFocus);
    const place = marked(changes.places, "hint", "cut") ?? marked(changes.places, "last");
    if (ended) this.zoom.reset();
    else if (place && answering && place.taken) this.zoom.pointTo(centreOf(place));
    else if (place) this.zoom.attendTo(centreOf(place));
  }

  focus(): void {
    if (this.network) this.networkView?.focus();
    else refocus(this.pen?.sheet.grid.stopAt(this.nearestPoint()));
  }

  private showNetwork(changes: BoardChanges, news: News, hadFocus: boolean): void {
    const { network } = this;
    for (const place of changes.places) if (network) network.places[place.index] = place;
    this.pen = undefined;
    const show = (): void => this.networkView?.show(changes, news, hadFocus);
    if (this.networkView && !this.queued) {
      show();
      return;
    }
    this.queued++;
    void withExtras((extras) => {
      this.networkView ??= new extras.NetworkView(this.pane, this.zoom, this.listener);
      if (this.network === network) show();
    }).finally(() => this.queued--);
  }

  private clear(next: Frame | NetworkFrame | undefined): void {
    if (next?.width !== this.frame?.width || next?.height !== this.frame?.height) {
      this.cursor = undefined;
      this.zoom.reset();
    }
    this.pane.replaceChildren();
    this.pens = [];
    this.network = undefined;
  }

  private addSheet(frame: Frame): void {
    const sheet = new Sheet(frame);
    this.pane.append(sheet.root);
    this.pens[frame.viewer] = new Pen(sheet, {
      say: (message) => this.listener.say(message),
      play: (move, origin) => {
        this.origin = origin;
        this.listener.run(this.prefix + move);
      },
    });
  }

  private turnTo(pen: Pen, withFocus: boolean): void {
    const { pen: old, cursor } = this;
    this.pen = pen;
    pen.sheet.root.classList.add("shown");
    pen.sheet.root.hidden = false;
    pen.sheet.root.removeAttribute("aria-hidden");
    pen.sheet.grid.setTabStop(this.nearestPoint());
    this.zoom.follow(pen.sheet);
    if (withFocus) pen.sheet.grid.stopAt(this.nearestPoint())?.focus({ preventScroll: true });
    // Or it would drift a little with every turn.
    this.cursor = cursor;
    old?.pick(undefined);
    old?.sheet.root.classList.remove("shown");
    old?.sheet.grid.setTabStop();
    // The first way is free, but Orca loses its place if it is used while the board has the focus.
    if (!withFocus) old?.sheet.root.setAttribute("aria-hidden", "true");
    else linger(() => old?.sheet.root.toggleAttribute("hidden", old !== this.pen));
  }

  private nearestPoint(): number {
    if (!this.pen) return 0;
    const { frame, grid } = this.pen.sheet;
    const [x, y] = this.cursor ?? [frame.width / 2, frame.height / 2];
    const distances = grid.points.map((point) => Math.abs(point[0] - x) + Math.abs(point[1] - y));
    return distances.indexOf(Math.min(...distances));
  }

  private followFocus(target: Element): void {
    if (!this.pen) return;
    const { grid, places } = this.pen.sheet;
    const { point, place } = grid.identify(target);
    const [at, chosen] = [grid.points[point], places[place]];
    if (!at) return;
    this.cursor = at;
    grid.setTabStop(point);
    if (target.matches(":focus-visible")) this.pen.ring(chosen ? centreOf(chosen) : at);
    this.zoom.reveal(at);
  }
}
