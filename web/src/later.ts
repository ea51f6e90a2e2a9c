// Loads the parts of the page and the engine that a game in play does not need, when one is first
// wanted.

import { Omitted } from "./engine/engine";
import type { StagedEngine } from "./engine/staged";
import { notify, notifyAgain, withdraw } from "./notices";
import type { Library } from "./store/library";

type Extras = typeof import("./extras");
type Step = [action: () => void, otherwise?: (() => void) | undefined];

const MISSING =
  "That part of Crisscross could not be loaded. Reload when you are online; your games are kept.";
const SLOW = "Loading more of Crisscross…";
const SLOW_MS = 2000;

let engine: StagedEngine;
/** Set while the whole engine is waited for. The first is the step that needs it. */
let waiting: Step[] | undefined;
/** Set while the steps that waited in vain are run, so that each does not wait as long again. */
let hasJustFailed = false;

export function loadLaterFor(started: StagedEngine): void {
  engine = started;
}

function sayMissing(): void {
  notifyAgain(MISSING, { label: "Reload", action: () => location.reload() });
}

/**
 * Runs an action that calls the engine: at once, or in its turn while the whole engine is loading.
 * If the starter cannot finish it, it is run again from its start on the whole engine, or
 * `otherwise` is run if that cannot be had. So an action must do nothing that cannot be done twice
 * before its last call. What follows such a thing goes in a `withEngine` of its own.
 */
export function withEngine(action: () => void, otherwise?: () => void): void {
  if (waiting) {
    waiting.push([action, otherwise]);
    return;
  }
  try {
    action();
  } catch (error) {
    if (!(error instanceof Omitted)) throw error;
    void waitForWhole([action, otherwise]);
  }
}

/** The same, for an action that is known to need the whole engine. No call in it is interrupted. */
export function withWholeEngine(action: () => void, otherwise?: () => void): void {
  withEngine(() => {
    if (!engine.isWhole) throw new Omitted();
    action();
  }, otherwise);
}

async function waitForWhole(interrupted: Step): Promise<void> {
  if (waiting) {
    waiting.push(interrupted); // A step within it was interrupted first.
    return;
  }
  const steps = [interrupted];
  const fetching = !hasJustFailed;
  waiting = steps;
  const slow = setTimeout(() => notify(SLOW), SLOW_MS);
  await Promise.allSettled([fetching && engine.loadWhole(), engine.repair()]);
  clearTimeout(slow);
  withdraw(SLOW);
  waiting = undefined;
  hasJustFailed = !engine.isWhole;
  if (hasJustFailed) {
    if (fetching) sayMissing();
    steps[0] = [interrupted[1] ?? (() => {})];
  } else {
    withdraw(MISSING);
  }
  for (const step of steps)
    try {
      withEngine(...step);
    } catch (error) {
      // A fault in one is reported as usual, and does not take the others with it.
      void Promise.reject(error);
    }
  hasJustFailed = false;
}

/** The whole engine comes too, so that nothing in extras.ts is ever interrupted. */
export async function withExtras(use: (extras: Extras) => void): Promise<void> {
  let extras: Extras;
  try {
    [extras] = await Promise.all([import("./extras"), engine.loadWhole()]);
  } catch {
    sayMissing();
    return;
  }
  withEngine(() => use(extras));
}

/** Sends what the server has yet to hear, and listens to it, if any game is live. */
export function tendLiveGames(library: Library): void {
  if (library.hasLiveGames()) void withExtras((extras) => extras.sendErrands(library));
}
