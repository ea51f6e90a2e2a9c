// The live board when it is a network. Each change to the network itself brings a new sheet.

import type { BoardListener, News } from "../board/board";
import { pointAt } from "../board/network-art";
import type { Zoom } from "../board/zoom";
import { byId } from "../dom";
import type { BoardChanges, NetworkFrame } from "../engine/view";
import { refocus } from "../focus";
import { Hand, type LastTap } from "./hand";
import { pressKey } from "./keys";
import { listenToPointer } from "./pointer";
import { NetworkSheet } from "./sheet";

export class NetworkView {
  private hand: Hand | undefined;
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
      if (lines.length < 2 || !this.hand?.sheet.root.isConnected) return;
      event.preventDefault();
      const list = lines.map((line) => line.replace(/#.*/, (note) => note.replaceAll(";", ",")));
      box.setRangeText(list.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    });
  }

  show(changes: BoardChanges, { afresh, placed, answering }: News, hadFocus: boolean): void {
    if (changes.frame?.style === "network") this.begin(changes.frame);
    const { hand } = this;
    if (!hand) return;
    const { sheet } = hand;
    if (hand.editing !== changes.editing || (changes.places.length && !answering)) hand.pick(-1);
    hand.editing = changes.editing;
    hand.prefix = changes.prefix;
    sheet.update(changes, afresh ? [] : placed);
    sheet.root.classList.toggle("answering", answering);
    sheet.overlay.setAttribute(
      "class",
      `side-${sheet.places.find(({ taken }) => !taken)?.side ?? 0}`,
    );
    if (afresh && hadFocus) sheet.pointCells[this.point()]?.focus({ preventScroll: true });
    const news = changes.places.find(({ marks }) => /hint|cut|last/.test(marks.join()));
    if (news && answering && news.taken) this.zoom.pointTo(sheet.middleOf(news.index));
    else if (news) this.zoom.attendTo(sheet.middleOf(news.index));
  }

  focus(): void {
    refocus(this.hand?.sheet.pointCells[this.point()]);
  }

  private point(): number {
    const frame = this.hand?.sheet.frame;
    const found = frame?.points.findIndex(({ name }) => name === this.cursor) ?? -1;
    return found < 0 ? (frame?.terminals[0] ?? 0) : found;
  }

  private begin(frame: NetworkFrame): void {
    const sheet = new NetworkSheet(frame);
    const hand = new Hand(sheet, this.listener, this.lastTap);
    this.hand?.tools.remove();
    this.hand = hand;
    byId("told").after(hand.tools);
    sheet.pointCells[this.point()]?.setAttribute("tabindex", "0");
    listenToPointer(hand, (about) => this.zoom.magnify(about));
    sheet.root.addEventListener("keydown", (event) => {
      if (pressKey(event, hand, this.point())) event.preventDefault();
    });
    sheet.root.addEventListener("focusin", ({ target }) => this.follow(hand, target as SVGElement));
    sheet.root.addEventListener("focusout", () => hand.ring(undefined));
    this.pane.replaceChildren(sheet.root);
    this.zoom.follow(sheet);
  }

  private follow(hand: Hand, target: SVGElement): void {
    const { sheet } = hand;
    const edge = sheet.edgeButtons.indexOf(target);
    const [from = -1, to] = sheet.frame.edges[edge] ?? [];
    const point = edge < 0 ? sheet.pointCells.indexOf(target) : to === this.point() ? to : from;
    if (point < 0) return;
    sheet.pointCells[this.point()]?.setAttribute("tabindex", "-1");
    this.cursor = sheet.nameOf(point);
    sheet.pointCells[point]?.setAttribute("tabindex", "0");
    const at = edge < 0 ? pointAt(sheet.frame, point) : sheet.middleOf(edge);
    if (target.matches(":focus-visible")) hand.ring(at);
    this.zoom.reveal(at);
  }
}
