import type { Term } from "../../../generated/sweet-dreams";
import { t } from "../wording";
import { labelOf, pictureOfTerm } from "./deck";
import { Picture } from "./Picture";
import "./Chip.css";

export const spoken = (term: Term) =>
  term.kind === "sound" ? t("term.sound", { sound: labelOf(term) }) : labelOf(term);

/** One term of a telling, with its picture. It is sized by the font around it. */
export function Chip({ term, example }: { term: Term; example?: boolean }) {
  return (
    <span class="chip" data-kind={term.kind} data-term={example ? undefined : term.id}>
      <Picture name={pictureOfTerm(term)} />
      <span>{spoken(term)}</span>
    </span>
  );
}
