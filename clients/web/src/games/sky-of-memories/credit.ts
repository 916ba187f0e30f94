import type { Credit } from "../../generated/room";
import { t } from "./wording";

const TITLES = ["winner", "finder", "explorer", "voyager"] as const;

export function credit({ title, count = 0 }: Credit) {
  const known = TITLES.find((each) => each === title);
  return known && { title: t(`credit.${known}`), reason: t(`credit.${known}.reason`, { count }) };
}
