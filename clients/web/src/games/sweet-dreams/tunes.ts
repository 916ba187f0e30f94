import { arpeggio, type Tune } from "../../browser/sounds";

const PENTATONIC = [0, 2, 4, 7, 9];

export const TUNES = {
  deal: { notes: arpeggio(0.07, -2, 3, 7, 10), volume: 0.07 },
  card: { notes: arpeggio(0.09, 10, 15), volume: 0.08 },
  eater: { notes: arpeggio(0.13, -14, -11, -8, -9), wave: "triangle", ring_s: 0.35, volume: 0.2 },
  alarm: { notes: arpeggio(0.08, 12, 8, 12, 8, 12, 8), wave: "square", ring_s: 0.12, volume: 0.04 },
  slip: { notes: arpeggio(0.2, 7, 3, 0, -5), wave: "triangle", ring_s: 0.7 },
  life: { notes: arpeggio(0.18, 7, 3, 5, 10), ring_s: 0.7, volume: 0.09 },
  question: { notes: arpeggio(0.14, 3, 10), wave: "triangle", ring_s: 0.5, volume: 0.09 },
  record: { notes: arpeggio(0.11, 3, 7, 10, 15, 10, 15, 19), wave: "triangle", ring_s: 0.9 },
} satisfies Record<string, Tune>;

/** Each term of a telling is a step up the scale, so a long dream plays a tune. */
export function tapTune(place: number): Tune {
  const step = place % (PENTATONIC.length * 2);
  const pitch = (PENTATONIC[step % PENTATONIC.length] ?? 0) + (step < PENTATONIC.length ? -2 : 10);
  return { notes: [[pitch, 0]], ring_s: 0.3, volume: 0.07 };
}
