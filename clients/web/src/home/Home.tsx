import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Baku } from "../art/Baku";
import { Moon } from "../art/Moon";
import { goTo } from "../browser/address";
import { createRoom, findRoom } from "../net/api";
import { forgetRoom, keepToken, lastRoom } from "../net/credentials";
import { Button } from "../ui/Button";
import { explain, t } from "../wording";
import { CodeForm } from "./CodeForm";
import "./Home.css";

const SLEEPERS = [2, 4, 17, 0, 8, 22, 3];

/** The room that this device was last in, once the server has said that it is still there. */
function useOpenRoom(): string | null {
  const [open, setOpen] = useState<string | null>(null);
  useEffect(() => {
    const code = lastRoom();
    if (!code) return;
    findRoom(code).then(({ refusal }) => {
      if (!refusal) setOpen(code);
      else if (refusal.code === "unknown_room") forgetRoom(code);
    });
  }, []);
  return open;
}

export function Home() {
  const openRoom = useOpenRoom();
  const [hosting, setHosting] = useState(false);
  const [problem, setProblem] = useState("");

  async function host() {
    setHosting(true);
    const answer = await createRoom({});
    setHosting(false);
    if (answer.refusal) return setProblem(explain(answer.refusal));
    keepToken(answer.value.code, answer.value.host_token);
    goTo(answer.value.code);
  }

  return (
    <div class="home">
      <main>
        <div class="home-scene">
          <Moon />
          <Baku onCloud />
        </div>
        <div class="home-words">
          <h1>{t("app.name")}</h1>
          <p class="home-tagline">{t("home.tagline")}</p>
          <p class="home-pitch">{t("home.pitch")}</p>
          <div class="home-ways">
            {openRoom && (
              <Button tone="gold" large icon="play" onClick={() => goTo(openRoom)}>
                {t("home.return")}
              </Button>
            )}
            <Button tone={openRoom ? "soft" : "gold"} large icon="moon" busy={hosting} onClick={host}>
              {t(hosting ? "home.hosting" : "home.host")}
            </Button>
            {problem && (
              <p class="problem" role="alert">
                {problem}
              </p>
            )}
            <p class="home-or">{t("home.or")}</p>
            <CodeForm />
          </div>
        </div>
      </main>
      <footer>
        <div class="home-sleepers">
          {SLEEPERS.map((avatar) => (
            <Avatar key={avatar} avatar={avatar} asleep />
          ))}
        </div>
        {t("home.credit")} <a href="THIRD-PARTY-NOTICES.txt">{t("home.notices")}</a>
      </footer>
    </div>
  );
}
