import { render, type VNode } from "preact";

export type Canvas = CanvasRenderingContext2D;

export const INK = "#2b2055";
export const CREAM = "#fff6e0";
export const GOLD = "#ffd36b";
export const MIST = "#cbc3f5";

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thaana}\p{sc=Syriac}]/u;

export const fontOf = (size: number) => `600 ${size}px Fredoka, ui-rounded, system-ui, sans-serif`;
export const readsLeftwards = (text: string) => RIGHT_TO_LEFT.test(text);

export function measure(canvas: Canvas, text: string, size: number): number {
  canvas.font = fontOf(size);
  return canvas.measureText(text).width;
}

/** One line, centred on `x`, `y`, and squeezed if it is wider than `widest`. */
export function write(
  canvas: Canvas,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  widest?: number,
) {
  canvas.font = fontOf(size);
  canvas.fillStyle = colour;
  canvas.textAlign = "center";
  canvas.textBaseline = "middle";
  canvas.direction = readsLeftwards(text) ? "rtl" : "ltr";
  canvas.fillText(text, x, y, widest);
}

/** Words, in scripts that have no spaces too; or letters, with their accents. */
export function piecesOf(text: string, granularity: "word" | "grapheme"): string[] {
  if (!Intl.Segmenter) return granularity === "word" ? text.split(/( )/) : [...text];
  return [...new Intl.Segmenter(undefined, { granularity }).segment(text)].map(({ segment }) => segment);
}

export function shorten(canvas: Canvas, text: string, size: number, widest: number): string {
  if (measure(canvas, text, size) <= widest) return text;
  const letters = piecesOf(text, "grapheme");
  while (letters.length > 1 && measure(canvas, `${letters.join("")}…`, size) > widest) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** Breaks `items` into lines no wider than `widest`. One that is wider still has a line to itself. */
export function flow<Item>(items: Item[], widthOf: (item: Item) => number, widest: number): Item[][] {
  const lines: Item[][] = [];
  let left = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    if (widthOf(item) > left) {
      lines.push([]);
      left = widest;
    }
    lines.at(-1)?.push(item);
    left -= widthOf(item);
  }
  return lines;
}

export function box(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: string | CanvasGradient,
) {
  canvas.beginPath();
  canvas.moveTo(x + radius, y);
  canvas.arcTo(x + width, y, x + width, y + height, radius);
  canvas.arcTo(x + width, y + height, x, y + height, radius);
  canvas.arcTo(x, y + height, x, y, radius);
  canvas.arcTo(x, y, x + width, y, radius);
  canvas.fillStyle = fill;
  canvas.fill();
}

/** Fills a path whose own square, of side `unit`, is to be the one at `x`, `y`. */
export function stamp(
  canvas: Canvas,
  path: string,
  unit: number,
  x: number,
  y: number,
  side: number,
  colour: string,
  stroke = 0,
) {
  const shape = new Path2D(path);
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(side / unit, side / unit);
  canvas.fillStyle = canvas.strokeStyle = colour;
  canvas.fill(shape);
  if (stroke) {
    canvas.lineWidth = stroke;
    canvas.lineJoin = "round";
    canvas.stroke(shape);
  }
  canvas.restore();
}

/** Paints one of the pages' own drawings, centred in a square. */
export async function paintArt(canvas: Canvas, art: VNode, x: number, y: number, side: number): Promise<void> {
  const holder = document.createElement("div");
  render(art, holder);
  const svg = holder.firstElementChild as SVGElement;
  // Firefox paints no SVG that lacks a size.
  for (const dimension of ["width", "height"]) svg.setAttribute(dimension, String(Math.ceil(side * 2)));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  await image.decode();
  canvas.drawImage(image, x, y, side, side);
}
