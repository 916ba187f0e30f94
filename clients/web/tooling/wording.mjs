// Checks that every catalogue, and the decks, are whole in every language.
// Usage: node tooling/wording.mjs [SOURCE_FOLDER DECKS_FOLDER]

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [source = here("../src"), decks = here("../../../server/reverie/decks/builtin")] = process.argv.slice(2);

const namesIn = (folder, extension) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(extension))
    .map((file) => basename(file, extension));

const read = async (file) => (await runnerImport(resolve(file), { logLevel: "error" })).module.default;

/** A plural's form may spell its number out, so `count` is free there. */
function placeholders(text, plural) {
  const names = [...text.matchAll(/\{([^}]*)\}/g)].map(([, name]) => name);
  return [...new Set(names.filter((name) => !plural || name !== "count"))].sort().join(", ") || "none";
}

function* phraseFaults(original, phrase, language) {
  const plural = typeof original !== "string";
  if (plural === (typeof phrase === "string")) return yield plural ? "needs plural forms" : "is not a plural";
  if (plural) {
    // Counts on a page are small, so a form that only millions take is not asked for.
    const rules = new Intl.PluralRules(language);
    const forms = new Set(["other", ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
    for (const form of forms) if (!(form in phrase)) yield `lacks the form "${form}"`;
  }
  for (const [form, text] of Object.entries(plural ? phrase : { other: phrase })) {
    const english = plural ? (original[form] ?? original.other) : original;
    const [found, wanted] = [placeholders(text, plural), placeholders(english, plural)];
    if (english.trim() && !text.trim()) yield "is empty";
    else if (found !== wanted) yield `has the placeholders ${found}, where English has ${wanted}`;
  }
}

function* translationFaults(english, translation, language) {
  for (const key of Object.keys(translation)) if (!(key in english)) yield `"${key}" is not in the English catalogue`;
  for (const [key, original] of Object.entries(english)) {
    if (!(key in translation)) yield `"${key}" is missing`;
    else for (const fault of phraseFaults(original, translation[key], language)) yield `"${key}" ${fault}`;
  }
}

const catalogues = readdirSync(source, { recursive: true })
  .filter((file) => basename(file) === "en.ts")
  .map((file) => join(source, dirname(file)));
const translationsOf = (catalogue) => namesIn(join(catalogue, "translations"), ".ts");
const deckLanguages = namesIn(decks, ".json").filter((name) => name !== "cards");
const languages = new Set([...deckLanguages, ...catalogues.flatMap(translationsOf)]);
languages.delete("en");

const faults = [];
const report = (file, fault) => faults.push(`${relative(".", file)}: ${fault}`);

for (const language of languages) {
  if (!deckLanguages.includes(language)) report(join(decks, `${language}.json`), "the file is missing");
}
for (const catalogue of catalogues) {
  const english = await read(join(catalogue, "en.ts"));
  for (const language of languages) {
    const file = join(catalogue, "translations", `${language}.ts`);
    if (!existsSync(file)) report(file, "the file is missing");
    else for (const fault of translationFaults(english, await read(file), language)) report(file, fault);
  }
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
