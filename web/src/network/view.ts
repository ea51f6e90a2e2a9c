// The board in play, when it is a network. Each change to the network itself brings a new layer.

import type { BoardListener, Change } from "../board/board";
import { pointAt } from "../board/network-art";
import type { Zoom } from "../board/zoom";
import { byId } from "../dom";
import type { BoardChanges, NetworkFrame } from "../engine/view";
import { refocus } from "../focus";
import { type LastTap, NetworkInput } from "./input";
import { pressKey } from "./keys";
import { NetworkLayer } from "./layer";
import { listenToPointer } from "./pointer";

export class NetworkView {
  private input: NetworkInput | undefined;
  /** The name of the point that the keyboard is at, or whose edges it is going round. */
  private cursor = "";
  private readonly lastTap: LastTap = { time: -Infinity, at: [0, 0] };

  constructor(
    private readonly pane: HTMLElement,
    private readonly zoom: Zoom,
    private readonly listener: BoardListener,
  ) {
    // The box would run the lines of a pasted list together, and so pair a weight with a point.
    const box = byId<HTMLInputElement>("move");
    box.addEventListener("paste", (event) => {
      const lines =
        event.clipboardData
          ?.getData("text")
          .trim()
          .split(/\s*[\r\n]\s*/) ?? [];
      if (lines.length < 2 || !this.input) return;
      event.preventDefault();
      const list = lines.map((line) => line.replace(/#.*/, (note) => note.replaceAll(";", ",")));
      box.setRangeText(list.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    });
  }

  /** Undefined while the board is not a network. */
  get layer(): NetworkLayer | undefined {
    return this.input?.layer;
  }

  clear(): void {
    this.input?.tools.remove();
    this.input = undefined;
  }

  show(changes: BoardChanges, { afresh, placed, answering }: Change, hadFocus: boolean): void {
    const { input } = this;
    if (!input) return;
    const { layer } = input;
    if (input.editing !== changes.editing || (changes.places.length && !answering)) input.pick(-1);
    input.editing = changes.editing;
    input.prefix = changes.prefix;
    layer.update(changes, afresh ? [] : placed);
    layer.root.classList.toggle("answering", answering);
    layer.overlay.setAttribute(
      "class",
      `side-${layer.places.find(({ taken }) => !taken)?.side ?? 0}`,
    );
    if (afresh && hadFocus) layer.pointCells[this.point()]?.focus({ preventScroll: true });
    const place = changes.places.find(({ marks }) => /hint|cut|last/.test(marks.join()));
    if (place && answering && place.taken) this.zoom.pointTo(layer.middleOf(place.index));
    else if (place) this.zoom.attendTo(layer.middleOf(place.index));
  }

  focus(): void {
    refocus(this.layer?.pointCells[this.point()]);
  }

  private point(): number {
    const frame = this.layer?.frame;
    const found = frame?.points.findIndex(({ name }) => name === this.cursor) ?? -1;
    return found < 0 ? (frame?.terminals[0] ?? 0) : found;
  }

  begin(frame: NetworkFrame): void {
    const layer = new NetworkLayer(frame);
    const input = new NetworkInput(layer, this.listener, this.lastTap);
    this.clear();
    this.input = input;
    byId("replies").after(input.tools);
    layer.pointCells[this.point()]?.setAttribute("tabindex", "0");
    listenToPointer(input, (about) => this.zoom.magnify(about));
    layer.root.addEventListener("keydown", (event) => {
      if (pressKey(event, input, this.point())) event.preventDefault();
    });
    layer.root.addEventListener("focusin", ({ target }) =>
      this.follow(input, target as SVGElement),
    );
    layer.root.addEventListener("focusout", () => input.ring(undefined));
    this.pane.replaceChildren(layer.root);
    this.zoom.follow(layer);
  }

  private follow(input: NetworkInput, target: SVGElement): void {
    const { layer } = input;
    const edge = layer.edgeButtons.indexOf(target);
    const [from = -1, to] = layer.frame.edges[edge] ?? [];
    const point = edge < 0 ? layer.pointCells.indexOf(target) : to === this.point() ? to : from;
    if (point < 0) return;
    layer.pointCells[this.point()]?.setAttribute("tabindex", "-1");
    this.cursor = layer.nameOf(point);
    layer.pointCells[point]?.setAttribute("tabindex", "0");
    const at = edge < 0 ? pointAt(layer.frame, point) : layer.middleOf(edge);
    if (target.matches(":focus-visible")) input.ring(at);
    this.zoom.reveal(at);
  }
}
