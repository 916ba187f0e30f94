import { useRoom } from "../room/context";
import { useBursts } from "./reactions/bursts";
import { Floating, ReactionBar } from "./reactions/Reactions";
import "./Panel.css";

/** The audience's part of a room, for everyone in it. */
export default function Panel() {
  const { session, room } = useRoom();
  const bursts = useBursts();
  // A hall's tables have no audience.
  if (room.table) return null;
  return (
    <>
      {!session.isScreen && (
        <aside class="stalls">
          <ReactionBar bursts={bursts} />
        </aside>
      )}
      <Floating bursts={bursts} counted={!session.isScreen} />
    </>
  );
}
