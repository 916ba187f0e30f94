import { useState } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import type { Player } from "../generated/room";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { t } from "../wording";
import { ActButton } from "./ActButton";
import { useRoom } from "./context";
import "./Roster.css";

export function Roster() {
  const { room, you, may, send } = useRoom();
  const [kicking, setKicking] = useState<Player | null>(null);

  const notes = (player: Player) =>
    [
      player.id === you.id && t("seat.you"),
      player.host && t("seat.host"),
      !player.present && t("seat.away"),
      room.stage !== "lobby" && player.seat === null && t("seat.waiting"),
    ].filter(Boolean);

  const mover = ({ id, name }: Player, to: number, way: "earlier" | "later") => (
    <Button
      tone="bare"
      icon={way === "earlier" ? "up" : "down"}
      label={t(`roster.${way}`, { name })}
      disabled={!room.players[to]}
      onClick={() => send({ type: "move", player: id, to })}
    />
  );

  if (!room.players.length) return <p>{t("lobby.empty")}</p>;
  return (
    <>
      {may("move") && <p class="aside">{t("roster.order")}</p>}
      <ol class="roster">
        {room.players.map((player, place) => (
          <li key={player.id}>
            <Avatar avatar={player.avatar} asleep={!player.present} />
            <div>
              <bdi>{player.name}</bdi>
              <small>{notes(player).join(" · ")}</small>
            </div>
            {may("move") && mover(player, place - 1, "earlier")}
            {may("move") && mover(player, place + 1, "later")}
            {may("kick") && (
              <Button
                tone="bare"
                icon="close"
                label={t("roster.kick", { name: player.name })}
                disabled={player.host}
                onClick={() => setKicking(player)}
              />
            )}
          </li>
        ))}
      </ol>
      {may("shuffle") && (
        <ActButton action={{ type: "shuffle" }} icon="shuffle">
          {t("roster.shuffle")}
        </ActButton>
      )}
      {kicking && (
        <Confirm
          question={t("roster.kick.ask", { name: kicking.name })}
          consequence={t("roster.kick.help")}
          yes={t("roster.kick.yes")}
          onYes={() => send({ type: "kick", player: kicking.id })}
          onClose={() => setKicking(null)}
        />
      )}
    </>
  );
}
