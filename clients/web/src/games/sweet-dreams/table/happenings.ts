import { useLayoutEffect, useState } from "preact/hooks";
import { play } from "../../../browser/sounds";
import type { CardAdded, EaterPlayed, GameNews, RowMoved, SeatView, View } from "../../../generated/sweet-dreams";
import type { Snapshot } from "../../../net/session";
import { announce, toast } from "../../../ui/Messages";
import { labelOf } from "../cards/deck";
import { useTable } from "../context";
import { TUNES } from "../tunes";
import { ruleOf } from "../twists/rules";
import { isolated, listed, t } from "../wording";

export type Showing = CardAdded | EaterPlayed;
type After = Snapshot<View, SeatView>;

/** Cards that the view does not show, so that the page must, briefly. */
export interface Glimpse {
  showings: Showing[];
  missed: boolean;
}

function narrate(event: GameNews, { room, view, you }: After): void {
  const name = (seat: number) => isolated(room.players.find((player) => player.seat === seat)?.name ?? t("someone"));
  switch (event.type) {
    case "round_started":
      for (const seat of view.eaters)
        announce(t(seat === you.seat ? "herald.you" : "herald.other", { name: name(seat) }));
      play(view.eaters.length ? TUNES.eater : TUNES.deal);
      break;
    case "round_voided":
      announce(t("herald.void"));
      break;
    case "became_eater":
      if (view.phase !== "podium")
        toast(t(event.seat === you.seat ? "fate.eater.you" : "fate.eater", { name: name(event.seat) }));
      play(TUNES.eater);
      break;
    case "eater_discarded":
      if (event.seat !== you.seat) toast(t("eater.discarded", { name: name(event.seat) }));
      break;
    case "game_ended":
      announce(t("podium.told", { names: listed(event.winners.map(name)) }));
      play(TUNES.record);
      break;
    case "turn_started":
      if (event.seat !== you.seat) announce(t("turn.started", { name: name(event.seat) }));
      break;
    case "turn_skipped":
      if (!event.out_of_time) toast(t("turn.skipped", { name: name(event.seat) }));
      else if (event.seat === you.seat && !you.seats.length) toast(t("turn.passed.you"));
      else toast(t("turn.passed", { name: name(event.seat) }));
      break;
    case "life_lost":
      announce(t("lives.of", { count: event.lives_left, lives: view.lives }));
      break;
    case "table_asked":
      if (event.seat !== you.seat) announce(t("hint.asks", { name: name(event.seat) }));
      play(TUNES.question);
      break;
    case "deck_handed_over":
      toast(t("deck.handed", { name: name(event.to) }));
      break;
    case "eater_passed":
      if (view.row.length && event.seat !== you.seat) toast(t("eater.passed"));
      break;
    case "card_added":
      announce(t("shown.adds", { name: name(event.seat), cards: labelOf(event.card) }));
      if (!view.verdict) play(TUNES.card);
      break;
    case "eater_played": {
      const told = t(event.crowd ? "crowd.told" : "eater.told", {
        twist: t(`twist.${event.card}`),
        rule: ruleOf(event.card),
      });
      announce(event.target === null ? told : `${told} ${t("eater.on", { place: event.target + 1 })}`);
      play(TUNES.eater);
      break;
    }
    case "challenged":
      announce(t("verdict.challenged", { name: name(event.seat) }));
      play(TUNES.alarm);
      break;
    case "ruled":
      // A story that the referee stopped goes straight back into play once the host accepts it.
      if (view.mode === "coop" && view.telling === "typed" && event.right && !view.verdict)
        toast(t("verdict.overruled", { name: name(event.teller) }));
      else if (view.verdict?.cause === "perfect") announce(t("verdict.perfect"));
      else announce(t(event.right ? "verdict.false_alarm" : "verdict.caught", { name: name(event.teller) }));
      if (view.mode === "coop" && !event.right && !view.outcome) play(TUNES.life);
      break;
    case "round_ended":
      announce(t("outcome.told", { count: event.score }));
      play(view.outcome?.new_record || view.verdict?.cause === "perfect" ? TUNES.record : TUNES.slip);
      break;
  }
}

function isUnseen(event: GameNews, { view, you }: After): event is Showing {
  const isOwn = (seat: number) => seat === you.seat && !you.seats.length;
  if (event.type === "card_added")
    return !isOwn(event.seat) && !view.shown?.cards.some(({ id }) => id === event.card.id);
  return event.type === "eater_played" && (event.crowd || !isOwn(event.seat)) && view.twist?.card !== event.card;
}

/** Turns events into sounds and announcements, and returns what only events can tell the table. */
export function useHappenings() {
  const { session } = useTable();
  const [glimpse, setGlimpse] = useState<Glimpse | null>(null);
  const [move, setMove] = useState<RowMoved | null>(null);
  const [voided, setVoided] = useState(false);

  useLayoutEffect(
    () =>
      session.follow((update, snapshot) => {
        const after = snapshot as After;
        const events = update.events as GameNews[];
        for (const event of events) {
          narrate(event, after);
          if (event.type === "row_moved") setMove(event);
          if (event.type === "round_voided") setVoided(true);
          if (event.type === "card_added" || (event.type === "round_started" && event.round === 1)) setVoided(false);
        }
        const missed = (update.you as SeatView | undefined)?.missed ?? [];
        const unseen = events.filter((event) => isUnseen(event, after));
        if (after.view.verdict || after.view.phase === "lobby") setGlimpse(null);
        else if (missed.length) setGlimpse({ showings: missed, missed: true });
        else if (unseen.length) {
          setGlimpse((up) =>
            up?.missed ? { ...up, showings: [...up.showings, ...unseen] } : { showings: unseen, missed: false },
          );
        } else if (events.some(({ type }) => type === "card_added")) setGlimpse((up) => (up?.missed ? up : null));
      }),
    [session],
  );

  return { glimpse, dismiss: () => setGlimpse(null), move, voided };
}
