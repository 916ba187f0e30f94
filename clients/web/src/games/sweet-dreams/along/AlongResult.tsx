import { Icon } from "../../../ui/Icon";
import { useTable } from "../context";
import { t } from "../wording";
import "./AlongResult.css";

/** How this player's last go went. Nobody else is shown it. */
export function AlongResult({ brief }: { brief?: boolean }) {
  const { along } = useTable().you;
  if (!along || (!along.total && along.of === null)) return null;
  const { total, right, of } = along;
  const points = t("scores.points", { count: total });
  const way = brief ? "along.last.brief" : right === of ? "along.last.whole" : "along.last";
  return (
    <p class="along-result">
      <Icon name="star" />
      {right === null || of === null ? t("along.total", { points }) : t(way, { right, of, points })}
    </p>
  );
}

/** How many have handed in a go at this telling, for the teller and the shared screen. */
export function Chorus() {
  const { told_along } = useTable().view;
  if (!told_along) return null;
  return (
    <p class="chorus">
      <Icon name="people" />
      {t("along.count", { count: told_along })}
    </p>
  );
}
