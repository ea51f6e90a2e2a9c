import { guardDoubleTaps } from "./double-tap";
import { Engine, messageOf } from "./engine/engine";
import { Thinker } from "./engine/thinker";
import { notify } from "./notices";
import { workOffline } from "./offline";
import { makeRoomForKeyboard } from "./on-screen-keyboard";
import { Router } from "./router";
import { setUpPrinting } from "./screens/paper";
import { setUpSettings } from "./screens/settings";
import { Library } from "./store/library";

/** Only the self-contained file has this. */
const embedded = document.getElementById("embedded-engine");

async function engineBytes(): Promise<ArrayBuffer> {
  if (embedded)
    return Uint8Array.from(atob(embedded.textContent ?? ""), (byte) => byte.charCodeAt(0)).buffer;
  const response = await fetch(ENGINE_FILE);
  if (!response.ok) throw new Error(`The file ${ENGINE_FILE} is missing (${response.status}).`);
  return response.arrayBuffer();
}

async function start(): Promise<void> {
  setUpSettings();
  const bytes = await engineBytes();
  const library = new Library(await Engine.start(bytes));
  makeRoomForKeyboard();
  guardDoubleTaps();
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
