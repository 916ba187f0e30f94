import type { Card, Verdict } from "../../../generated/sweet-dreams";
import { Fit } from "../../../ui/Fit";
import { CardBack, CardFace, EaterBack, Flip } from "../cards/Card";
import { deckInPlay } from "../cards/deck";
import { Picture } from "../cards/Picture";
import { ruleOf } from "../twists/rules";
import { TwistCard } from "../twists/TwistCard";
import { TWISTS } from "../twists/twists";
import { t } from "../wording";
import "./Reveal.css";

interface Props {
  verdict: Verdict;
  /** Cards that score, though they never reached the row. */
  added: Card[];
  beat_s: number;
}

/** The row, turned up card by card. */
export function Reveal({ verdict: { row, head, forgotten }, added, beat_s }: Props) {
  return (
    <Fit class="reveal" least={0.3} contents={row.length}>
      <ol dir={deckInPlay.direction()} aria-label={t("verdict.row")}>
        {head.map((twist) => (
          <li key={twist}>
            <Flip back={<EaterBack />} delay_s={beat_s}>
              <TwistCard twist={twist} />
            </Flip>
          </li>
        ))}
        {row.map(({ card, twist }, index) => {
          const delay_s = beat_s * (index + 1);
          return (
            <li key={card.id}>
              <Flip back={<CardBack kind={card.kind} place={index + 1} />} delay_s={delay_s}>
                <CardFace card={card} />
              </Flip>
              {twist && (
                <span class="reveal-twist" title={ruleOf(twist)} style={{ animationDelay: `${delay_s + 0.4}s` }}>
                  <Picture name={TWISTS[twist].picture} />
                  {t(`twist.${twist}`)}
                </span>
              )}
            </li>
          );
        })}
        {added.map((card) => (
          <li key={card.id}>
            <CardFace card={card} />
            <span class="reveal-twist">{t("verdict.added")}</span>
          </li>
        ))}
        {forgotten.map((card) => (
          <li key={card.id} class="reveal-forgotten">
            <CardFace card={card} />
            <span class="reveal-twist">{t("verdict.forgotten")}</span>
          </li>
        ))}
      </ol>
    </Fit>
  );
}
