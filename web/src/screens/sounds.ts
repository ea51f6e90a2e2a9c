// Short notes for moves and endings, made on the spot.

const TUNES = {
  move: [523],
  answer: [0, 0, 0, 392],
  refused: [196],
  won: [0, 0, 523, 659, 784, 1047],
  lost: [0, 0, 0, 0, 392, 330, 262],
  drawn: [0, 0, 0, 440, 440],
};
const BEAT_SECONDS = 0.1;

let context: AudioContext | undefined;

/** A rest is 0. */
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
