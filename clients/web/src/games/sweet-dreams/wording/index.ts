import { catalogue, language } from "../../../wording/catalogue";
import english from "./en";

export const t = catalogue(english, import.meta.glob("./translations/*.ts"));

export const listed = (items: string[]) => new Intl.ListFormat(language.value).format(items);

/** What a language is called in another: by default, the page's. */
export const languageName = (tag: string, speaker = language.value) =>
  new Intl.DisplayNames(speaker, { type: "language" }).of(tag) ?? tag;

export const ownName = (tag: string) => languageName(tag, tag).replace(/^./u, (first) => first.toLocaleUpperCase(tag));

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** What `<bdi>` does, for text that goes into a phrase: a right-to-left name cannot reorder the words round it. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);
