// The pages of a worksheet, which are the same on the screen and on paper.

import { picture } from "../board/picture";
import { html } from "../dom";
import type { BlankBoards, PrintedPuzzle, WorksheetHeading } from "../engine/view";
import { codeFor } from "../screens/qr-code";

const ANSWERS_TO_A_PAGE = 12;

function pages(kind: string, title: string, foot: string, items: HTMLElement[], perPage: number) {
  const count = Math.ceil(items.length / perPage);
  return Array.from({ length: count }, (_, page) =>
    html(
      "section",
      { class: `page ${kind}`, "data-per-page": perPage },
      html(
        "header",
        {},
        html("h2", {}, count > 1 ? `${title} (page ${page + 1} of ${count})` : title),
        kind === "puzzles" && html("p", { "aria-hidden": "true" }, "Name"),
      ),
      html("ul", {}, ...items.slice(page * perPage, (page + 1) * perPage)),
      html("p", { class: "fine-print" }, foot),
    ),
  );
}

/** `site` is undefined where no link would open for anybody else. */
function question(puzzle: PrintedPuzzle, number: number, site: URL | undefined): HTMLElement {
  const code = site && codeFor(new URL(`#${puzzle.link}`, site).href);
  code?.setAttribute("aria-hidden", "true");
  const name = { href: `#${puzzle.link}`, "aria-label": `Open puzzle ${number}: ${puzzle.line}` };
  return html(
    "li",
    {},
    html("p", {}, html("b", {}, `${number}.`), ` ${puzzle.task}`),
    picture(puzzle.picture, true),
    html("p", { class: "aside" }, puzzle.described),
    html("a", name, code, html("code", {}, puzzle.line)),
  );
}

function answer(puzzle: PrintedPuzzle, index: number): HTMLElement {
  const words = html("p", {}, html("b", {}, `${index + 1}.`), ` ${puzzle.answer}`);
  return html("li", {}, picture(puzzle.solved, true), words);
}

export function puzzlePages(
  { title, perPage, game }: WorksheetHeading,
  puzzles: readonly PrintedPuzzle[],
  site: URL | undefined,
): HTMLElement[] {
  const foot = site
    ? `To play one on screen, scan its code, or open ${new URL(`#${game}`, site).href} and type the words under the code.`
    : "To play one on screen, open this game in Crisscross and type the words beside its board.";
  const questions = puzzles.map((puzzle, index) => question(puzzle, index + 1, site));
  const marked = "Each answer is drawn more strongly than the rest of its board.";
  return [
    ...pages("puzzles", title, foot, questions, perPage),
    ...pages("answers", `Answers. ${title}`, marked, puzzles.map(answer), ANSWERS_TO_A_PAGE),
  ];
}

export function blankPages(blank: BlankBoards): HTMLElement[] {
  const boards = Array.from({ length: blank.perPage * blank.pages }, () =>
    html("li", { "aria-label": "A blank board" }, picture(blank.picture, true)),
  );
  return pages("blanks", blank.title, blank.aims, boards, blank.perPage);
}
