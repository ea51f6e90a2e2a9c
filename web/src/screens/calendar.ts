// A month of one game's daily puzzles. It shows which are solved, and opens any of them.

import { clamp } from "../board/shapes";
import { byId, html, setAttribute, setText } from "../dom";
import type { Day, Month } from "../engine/view";
import * as library from "../store/library";
import { visitButton } from "../visit";

const WEEK = 7;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
  Home: -Infinity,
  End: Infinity,
};

let game = "";
/** A date in the month on show, or 0 for today. It lasts while a day's puzzle is played. */
let date = 0;

export function setUpCalendar(): void {
  byId("days-grid").onkeydown = moveFocus;
  library.onChange(() => byId("days").hidden || update());
}

export function showCalendar(chosen: string): void {
  game = chosen;
  const listed = library.call("catalogue").games.filter((one) => one.major || one.id === game);
  byId("days-games").replaceChildren(
    ...listed.map(({ id, title }) =>
      html("a", { href: `#${id}/days`, class: "button", "aria-current": `${id === game}` }, title),
    ),
  );
  update();
}

function update(): void {
  const month = library.call("calendar", { game, date });
  const focused = dayButtons().indexOf(document.activeElement as HTMLElement);
  setText(byId("days-month"), month.title);
  setText(byId("days-summary"), month.summary);
  for (const way of ["earlier", "later"] as const) {
    // A disabled button would drop the focus.
    setAttribute(byId(`days-${way}`), "aria-disabled", `${!month[way]}`);
    byId(`days-${way}`).onclick = () => {
      date = month[way] || date;
      update();
    };
  }
  byId("days-grid").replaceChildren(...weeks(month));
  const buttons = dayButtons();
  makeTabStop(buttons[focused] ?? buttons.at(-1));
  buttons[focused]?.focus();
}

function weeks({ days, length }: Month): HTMLElement[] {
  const [{ day: first, weekday } = { day: 1, weekday: 0 }] = days;
  const blanks = (((weekday - first + 1) % WEEK) + WEEK) % WEEK;
  const cell = (number: number): HTMLElement => {
    const day = days[number - first];
    return html("td", {}, day ? dayButton(day) : number >= 1 && number <= length && `${number}`);
  };
  return Array.from({ length: Math.ceil((blanks + length) / WEEK) }, (_, week) =>
    html("tr", {}, ...Array.from({ length: WEEK }, (_, i) => cell(week * WEEK + i - blanks + 1))),
  );
}

function dayButton({ day, state, today, label, line }: Day): HTMLElement {
  const more = { class: `day ${state}`, "aria-label": label, "aria-current": today ? "date" : "" };
  return visitButton(`${day}`, game, { line }, more);
}

function dayButtons(): HTMLElement[] {
  return [...byId("days-grid").querySelectorAll("button")];
}

/** Tab stops at one day, and the arrows reach the others. */
function makeTabStop(stop: HTMLElement | undefined): void {
  for (const day of dayButtons()) day.tabIndex = day === stop ? 0 : -1;
}

function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const buttons = dayButtons();
  const index = buttons.indexOf(event.target as HTMLElement) + step;
  const next = buttons[clamp(index, 0, buttons.length - 1)];
  makeTabStop(next);
  next?.focus();
}
