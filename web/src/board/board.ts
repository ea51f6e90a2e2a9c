// The board in play. It keeps each side's layer up to date, and has the one for the viewer on top.

import { byId } from "../dom";
import type { BoardChanges, Frame, GridFrame, Place } from "../engine/view";
import { linger, refocus } from "../focus";
import { GridInput } from "../grid/input";
import { GridLayer } from "../grid/layer";
import { NetworkInput } from "../network/input";
import { NetworkLayer } from "../network/layer";
import { RackInput } from "../rack/input";
import { RackLayer } from "../rack/layer";
import { type BoardInput, type BoardListener, cursor } from "./input";
import type { Change } from "./layer";
import { listenToPointer } from "./pointer";
import { Zoom } from "./zoom";

const QUESTIONS: Record<string, string> = { s: "status", l: "last", t: "threats", r: "route" };

function marked(places: readonly Place[], ...marks: string[]): Place | undefined {
  return places.find((place) => marks.some((mark) => place.marks.includes(mark)));
}

export class BoardView {
  private readonly viewport = byId("viewport");
  private readonly pane = byId("pane");
  private readonly zoom = new Zoom();
  /** By viewer. */
  private inputs: BoardInput[] = [];
  private input: BoardInput | undefined;

  constructor(private readonly listener: BoardListener) {
    const { viewport } = this;
    listenToPointer(viewport, this.zoom, () => this.input);
    viewport.addEventListener("keydown", (event) => this.pressKey(event) && event.preventDefault());
    viewport.addEventListener("focusin", (event) => this.followFocus(event));
    viewport.addEventListener("focusout", () => this.input?.ring(undefined));
  }

  get frame(): Frame | undefined {
    return this.input?.layer.frame;
  }

  /** How a side's pieces look away from the board. A network's are lines. */
  get pieceStyle(): GridFrame["style"] {
    const { frame } = this;
    return frame && frame.style !== "network" ? frame.style : "lines";
  }

  /** A place that has this mark. */
  find(mark: string): Place | undefined {
    return marked(this.input?.layer.places ?? [], mark);
  }

  /** With `afresh`, nothing that was drawn before is of any use. */
  show(changes: BoardChanges, afresh: boolean, change: Change): void {
    const hadFocus = this.viewport.contains(document.activeElement);
    if (afresh) this.clear(changes.frame);
    if (changes.frame) this.addLayer(changes.frame);
    const input = this.inputs[changes.viewer];
    if (!input) return;
    input.prefix = changes.prefix;
    input.update(changes, afresh ? { ...change, placed: [] } : change);
    // The computer's answer must not knock the next line out of a quick player's hand.
    if (changes.places.length && !change.answering) input.pick(-1);
    if (input !== this.input) this.turnTo(input, hadFocus);
    const { layer } = input;
    const place = marked(changes.places, "hint", "cut") ?? marked(changes.places, "last");
    if (change.ended && layer.frame.style !== "network") this.zoom.reset();
    else if (place?.taken && change.answering) this.zoom.pointTo(layer.middleOf(place));
    else if (place) this.zoom.attendTo(layer.middleOf(place));
  }

  /** Ends a move in the making. */
  letGo(): void {
    this.input?.pick(-1);
  }

  stopAiming(): void {
    this.zoom.stopAiming();
  }

  focus(): void {
    refocus(this.input?.layer.stopAt(this.input.cursorPoint()));
  }

  private clear(next: Frame | undefined): void {
    if (next?.width !== this.frame?.width || next?.height !== this.frame?.height) {
      cursor.at = undefined;
      this.zoom.reset();
    }
    this.zoom.stopAiming();
    this.zoom.pointTo(undefined);
    this.pane.replaceChildren();
    this.inputs = [];
  }

  private addLayer(frame: Frame): void {
    if (frame.style === "network") {
      // Both sides see a network alike.
      const input = new NetworkInput(new NetworkLayer(frame), this.listener);
      this.inputs = [input, input];
      this.pane.replaceChildren(input.layer.root);
    } else {
      const input =
        frame.style === "rack"
          ? new RackInput(new RackLayer(frame), this.listener)
          : new GridInput(new GridLayer(frame), this.listener);
      this.inputs[frame.viewer] = input;
      this.pane.append(input.layer.root);
    }
  }

  private turnTo(input: BoardInput, withFocus: boolean): void {
    const [old, { layer }, { at }] = [this.input, input, cursor];
    this.input = input;
    layer.root.classList.add("shown");
    layer.root.hidden = false;
    layer.root.removeAttribute("aria-hidden");
    layer.setTabStop(input.cursorPoint());
    this.zoom.follow(layer);
    if (withFocus) layer.stopAt(input.cursorPoint())?.focus({ preventScroll: true });
    // Focusing moved the cursor to this side's nearest point, and it must not drift with every turn.
    cursor.at = at;
    if (!old) return;
    old.pick(-1);
    old.layer.root.classList.remove("shown");
    old.layer.setTabStop(-1);
    // `aria-hidden` needs no layout, but Orca loses its place if it is set on what has the focus.
    if (!withFocus) old.layer.root.setAttribute("aria-hidden", "true");
    else linger(() => old.layer.root.toggleAttribute("hidden", old !== this.input));
  }

  /** Returns whether the key is one of the board's. */
  private pressKey(event: KeyboardEvent): boolean {
    if (!this.input || event.altKey || event.ctrlKey || event.metaKey) return false;
    const { place, point } = this.input.layer.identify(event);
    if (!place && point < 0) return false;
    const question = QUESTIONS[event.key.toLowerCase()];
    if (!question) return this.input.pressKey(event, point, place);
    if (!event.repeat) this.listener.run(question);
    return true;
  }

  private followFocus(event: FocusEvent): void {
    const { input } = this;
    if (!input) return;
    const { place, point } = input.layer.identify(event);
    const at = input.moveCursor(point, place);
    if (!at) return;
    input.layer.setTabStop(input.cursorPoint());
    if ((event.target as Element).matches(":focus-visible"))
      input.ring(place ? input.layer.middleOf(place) : at);
    this.zoom.reveal(at);
  }
}
