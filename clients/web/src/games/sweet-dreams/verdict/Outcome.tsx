import type { Outcome as Result } from "../../../generated/sweet-dreams";
import { StarShower } from "../podium/StarShower";
import { t } from "../wording";
import "./Outcome.css";

export function Outcome({ outcome: { score, new_record }, record }: { outcome: Result; record: number }) {
  return (
    <div class="outcome" data-score={score}>
      <b>{score}</b>
      <p>
        {t("outcome.score", { count: score })}
        {new_record ? <strong>{t("outcome.record")}</strong> : <small>{t("outcome.best", { record })}</small>}
      </p>
      {new_record && <StarShower />}
    </div>
  );
}
