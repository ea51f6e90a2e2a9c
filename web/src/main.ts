import { byId } from "./dom";
import { guardDoubleTaps } from "./double-tap";
import { Engine, messageOf } from "./engine/engine";
import { Thinker } from "./engine/thinker";
import { announceReturnsFromDialogs } from "./focus";
import { notify } from "./notices";
import { workOffline } from "./offline";
import { makeRoomForKeyboard } from "./on-screen-keyboard";
import { Router } from "./router";
import { setUpPrinting } from "./screens/paper";
import { Library } from "./store/library";
import { onSettingsChange, settings } from "./store/settings";

/** Only the self-contained file has this. */
const embedded = document.getElementById("embedded-engine");

async function engineBytes(): Promise<ArrayBuffer> {
  if (embedded)
    return Uint8Array.from(atob(embedded.textContent ?? ""), (byte) => byte.charCodeAt(0)).buffer;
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
  followSettings();
  onSettingsChange(followSettings);
  const bytes = await engineBytes();
  const library = new Library(await Engine.start(bytes));
  makeRoomForKeyboard();
  guardDoubleTaps();
  announceReturnsFromDialogs();
  setUpPrinting(library);
  new Router(library, new Thinker(bytes)).route();
  if (!embedded) await workOffline(library);
}

// Otherwise browser-check.ts has said why the page cannot run.
if (!document.body.dataset.unfit)
  start().catch((error: unknown) =>
    notify(`Crisscross could not load its engine. ${messageOf(error)}`, {
      label: "Try again",
      action: () => location.reload(),
    }),
  );
