import { useEffect, useState } from "preact/hooks";
import type { PollView } from "../../generated/audience";
import { Dial, useTimeLeft } from "../../room/Countdown";
import { useRoom } from "../../room/context";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { brief } from "../numbers";
import type { Staging } from "../staging";
import { t } from "../wording";
import type { Ballots } from "./ballots";
import { shareOf } from "./topics";
import "./Poll.css";

/** A new poll takes the place of the last, perhaps under a finger that is already on its way. */
const SETTLING_MS = 350;

interface Props {
  poll: PollView;
  /** The one before it, whose end may have gone by unseen. */
  earlier?: PollView;
  staging: Staging;
  /** For a spectator. Everyone else is shown what chat must type. */
  ballots?: Ballots;
}

export function Closing({ closes_ms }: { closes_ms: number }) {
  const { session } = useRoom();
  const [from_ms] = useState(() => session.now_ms());
  const countdown = { from_ms, to_ms: closes_ms };
  // The poll stays open for as long as the stream runs behind.
  if (useTimeLeft(countdown).seconds) return <Dial countdown={countdown} costly />;
  return <small class="poll-last">{t("poll.last_votes")}</small>;
}

function Options({ poll, staging, ballots }: Props) {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);

  const mine = ballots?.choiceIn(poll);
  const live = poll.open && settled;
  return (
    <ul class="poll-options">
      {poll.choices.map((_, index) => {
        const face = (
          <>
            {!ballots && poll.open && poll.words[index] && <kbd>{poll.words[index]}</kbd>}
            <staging.Choice poll={poll} index={index} />
            {index === poll.answer && (
              <span class="poll-won" role="img" aria-label={t(poll.kind === "choice" ? "poll.won" : "poll.answer")}>
                <Icon name="star" />
              </span>
            )}
            {poll.counts && <b class="poll-count">{brief(poll.counts[index] ?? 0)}</b>}
            {index === mine && (
              <span class="poll-mine">
                <Icon name="check" />
              </span>
            )}
          </>
        );
        return (
          <li
            key={index}
            style={{ "--share": shareOf(poll, index) }}
            data-won={index === poll.answer || undefined}
            data-lost={poll.void || (poll.answer !== null && index !== poll.answer) || undefined}
          >
            {ballots ? (
              <button
                type="button"
                aria-pressed={index === mine}
                aria-disabled={!live || undefined}
                onClick={() => live && ballots.cast(poll, index)}
              >
                {face}
              </button>
            ) : (
              <div>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Says how a poll came out, and for a spectator who guessed, whether they were right. */
function Outcome({ poll, staging, ballots }: Props) {
  const seen = useRoom();
  const mine = ballots?.choiceIn(poll);
  const judged = poll.kind !== "choice" && poll.answer !== null && mine !== undefined;
  return (
    <>
      {staging.outcome(poll, seen)} {judged && <strong>{t(mine === poll.answer ? "poll.right" : "poll.wrong")}</strong>}
    </>
  );
}

function Note(props: Props) {
  const { poll, earlier, ballots } = props;
  if (!poll.open) return <Outcome {...props} />;
  if (ballots?.choiceIn(poll) !== undefined) return t("poll.changeable");
  if (!ballots && poll.words.length) return t("poll.type", { words: poll.words.join(" / ") });
  if (earlier) return <Outcome {...props} poll={earlier} />;
  return poll.voters ? t("poll.voters", { count: poll.voters }) : t(ballots ? "poll.first" : "poll.no_votes");
}

/** One poll, from its opening to its answer. Give it the poll's id as a key. */
export function Poll(props: Props) {
  const seen = useRoom();
  const { poll, staging } = props;
  const question = staging.question(poll, seen);
  return (
    <section
      class="poll"
      aria-label={question}
      data-poll={poll.kind}
      data-open={poll.open || undefined}
      data-voting={props.ballots ? true : undefined}
    >
      <header>
        <h3>{question}</h3>
        {poll.open && poll.closes_ms !== null && <Closing closes_ms={poll.closes_ms} />}
      </header>
      {poll.kind === "quiz" ? (
        <Fit class="poll-fit" least={0.62} contents={poll.id}>
          <Options {...props} />
        </Fit>
      ) : (
        <Options {...props} />
      )}
      <p class="poll-note">
        <Note {...props} />
      </p>
    </section>
  );
}
