// Searches off the main thread. The first message is the engine; each later one is a saved session.

import { Engine, messageOf } from "./engine";

export type Request = ArrayBuffer | { revision: number; saved: string };
export type Report = { revision: number } & (
  | { fraction: number }
  | { answer: string }
  | { failure: string }
);

let engine: Promise<Engine> | undefined;
let revision = 0;

function report(message: Report): void {
  self.postMessage(message);
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  if (!("saved" in data)) {
    engine = Engine.start(data, (done, total) => report({ revision, fraction: done / total }));
    return;
  }
  try {
    const started = await engine;
    if (!started) throw new Error("It has no engine.");
    revision = data.revision;
    started.call("restore", data.saved);
    report({ revision, answer: started.call("work").answer });
  } catch (error) {
    report({ revision: data.revision, failure: messageOf(error) });
  }
};
