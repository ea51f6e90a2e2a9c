// The screen that shows a worksheet and prints it. Its address holds all that was asked for.

import { announce, byId } from "../dom";
import { type Bytes, messageOf } from "../engine/engine";
import type { PrintedPuzzle, WorksheetHeading } from "../engine/view";
import { WorkerClient } from "../engine/worker-client";
import { isHosted, isLocal, siteAddress } from "../screens/qr-code";
import * as library from "../store/library";
import { blankPages, puzzlePages } from "./pages";

const PARTS = ["puzzles", "answers", "blanks"];

/** Apart from the game screen's. */
let worker: WorkerClient;
/** Counts the worksheets that were asked for, so that a late one is not shown. */
let serial = 0;

export function setUpWorksheet(): void {
  const pages = byId("pages");
  worker = new WorkerClient(library.engine);
  for (const part of PARTS)
    byId(`print-${part}`).onclick = () => {
      pages.dataset.only = part;
      print();
    };
  addEventListener("afterprint", () => delete pages.dataset.only);
  addEventListener("hashchange", () => location.hash.startsWith("#teach/") || clear());
}

export function showPuzzles(order: URLSearchParams): void {
  const { engine } = library;
  const progress = byId<HTMLProgressElement>("worksheet-progress");
  const puzzles: PrintedPuzzle[] = [];
  const work = (job: Bytes, heading: WorksheetHeading): void =>
    worker.start(engine.bytes(job), {
      answer: (bytes) =>
        attempt(() => {
          const { puzzle, ...next } = engine.call("addToWorksheet", { bytes });
          if (puzzle) progress.value = puzzles.push(puzzle) / heading.count;
          if ("address" in next) work(next as Bytes, heading);
          else void presentPuzzles(heading, puzzles);
        }),
      failure: fail,
    });
  clear();
  progress.value = 0;
  progress.hidden = false;
  attempt(() => {
    const begun = engine.call("beginWorksheet", order);
    work(begun, begun);
  });
}

export function showBlanks(order: URLSearchParams): void {
  clear();
  attempt(() => {
    const blank = library.call("blankBoards", order);
    present(`${blank.title}. Ready to print.`, blankPages(blank));
  });
}

async function presentPuzzles(heading: WorksheetHeading, puzzles: PrintedPuzzle[]): Promise<void> {
  const asked = serial;
  const site = isHosted() ? await siteAddress() : undefined;
  if (asked !== serial) return;
  byId("worksheet-local").hidden = !site || !isLocal(site);
  byId("worksheet-no-codes").hidden = !!site;
  present(`${heading.title}. Ready to print.`, puzzlePages(heading, puzzles, site));
}

function attempt(make: () => void): void {
  try {
    make();
  } catch (error) {
    fail(messageOf(error));
  }
}

function clear(): void {
  serial++;
  worker.cancel();
  byId("worksheet-local").hidden = byId("worksheet-no-codes").hidden = true;
  present("", []);
}

function fail(cause: string): void {
  present(`This worksheet cannot be made. ${cause}`, []);
}

function present(status: string, pages: HTMLElement[]): void {
  byId("worksheet-progress").hidden = true;
  byId("pages").replaceChildren(...pages);
  for (const part of PARTS)
    byId(`print-${part}`).hidden = !pages.some((page) => page.classList.contains(part));
  byId("worksheet-status").classList.toggle("problem", !!status && pages.length === 0);
  if (status) announce(byId("worksheet-status"), status);
  else byId("worksheet-status").replaceChildren();
}
