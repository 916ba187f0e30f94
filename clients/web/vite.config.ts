import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { cardArt } from "./tooling/card-art.ts";
import { notices } from "./tooling/notices.ts";
import { precompress } from "./tooling/precompress.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [
    cardArt([here("../../server/reverie/decks/builtin/cards.json"), here("src/games/sweet-dreams/twists/twists.json")]),
    notices(here(".")),
    precompress(),
  ],
  build: {
    outDir: here("../../server/reverie/web/pages"),
    emptyOutDir: true,
    // OBS's browser source can be as old as Chromium 103.
    target: ["chrome103", "safari15.4"],
    // The content security policy allows no font from a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
