import { byId } from "./dom";
import { guardDoubleTaps } from "./double-tap";
import { leadOutOfFrame } from "./embedded";
import { Engine, messageOf } from "./engine/engine";
import { Thinker } from "./engine/thinker";
import { announceReturnsFromDialogs } from "./focus";
import { syncLiveGames } from "./later";
import { notify } from "./notices";
import { workOffline } from "./offline";
import { makeRoomForKeyboard } from "./on-screen-keyboard";
import { Router } from "./router";
import { setUpPrinting } from "./screens/printout";
import { Library } from "./store/library";
import { onSettingsChange, settings } from "./store/settings";

/** Only the self-contained file has this. */
const inlined = document.getElementById("embedded-engine");

async function loadEngine(): Promise<ArrayBuffer> {
  if (inlined)
    return Uint8Array.from(atob(inlined.textContent ?? ""), (byte) => byte.charCodeAt(0)).buffer;
  const response = await fetch(ENGINE_FILE);
  if (!response.ok) throw new Error(`The file ${ENGINE_FILE} is missing (${response.status}).`);
  return response.arrayBuffer();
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
  const engine = await Engine.start(await loadEngine());
  const library = new Library(engine);
  makeRoomForKeyboard();
  guardDoubleTaps();
  announceReturnsFromDialogs();
  setUpPrinting(library);
  new Router(library, new Thinker(engine.code)).route();
  syncLiveGames(library);
  library.gainedLiveGame = () => syncLiveGames(library);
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
