import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

const EM = 100;
const FONT = `600 ${EM}px Fredoka, sans-serif`;
/** The room for a label, and the step between font sizes, in card widths. */
const WIDTH = 0.86;
const HEIGHT = 0.36;
const STEP = 0.005;

const ruler = document.createElement("canvas").getContext("2d");
const fontLoads = signal(0);
document.fonts.addEventListener("loadingdone", () => fontLoads.value++);

function fits(words: string[], size: number): boolean {
  const tooWide = (line: string) => ((ruler?.measureText(line.trimEnd()).width ?? 0) / EM) * size > WIDTH;
  let [lines, line] = [1, ""];
  for (const word of words) {
    if (tooWide(word)) return false;
    if (tooWide(line + word)) [lines, line] = [lines + 1, ""];
    line += word;
  }
  return lines * size <= HEIGHT;
}

function sizeOf(text: string, largest: number): number {
  const words = text.match(/[^ -]+[ -]*/g) ?? [];
  if (ruler) ruler.font = FONT;
  let size = largest;
  while (size > STEP && !fits(words, size)) size -= STEP;
  return size;
}

/** A card's name, as large as it can be with no word broken. Counting letters won't do: some are twice as wide. */
export function Label({ text, largest }: { text: string; largest: number }) {
  const size = useMemo(() => sizeOf(text, largest), [text, largest, fontLoads.value]);
  return (
    <span class="card-label" style={{ "--size": size.toFixed(3) }}>
      {text}
    </span>
  );
}
