import { play } from "../../../browser/sounds";
import type { GameNews } from "../../../generated/sky-of-memories";
import { announce } from "../../../ui/Messages";
import { nameAt, type Seen, seatsHere } from "../context";
import { goalName, placeName } from "../places";
import { TUNES } from "../tunes";
import { t } from "../wording";

/** An event as a sound, and as words for a screen reader. */
export function narrate(event: GameNews, after: Seen): void {
  const name = "seat" in event ? nameAt(after, event.seat) : "";
  switch (event.type) {
    case "turn_started": {
      const boat = after.view.boats[event.seat];
      if (!seatsHere(after).includes(event.seat)) announce(t("turn.theirs", { name }));
      else if (boat?.at && boat.next) announce(`${t("told.at", { place: placeName(boat.at) })} ${goalName(boat.next)}`);
      break;
    }
    case "boat_stepped":
      if (event.to !== "memory") {
        announce(t(event.over.length ? "told.jump" : "told.step", { name, place: placeName(event.end) }));
      }
      break;
    case "boat_stuck":
      play(TUNES.stuck);
      announce(t("told.stuck", { name, place: placeName(event.at) }));
      break;
    case "piece_taken":
      play(TUNES.piece);
      announce(t("told.piece", { name, piece: event.piece }));
      break;
    case "turn_ended":
      if (event.why !== "stuck" && event.why !== "memory") announce(t(`ended.${event.why}`, { name }));
      break;
    case "game_ended":
      announce(t("finale.winner", { name: nameAt(after, event.winners[0] ?? null) }));
      break;
  }
}
