import type { Card } from "../../../generated/sweet-dreams";
import { CardFace } from "../cards/Card";
import { TwistHand } from "../twists/TwistHand";
import type { TwistId } from "../twists/twists";
import { t } from "../wording";
import "./Hand.css";

interface Props {
  cards: Card[];
  twists?: TwistId[];
  /** In the order in which they will be laid. */
  chosen?: string[];
  /** Without it the hand is only to look at. */
  onChoose?(id: string): void;
}

const byKind = (a: Card, b: Card) => a.kind.localeCompare(b.kind);

export function Hand({ cards, twists = [], chosen = [], onChoose }: Props) {
  return (
    <ul class={onChoose ? "hand choosing" : "hand resting"} aria-label={t("hand.title")}>
      <TwistHand twists={twists} />
      {[...cards].sort(byKind).map((card) => (
        <li key={card.id}>
          {onChoose ? (
            <button type="button" aria-pressed={chosen.includes(card.id)} onClick={() => onChoose(card.id)}>
              <CardFace card={card} />
              {chosen.length > 1 && chosen.includes(card.id) && <b class="hand-order">{chosen.indexOf(card.id) + 1}</b>}
            </button>
          ) : (
            <CardFace card={card} />
          )}
        </li>
      ))}
    </ul>
  );
}
