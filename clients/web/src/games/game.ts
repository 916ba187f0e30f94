import type { ComponentType } from "preact";

/** What a game gives the room's pages. Its components read the room with `useRoom`. */
export interface Game {
  title(): string;
  /** Called with every view, the lobby's too, to fetch what play will need before it starts. */
  prepare(view: unknown): void;
  /** How to play, in a few pictures. */
  Primer: ComponentType;
  /** The host's choices. */
  Options: ComponentType;
  /** What the top bar shows during play. */
  Scores: ComponentType;
  /** Everything under the top bar, from the start until the host returns to the lobby. */
  Table: ComponentType;
}
