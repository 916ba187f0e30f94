import { Avatar } from "../../../art/Avatar";
import { BakuFace } from "../../../art/Baku";
import type { Verdict } from "../../../generated/sweet-dreams";
import { Icon } from "../../../ui/Icon";
import { useTable } from "../context";
import { t } from "../wording";
import "./Fate.css";

/** What a verdict of `elimination` does to whoever lost the challenge. */
export function Fate({ verdict: { loser, right, challenger } }: { verdict: Verdict }) {
  const { view, you, playerAt, nameAt } = useTable();
  const silenced = right && challenger !== null && view.eaters.includes(challenger);
  const seat = loser ?? (silenced ? challenger : null);
  const player = playerAt(seat);
  if (!player) return null;
  const fate = loser === null ? "silenced" : "eater";
  return (
    <section class="fate">
      <Avatar avatar={player.avatar} />
      <Icon name={silenced ? "mute" : "next"} />
      {!silenced && <BakuFace />}
      <p>
        <strong>{t(seat === you.seat ? `fate.${fate}.you` : `fate.${fate}`, { name: nameAt(seat) })}</strong>{" "}
        {t(`fate.${fate}.tip`)}
      </p>
    </section>
  );
}
