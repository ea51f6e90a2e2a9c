// Opens a live game from its link: to watch, to be invited, or to take one's seat elsewhere.

import type { Result } from "../engine/engine";
import * as library from "../store/library";
import { ask, isGood, newKey, UNREACHABLE } from "./api";

const LINK = /^\/live\/([0-9a-f]{32})(?:\/(invite|seat|pass)\/([0-9a-f]{32}))?\/?(?:\?|$)/;

/** A pass works for one caller, who may ask again if the answer is lost. */
const claimant = newKey();

/** `path` is what follows the game's name in the link. Throws a sentence if it cannot be opened. */
export async function arriveLive(path: string): Promise<Result<"addLive">> {
  const [, id, kind, secret] = LINK.exec(path.toLowerCase()) ?? [];
  if (!id) throw new Error("Part of it is missing. Ask for the whole link.");
  const claimed = kind === "pass" && (await ask(`/games/${id}/claim`, { pass: secret }, claimant));
  const answer = claimed || (await ask(`/games/${id}`));
  const link = {
    id,
    key: kind === "seat" ? secret : (answer.body.key ?? newKey()),
    seat: kind === "seat" || kind === "pass",
    invite: kind === "invite" ? secret : null,
  };
  library.refresh();
  if (isGood(answer)) return library.call("addLive", { ...answer.body, ...link });
  try {
    // It may be kept here already.
    return library.call("addLive", { id });
  } catch {
    const isFinal = answer.status === 403 || answer.status === 404;
    throw new Error(answer.body.error ?? UNREACHABLE, { cause: isFinal && "refused" });
  }
}
