import { useState } from "preact/hooks";
import type { RoomAction } from "../../generated/room";
import { timeOfDay, wallClock_ms } from "../../platform/browser/wall-clock";
import { t as common } from "../../platform/wording";
import { Button } from "../../ui/controls/Button";
import { DescribedButton } from "../../ui/controls/DescribedButton";
import { submitting } from "../../ui/controls/forms";
import { Confirm } from "../../ui/Dialog";
import { Refused } from "../../ui/Problem";
import { useRoom } from "../room/context";
import { useRequest } from "../room/use-request";
import { t } from "./wording";
import "./FinishSheet.css";

const MINUTES = [15, 30, 45, 60];
const HALF_A_DAY_MS = 12 * 3600 * 1000;

/** "00:30", chosen late in the evening, is tomorrow's. A time that has only just gone is left for the server to refuse. */
function instantOf(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  const at = new Date(wallClock_ms());
  at.setHours(hours, minutes, 0, 0);
  if (wallClock_ms() - at.getTime() > HALF_A_DAY_MS) at.setDate(at.getDate() + 1);
  return at.getTime();
}

/** The host's say over when the evening closes. */
export default function FinishSheet({ onDone }: { onDone(): void }) {
  const { room, may } = useRoom();
  const [time, setTime] = useState("");
  const { ask, busy, refusal } = useRequest<RoomAction>(onDone);
  const [confirming, setConfirming] = useState(false);
  const last = room.ending === "last_round";

  return (
    <>
      <p class="aside">{t("finish.help")}</p>
      {may("set_finish") && !last && (
        <form class="finish" onSubmit={submitting(() => ask({ type: "set_finish", at_ms: instantOf(time) }))}>
          <fieldset>
            <legend>{t("finish.in")}</legend>
            {MINUTES.map((minutes) => (
              <Button key={minutes} busy={busy} onClick={() => ask({ type: "set_finish", minutes })}>
                {common("time.minutes", { count: minutes })}
              </Button>
            ))}
          </fieldset>
          <label class="row">
            {t("finish.at")}
            <input
              class="dark-field"
              type="time"
              required
              value={time}
              onInput={({ currentTarget }) => setTime(currentTarget.value)}
            />
          </label>
          <Button submit busy={busy}>
            {t("finish.set")}
          </Button>
        </form>
      )}
      <Refused refusal={refusal} />
      {room.finish_at_ms !== null && !last && (
        <DescribedButton
          icon="undo"
          name={t("finish.never")}
          help={common("status_line.finish", { time: timeOfDay(room.finish_at_ms) })}
          onClick={() => ask({ type: "set_finish" })}
        />
      )}
      {may("last_round") && (
        <DescribedButton
          icon={last ? "undo" : "moon"}
          name={t(last ? "finish.play_on" : "finish.last")}
          help={t(last ? "finish.play_on.help" : "finish.last.help")}
          onClick={() => ask({ type: "last_round", last: !last })}
        />
      )}
      {may("finish") && (
        <DescribedButton
          icon="star"
          name={t("finish.now")}
          help={t("finish.now.help")}
          onClick={() => (room.stage === "playing" ? setConfirming(true) : ask({ type: "finish" }))}
        />
      )}
      {confirming && (
        <Confirm
          question={t("finish.now.ask")}
          consequence={t("finish.now.consequence")}
          yes={t("finish.now")}
          onYes={() => ask({ type: "finish" })}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
