import { ActButton } from "../room/ActButton";
import { useRoom } from "../room/context";
import { Reconnecting } from "../room/Interruptions";
import { Notice } from "../ui/Notice";
import { t } from "../wording";

/** What someone in the waiting room sees. */
export function Doorstep() {
  const { room } = useRoom();
  return (
    <>
      <Notice waiting title={t("doorstep.title")} help={t(room.host_present ? "doorstep.help" : "doorstep.host_away")}>
        <ActButton action={{ type: "leave" }}>{t("doorstep.leave")}</ActButton>
      </Notice>
      <Reconnecting />
    </>
  );
}
