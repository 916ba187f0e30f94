import type { ShownTelling, ShownTwist } from "../../../generated/sweet-dreams";
import { ActButton } from "../../../room/ActButton";
import { Grace } from "../../../room/Interruptions";
import { Fit } from "../../../ui/Fit";
import { Chip } from "../cards/Chip";
import { labelOf } from "../cards/deck";
import { useTable } from "../context";
import { Hand } from "../telling/Hand";
import { TwistRule } from "../twists/TwistRule";
import { listed, t } from "../wording";
import { Prompt } from "./Prompt";
import "./Dock.css";

const LONG_TELLING = 12;
const LONG_STORY = 350;

/** What waking the teller would win or cost this viewer, or why they cannot. */
function useStakes(): string | undefined {
  const { view, you, offers } = useTable();
  if (view.silenced.some((seat) => seat === you.seat)) return t("wake.silenced");
  if (!offers("challenge").length) return undefined;
  if (view.mode === "coop") return t(view.false_alarms ? "wake.last_alarm" : "wake.coop");
  const eating = view.eaters.some((seat) => seat === you.seat);
  return t(view.mode === "elimination" && eating ? "wake.elimination.eater" : `wake.${view.mode}`);
}

function Eating({ twist }: { twist: ShownTwist }) {
  const { offers, nameAt } = useTable();
  const [offer] = offers("place");
  const fate = twist.card === "oblivion" || twist.card === "sleepwalker" ? twist.card : "on";
  const placed = twist.target === null ? t("eater.placed") : t(`eater.placed.${fate}`, { place: twist.target + 1 });
  const mine = offer && t(typeof offer.target === "number" ? "eater.aim" : "eater.play");
  return (
    <>
      <Prompt title={twist.placed ? placed : (mine ?? t("eater.aiming", { name: nameAt(twist.seat) }))} />
      <TwistRule twist={twist.card} />
    </>
  );
}

function Listening({ shown }: { shown: ShownTelling }) {
  const { view, you, nameAt } = useTable();
  const stakes = useStakes();
  const mine = view.turn === you.seat;
  const name = nameAt(view.turn);
  const long = (shown.terms?.length ?? 0) > LONG_TELLING;
  const cards = listed(shown.cards.map((card) => t("quoted", { text: labelOf(card) })));
  const adds = mine ? t("shown.you_add", { cards }) : t("shown.adds", { name, cards });
  const tip = t(shown.speaking ? (mine ? "shown.you_speak" : "shown.speaking") : "shown.tip");
  return (
    <>
      <Prompt title={cards ? adds : t("turn.spoken", { name })} tip={stakes ?? (cards && !long ? tip : undefined)} />
      {shown.terms && (
        <Fit class={long ? "dock-telling long" : "dock-telling"} least={0.4} contents={shown.terms.length}>
          <ol class="chips">
            <li class="chips-opening">{t("tell.opening")}</li>
            {[...shown.terms, ...shown.cards].map((term, place) => (
              <li key={place} style={{ animationDelay: `${Math.min(place * 0.06, 1)}s` }}>
                <Chip term={term} />
              </li>
            ))}
          </ol>
        </Fit>
      )}
      {shown.text?.trim() && (
        <Fit class="dock-story" least={0.75} contents={shown.text}>
          <p class="story" lang={view.language}>
            {shown.text}
          </p>
        </Fit>
      )}
    </>
  );
}

function Waiting() {
  const { view, you, nameAt } = useTable();
  const stakes = useStakes();
  const way = view.phase === "eating" ? "choosing" : view.row.length ? view.telling : "first";
  const lurking = !you.hand.length && you.twists.length > 0;
  const tip = t(lurking ? "turn.tip.eater" : way === "first" ? "turn.tip.first" : "turn.tip.recall");
  return (
    <>
      <Prompt title={t(`turn.${way}`, { name: nameAt(view.turn) })} tip={stakes ?? tip} />
      {you.hand.length + you.twists.length > 0 && <Hand cards={you.hand} twists={you.twists} />}
    </>
  );
}

/** How far off this viewer's turn is; for one without a seat, whose is next. */
function MyPlace() {
  const { room, view, you, me, playerAt } = useTable();
  const { turn } = view;
  if (me && you.seat === null) {
    return <p class="dock-place">{t(view.mode === "coop" ? "turn.waiting" : "turn.waiting.game")}</p>;
  }
  if (turn === null || turn === you.seat) return null;
  const coming = Array.from(
    { length: room.seats - 1 },
    (_, step) => playerAt((turn + step + 1) % room.seats) ?? [],
  ).flat();
  const [next] = coming;
  if (!next) return null;
  if (next === me) return <p class="dock-place next">{t("turn.next")}</p>;
  return (
    <p class="dock-place">
      {me ? t("turn.until", { count: coming.indexOf(me) + 1 }) : t("turn.up_next", { name: next.name })}
    </p>
  );
}

function Actions() {
  const { offers } = useTable();
  const [challenge] = offers("challenge");
  const [ready] = offers("ready");
  const [done] = offers("done");
  const place = offers("place").find(({ target }) => typeof target !== "number");
  if (challenge) {
    return (
      <div class="dock-actions waking">
        {ready ? <ActButton action={ready}>{t("wake.pass")}</ActButton> : <MyPlace />}
        <ActButton action={challenge} tone="rose" large icon="bell">
          {t("turn.challenge")}
        </ActButton>
      </div>
    );
  }
  return (
    <div class="dock-actions buttons">
      <MyPlace />
      {place && (
        <ActButton action={place} tone="gold" large>
          {t("eater.place")}
        </ActButton>
      )}
      {done && (
        <ActButton action={done} tone="gold" large icon="check">
          {t("shown.done")}
        </ActButton>
      )}
      {ready && (
        <ActButton action={ready} tone="gold" icon="check">
          {t("shown.ready")}
        </ActButton>
      )}
    </div>
  );
}

/** Under the ring: what is going on, and what this viewer can do about it. */
export function Dock() {
  const { room, view, playerAt } = useTable();
  return (
    <section class="dock" data-reading={(view.shown?.text?.length ?? 0) > LONG_STORY || undefined}>
      <div class="dock-main">
        {room.grace && <Grace countdown={room.grace} name={playerAt(view.turn)?.name} />}
        {view.twist ? <Eating twist={view.twist} /> : view.shown ? <Listening shown={view.shown} /> : <Waiting />}
      </div>
      <Actions />
    </section>
  );
}
