import { useEffect, useLayoutEffect } from "preact/hooks";
import { Knocks } from "../host/Knocks";
import { Lobby } from "../lobby/Lobby";
import { Broken } from "../ui/Broken";
import { lazy } from "../ui/lazy";
import { Loading } from "../ui/lazy-page";
import { useArrivals } from "./arrivals";
import { useRoom } from "./context";
import { Paused, Reconnecting } from "./Interruptions";
import { openSheet, Sheets } from "./Sheets";
import { TopBar } from "./TopBar";
import { useTrial } from "./trial";
import { useGame } from "./use-game";
import "./Room.css";

const Panel = lazy(() => import("../audience/Panel"));
const TableBanner = lazy(() => import("../hall/TableBanner"));
const TunnelWatch = lazy(() => import("../reach/TunnelWatch"));

export function Room() {
  const { room, view } = useRoom();
  const game = useGame(room.game);
  const settingUp = useTrial();
  useArrivals();

  useEffect(() => {
    if (typeof game === "object") game.prepare(view);
  }, [game, view]);

  useLayoutEffect(() => () => openSheet(null), []);

  if (game === "loading" || settingUp) return <Loading />;
  if (game === "failed") return <Broken />;
  const inLobby = room.stage === "lobby";
  return (
    <div class="room" data-stage={room.stage}>
      <div>
        <TopBar title={game.title()}>{!inLobby && <game.Scores />}</TopBar>
        {room.table && <TableBanner />}
        <TunnelWatch />
        <Knocks />
      </div>
      {inLobby ? <Lobby game={game} /> : <game.Table />}
      <Panel />
      {room.stage === "playing" && <Paused />}
      <Reconnecting />
      <Sheets game={game} />
    </div>
  );
}
