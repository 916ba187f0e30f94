import type { Credit, Page } from "../../../generated/room";
import type { Story } from "../../../generated/sweet-dreams";
import { deckOf } from "../cards/deck";

import { t } from "./wording";

const COUNTED = [
  "winner",
  "longest",
  "weaver",
  "steady",
  "chorus",
  "helper",
  "watchful",
  "mischief",
  "brave",
  "hummed",
] as const;

export function credit({ title, count = 0, card: id }: Credit, best: Page | null) {
  const counted = COUNTED.find((known) => known === title);
  if (counted) return { title: t(`credit.${counted}`), reason: t(`credit.${counted}.reason`, { count }) };
  const story = best?.story as Story | undefined;
  const card = story?.steps.find((step) => step.card?.id === id)?.card;
  if (title !== "brought" || !story || !card) return undefined;
  const label = deckOf(story.deck, story.language).labelOf(card);
  return { title: t("credit.brought", { card: label }), reason: t("credit.brought.reason") };
}
