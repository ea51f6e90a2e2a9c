// The screen that shows a worksheet and prints it. Its address holds all that was asked for.

import { announce, byId } from "../dom";
import { messageOf } from "../engine/engine";
import { isHosted, isLocal, siteAddress } from "../screens/qr-code";
import type { Library } from "../store/library";
import { blankPages, puzzlePages } from "./pages";
import { PuzzleMaker } from "./puzzle-maker";

export class Worksheet {
  private readonly maker: PuzzleMaker;
  /** Counts the worksheets that were asked for, so that a late one is not shown. */
  private serial = 0;

  constructor(private readonly library: Library) {
    this.maker = new PuzzleMaker(library);
    const pages = byId("pages");
    for (const part of ["puzzles", "answers", "blanks"])
      byId(`print-${part}`).onclick = () => {
        pages.dataset.only = part;
        print();
      };
    addEventListener("afterprint", () => delete pages.dataset.only);
    addEventListener("hashchange", () => location.hash.startsWith("#teach/") || this.clear());
  }

  showPuzzles(fields: URLSearchParams): void {
    this.attempt(() => {
      const { serial } = this;
      const progress = byId<HTMLProgressElement>("worksheet-progress");
      this.maker.start(fields, {
        progress: (made, count) => {
          progress.value = made / count;
        },
        failed: (cause) => this.fail(cause),
        done: async (heading, puzzles) => {
          const site = isHosted() ? await siteAddress() : undefined;
          if (serial !== this.serial) return;
          byId("worksheet-local").hidden = !site || !isLocal(site);
          byId("worksheet-no-codes").hidden = !!site;
          this.present(`${heading.title}. Ready to print.`, puzzlePages(heading, puzzles, site));
        },
      });
      progress.value = 0;
      progress.hidden = byId("worksheet-status").classList.contains("problem");
    });
  }

  showBlanks(fields: URLSearchParams): void {
    this.attempt(() => {
      const blank = this.library.call("blankBoards", fields);
      this.present(`${blank.title}. Ready to print.`, blankPages(blank));
    });
  }

  private attempt(make: () => void): void {
    this.clear();
    try {
      make();
    } catch (error) {
      this.fail(messageOf(error));
    }
  }

  private clear(): void {
    this.serial++;
    this.maker.stop();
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
