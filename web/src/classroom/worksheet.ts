// The screen that shows a worksheet and prints it. Its address holds all that was asked for.

import { announce, byId } from "../dom";
import { type Bytes, messageOf } from "../engine/engine";
import type { PrintedPuzzle, WorksheetHeading } from "../engine/view";
import { WorkerClient } from "../engine/worker-client";
import { isHosted, isLocal, siteAddress } from "../screens/qr-code";
import type { Library } from "../store/library";
import { blankPages, puzzlePages } from "./pages";

export class Worksheet {
  /** Apart from the game screen's. */
  private readonly worker: WorkerClient;
  /** Counts the worksheets that were asked for, so that a late one is not shown. */
  private serial = 0;

  constructor(private readonly library: Library) {
    this.worker = new WorkerClient(library.engine);
    const pages = byId("pages");
    for (const part of ["puzzles", "answers", "blanks"])
      byId(`print-${part}`).onclick = () => {
        pages.dataset.only = part;
        print();
      };
    addEventListener("afterprint", () => delete pages.dataset.only);
    addEventListener("hashchange", () => location.hash.startsWith("#teach/") || this.clear());
  }

  showPuzzles(order: URLSearchParams): void {
    const { engine } = this.library;
    const progress = byId<HTMLProgressElement>("worksheet-progress");
    const puzzles: PrintedPuzzle[] = [];
    const work = (job: Bytes, heading: WorksheetHeading): void =>
      this.worker.start(engine.bytes(job), {
        answer: (bytes) =>
          this.attempt(() => {
            const { puzzle, ...next } = engine.call("addToWorksheet", { bytes });
            if (puzzle) progress.value = puzzles.push(puzzle) / heading.count;
            if ("address" in next) work(next as Bytes, heading);
            else void this.presentPuzzles(heading, puzzles);
          }),
        failure: (cause) => this.fail(cause),
      });
    this.clear();
    progress.value = 0;
    progress.hidden = false;
    this.attempt(() => {
      const begun = engine.call("beginWorksheet", order);
      work(begun, begun);
    });
  }

  showBlanks(order: URLSearchParams): void {
    this.clear();
    this.attempt(() => {
      const blank = this.library.call("blankBoards", order);
      this.present(`${blank.title}. Ready to print.`, blankPages(blank));
    });
  }

  private async presentPuzzles(heading: WorksheetHeading, puzzles: PrintedPuzzle[]): Promise<void> {
    const { serial } = this;
    const site = isHosted() ? await siteAddress() : undefined;
    if (serial !== this.serial) return;
    byId("worksheet-local").hidden = !site || !isLocal(site);
    byId("worksheet-no-codes").hidden = !!site;
    this.present(`${heading.title}. Ready to print.`, puzzlePages(heading, puzzles, site));
  }

  private attempt(make: () => void): void {
    try {
      make();
    } catch (error) {
      this.fail(messageOf(error));
    }
  }

  private clear(): void {
    this.serial++;
    this.worker.cancel();
    byId("worksheet-local").hidden = byId("worksheet-no-codes").hidden = true;
    this.present("", []);
  }

  private fail(cause: string): void {
    this.present(`This worksheet cannot be made. ${cause}`, []);
  }

  private present(status: string, pages: HTMLElement[]): void {
    byId("worksheet-progress").hidden = true;
    byId("pages").replaceChildren(...pages);
    for (const part of ["puzzles", "answers", "blanks"])
      byId(`print-${part}`).hidden = !pages.some((page) => page.classList.contains(part));
    byId("worksheet-status").classList.toggle("problem", !!status && pages.length === 0);
    if (status) announce(byId("worksheet-status"), status);
    else byId("worksheet-status").replaceChildren();
  }
}
