// Solves off the page's thread. The first message is the engine; each later one is a Request.

import { Engine, messageOf, type Progress } from "./engine";

/** Without a job, it asks for more of the last one. */
export interface Request {
  job?: Uint8Array;
}

export type Report = "ready" | Progress | { failure: string };

let engine: Promise<Engine>;

async function reportOn(message: ArrayBuffer | Request): Promise<Report> {
  if (!("byteLength" in message)) return (await engine).work(message.job);
  engine = Engine.start(message);
  await engine;
  return "ready";
}

self.onmessage = async ({ data }: MessageEvent<ArrayBuffer | Request>): Promise<void> =>
  self.postMessage(await reportOn(data).catch((error) => ({ failure: messageOf(error) })));
