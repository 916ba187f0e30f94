import { Button } from "../ui/Button";
import { t } from "../wording";
import { ActButton } from "./ActButton";
import { useRoom } from "./context";
import { openSheet } from "./Sheets";
import "./PlayAgain.css";

/** What each viewer can do once a game, or a cooperative round, is over. `label` names the start of a new game. */
export function PlayAgain({ label, note }: { label?: string; note?: string }) {
  const { room, me, may } = useRoom();
  const present = room.players.filter((player) => player.present && !player.bot);
  const votes = present.filter((player) => player.wants_again).length;
  const mayVote = !may("start") && may("play_again") && !me?.wants_again;
  return (
    <div class="again">
      {note && <p role="status">{note}</p>}
      <div class="buttons">
        {may("end") && <ActButton action={{ type: "end" }} icon="back" label={t("again.lobby")} />}
        {may("start") && (
          <ActButton action={{ type: "start" }} tone="gold" large icon="play">
            {label ?? t("again.start")}
          </ActButton>
        )}
        {mayVote && (
          <ActButton action={{ type: "play_again" }} tone="gold" large icon="play">
            {label ?? t("again.vote")}
          </ActButton>
        )}
        {may("configure") && <Button icon="sliders" label={t("lobby.options")} onClick={() => openSheet("options")} />}
      </div>
      {votes > 0 && <p>{t(label ? "again.votes.game" : "again.votes", { votes, count: present.length })}</p>}
      {!votes && !may("start") && !mayVote && <p>{t(label ? "again.waiting.game" : "again.waiting")}</p>}
    </div>
  );
}
