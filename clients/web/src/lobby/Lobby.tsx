import type { Game } from "../games/game";
import { useRoom } from "../room/context";
import { ScreenLink } from "../room/Menu";
import { openSheet } from "../room/Sheets";
import { Button } from "../ui/Button";
import { t } from "../wording";
import { Gathering } from "./Gathering";
import { Invite } from "./Invite";
import { RoomOptions } from "./RoomOptions";
import "./Lobby.css";

export function Lobby({ game }: { game: Game }) {
  const { you, may, session } = useRoom();
  const personal = you.id !== null && game.Personal && <game.Personal />;
  return (
    <main class="lobby" data-host={you.host || undefined}>
      <section class="lobby-invite panel" aria-label={t("invite.title")}>
        <h2>{t("invite.title")}</h2>
        <Invite />
      </section>
      <Gathering game={game} />
      {may("configure") ? (
        <section class="lobby-side panel">
          <h2>{t("lobby.options")}</h2>
          <RoomOptions game={game}>{personal}</RoomOptions>
        </section>
      ) : (
        <section class={session.isScreen ? "lobby-side" : "lobby-side panel"}>
          {personal}
          <h2 class={session.isScreen ? "unseen" : undefined}>{t("lobby.rules")}</h2>
          <game.Primer />
        </section>
      )}
      {may("configure") && (
        <div class="lobby-tools">
          <Button icon="people" onClick={() => openSheet("roster")}>
            {t("roster.title")}
          </Button>
          <Button icon="door" onClick={() => openSheet("entry")}>
            {t("entry.title")}
          </Button>
          <Button icon="book" onClick={() => openSheet("rules")}>
            {t("lobby.rules")}
          </Button>
          <ScreenLink />
        </div>
      )}
    </main>
  );
}
