import { useEffect, useRef } from "preact/hooks";
import { play } from "../browser/sounds";
import { ActButton } from "../room/ActButton";
import { useRoom } from "../room/context";
import { openSheet } from "../room/Sheets";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Messages";
import { t } from "../wording";
import "./Knocks.css";

const DOORBELL = [
  [7, 0],
  [3, 0.3],
] as const;

/** Tells the host, at any stage, that someone is in the waiting room. Nobody else's view has `you.door`. */
export function Knocks() {
  const { room, you } = useRoom();
  const knocking = you.door?.knocking ?? [];
  const [first] = knocking;
  const count = knocking.length;
  // A stranger's name must not reach a stream before the host has asked to see it.
  const name = room.streamer ? t("knocks.someone") : (first?.name ?? "");
  const words = count === 1 ? t("knocks.one", { name }) : t("knocks.many", { count });

  const before = useRef(0);
  useEffect(() => {
    if (count > before.current) {
      announce(words);
      play({ notes: DOORBELL, ring_s: 1, volume: 0.16 });
    }
    before.current = count;
  }, [count]);

  if (!first) return null;
  return (
    <div class="knocks">
      <Icon name="bell" />
      <p>{words}</p>
      {count > 1 || room.streamer ? (
        <Button onClick={() => openSheet("entry")}>{t("knocks.see")}</Button>
      ) : (
        <>
          <ActButton action={{ type: "admit", player: first.id }}>{t("entry.admit")}</ActButton>
          <ActButton
            action={{ type: "kick", player: first.id }}
            tone="bare"
            icon="close"
            label={t("entry.decline", { name })}
          />
        </>
      )}
    </div>
  );
}
