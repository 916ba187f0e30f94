import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameNews } from "../../../generated/sky-of-memories";
import { type Seen, useSky } from "../context";
import { Helm } from "./helm";
import { Playback } from "./playback";

/** The game as it is drawn and as it is steered, both kept up with the room. */
export function useVoyage() {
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

  return { playback, helm };
}
