import { goTo } from "../browser/address";
import type { Refusal } from "../net/api";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { explain, t } from "../wording";

const TITLED = [
  "unknown_room",
  "room_closed",
  "unknown_token",
  "locked",
  "room_full",
  "kicked",
  "left",
  "unreachable",
] as const;

interface Props {
  refusal: Refusal;
  onRetry(): void;
  onWatch(): void;
}

export function TurnedAway({ refusal, onRetry, onWatch }: Props) {
  const cause = TITLED.find((code) => code === refusal.code) ?? "other";
  const wasInside = cause === "kicked" || cause === "left" || cause === "unknown_token";
  const gone = cause === "unknown_room" || cause === "room_closed";
  return (
    <Notice title={t(`door.${cause}`)} help={explain(refusal)}>
      {!gone && (
        <Button tone="gold" onClick={onRetry}>
          {t(wasInside ? "door.again" : "app.retry")}
        </Button>
      )}
      {cause === "room_full" && <Button onClick={onWatch}>{t("door.watch")}</Button>}
      <Button tone={gone ? "gold" : "soft"} onClick={() => goTo(null)}>
        {t("app.home")}
      </Button>
    </Notice>
  );
}
