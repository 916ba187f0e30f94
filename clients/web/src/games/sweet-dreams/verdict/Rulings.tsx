import type { Rule, Verdict } from "../../../generated/sweet-dreams";
import { ActButton } from "../../../room/ActButton";
import { useTable } from "../context";
import { t } from "../wording";

/** Deciding a spoken verdict, conceding it, overruling it, and moving on from it. */
export function Rulings({ verdict }: { verdict: Verdict }) {
  const { you, offers } = useTable();
  const decided = verdict.right !== null;
  const mine = !decided && (verdict.judge === null || verdict.judge === you.seat);
  const twisted = verdict.head.length > 0 || verdict.forgotten.length > 0 || verdict.row.some(({ twist }) => twist);
  const blame: Rule = { type: "rule", right: false, eater_fault: true };
  if (![...offers("rule"), ...offers("concede"), ...offers("ready")].length) return null;
  return (
    <div class="buttons">
      {offers("rule").map((action) => {
        const way = action.right ? "right" : "wrong";
        return (
          <ActButton
            key={way}
            action={action}
            tone={mine ? (action.right ? "gold" : "rose") : decided ? "bare" : "soft"}
          >
            {t(decided ? `verdict.overrule.${way}` : `verdict.${way}`)}
          </ActButton>
        );
      })}
      {mine && twisted && offers("rule").length > 0 && <ActButton action={blame}>{t("verdict.twisted")}</ActButton>}
      {offers("concede").map((action) => (
        <ActButton key="concede" action={action} tone="rose">
          {t("verdict.concede")}
        </ActButton>
      ))}
      {offers("ready").map((action) => (
        <ActButton key="ready" action={action} tone="gold" icon="check">
          {t("shown.ready")}
        </ActButton>
      ))}
    </div>
  );
}
