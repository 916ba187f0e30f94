import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Baku } from "../art/Baku";
import { Moon } from "../art/Moon";
import { goTo } from "../browser/address";
import { GAMES, TRIAL } from "../games";
import { createRoom, findRoom } from "../net/api";
import { forgetRoom, hostPassword, keepHostPassword, keepToken, lastRoom } from "../net/credentials";
import { useIsGuest } from "../reach/server";
import { askForTrial } from "../room/trial";
import { Button } from "../ui/Button";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { lazy } from "../ui/lazy";
import { explain, t } from "../wording";
import { language } from "../wording/language";
import { CodeForm } from "./CodeForm";
import { GameCard } from "./GameCard";
import { PasswordDialog } from "./PasswordDialog";
import "./Home.css";

const HostsOnly = lazy(() => import("../reach/HostsOnly"));

const SLEEPERS = [2, 4, 17, 0, 8, 22, 3];

interface Wish {
  game: string;
  trial: boolean;
}

/** The room that this device was last in, once the server has said that it is still there. */
function useOpenRoom(): string | null {
  const [open, setOpen] = useState<string | null>(null);
  useEffect(() => {
    const code = lastRoom();
    if (!code) return;
    findRoom(code).then(({ refusal }) => {
      if (!refusal) setOpen(code);
      else if (["unknown_room", "room_closed"].includes(refusal.code)) forgetRoom(code);
    });
  }, []);
  return open;
}

export function Home() {
  const openRoom = useOpenRoom();
  const guest = useIsGuest();
  const [opening, setOpening] = useState<Wish | null>(null);
  const [asking, setAsking] = useState<(Wish & { problem?: string }) | null>(null);
  const [problem, setProblem] = useState("");

  async function host(game: string, trial: boolean, typed?: string) {
    if (opening) return;
    setOpening({ game, trial });
    const password = typed ?? hostPassword();
    const answer = await createRoom({ game, options: GAMES[game]?.options?.(language.value), password });
    setOpening(null);
    if (answer.refusal) {
      const wanted = ["password_needed", "wrong_password"].includes(answer.refusal.code);
      if (wanted) keepHostPassword(null);
      if (typed !== undefined) setAsking((open) => open && { ...open, problem: explain(answer.refusal) });
      else if (wanted) setAsking({ game, trial });
      else setProblem(explain(answer.refusal));
      return;
    }
    keepHostPassword(password);
    keepToken(answer.value.code, answer.value.host_token);
    if (trial) askForTrial(answer.value.code);
    goTo(answer.value.code);
  }

  return (
    <div class="home">
      <LanguageSwitch />
      <main>
        <div class="home-welcome">
          <div class="home-scene">
            <Moon />
            <Baku onCloud />
          </div>
          <h1>{t("app.name")}</h1>
          <p class="home-tagline">{t("home.tagline")}</p>
          <p class="home-pitch">{t("home.pitch")}</p>
          <div class="buttons">
            {openRoom && (
              <Button tone="gold" large icon="back" onClick={() => goTo(openRoom)}>
                {t("home.return")}
              </Button>
            )}
            {!guest && (
              <Button
                tone={openRoom ? "soft" : "gold"}
                large
                icon="play"
                busy={opening?.trial}
                onClick={() => host(TRIAL.game, true)}
              >
                {t("home.try")}
              </Button>
            )}
          </div>
        </div>
        {guest ? (
          <div class="home-ways">
            <h2>{t("home.code")}</h2>
            <CodeForm />
            <HostsOnly />
          </div>
        ) : (
          <div class="home-ways">
            {problem && (
              <p class="problem" role="alert">
                {problem}
              </p>
            )}
            <h2>{t("home.host")}</h2>
            <div class="home-games">
              {Object.entries(GAMES).map(([game, listing]) => (
                <GameCard
                  key={game}
                  listing={listing}
                  busy={opening?.game === game && !opening.trial}
                  onHost={() => host(game, false)}
                />
              ))}
            </div>
            <h2>{t("home.or")}</h2>
            <CodeForm />
          </div>
        )}
      </main>
      <footer>
        <div class="home-sleepers">
          {SLEEPERS.map((avatar) => (
            <Avatar key={avatar} avatar={avatar} asleep />
          ))}
        </div>
        {t("home.credit")} <a href="THIRD-PARTY-NOTICES.txt">{t("home.notices")}</a>
      </footer>
      {asking && (
        <PasswordDialog
          busy={opening !== null}
          problem={opening ? undefined : asking.problem}
          onSubmit={(password) => host(asking.game, asking.trial, password)}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
