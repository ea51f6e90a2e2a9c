// The dialog in which a game is chosen. Nothing changes until it is confirmed.

import { actions, byId, details, html, setText } from "../dom";
import type { Choice } from "../engine/view";
import * as library from "../store/library";
import { ladderKey, showRung } from "./ladder";
import { openDialog } from "./modal";

/** More levels than this are set in columns. */
const FEW = 6;

interface Menu {
  title: string;
  node: HTMLElement;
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

function menuOf(title: string, all: readonly Choice[], id: string, ladder: string): Menu {
  const choices = all.filter(({ menu }) => menu === title);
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
    });
    const face = html("span", {}, choice.label);
    return html("label", { class: "chip" }, radio, face, ...showRung(choice, radio, face));
  };
  const chips = choices.filter(({ rare, fold }) => !rare && !fold).map(chipOf);
  const folded = choices.filter(({ fold }) => fold);
  const fold = details(folded[0]?.fold ?? "", actions(...folded.map(chipOf)));
  fold.open = Boolean(chosen?.fold);
  choose(chosen);
  if (number && chosen?.rare) number.value = chosen.label;
  number?.addEventListener("input", () =>
    choose(choices.find(({ label }) => Number(label) === number.valueAsNumber)),
  );
  const isLadder = choices.some(({ rung }) => rung);
  const kind = !isLadder ? "actions" : choices.length > FEW ? "ladder long" : "ladder";
  const options = html("div", { class: kind }, ...chips, number);
  const node = html(
    "fieldset",
    { "aria-describedby": about.id },
    html("legend", { class: "kicker" }, title),
    options,
    folded.length > 0 && fold,
    about,
    isLadder && ladderKey(ladder),
  );
  let ruledOut = false;
  const ruleOut = (why: string | undefined): void => {
    ruledOut = why !== undefined;
    options.hidden = ruledOut;
    setText(about, why ?? chosen?.about ?? "");
  };
  return { node, chosen: () => (ruledOut ? undefined : chosen), title, ruleOut };
}

/** Fills the element with this id with a menu for each kind of choice. */
export function showMenus(id: string, choices: readonly Choice[], ladder = ""): Menu[] {
  const titles = [...new Set(choices.map(({ menu }) => menu))];
  const menus = titles.map((title, index) => menuOf(title, choices, `${id}-${index}`, ladder));
  byId(id).replaceChildren(...menus.map(({ node }) => node));
  return menus;
}

function ruleOutUnsuited(menus: readonly Menu[]): void {
  const bars = menus.map((menu) => menu.chosen()?.rulesOut);
  for (const { title, ruleOut } of menus) ruleOut(bars.find((bar) => bar?.menu === title)?.why);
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
  const { title, confirm, ladder, choices } = library.call("choices");
  const menus = showMenus("choice-menus", choices, ladder);
  setText(byId("choices-title"), title);
  setText(byId("confirm-choices"), confirm);
  ruleOutUnsuited(menus);
  byId("choices-form").onchange = byId("choices-form").oninput = () => ruleOutUnsuited(menus);
  byId("choices-form").onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    const lines = linesFor(menus);
    if (lines) run(lines);
  };
  const dialog = openDialog("choices");
  dialog.querySelector<HTMLElement>(":checked")?.focus();
}
