import { useEffect } from "preact/hooks";
import { arpeggio, play } from "../browser/sounds";
import { announce } from "../ui/Messages";
import { useTitle } from "../ui/title";

/** While `call` is set, the tab's title says it. A chime marks its start, for a player who is looking elsewhere. */
export function useCall(call: string | null): void {
  useTitle(call, "call");
  useEffect(() => {
    if (!call) return;
    announce(call);
    play({ notes: arpeggio(0.11, 3, 7, 10, 15), ring_s: 1, volume: 0.18 });
    if (document.hidden) navigator.vibrate?.(150);
  }, [call]);
}
