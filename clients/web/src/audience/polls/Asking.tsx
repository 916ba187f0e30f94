import type { PollView } from "../../generated/audience";
import { useRoom } from "../../room/context";
import { Icon } from "../../ui/Icon";
import type { Staging } from "../staging";
import { t } from "../wording";
import type { Ballots } from "./ballots";
import { Poll } from "./Poll";
import type { Topic } from "./topics";

interface Props {
  topic: Topic;
  staging: Staging;
  ballots?: Ballots;
}

/** The questions that a spectator took on, which are all settled at once. */
function Answers({ polls, staging, ballots }: { polls: PollView[]; staging: Staging; ballots: Ballots }) {
  const seen = useRoom();
  const isRight = (poll: PollView) => ballots.choiceIn(poll) === poll.answer;
  return (
    <section class="poll" data-poll="answers">
      <header>
        <h3>{t("quiz.result", { right: polls.filter(isRight).length, count: polls.length })}</h3>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol class="answers" tabIndex={0}>
        {polls.map((poll) => (
          <li key={poll.id} data-right={isRight(poll) || undefined}>
            <span role="img" aria-label={t(isRight(poll) ? "poll.right" : "poll.wrong")}>
              <Icon name={isRight(poll) ? "check" : "close"} />
            </span>
            <p>{staging.question(poll, seen)}</p>
            <staging.Choice poll={poll} index={poll.answer ?? 0} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Where one topic stands: its poll, its answers, or why there is neither. */
export function Asking({ topic: { kind, polls, current }, staging, ballots }: Props) {
  if (!current) return <p class="poll-idle">{t(`idle.${kind}`)}</p>;
  const answered = polls.filter(({ answer }) => answer !== null);
  if (kind === "quiz" && ballots && current.answer !== null) {
    const tried = answered.filter((poll) => ballots.choiceIn(poll) !== undefined);
    if (!tried.length) return <p class="poll-idle">{t("quiz.missed")}</p>;
    return <Answers polls={tried} staging={staging} ballots={ballots} />;
  }
  const earlier = kind === "prediction" ? answered.at(-1) : undefined;
  return <Poll key={current.id} poll={current} earlier={earlier} staging={staging} ballots={ballots} />;
}
