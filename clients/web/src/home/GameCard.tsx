import type { Listing } from "../games/game";
import { Icon } from "../ui/Icon";
import { t } from "../wording";
import "./GameCard.css";

interface Props {
  listing: Listing;
  /** Whether there will be many tables, to each of which the number of players applies. */
  tables: boolean;
  busy: boolean;
  onHost(): void;
}

export function GameCard({ listing: { title, pitch, players, Cover }, tables, busy, onHost }: Props) {
  const [fewest, most] = players;
  return (
    <button type="button" class="game-card" aria-busy={busy || undefined} onClick={onHost}>
      <span class="game-card-cover">
        <Cover />
      </span>
      <span class="game-card-words">
        <strong>
          <span class="unseen">{t("home.host")}: </span>
          {title}
        </strong>
        <span>{pitch()}</span>
        <small>
          <Icon name="people" />
          {t(tables ? "home.players.table" : "home.players", { fewest, most })}
          <span class="game-card-go">
            <Icon name="next" />
          </span>
        </small>
      </span>
    </button>
  );
}
