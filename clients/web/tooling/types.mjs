// Turns the protocol's JSON Schema, read from standard input, into src/generated/<part>.ts.
// With --check it writes nothing, and fails if a file is not current.
import { readFile, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the protocol: python -m reverie_protocol.schema | npm run types";
const TAGS = ["t", "type"];

/** A union narrows in TypeScript only if each member's tag is required. */
function requireTag(definition) {
  const tags = TAGS.filter((tag) => definition.properties?.[tag]?.enum?.length === 1);
  return tags.length
    ? { ...definition, required: [...new Set([...tags, ...(definition.required ?? [])])] }
    : definition;
}

/** A map with no listed properties takes any, though structs are generated closed. */
function openBareMaps(_key, node) {
  const bare = node?.type === "object" && !node.properties && node.additionalProperties === undefined;
  if (bare) return { ...node, additionalProperties: true };
  const unconstrained = node && typeof node === "object" && !Array.isArray(node) && Object.keys(node).length === 0;
  return unconstrained ? { tsType: "unknown" } : node;
}

/** The compiler knows only the older way to write a tuple, and would make `never[]` of the newer. */
function olderTuples(_key, node) {
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems, additionalItems: false };
}

async function typescript(schema) {
  const definitions = Object.entries(schema.$defs).map(([name, definition]) => [name, requireTag(definition)]);
  const $defs = JSON.parse(JSON.stringify(Object.fromEntries(definitions), olderTuples), openBareMaps);
  const source = await compile({ title: "Root", type: "object", $defs }, "Root", {
    bannerComment: BANNER,
    additionalProperties: false,
    unreachableDefinitions: true,
    maxItems: 2,
  });
  return source
    .replace(/export interface Root \{\}\n/, "")
    .replace(/ \* This interface was referenced by .*\n \* via the `definition` .*\n/g, "")
    .replace(/\/\*\*\n \*\/\n/g, "")
    .replace(/ \*\n \*\/\n/g, " */\n");
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const input = await text(process.stdin);
if (!input.trim()) fail("Expected the output of `python -m reverie_protocol.schema` on standard input.");

for (const [part, schema] of Object.entries(JSON.parse(input))) {
  const name = `src/generated/${part}.ts`;
  const file = new URL(`../${name}`, import.meta.url);
  const source = await typescript(schema);
  if (!process.argv.includes("--check")) await writeFile(file, source);
  else if (source !== (await readFile(file, "utf8").catch(() => null))) {
    fail(`${name} is not current. Run: python -m reverie_protocol.schema | npm run types`);
  }
}
