// Solves off the page's thread. The first message is the engine; each later one is a job.

import { Engine, messageOf } from "./engine";

export interface Request {
  revision: number;
  job: Uint8Array;
}

export type Report =
  | "ready"
  | { failure: string }
  | { revision: number; fraction: number }
  | { revision: number; answer: Uint8Array };

let engine: Promise<Engine> | undefined;
let revision = 0;

function report(message: Report): void {
  self.postMessage(message);
}

self.onmessage = async ({ data }: MessageEvent<ArrayBuffer | Request>): Promise<void> => {
  try {
    if (!("job" in data))
      engine = Engine.start(data, (done, total) => report({ revision, fraction: done / total }));
    const started = await engine;
    if (!started) throw new Error("It has no engine.");
    if ("job" in data) {
      revision = data.revision;
      report({ revision, answer: started.bytes(started.call("work", { bytes: data.job })) });
    } else {
      report("ready");
    }
  } catch (error) {
    report({ failure: messageOf(error) });
  }
};
