import { useRoom } from "../../room/context";
import { openSheet } from "../../room/Sheets";
import { Button } from "../../ui/Button";
import { t as common } from "../../wording";
import type { Staging } from "../staging";
import { t } from "../wording";

/** One button that leads from a new room to a game against the audience. */
export function NextStep({ versus }: { versus: Staging["versus"] }) {
  const { room, you, may, send } = useRoom();
  if (!versus || room.stage !== "lobby" || !you.owner) return null;

  function step() {
    if (versus && !versus.isOn(room.options)) {
      const press = () => {
        send({ type: "configure", options: versus.options.stream });
        send({ type: "set_door", streamer: true });
      };
      return { name: t("step.set_up"), help: t("step.set_up.help"), press };
    }
    if (may("sit") && room.players.length < room.min_players) {
      return { name: common("lobby.sit"), help: t("step.sit.help"), press: () => openSheet("profile") };
    }
    const press = () => {
      send({ type: "start" });
      openSheet(null);
    };
    return { name: t("step.start"), help: t("step.start.help"), press };
  }

  const { name, help, press } = step();
  return (
    <div class="controls-group">
      <Button tone="gold" large icon="play" onClick={({ detail }) => detail < 2 && press()}>
        {name}
      </Button>
      <p class="aside" role="status">
        {help}
      </p>
    </div>
  );
}
