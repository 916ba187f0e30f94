import { useEffect } from "preact/hooks";
import { StarShower } from "../../../art/StarShower";
import { readNext } from "../../../browser/speech";
import type { Outcome as Result } from "../../../generated/sweet-dreams";
import { phrase, useAnnounced } from "../../senses";
import { useTable } from "../context";
import { useContestResult } from "../crowd/Contest";
import { t } from "../wording";
import "./Outcome.css";

export function Outcome({ outcome: { score, new_record }, record }: { outcome: Result; record: number }) {
  const alone = useTable().room.seats === 1;
  const contest = useContestResult();
  const told = [t("outcome.told", { count: score }), new_record && t("outcome.record"), contest]
    .filter(Boolean)
    .join(" ");
  useAnnounced(told);
  useEffect(() => readNext(phrase(told)), [told]);
  return (
    <div class="outcome" data-score={score}>
      <b>{score}</b>
      <p>
        {t(alone ? "outcome.score.alone" : "outcome.score", { count: score })}
        {new_record && !contest ? (
          <strong>{t("outcome.record")}</strong>
        ) : (
          <small>{new_record ? t("outcome.record") : t("outcome.best", { record })}</small>
        )}
        {contest && <strong>{contest}</strong>}
      </p>
      {new_record && <StarShower />}
    </div>
  );
}
