import type { Refusal } from "../net/api";
import { explain } from "../wording";
import "./wording";

/** For these the server's own message names the row or the card at fault. */
const DETAILED = ["unreadable_deck", "bad_card"];

export function Trouble({ refusal }: { refusal: Refusal | null }) {
  if (!refusal) return null;
  return (
    <p class="problem deck-trouble" role="alert">
      {explain(refusal)} {DETAILED.includes(refusal.code) && <span lang="en">{refusal.message}</span>}
    </p>
  );
}
