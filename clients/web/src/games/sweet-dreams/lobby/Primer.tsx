import { CardBack, CardFace, EaterBack } from "../cards/Card";
import { TwistCard } from "../twists/TwistCard";
import { exampleCard } from "../twists/twists";
import { t } from "../wording";
import "./Primer.css";

export function Primer() {
  const steps = {
    add: [
      <CardFace key={0} card={exampleCard("banana")} example />,
      <CardFace key={1} card={exampleCard("horse")} example />,
    ],
    tell: [<CardBack key={0} kind="character" place={1} />, <CardBack key={1} kind="object" place={2} />],
    twist: [<TwistCard key={0} twist="haunting" />, <EaterBack key={1} />],
  };
  return (
    <ol class="primer">
      {(["add", "tell", "twist"] as const).map((step) => (
        <li key={step}>
          <div class="primer-cards" aria-hidden="true">
            {steps[step]}
          </div>
          <div>
            <h3>{t(`primer.${step}`)}</h3>
            <p>{t(`primer.${step}.help`)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
