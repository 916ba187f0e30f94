import { muted } from "./preferences";

/** Semitones above A4, and seconds from the start. */
type Note = readonly [pitch: number, at: number];

export interface Tune {
  notes: readonly Note[];
  wave?: OscillatorType;
  ring_s?: number;
  volume?: number;
}

export const arpeggio = (step_s: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, i) => [pitch, i * step_s]);

let context: AudioContext | undefined;

// Browsers allow sound only from a gesture, and iPhones suspend it again whenever they lock.
for (const gesture of ["click", "keydown"]) {
  addEventListener(
    gesture,
    () => {
      if (typeof AudioContext === "undefined") return;
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    },
    { capture: true },
  );
}

export function play({ notes, wave = "sine", ring_s = 0.6, volume = 0.12 }: Tune): void {
  if (muted.peek() || context?.state !== "running") return;
  for (const [pitch, at] of notes) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: wave, frequency: 440 * 2 ** (pitch / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.012);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + ring_s);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring_s);
  }
}
