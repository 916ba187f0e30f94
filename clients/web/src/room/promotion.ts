import { useEffect, useRef } from "preact/hooks";
import { toast } from "../ui/Messages";
import { t } from "../wording";
import { useRoom } from "./context";

/** Tells a player that they have been made a co-host. */
export function usePromotion(): void {
  const { you } = useRoom();
  const before = useRef(you.host);
  useEffect(() => {
    if (you.host && !you.owner && !before.current) toast(t("player.cohost.you"));
    before.current = you.host;
  }, [you.host]);
}
