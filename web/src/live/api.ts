// The live API, beside the site. docs/live-api.md describes it.

import { hex } from "../engine/engine";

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

export interface Followed {
  id: string;
  key?: string;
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
      ...(body && {
        method: "POST",
        headers: { "Content-Type": "application/json", Authorization: `Bearer ${key}` },
        body: JSON.stringify(body),
      }),
    });
    return { status: response.status, body: Object(await response.json()) };
  } catch {
    return { status: 0, body: {} };
  }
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
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

function fields(value: unknown, name: string): string[] {
  if (value === null || value === undefined) return [];
  if (typeof value === "object")
    return Object.entries(value).flatMap(([part, inner]) => fields(inner, `${name}-${part}`));
  if (typeof value === "boolean") return [`${name}: ${+value}`];
  return [`${name}: ${name.startsWith("names-") ? hex(String(value)) : value}`];
}

/** As src/store/live_news.h describes it. */
export function newsOf({ record, error, ...rest }: ApiBody): string {
  const lines = Object.entries(rest).flatMap(([name, value]) =>
    fields(value, name.replaceAll("_", "-")),
  );
  return `${lines.join("\n")}\n\f${record ?? error ?? ""}`;
}
