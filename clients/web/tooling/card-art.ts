import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const MODULE = "virtual:card-art";
const RESOLVED = `\0${MODULE}`;

interface IconSet {
  icons: Record<string, { body: string; width?: number; height?: number }>;
  aliases?: Record<string, { parent: string }>;
  width?: number;
  height?: number;
}

const read = <T>(file: string): T => JSON.parse(readFileSync(file, "utf8"));

/**
 * Provides `virtual:card-art`: the address of a file with an SVG of every `picture` that the JSON `lists` name.
 * It is one file because a request for one picture would say which card is about to be shown.
 */
export function cardArt(lists: string[]): Plugin {
  return {
    name: "reverie:card-art",
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      const set = read<IconSet>(createRequire(import.meta.url).resolve("@iconify-json/fluent-emoji-flat/icons.json"));
      const art: Record<string, string> = {};
      for (const list of lists) {
        this.addWatchFile(list);
        for (const { picture } of Object.values(read<Record<string, { picture: string }>>(list))) {
          const icon = set.icons[set.aliases?.[picture]?.parent ?? picture];
          if (!icon) this.error(`${list} names the picture "${picture}", which Fluent Emoji Flat does not have`);
          const box = `0 0 ${icon.width ?? set.width ?? 32} ${icon.height ?? set.height ?? 32}`;
          art[picture] = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
        }
      }
      const file = this.emitFile({ type: "asset", name: "card-art.json", source: JSON.stringify(art) });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
