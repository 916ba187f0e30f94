import type { Card } from "../../../generated/sweet-dreams";
import { CardFace } from "../cards/Card";
import { t } from "../wording";
import "./Hand.css";

interface Props {
  cards: Card[];
  chosen?: string[];
  /** Without it the hand is only to look at. */
  onChoose?(id: string): void;
}

const byKind = (a: Card, b: Card) => a.kind.localeCompare(b.kind);

export function Hand({ cards, chosen = [], onChoose }: Props) {
  return (
    <ul class={onChoose ? "hand choosing" : "hand resting"} aria-label={t("hand.title")}>
      {[...cards].sort(byKind).map((card) => (
        <li key={card.id}>
          {onChoose ? (
            <button type="button" aria-pressed={chosen.includes(card.id)} onClick={() => onChoose(card.id)}>
              <CardFace card={card} />
            </button>
          ) : (
            <CardFace card={card} />
          )}
        </li>
      ))}
    </ul>
  );
}
