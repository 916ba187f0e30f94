import { effect, signal } from "@preact/signals";

type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Phrases = Record<string, string | Plural>;

/** What a file in a `translations` folder exports as its default: every phrase that English has. */
export type Translation<English> = { [Key in keyof English]: English[Key] extends string ? string : Plural };

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Names<Phrase> = Phrase extends Plural ? "count" | Placeholders<Phrase["other"]> : Placeholders<Phrase>;
type Values<Phrase> = [Names<Phrase>] extends [never] ? [] : [Record<Names<Phrase>, string | number>];

const languageOf = (file: string) => file.replace(/^.*\/|\.ts$/g, "");
const offered = ["en", ...Object.keys(import.meta.glob("./translations/*.ts")).map(languageOf)];

export const language = signal(
  navigator.languages.map((tag) => tag.split("-")[0] ?? tag).find((tag) => offered.includes(tag)) ?? "en",
);

effect(() => {
  document.documentElement.lang = language.value;
});

/**
 * Makes the function that words a phrase in the page's language. `files` is an `import.meta.glob` of
 * `<language>.ts` files, so adding a language is adding files. English stands in until one has loaded.
 */
export function catalogue<const English extends Phrases>(
  english: English,
  files: Record<string, () => Promise<unknown>>,
) {
  const phrases = signal<Phrases>(english);

  language.subscribe(async (wanted) => {
    const load = Object.entries(files).find(([file]) => languageOf(file) === wanted)?.[1];
    const translated = (await load?.().catch(() => undefined)) as { default: Phrases } | undefined;
    if (wanted === language.peek()) phrases.value = translated?.default ?? english;
  });

  return <Key extends keyof English & string>(key: Key, ...[given]: Values<English[Key]>): string => {
    const values: Record<string, string | number> = given ?? {};
    const phrase = phrases.value[key] ?? key;
    const text =
      typeof phrase === "string"
        ? phrase
        : (phrase[new Intl.PluralRules(language.value).select(Number(values.count))] ?? phrase.other);
    return text.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString(language.value) ?? "");
  };
}
