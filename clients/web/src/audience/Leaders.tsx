import { Icon } from "../ui/Icon";
import { useAudience } from "./context";
import { brief } from "./numbers";
import { t } from "./wording";
import "./Leaders.css";

const STREAK_FROM = 2;

interface RowProps {
  rank: number;
  name: string;
  score: number;
  streak: number;
  chat?: boolean;
  mine: boolean;
}

export function Streak({ streak }: { streak: number }) {
  if (streak < STREAK_FROM) return null;
  const label = t("leaders.streak", { count: streak });
  return (
    <span class="streak" role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M14 1L4 14h6l-1 9L20 9h-7z" />
      </svg>
      {streak}
    </span>
  );
}

function Row({ rank, name, score, streak, chat, mine }: RowProps) {
  return (
    <li aria-current={mine || undefined}>
      <span class="leaders-rank">{brief(rank)}</span>
      <bdi>{name}</bdi>
      {mine && <small>{t("leaders.you")}</small>}
      {chat && (
        <span role="img" aria-label={t("leaders.chat")} title={t("leaders.chat")}>
          <Icon name="broadcast" />
        </span>
      )}
      <Streak streak={streak} />
      <b>{brief(score)}</b>
    </li>
  );
}

/** The audience's best, and under them a spectator's own place. */
export function Leaders({ most }: { most?: number }) {
  const { audience, fan } = useAudience();
  const leaders = audience.leaders.slice(0, most);
  const rankOf = (score: number) => 1 + leaders.findIndex((leader) => leader.score === score);
  return (
    <section class="leaders">
      <h3>
        {t("leaders.title")}{" "}
        {audience.ranked > leaders.length && <small>{t("leaders.of", { count: audience.ranked })}</small>}
      </h3>
      {!leaders.length && <p class="poll-note">{t("leaders.empty")}</p>}
      <ol>
        {leaders.map((leader) => (
          <Row key={leader.id} {...leader} rank={rankOf(leader.score)} mine={leader.id === fan?.id} />
        ))}
        {fan?.rank && leaders.every(({ id }) => id !== fan.id) && <Row {...fan} rank={fan.rank} mine />}
      </ol>
    </section>
  );
}
