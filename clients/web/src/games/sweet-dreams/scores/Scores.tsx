import { Icon } from "../../../ui/Icon";
import { useTable } from "../context";
import { t } from "../wording";
import { Lives } from "./Lives";
import "./Scores.css";

export function Scores() {
  const { view } = useTable();
  const { mode, round, rounds } = view;
  if (view.phase === "podium") return <p class="scores">{t(`mode.${mode}`)}</p>;
  return (
    <p class="scores">
      <span class="scores-round">
        {rounds === null
          ? t("scores.round", { round })
          : rounds > 1
            ? t("scores.round_of", { round, rounds })
            : t(`mode.${mode}`)}
      </span>
      {view.dreams.length === 1 && view.crowd_score === null && (
        <span class="scores-pill">
          {t("scores.dream")} <b key={view.score}>{view.score}</b>
        </span>
      )}
      {mode === "coop" && view.lives > 1 && <Lives />}
      {mode === "coop" && view.record > 0 && (
        <span class="scores-pill" title={t("scores.record")}>
          <Icon name="star" />
          <span class="scores-record">{t("scores.record")}</span> <b>{view.record}</b>
        </span>
      )}
    </p>
  );
}
