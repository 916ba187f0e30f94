import { Baku } from "../art/Baku";
import { Moon } from "../art/Moon";
import type { Game } from "../games/game";
import { ActButton } from "../room/ActButton";
import { useRoom } from "../room/context";
import { ScreenLink } from "../room/Menu";
import { Ring } from "../room/Ring";
import { openSheet } from "../room/Sheets";
import { Button } from "../ui/Button";
import { t } from "../wording";
import { Invite } from "./Invite";
import { RoomOptions } from "./RoomOptions";
import "./Lobby.css";

/** Empty places keep a small table looking like a table. */
const FEWEST_PLACES = 6;

function Gathering() {
  const { room, may } = useRoom();
  const count = room.players.length;
  const missing = room.min_players - count;
  const overflow = count - room.max_players;
  const places = Math.min(Math.max(count, FEWEST_PLACES), room.max_players);
  const canStart = may("start") && missing <= 0;
  return (
    <Ring seats={Array.from({ length: places }, (_, place) => ({ player: room.players[place] }))}>
      <div class="gathering">
        <div class="gathering-scene">
          <Moon />
          <Baku asleep onCloud />
        </div>
        <h2>{count ? t("lobby.count", { count }) : t("lobby.empty")}</h2>
        {overflow > 0 && <p>{t("lobby.overflow", { count: overflow })}</p>}
        {count > 0 && missing > 0 && <p>{t("lobby.needs", { count: missing })}</p>}
        {missing <= 0 && !canStart && <p>{t(room.host_present ? "lobby.waiting" : "lobby.host_away")}</p>}
        {canStart && (
          <ActButton action={{ type: "start" }} tone="gold" large>
            {t("lobby.start")}
          </ActButton>
        )}
        {may("sit") && (
          <Button tone={canStart ? "soft" : "gold"} icon="person" onClick={() => openSheet("profile")}>
            {t("lobby.sit")}
          </Button>
        )}
      </div>
    </Ring>
  );
}

export function Lobby({ game }: { game: Game }) {
  const { you, may, session } = useRoom();
  const personal = you.id !== null && game.Personal && <game.Personal />;
  return (
    <main class="lobby" data-host={you.host || undefined}>
      <section class="lobby-invite panel" aria-label={t("invite.title")}>
        <h2>{t("invite.title")}</h2>
        <Invite />
      </section>
      <Gathering />
      {may("configure") ? (
        <section class="lobby-side panel">
          {personal}
          <h2>{t("lobby.options")}</h2>
          <RoomOptions game={game} />
          <div class="lobby-tools">
            <Button icon="people" onClick={() => openSheet("roster")}>
              {t("roster.title")}
            </Button>
            <Button icon="book" onClick={() => openSheet("rules")}>
              {t("lobby.rules")}
            </Button>
            <ScreenLink />
          </div>
        </section>
      ) : (
        <section class={session.isScreen ? "lobby-side" : "lobby-side panel"}>
          {personal}
          <h2 class={session.isScreen ? "unseen" : undefined}>{t("lobby.rules")}</h2>
          <game.Primer />
        </section>
      )}
    </main>
  );
}
