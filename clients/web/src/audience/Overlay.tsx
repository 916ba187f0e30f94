import { useEffect } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Baku } from "../art/Baku";
import type { Game } from "../games/game";
import type { PollView } from "../generated/audience";
import { useTunnelAddress } from "../reach/following";
import { useGame } from "../room/use-game";
import { useAudience } from "./context";
import { Join } from "./Join";
import { Leaders } from "./Leaders";
import { Asking } from "./polls/Asking";
import { useTopics } from "./polls/topics";
import { useBursts } from "./reactions/bursts";
import { Floating } from "./reactions/Reactions";
import { Standby } from "./Standby";
import { t } from "./wording";
import "./Overlay.css";

const MOST_FACES = 8;
const LEADERS = { playing: 3, otherwise: 8 };

/** The crowd's choice matters even if the dice made it. A prediction that nobody made does not. */
const isNews = (poll: PollView) => !poll.void && (poll.answer === null || poll.kind === "choice" || poll.voters > 0);

function Interlude({ game }: { game: Game }) {
  const { room } = useAudience();
  const seated = room.players.filter(({ seat }) => seat !== null);
  return (
    <div class="scene">
      <section class="plaque interlude">
        <Baku asleep onCloud />
        <div>
          <h2>{game.title()}</h2>
          <p>{t(room.ending === "finale" ? "overlay.finale" : "overlay.lobby")}</p>
          <div class="interlude-faces">
            {seated.slice(0, MOST_FACES).map(({ id, avatar }) => (
              <Avatar key={id} avatar={avatar} />
            ))}
          </div>
        </div>
      </section>
    </div>
  );
}

function Layers({ game, corner }: { game: Game; corner: boolean }) {
  const { room, view, audience, session } = useAudience();
  const staging = game.audience;
  const bursts = useBursts();
  const topics = useTopics(staging).filter(({ current }) => current && isNews(current));
  useEffect(() => game.prepare(view), [game, view]);

  const playing = room.stage !== "lobby" && room.ending !== "finale";
  const offline = session.connection.value === "reconnecting";
  const halted = offline ? t("overlay.reconnecting") : playing && room.paused && t("overlay.paused");
  const urgent = topics.find(({ current }) => current?.open) ?? topics[0];
  // A poll that cannot be counted must not go on asking for votes.
  const asking = playing && !offline && !(corner && room.stage === "over");
  const shown = asking ? topics.filter((topic) => !corner || topic === urgent) : [];
  return (
    <main class="overlay" data-layout={corner ? "corner" : "full"} data-stage={playing ? "playing" : "between"}>
      <h1 class="unseen">{game.title()}</h1>
      {playing && staging ? <staging.Scene corner={corner} /> : <Interlude game={game} />}
      <div class="overlay-side">
        {halted && <p class="plaque overlay-halted">{halted}</p>}
        {shown.map(
          (topic) =>
            staging && (
              <div key={topic.kind} class="plaque">
                <Asking topic={topic} staging={staging} />
              </div>
            ),
        )}
        {audience.leaders.length > 0 && !(halted && shown.length) && (
          <div class="plaque overlay-leaders">
            <Leaders most={corner || shown.length > 1 ? LEADERS.playing : LEADERS.otherwise} />
          </div>
        )}
        {!room.table && <Join streamed />}
      </div>
      <Floating bursts={bursts} />
    </main>
  );
}

/** A transparent page to lay over a stream. Nobody can press anything on it, and it holds no secret. */
export default function Overlay({ corner }: { corner: string }) {
  const { room, session } = useAudience();
  const game = useGame(room.game);
  useTunnelAddress(session);
  if (game === "loading") return null;
  if (game === "failed") return <Standby />;
  if (room.hall) return <p class="standby">{t("overlay.hall")}</p>;
  return <Layers key={room.game} game={game} corner={corner !== ""} />;
}
