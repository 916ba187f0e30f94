import type { Game } from "./game";

/** Every game, by the server's name for it. Its screens are fetched only when a room plays it. */
export const GAMES: Record<string, () => Promise<{ default: Game }>> = {
  "sweet-dreams": () => import("./sweet-dreams"),
};
