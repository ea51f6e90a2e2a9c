// Says that a live game waits for someone who is looking at something else.

import type { Call } from "../engine/view";
import { notify, withdraw } from "../notices";
import { setCall } from "../title";

let told: string[] = [];

/** Turns are only in the title, and on the first screen. A question also gets a notice. */
export function showCalls(calls: readonly Call[]): void {
  const playing = document.body.dataset.screen === "game";
  const elsewhere = calls.filter(({ open }) => !(open && playing));
  const questions = elsewhere.filter(({ question }) => question);
  const [first] = [...questions, ...elsewhere];
  setCall(!first ? "" : playing ? first.sentence : first.headline);
  for (const sentence of told)
    if (!questions.some((call) => call.sentence === sentence)) withdraw(sentence);
  told = questions.map(({ sentence }) => sentence);
  for (const { sentence, link } of questions)
    notify(sentence, { label: "Open", action: () => location.assign(`#${link}`) });
}
