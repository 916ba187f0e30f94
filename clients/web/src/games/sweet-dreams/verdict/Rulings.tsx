import { useState } from "preact/hooks";
import type { Rule, Verdict } from "../../../generated/sweet-dreams";
import { ActButton } from "../../../room/ActButton";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useTable } from "../context";
import { t } from "../wording";

function Choices({ verdict }: { verdict: Verdict }) {
  const rules = useTable().offers("rule");
  // The ruling that stands is not on offer, and it may be the one that blames the twist.
  const asksFault = rules.some(({ eater_fault }) => eater_fault) || (rules.length > 1 && verdict.right === false);
  const way = ({ right, eater_fault }: Rule) =>
    right ? "right" : eater_fault ? "twisted" : asksFault ? "own" : "wrong";
  return (
    <div class="rulings">
      <div class="buttons">
        {rules.map((rule) => (
          <ActButton key={way(rule)} action={rule} tone={rule.right ? "gold" : "rose"}>
            {t(`verdict.${way(rule)}`)}
          </ActButton>
        ))}
      </div>
      {asksFault && <p class="aside">{t("verdict.fault.tip")}</p>}
    </div>
  );
}

/** Deciding a spoken verdict, conceding it, overruling any, and moving on from it. */
export function Rulings({ verdict }: { verdict: Verdict }) {
  const { you, offers } = useTable();
  // Any ruling moves `at` on, which closes the dialog.
  const [overrulingAt, setOverrulingAt] = useState<string | null>(null);
  const mayRule = offers("rule").length > 0;
  const [concede] = offers("concede");
  const [ready] = offers("ready");
  if (mayRule && verdict.right === null && (verdict.judge === null || verdict.judge === you.seat)) {
    return <Choices verdict={verdict} />;
  }
  if (!(mayRule || concede || ready)) return null;
  return (
    <div class="buttons">
      {mayRule && <Button onClick={() => setOverrulingAt(you.at)}>{t("verdict.overrule")}</Button>}
      {concede && (
        <ActButton action={concede} tone="rose">
          {t("verdict.concede")}
        </ActButton>
      )}
      {ready && (
        <ActButton action={ready} tone="gold" icon="check">
          {t("shown.ready")}
        </ActButton>
      )}
      {mayRule && overrulingAt === you.at && (
        <Dialog title={t("verdict.overrule")} onClose={() => setOverrulingAt(null)}>
          <p>{t("verdict.overrule.help")}</p>
          <Choices verdict={verdict} />
        </Dialog>
      )}
    </div>
  );
}
