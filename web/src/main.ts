import { Engine, messageOf } from "./engine";
import { notify } from "./notices";
import { workOffline } from "./offline";
import { makeRoomForKeyboard } from "./on-screen-keyboard";
import { Router } from "./router";
import { setUpSettings } from "./settings";
import { setUpSharing } from "./share";
import { Thinker } from "./thinker";

/** Only the self-contained file has this. */
const embedded = document.getElementById("embedded-engine");

async function engineBytes(): Promise<ArrayBuffer> {
  if (embedded)
    return Uint8Array.from(atob(embedded.textContent ?? ""), (byte) => byte.charCodeAt(0)).buffer;
  if (location.protocol === "file:")
    throw new Error("To play from disk, open crisscross.html instead of this file.");
  const response = await fetch(ENGINE_FILE);
  if (!response.ok) throw new Error(`The file ${ENGINE_FILE} is missing (${response.status}).`);
  return response.arrayBuffer();
}

async function start(): Promise<void> {
  setUpSettings();
  const bytes = await engineBytes();
  const engine = await Engine.start(bytes);
  setUpSharing(engine);
  makeRoomForKeyboard();
  new Router(engine, new Thinker(bytes)).route();
  if (!embedded) await workOffline();
}

start().catch((error: unknown) =>
  notify(`Crisscross could not load its engine. ${messageOf(error)}`, {
    label: "Try again",
    action: () => location.reload(),
  }),
);
