import { useTable } from "../context";
import { t } from "../wording";

/** How far off this viewer's turn is; for one without a seat, whose is next. */
export function MyPlace() {
  const { view, you, sharers, isHere, nameAt } = useTable();
  const coming = view.order.filter((seat) => seat !== view.turn);
  const [next] = coming;
  if (next === undefined || view.turn === you.seat) return null;
  if (you.seat === null) return <p class="dock-place">{t("turn.up_next", { name: nameAt(next) })}</p>;
  if (isHere(next)) {
    return (
      <p class="dock-place next">{sharers.length > 1 ? t("turn.up_next", { name: nameAt(next) }) : t("turn.next")}</p>
    );
  }
  const count = coming.indexOf(you.seat) + 1;
  return count ? <p class="dock-place">{t("turn.until", { count })}</p> : null;
}
