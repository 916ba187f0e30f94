import { Dial } from "../../../room/Countdown";
import { useTable } from "../context";
import "./Prompt.css";

/** What is happening or what to do, the rule that matters now in one line, and the time left. */
export function Prompt({ title, tip }: { title: string; tip?: string }) {
  const { room, view } = useTable();
  return (
    <div class="prompt">
      <div>
        <h2>{title}</h2>
        {tip && <p>{tip}</p>}
      </div>
      {view.countdown && (
        <Dial countdown={view.countdown} costly={view.phase === "telling" && !room.options.kind_clock} />
      )}
    </div>
  );
}
