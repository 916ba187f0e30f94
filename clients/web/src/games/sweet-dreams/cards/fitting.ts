const EM = 100;
/** As theme.css has it, or a script that Fredoka lacks would be measured in one font and drawn in another. */
const FAMILIES = "Fredoka, ui-rounded, system-ui, sans-serif";
/** In card widths, as all sizes here are. */
const STEP = 0.005;
/** Rather than go below this, a long word is broken. */
const LEGIBLE = 0.085;

const WIDE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** What a line never breaks within: a word, or one character of Chinese or Japanese with what can't begin a line. */
const UNBROKEN = new RegExp(
  String.raw`[${WIDE}][\p{P}ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]* *|[^ \-${WIDE}]+[ -]*|[ -]+`,
  "gu",
);
const LETTER = /\P{M}\p{M}*/gu;
/** Letters outside these reach higher or lower than a tight line allows. */
const SQUAT = /^[ -\u052f\u2000-\u206f]*$/u;

const ruler = document.createElement("canvas").getContext("2d");

/** In ems. */
export function widthOf(text: string, families = FAMILIES): number {
  if (!ruler) return text.length;
  ruler.font = `600 ${EM}px ${families}`;
  return ruler.measureText(text).width / EM;
}

export interface Room {
  width: number;
  height: number;
  largest: number;
}

export interface Setting {
  size: number;
  leading: number;
  /** Whether lines may end within a word. */
  broken: boolean;
}

function largestSize(pieces: string[], leading: number, { width, height, largest }: Room): number {
  const measured = pieces.map((piece) => ({ ink: widthOf(piece.trimEnd()), advance: widthOf(piece) }));
  const fits = (size: number) => {
    let [lines, line] = [1, 0];
    for (const { ink, advance } of measured) {
      if (ink * size > width) return false;
      if ((line + ink) * size > width) [lines, line] = [lines + 1, 0];
      line += advance;
    }
    return lines * size * leading <= height;
  };
  let size = largest;
  while (size > 2 * STEP && !fits(size)) size -= STEP;
  return size;
}

/** How to set `text` as large as `room` allows. Counting letters won't do: some are twice as wide. */
export function fit(text: string, room: Room): Setting {
  const leading = SQUAT.test(text) ? 1 : 1.3;
  const size = largestSize(text.match(UNBROKEN) ?? [], leading, room);
  if (size >= LEGIBLE) return { size, leading, broken: false };
  // Letters measured apart lose their joins and kerning, so leave a margin.
  const narrower = { ...room, width: room.width * 0.95, largest: room.largest * 0.6 };
  const broken = largestSize(text.match(LETTER) ?? [], leading, narrower);
  return broken > size * 1.25 ? { size: broken, leading, broken: true } : { size, leading, broken: false };
}
