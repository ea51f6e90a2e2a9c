// The screen of progress: the streak, and for each game its ladder and the person's mistakes.

import { byId, html, setText } from "../dom";
import type { Climb, Mistakes, Step } from "../engine/view";
import * as library from "../store/library";
import { visit, visitButton } from "../visit";
import { levelChip } from "./chips";

/** Choosing a step tells how it plays, and points the button at it. */
function ladderOf({ game, title, steps }: Climb): HTMLElement {
  const about = html("p", { id: `about-${game}`, class: "fine-print" });
  const start = html("button", { type: "button", class: "primary", "aria-describedby": about.id });
  const chipOf = (step: Step): HTMLElement => {
    const { opponent, record, next } = step.rung;
    const radio = html("input", { type: "radio", name: `step-${game}` });
    const choose = (): void => {
      radio.checked = true;
      setText(about, opponent.beaten ? `${step.about} ${record}` : step.about);
      setText(start, opponent.label);
      start.onclick = () => visit(game, { line: opponent.line });
    };
    radio.onchange = choose;
    if (next) choose();
    return levelChip(radio, opponent.name, { ...step.rung, record: `${record} ${step.about}` });
  };
  const chips = html("div", { class: "ladder" }, ...steps.map(chipOf));
  return html("fieldset", { "aria-label": `The ladder of ${title}` }, chips, about, start);
}

function mistakesOf({ trend, totals, described, counts }: Mistakes): HTMLElement {
  const most = Math.max(1, ...counts);
  const bars = counts.map((count) => {
    const bar = html("i", {}, String(count));
    bar.style.setProperty("--share", String(count / most));
    return bar;
  });
  const chart = { class: "bars", role: "img", "aria-label": described };
  return html(
    "div",
    { class: "mistakes" },
    html("h3", {}, trend),
    html("p", { class: "fine-print" }, totals),
    counts.length > 1 && html("div", chart, ...bars.reverse()),
  );
}

function climbOf(climb: Climb): HTMLElement {
  return html(
    "section",
    { class: "card" },
    html("h2", {}, climb.title),
    html("p", {}, climb.place),
    ladderOf(climb),
    mistakesOf(climb.mistakes),
    html("p", { class: "fine-print" }, climb.rules),
  );
}

export function showProgress(): void {
  const { streak, climbs } = library.call("climbs");
  const daily = visitButton("Today’s puzzle", climbs[0].game, { line: "daily" });
  const top = html("section", { class: "card streak row" }, html("p", {}, streak), daily);
  byId("climbs").replaceChildren(top, ...climbs.map(climbOf));
}
