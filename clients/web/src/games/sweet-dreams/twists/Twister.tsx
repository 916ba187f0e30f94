import { useTable } from "../context";
import { useTaskFocus } from "../table/focus";
import { MoveButton } from "../table/MoveButton";
import { Prompt } from "../table/Prompt";
import { t } from "../wording";
import { TwistCard } from "./TwistCard";
import { TwistRule } from "./TwistRule";
import type { TwistId } from "./twists";
import "./Twister.css";

/** A Dream-eater's turn: pick a card from hand, then aim it at the row, play it on the whole dream, or change it. */
export function Twister({ picked, onPick }: { picked: TwistId | null; onPick(twist: TwistId): void }) {
  const { view, you, offers, nameAt } = useTable();
  const panel = useTaskFocus();
  const places = offers("place");
  const stuck = !places.length;
  const place = places.find(({ card }) => card === picked);
  const discard = offers("discard").find(({ card }) => card === picked);
  const title =
    view.mode === "duel" ? t("choose.duel", { name: nameAt(view.dream) }) : t(stuck ? "choose.stuck" : "choose.title");

  function step() {
    if (discard) {
      return (
        <MoveButton action={discard} tone="gold" large icon="shuffle">
          {t("choose.discard")}
        </MoveButton>
      );
    }
    if (!place) return picked && <p class="aside">{t("choose.unplayable")}</p>;
    if (typeof place.target === "number") return <p class="twister-aim">{t("eater.aim")}</p>;
    return (
      <MoveButton action={place} tone="gold" large>
        {t("eater.place")}
      </MoveButton>
    );
  }

  return (
    <section ref={panel} class="composer twister" tabIndex={-1} aria-label={t("turn.call")}>
      <Prompt title={title} />
      <ul class="hand choosing" data-few={you.twists.length < 4 || undefined} aria-label={t("hand.title")}>
        {you.twists.map((twist) => (
          <li key={twist} data-unplayable={(!stuck && !places.some(({ card }) => card === twist)) || undefined}>
            <button type="button" aria-pressed={twist === picked} onClick={() => onPick(twist)}>
              <TwistCard twist={twist} />
            </button>
          </li>
        ))}
      </ul>
      <div class="twister-rule" aria-live="polite">
        {picked ? <TwistRule twist={picked} /> : <p class="aside">{t(stuck ? "choose.stuck.tip" : "choose.tip")}</p>}
      </div>
      <div class="composer-actions">{step()}</div>
    </section>
  );
}
