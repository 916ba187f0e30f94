import { deckFacts } from "../cards/deck";
import { RIGHT_TO_LEFT } from "../wording";

/** The way that a telling runs. It is the whole deck's, so that it cannot turn round as words are added. */
export function tellingDirection(): "ltr" | "rtl" {
  const labels = Object.entries(Object.values(deckFacts()?.languages ?? {})[0]?.labels ?? {});
  const cards = labels.filter(([id]) => !id.includes(":"));
  return cards.filter(([, label]) => RIGHT_TO_LEFT.test(label)).length * 2 > cards.length ? "rtl" : "ltr";
}
