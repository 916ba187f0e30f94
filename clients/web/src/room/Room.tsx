import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../games";
import type { Game } from "../games/game";
import { Knocks } from "../host/Knocks";
import { Lobby } from "../lobby/Lobby";
import { Broken } from "../ui/Broken";
import { Notice } from "../ui/Notice";
import { t } from "../wording";
import { loadWording } from "../wording/language";
import { useArrivals } from "./arrivals";
import { useRoom } from "./context";
import { Paused, Reconnecting } from "./Interruptions";
import { openSheet, Sheets } from "./Sheets";
import { TopBar } from "./TopBar";
import { useTrial } from "./trial";
import "./Room.css";

async function fetchGame(name: string): Promise<Game | "failed"> {
  const module = await GAMES[name]?.load().catch(() => undefined);
  await loadWording();
  return module?.default ?? "failed";
}

function useGame(name: string): Game | "loading" | "failed" {
  const [loaded, setLoaded] = useState<{ name: string; game: Game | "failed" }>();
  useEffect(() => {
    let wanted = true;
    fetchGame(name).then((game) => wanted && setLoaded({ name, game }));
    return () => {
      wanted = false;
    };
  }, [name]);
  return loaded?.name === name ? loaded.game : "loading";
}

export function Room() {
  const { room, view, session } = useRoom();
  const game = useGame(room.game);
  const settingUp = useTrial();
  useArrivals();

  useEffect(() => {
    if (typeof game === "object") game.prepare(view);
  }, [game, view]);

  useLayoutEffect(() => {
    document.documentElement.classList.toggle("projected", session.isScreen);
    return () => {
      document.documentElement.classList.remove("projected");
      openSheet(null);
    };
  }, [session]);

  if (game === "loading" || settingUp) return <Notice waiting title={t("status.loading")} />;
  if (game === "failed") return <Broken />;
  const inLobby = room.stage === "lobby";
  return (
    <div class="room" data-stage={room.stage}>
      <div>
        <TopBar title={game.title()}>{!inLobby && <game.Scores />}</TopBar>
        <Knocks />
      </div>
      {inLobby ? <Lobby game={game} /> : <game.Table />}
      {room.stage === "playing" && <Paused />}
      <Reconnecting />
      <Sheets game={game} />
    </div>
  );
}
