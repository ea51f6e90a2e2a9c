import { byId } from "./dom";
import { guardDoubleTaps } from "./double-tap";
import { Engine, messageOf } from "./engine/engine";
import { announceReturnsFromDialogs } from "./focus";
import { inlined } from "./inlined";
import { syncLiveGames } from "./load-extras";
import { onNewDay } from "./midnight";
import { notify, reloadButton } from "./notices";
import { workOffline } from "./offline";
import { startRouting } from "./router";
import { makeRoomForKeyboard } from "./screens/entry";
import { setUpPrinting } from "./screens/printout";
import * as library from "./store/library";
import { onSettingsChange, settings } from "./store/settings";

async function fetchEngine(): Promise<ArrayBuffer> {
  const response = await fetch(ENGINE_FILE);
  if (!response.ok) throw new Error(`The file ${ENGINE_FILE} is missing (${response.status}).`);
  return response.arrayBuffer();
}

function followSettings(): void {
  const { keyboard, theme } = settings();
  byId("entry").hidden = !keyboard;
  document.documentElement.dataset.theme = theme;
}

/** An embedded board stays in its frame, so its links open in a new tab. */
function openLinksInNewTab(): void {
  document.querySelector(".brand")?.setAttribute("aria-label", "Open in Crisscross, in a new tab");
  const redirect = ({ target }: Event): void => {
    const link = (target as Element).closest("a");
    if (!link || link.download) return;
    link.href = `./${link.matches(".brand") ? location.hash : link.hash}`;
    link.target = "_blank";
  };
  for (const use of ["click", "auxclick", "contextmenu"]) document.addEventListener(use, redirect);
}

async function start(): Promise<void> {
  if (EMBEDDED) openLinksInNewTab();
  followSettings();
  onSettingsChange(followSettings);
  const inlineEngine = inlined(ENGINE_FILE);
  library.open(await Engine.start(inlineEngine ?? (await fetchEngine())), syncLiveGames);
  makeRoomForKeyboard();
  guardDoubleTaps();
  announceReturnsFromDialogs();
  setUpPrinting();
  startRouting();
  onNewDay(library.tellListeners);
  syncLiveGames();
  if (!inlineEngine && !EMBEDDED) await workOffline();
}

// Otherwise browser-check.ts has said why the page cannot run.
if (!document.body.dataset.unfit)
  start().catch((error: unknown) =>
    notify(`Crisscross could not load its engine. ${messageOf(error)}`, reloadButton("Try again")),
  );
