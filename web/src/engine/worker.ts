// Solves off the page's thread. The first message is the engine; each later one is a Request.

import { Engine, messageOf, type Progress, type Request } from "./engine";

export type Report = "ready" | Progress | { failure: string };

let engine: Promise<Engine>;

async function reportOn(message: ArrayBuffer | Request): Promise<Report> {
  if (!("byteLength" in message)) return (await engine).work(message);
  engine = Engine.start(message);
  await engine;
  return "ready";
}

self.onmessage = async ({ data }: MessageEvent<ArrayBuffer | Request>): Promise<void> =>
  self.postMessage(await reportOn(data).catch((error) => ({ failure: messageOf(error) })));
