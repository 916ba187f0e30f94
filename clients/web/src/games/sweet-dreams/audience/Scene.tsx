import { useEffect } from "preact/hooks";
import { Avatar } from "../../../art/Avatar";
import type { View } from "../../../generated/sweet-dreams";
import { Dial } from "../../../room/Countdown";
import { CardBack, CardFace, EaterBack, Flip } from "../cards/Card";
import { Chip } from "../cards/Chip";
import { labelOf } from "../cards/deck";
import { useTable } from "../context";
import { Contest, useContestResult } from "../crowd/Contest";
import { Scores } from "../scores/Scores";
import { type Glimpse, useHappenings } from "../table/happenings";
import { Row } from "../table/Row";
import { TwistCard } from "../twists/TwistCard";
import { Reveal } from "../verdict/Reveal";
import { Slip } from "../verdict/Slip";
import { t as game, listed } from "../wording";
import { effectOf } from "./words";
import "./Scene.css";

const GLIMPSE_MS = 3500;
const MOST_GLIMPSED = 2;
const BEAT_S = 0.15;
/** A longer telling is shown by its end. */
const MOST_TERMS = 14;
/** So many cards turned up fit on one line in any layout. */
const ONE_LINE = 4;

/** Whom the moment belongs to, and what they are doing. */
function headline(view: View, nameAt: (seat: number | null) => string): [seat: number | null, words: string] {
  const { verdict, twist, turn, winners } = view;
  const name = nameAt(turn);
  if (view.phase === "podium") {
    const names = listed(winners.map(nameAt));
    return [
      winners[0] ?? null,
      game(winners.length > 1 ? "podium.shared" : winners.length ? "podium.wins" : "podium.nobody", { names }),
    ];
  }
  if (verdict) {
    const { cause, teller, challenger, right } = verdict;
    if (right === null) return [challenger, game("verdict.challenged", { name: nameAt(challenger) })];
    const key = cause !== "challenged" ? cause : right ? "false_alarm" : "caught";
    return [teller, game(`verdict.${key}`, { name: nameAt(teller) })];
  }
  if (twist?.crowd) return [null, game("crowd.twist")];
  if (twist) return [twist.seat, game("eater.aiming", { name: nameAt(twist.seat) })];
  if (view.phase === "eating") return [turn, game("turn.choosing", { name })];
  const cards = listed((view.shown?.cards ?? []).map((card) => game("quoted", { text: labelOf(card) })));
  if (cards) return [turn, game("shown.adds", { name, cards })];
  return [turn, game(view.row.length || view.shown ? `turn.${view.telling}` : "turn.first", { name })];
}

/** What is face up. In a game without waits that is known only from events. */
function FaceUp({ glimpse }: { glimpse: Glimpse | null }) {
  const { twist, shown } = useTable().view;
  const showings = glimpse?.showings.slice(-MOST_GLIMPSED) ?? [];
  const cards = shown?.cards ?? showings.flatMap((each) => (each.type === "card_added" ? each.card : []));
  const twists = twist ? [twist] : showings.flatMap((each) => (each.type === "eater_played" ? each : []));
  return (
    <div class="scene-up">
      {cards.map((card) => (
        <Flip key={card.id} back={<CardBack kind={card.kind} />}>
          <CardFace card={card} />
        </Flip>
      ))}
      {twists.map((each) => (
        <figure key={each.card}>
          <Flip back={<EaterBack />}>
            <TwistCard twist={each.card} />
          </Flip>
          {(twist?.placed ?? true) && <figcaption class="plaque">{effectOf(each)}</figcaption>}
        </figure>
      ))}
    </div>
  );
}

/** The overlay's picture of a game. It draws cards and terms, and never a story that someone typed. */
export default function Scene({ corner }: { corner: boolean }) {
  const { view, nameAt, playerAt } = useTable();
  const { glimpse, dismiss, move } = useHappenings();
  const result = useContestResult();
  const { verdict, outcome, countdown, totals, crowd_score } = view;

  useEffect(() => {
    const timer = setTimeout(dismiss, GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [glimpse]);

  const [seat, words] = headline(view, nameAt);
  const player = playerAt(seat);
  const terms = corner ? [] : (view.shown?.terms ?? []);
  return (
    <div class="scene dream-scene" data-slipped={(verdict && !outcome) || undefined}>
      <section class="plaque scene-scores">
        {crowd_score !== null && <Contest crowd={crowd_score} />}
        <Scores />
        {totals && !corner && (
          <ul class="scene-totals">
            {totals.map((total, each) => (
              <li key={each}>
                {nameAt(each)} <b>{total}</b>
              </li>
            ))}
          </ul>
        )}
      </section>
      {!verdict && view.phase !== "podium" && <FaceUp glimpse={glimpse} />}
      <section
        class="plaque scene-dream"
        data-revealed={verdict ? true : undefined}
        data-short={(verdict && verdict.row.length + verdict.head.length <= ONE_LINE) || undefined}
      >
        <header>
          {player && <Avatar avatar={player.avatar} asleep={!player.present} />}
          <h2>{words}</h2>
          {countdown && view.phase === "telling" && <Dial countdown={countdown} costly />}
        </header>
        {terms.length > 0 && (
          <p class="chips">
            {terms.length > MOST_TERMS && "…"}
            {terms.slice(-MOST_TERMS).map((term, place) => (
              <Chip key={place} term={term} />
            ))}
          </p>
        )}
        {verdict && !corner && !verdict.story?.some(({ wrong, term }) => wrong && !term) && <Slip verdict={verdict} />}
        {verdict ? (
          <Reveal verdict={verdict} added={[]} beat_s={BEAT_S} />
        ) : (
          view.phase !== "podium" &&
          (view.row.length > 0 || !view.shown) && (
            <Row
              key={`${view.round} ${view.dream}`}
              row={view.row}
              head={view.head}
              order={move?.dream === view.dream ? move.order : null}
            />
          )
        )}
        {outcome && view.mode === "coop" && (
          <p class="scene-result">
            {result}
            <small>
              {game("outcome.told", { count: outcome.score })} {outcome.new_record && game("outcome.record")}
            </small>
          </p>
        )}
      </section>
    </div>
  );
}
