import { byId } from "./dom";
import { guardDoubleTaps } from "./double-tap";
import { leadOutOfFrame } from "./embedded";
import { messageOf } from "./engine/engine";
import { fetchEngine, StagedEngine } from "./engine/staged";
import { Thinker } from "./engine/thinker";
import { announceReturnsFromDialogs } from "./focus";
import { loadLaterFor, tendLiveGames, withEngine } from "./later";
import { notify } from "./notices";
import { isInstalled, workOffline } from "./offline";
import { makeRoomForKeyboard } from "./on-screen-keyboard";
import { Router } from "./router";
import { setUpPrinting } from "./screens/paper";
import { Library } from "./store/library";
import { onSettingsChange, settings } from "./store/settings";

/** Only the self-contained file has this. */
const inlined = document.getElementById("embedded-engine");

/** The whole engine costs no download in the single file, or from a service worker's cache. */
async function startEngine(): Promise<StagedEngine> {
  if (inlined) {
    const code = Uint8Array.from(atob(inlined.textContent ?? ""), (byte) => byte.charCodeAt(0));
    return StagedEngine.start(code.buffer, true);
  }
  const cached = isInstalled();
  return StagedEngine.start(await fetchEngine(cached ? ENGINE_FILE : STARTER_FILE), cached);
}

function followSettings(): void {
  const { keyboard, theme } = settings();
  byId("entry").hidden = !keyboard;
  document.documentElement.dataset.theme = theme;
}

async function start(): Promise<void> {
  if (EMBEDDED) leadOutOfFrame();
  followSettings();
  onSettingsChange(followSettings);
  const engine = await startEngine();
  loadLaterFor(engine);
  const library = new Library(engine);
  makeRoomForKeyboard();
  guardDoubleTaps();
  announceReturnsFromDialogs();
  setUpPrinting(library);
  withEngine(() => new Router(library, new Thinker(engine)).route());
  withEngine(() => tendLiveGames(library));
  library.gainedLiveGame = () => tendLiveGames(library);
  if (!inlined && !EMBEDDED) await workOffline(library);
}

// Otherwise browser-check.ts has said why the page cannot run.
if (!document.body.dataset.unfit)
  start().catch((error: unknown) =>
    notify(`Crisscross could not load its engine. ${messageOf(error)}`, {
      label: "Try again",
      action: () => location.reload(),
    }),
  );
