import { useAudience } from "../context";
import { t } from "../wording";
import { ranked } from "./ranks";
import "./Leaders.css";
import "./Podium.css";

const STEPS = 3;

/** The audience's best three, at the end of the evening. */
export function Podium() {
  const { audience } = useAudience();
  return (
    <section class="plaque fan-podium">
      <h2>{t("leaders.title")}</h2>
      <ol>
        {ranked(audience, STEPS).map(({ id, name, score, rank }) => (
          <li key={id} data-rank={rank} style={{ "--rank": rank }}>
            <bdi>{name}</bdi>
            <p>
              <b>{rank}</b> {t("leaders.points", { count: score })}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
