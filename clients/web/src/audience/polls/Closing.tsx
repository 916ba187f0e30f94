import { useState } from "preact/hooks";
import type { PollView } from "../../generated/audience";
import { Dial, useTimeLeft } from "../../room/Countdown";
import { useRoom } from "../../room/context";
import { t } from "../wording";

function Clock({ closes_ms }: { closes_ms: number }) {
  const { session } = useRoom();
  const [from_ms] = useState(() => session.now_ms());
  const countdown = { from_ms, to_ms: closes_ms };
  // The poll stays open for as long as the stream runs behind.
  if (useTimeLeft(countdown).seconds) return <Dial countdown={countdown} costly />;
  return <small class="poll-last">{t("poll.last_votes")}</small>;
}

/** The time left to vote, for a poll that closes by the clock. */
export function Closing({ poll: { id, open, closes_ms } }: { poll: PollView }) {
  return open && closes_ms !== null ? <Clock key={id} closes_ms={closes_ms} /> : null;
}
