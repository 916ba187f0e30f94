import { isolated } from "../../wording/catalogue";
import { language, ORIGINAL } from "../../wording/language";
import { MAX_NAME_LENGTH, MAX_NAMES } from "../api";
import { t } from "../wording";
import type { Note } from "./contents";

const LONGEST_QUOTE = 80;
const MOST_ROWS = 6;

function quote(value = ""): string {
  const letters = [...value];
  return isolated(letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("")}…` : value);
}

/** Each of these has many causes, which the server's English tells apart. */
const BROAD: Note["code"][] = ["odd_cell", "skipped_row", "guessed_columns"];
const verbatim = ({ code, message }: Note) =>
  language.value === ORIGINAL && BROAD.includes(code) ? message : undefined;

/** The exact cause, to follow a broad sentence in another language. */
export const englishOf = (note: Note) => (BROAD.includes(note.code) && !verbatim(note) ? note.message : undefined);

export const sentenceOf = (note: Note) => verbatim(note) ?? worded(note);

function worded({ code, values = [] }: Note): string {
  switch (code) {
    case "too_few":
    case "short_hands":
      return t(`note.${code}`, { need: Number(values[1]) });
    case "confusable":
    case "eater_word":
      return t(`note.${code}`, { word: quote(values[0]), other: quote(values[1]) });
    case "guessed_columns":
    case "no_word":
      return t(`note.${code}`);
    case "long_word":
      return t("note.long_word", { most: MAX_NAME_LENGTH });
    case "many_names":
      return t("note.many_names", { most: MAX_NAMES });
    default:
      return t(`note.${code}`, { word: quote(values[0]) });
  }
}

/** Where in the teacher's list it was. */
export function whereOf(note: Note): string {
  const { rows = [] } = note;
  if (!rows.length || verbatim(note)) return "";
  const named = [...rows.slice(0, MOST_ROWS).map(String), ...(rows.length > MOST_ROWS ? ["…"] : [])];
  return t("note.rows", { count: rows.length, rows: new Intl.ListFormat(language.value).format(named) });
}
