import { useEffect, useRef, useState } from "preact/hooks";
import type { Fan } from "../../generated/audience";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/Messages";
import { Streak } from "../Leaders";
import { brief } from "../numbers";
import { t } from "../wording";

const GAIN_MS = 3000;

/** A spectator's points, with what they have just won. */
export function Standing({ fan: { score, streak, rank }, onOpen }: { fan: Fan; onOpen(): void }) {
  const before = useRef(score);
  const [gain, setGain] = useState(0);

  useEffect(() => {
    const count = score - before.current;
    before.current = score;
    setGain(count);
    if (count > 0) announce(t("standing.gain", { count }));
    const timer = setTimeout(() => setGain(0), GAIN_MS);
    return () => clearTimeout(timer);
  }, [score]);

  return (
    <button type="button" class="standing" aria-haspopup="dialog" onClick={onOpen}>
      <Icon name="star" />
      <span class="unseen">{t("standing.points")}</span> <b>{brief(score)}</b>
      {gain > 0 ? <ins>+{gain}</ins> : rank && <small>{t("standing.rank", { rank: brief(rank) })}</small>}
      <Streak streak={streak} />
    </button>
  );
}
