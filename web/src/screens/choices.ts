// The dialog in which a game is chosen. Nothing changes until it is confirmed.

import { actions, byId, details, html, setText } from "../dom";
import type { Choice } from "../engine/view";
import * as library from "../store/library";
import { chip, levelChip } from "./chips";
import { openDialog } from "./modal";
import { portrait } from "./portrait";

const TWO_PEOPLE = "#8fc9b0 pair";

interface Menu {
  title: string;
  /** What is in view, and what is under More options. */
  shown: HTMLElement | false;
  more: HTMLElement | false;
  chosen(): Choice | undefined;
  /** Puts the menu out of use with a reason, or back in use without one. */
  ruleOut(why: string | undefined): void;
}

/** Takes any of the choices by its number. */
function numberField(choices: readonly Choice[]): HTMLInputElement {
  const numbers = choices.map(({ label }) => Number(label)).filter(Number.isFinite);
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  const name = `${choices[0]?.menu}, from ${min} to ${max}`;
  const placeholder = `${min}–${max}`;
  return html("input", { type: "number", min, max, placeholder, "aria-label": name });
}

function menuOf(title: string, all: readonly Choice[], id: string): Menu {
  const choices = all.filter(({ menu }) => menu === title);
  const isLadder = choices.some(({ rung }) => rung);
  let chosen = choices.find(({ current }) => current);
  const about = html("p", { class: "fine-print", id: `about-${id}` }, chosen?.about ?? "");
  const number = choices.some(({ rare }) => rare) ? numberField(choices) : undefined;
  const radios = new Map<Choice, HTMLInputElement>();
  const choose = (choice: Choice | undefined): void => {
    chosen = choice;
    for (const [each, radio] of radios) radio.checked = each === choice;
    setText(about, choice?.about ?? "");
    if (number) number.required = !choice;
  };
  const chipOf = (choice: Choice): HTMLElement => {
    const radio = html("input", { type: "radio", name: id });
    radios.set(choice, radio);
    radio.addEventListener("change", () => {
      choose(choice);
      if (number) number.value = "";
      if (choice.about) about.scrollIntoView({ block: "nearest" });
    });
    if (choice.rung) return levelChip(radio, choice.label, choice.rung);
    return chip(
      radio,
      isLadder && html("i", { class: "badge" }, portrait(TWO_PEOPLE)),
      choice.label,
    );
  };
  // Of the opponents, some are in view and the rest under More options. Other menus stay whole.
  const allMore = choices.every(({ more }) => more);
  const listed = choices.filter(({ rare, fold }) => !rare && !fold);
  const chips = listed.filter(({ more }) => more === allMore).map(chipOf);
  const others = listed.filter(({ more }) => more !== allMore).map(chipOf);
  const folded = choices.filter(({ fold }) => fold);
  const fold = details(folded[0]?.fold ?? "", actions(...folded.map(chipOf)));
  fold.open = Boolean(chosen?.fold);
  choose(chosen);
  if (number && chosen?.rare) number.value = chosen.label;
  number?.addEventListener("input", () =>
    choose(choices.find(({ label }) => Number(label) === number.valueAsNumber)),
  );
  const rowOf = (...items: (HTMLElement | undefined)[]): HTMLElement =>
    html("div", { class: isLadder ? "ladder" : "actions" }, ...items);
  const groupOf = (legend: string, ...parts: (HTMLElement | false)[]): HTMLElement =>
    html(
      "fieldset",
      { "aria-describedby": about.id },
      html("legend", { class: "kicker" }, legend),
      ...parts,
    );
  const options = rowOf(...chips, number);
  const node = groupOf(title, options, folded.length > 0 && fold, about);
  const more = allMore ? node : others.length > 0 && groupOf("Other opponents", rowOf(...others));
  let ruledOut = false;
  const ruleOut = (why: string | undefined): void => {
    ruledOut = why !== undefined;
    options.hidden = fold.hidden = ruledOut;
    if (number) number.disabled = ruledOut;
    setText(about, why ?? chosen?.about ?? "");
  };
  return {
    shown: !allMore && node,
    more,
    chosen: () => (ruledOut ? undefined : chosen),
    title,
    ruleOut,
  };
}

/** Fills the element with this id with a menu for each kind of choice. */
export function showMenus(id: string, choices: readonly Choice[]): Menu[] {
  const titles = [...new Set(choices.map(({ menu }) => menu))];
  const menus = titles.map((title, index) => menuOf(title, choices, `${id}-${index}`));
  const rest = menus.flatMap(({ more }) => more || []);
  const fold = details("More options", html("div", {}, ...rest));
  fold.className = "more-options";
  // A field that is folded away could not show what is wrong with it.
  fold.addEventListener("invalid", () => fold.toggleAttribute("open", true), true);
  byId(id).replaceChildren(...menus.flatMap(({ shown }) => shown || []));
  if (rest.length > 0) byId(id).append(fold);
  ruleOutUnsuited(menus);
  byId(id).onchange = byId(id).oninput = () => ruleOutUnsuited(menus);
  return menus;
}

function ruleOutUnsuited(menus: readonly Menu[]): void {
  const bars = menus.map((menu) => menu.chosen()?.rulesOut);
  for (const [at, { title, ruleOut }] of menus.entries())
    ruleOut(bars.find((bar, i) => bar && (bar.menu ? bar.menu === title : i < at))?.why);
}

export function linesFor(menus: readonly Menu[]): string {
  const chosen = menus.flatMap((menu) => menu.chosen() ?? []);
  const sent = [
    ...chosen.filter(({ always }) => always),
    ...chosen.filter(({ always, current }) => !always && !current),
  ];
  const lines = sent.map(({ verb, line }) =>
    verb
      ? [verb, ...sent.filter((other) => other.verb === verb).map((other) => other.line)].join(" ")
      : line,
  );
  return [...new Set(lines)].join("\n");
}

export function openChoices(run: (lines: string) => void): void {
  const { title, confirm, choices } = library.call("choices");
  const menus = showMenus("choice-menus", choices);
  setText(byId("choices-title"), title);
  setText(byId("confirm-choices"), confirm);
  byId("choices-form").onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    const lines = linesFor(menus);
    if (lines) run(lines);
  };
  const dialog = openDialog("choices");
  dialog.querySelector<HTMLElement>(":checked")?.focus();
}
