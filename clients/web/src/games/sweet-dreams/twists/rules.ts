import { labelOf } from "../cards/deck";
import { t } from "../wording";
import { exampleTerm, TWISTS, type TwistId } from "./twists";

/** What a Dream-eater card does. The word that it asks for is in the cards' language, which may not be the page's. */
export function ruleOf(twist: TwistId): string {
  const { word } = TWISTS[twist];
  return t(`twist.${twist}.rule`, { word: word ? labelOf(exampleTerm(word)) : "" });
}
