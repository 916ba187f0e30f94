import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameNews } from "../../../generated/sky-of-memories";
import { useCall } from "../../../room/call";
import { Grace } from "../../../room/Interruptions";
import { colours } from "../art/liveries";
import { nameAt, type Seen, seatAtHelm, useSky } from "../context";
import { Finale } from "../finale/Finale";
import { Crew } from "./Crew";
import { Handover } from "./Handover";
import { Hint } from "./Hint";
import { Helm } from "./helm";
import { Playback } from "./playback";
import { turnWords } from "./Turn";
import { Waters } from "./Waters";
import "./Table.css";

export function Table() {
  const sky = useSky();
  const { session } = sky;
  const playback = useMemo(() => new Playback(sky.view), [session]);
  const helm = useMemo(() => new Helm(session, playback), [session]);

  useLayoutEffect(() => {
    let listening = false;
    const unfollow = session.follow((update, after) => {
      // What came before the table was drawn is in its first view already.
      if (!listening || (after as Seen).view.phase === "lobby" || after.room.game !== sky.room.game) return;
      playback.follow(update.events as GameNews[], after as Seen);
      helm.follow();
    });
    listening = true;
    playback.follow([], session.snapshot.peek() as Seen);
    helm.follow();
    return () => {
      unfollow();
      playback.stop();
    };
  }, [session]);

  const view = playback.view.value;
  const { turn, reveal } = view;
  const steering = turn !== null && turn === seatAtHelm(sky);
  const handingOver = helm.handingOver.value;
  useCall(steering && !handingOver ? turnWords(sky, turn) : null);

  if (reveal && playback.finished.value) return <Finale view={view} reveal={reveal} />;
  return (
    <main class="voyage" style={turn === null ? {} : colours(turn)}>
      <div class="voyage-board">
        <Waters playback={playback} helm={helm} />
        {steering && handingOver && <Handover seat={turn} />}
        {sky.room.grace && <Grace countdown={sky.room.grace} name={nameAt(sky, sky.view.turn)} />}
      </div>
      <Hint view={view} />
      <Crew view={view} />
    </main>
  );
}
