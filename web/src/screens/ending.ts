// An ending that has just happened, as against one that is opened again: it is lit by degrees, and a
// win throws up sparks. The style leaves both out where reduced motion is set.

import { byId, html } from "../dom";

const SPARKS = 28;
const LENGTH_MS = 2600;

let timer = 0;

export function stopEndingAnimation(): void {
  clearTimeout(timer);
  byId("game").classList.remove("just-ended");
  byId("sparks").replaceChildren();
}

export function animateEnding(won: boolean): void {
  const sparks = Array.from({ length: won ? SPARKS : 0 }, (_, i) => {
    const spark = html("i");
    spark.style.setProperty("--turn", `${(360 * i) / SPARKS}deg`);
    spark.style.setProperty("--reach", String(0.5 + Math.random() / 2));
    return spark;
  });
  byId("game").classList.add("just-ended");
  byId("sparks").replaceChildren(...sparks);
  timer = window.setTimeout(stopEndingAnimation, LENGTH_MS);
}
