// Sounds, and the animation of a game that has just ended. The style leaves the animation out where
// reduced motion is set.

import { byId, html } from "../dom";

const SPARKS = 28;
const LENGTH_MS = 2600;

/** Frequencies, one to a beat. A rest is 0. */
const TUNES = {
  move: [523],
  answer: [0, 0, 0, 392],
  refused: [196],
  won: [0, 0, 523, 659, 784, 1047],
  lost: [0, 0, 0, 0, 392, 330, 262],
  drawn: [0, 0, 0, 440, 440],
};
const BEAT_SECONDS = 0.1;

let timer = 0;
let context: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  context ??= new AudioContext();
  void context.resume();
  for (const [beat, frequency] of TUNES[name].entries()) {
    if (!frequency) continue;
    const start = context.currentTime + beat * BEAT_SECONDS;
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.16, start, 0.004);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.05);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}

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
