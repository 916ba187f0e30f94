import { useTable } from "../context";
import { t } from "../wording";

/** How far off this viewer's turn is: for one who waits, their seat; for a spectator, whose turn is next. */
export function MyPlace({ brief }: { brief?: boolean }) {
  const { view, you, me, sharers, isHere, nameAt } = useTable();
  if (me && you.seat === null) {
    const when = view.mode === "coop" ? "round" : "game";
    if (me.up_next) return <p class="dock-place next">{t(`turn.seated.${when}`)}</p>;
    return <p class="dock-place">{t(brief ? "turn.queued" : `turn.queued.${when}`)}</p>;
  }
  const coming = view.order.filter((seat) => seat !== view.turn);
  const [next] = coming;
  if (next === undefined || view.turn === you.seat) return null;
  if (!me) return <p class="dock-place">{t("turn.up_next", { name: nameAt(next) })}</p>;
  if (isHere(next)) {
    return (
      <p class="dock-place next">{sharers.length > 1 ? t("turn.up_next", { name: nameAt(next) }) : t("turn.next")}</p>
    );
  }
  const count = coming.indexOf(you.seat ?? -1) + 1;
  return count ? <p class="dock-place">{t("turn.until", { count })}</p> : null;
}
