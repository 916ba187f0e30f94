import type { Move } from "../../../generated/sky-of-memories";
import { distance, type Point } from "../places";

/** What a gesture asks for. Which step that is depends on the moves that the server offers when its time comes. */
export type Aim = { tap: Point } | { swipe: Point } | { key: Move["direction"] | "memory" };

/** In clouds. A small finger may land a little outside the one it meant. */
const TAP_REACH = 0.72;
/** The cosine of how far a swipe may stray from a step that slants, as those off a memory square do. */
const SWIPE_AGREEMENT = 0.8;

function directionOf([down, right]: Point): Move["direction"] {
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "down" : "up";
  return right > 0 ? "right" : "left";
}

function best(moves: Move[], score: (move: Move) => number, atLeast: number): Move | undefined {
  return moves.filter((move) => score(move) >= atLeast).sort((a, b) => score(b) - score(a))[0];
}

export function moveFor(aim: Aim, from: Point, moves: Move[]): Move | undefined {
  if ("key" in aim) return moves.find(({ to, direction }) => aim.key === to || aim.key === direction);
  if ("tap" in aim) {
    if (distance(from, aim.tap) < 0.5) return undefined;
    return best(moves, ({ end }) => -distance(end, aim.tap), -TAP_REACH);
  }
  const [down, right] = aim.swipe;
  const agreement = ({ end }: Move) =>
    ((end[0] - from[0]) * down + (end[1] - from[1]) * right) / distance(from, end) / Math.hypot(down, right);
  return moves.find(({ direction }) => direction === directionOf(aim.swipe)) ?? best(moves, agreement, SWIPE_AGREEMENT);
}
