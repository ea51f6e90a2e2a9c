// The live API, beside the site. docs/live-api.md describes it.

import type { Followed } from "../engine/view";

/** What the server sent, as it sent it. The engine reads it. */
export interface ApiBody {
  id?: string;
  record?: string;
  error?: string;
  [field: string]: unknown;
}

export interface Answer {
  /** 0 if nothing came. */
  status: number;
  body: ApiBody;
}

export const UNREACHABLE = "The game's server cannot be reached. Try again when you are online.";

const PATIENCE_MS = 10_000;

export function isGood({ status }: Answer): boolean {
  return status >= 200 && status < 300;
}

/** A GET, or with a body, a POST. What is not JSON came from something else, and is no answer. */
export async function ask(path: string, body?: object, key?: string): Promise<Answer> {
  try {
    const response = await fetch(`api${path}`, {
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: key ? { "Content-Type": "application/json", Authorization: `Bearer ${key}` } : {},
      ...(body && {
        method: "POST",
        body: JSON.stringify(body),
      }),
    });
    return { status: response.status, body: Object(await response.json()) };
  } catch {
    return { status: 0, body: {} };
  }
}

/** Undefined if it cannot be had. */
export async function fetchFile(path: string, key: string): Promise<Blob | undefined> {
  const headers = { Authorization: `Bearer ${key}` };
  const response = await fetch(`api${path}`, { headers }).catch(() => undefined);
  return response?.ok ? response.blob() : undefined;
}

/** Hears each state, and with none, any other sign of life. It returns when the stream ends. */
export async function listen(
  games: readonly Followed[],
  signal: AbortSignal,
  hear: (state?: ApiBody) => void,
): Promise<void> {
  const response = await fetch("api/events", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ games }),
    signal,
  });
  if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) return;
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader; ) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    hear();
    for (const line of lines) if (line.startsWith("data:")) hear(JSON.parse(line.slice(5)));
  }
}

/** 128 random bits. `randomUUID` is missing on plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
