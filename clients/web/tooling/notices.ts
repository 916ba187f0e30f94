import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Packages that come without their licence's text, and where we keep it. */
const KEPT_HERE: Record<string, string> = { "@iconify-json/fluent-emoji-flat": "tooling/fluent-emoji-licence.txt" };

function licenceText(root: string, name: string): string {
  const kept = KEPT_HERE[name];
  if (kept) return readFileSync(join(root, kept), "utf8");
  const folder = join(root, "node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  return readFileSync(join(folder, file), "utf8");
}

/** Emits THIRD-PARTY-NOTICES.txt, for every package in the lock file that is not only a development tool. */
export function notices(root: string): Plugin {
  return {
    name: "reverie:notices",
    generateBundle() {
      const lock: { packages: Record<string, { version: string; license: string; dev?: boolean }> } = JSON.parse(
        readFileSync(join(root, "package-lock.json"), "utf8"),
      );
      const sections = Object.entries(lock.packages)
        .filter(([path, { dev }]) => path && !dev)
        .map(([path, { version, license }]) => {
          const name = path.replace("node_modules/", "");
          return `${name} ${version} (${license})\n\n${licenceText(root, name).trim()}`;
        });
      const heading = "Reverie's pages contain the following code, art and fonts.";
      const source = `${[heading, ...sections].join(`\n\n${"-".repeat(78)}\n\n`)}\n`;
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES.txt", source });
    },
  };
}
