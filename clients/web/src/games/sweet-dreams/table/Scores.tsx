import { Icon } from "../../../ui/Icon";
import { useTable } from "../context";
import { t } from "../wording";
import "./Scores.css";

export function Scores() {
  const { view } = useTable();
  return (
    <p class="scores">
      <span>{t("scores.round", { round: view.round })}</span>
      <span class="scores-pill">
        {t("scores.dream")} <b key={view.score}>{view.score}</b>
      </span>
      {view.record > 0 && (
        <span class="scores-pill" title={t("scores.record")}>
          <Icon name="star" />
          <span class="scores-record">{t("scores.record")}</span> <b>{view.record}</b>
        </span>
      )}
    </p>
  );
}
