import type { ShownTelling, ShownTwist } from "../../../generated/sweet-dreams";
import { ActButton } from "../../../room/ActButton";
import { Grace } from "../../../room/Interruptions";
import { Fit } from "../../../ui/Fit";
import { Chip } from "../cards/Chip";
import { labelOf } from "../cards/deck";
import { useTable } from "../context";
import { Hand } from "../telling/Hand";
import { TwistRule } from "../twists/TwistRule";
import { t } from "../wording";
import { Prompt } from "./Prompt";
import "./Dock.css";

const LONG_TELLING = 12;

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
  const mine = view.turn === you.seat;
  const name = nameAt(view.turn);
  const long = (shown.terms?.length ?? 0) > LONG_TELLING;
  const card = shown.cards.map(labelOf).join(", ");
  const adds = mine ? t("shown.you_add", { card }) : t("shown.adds", { name, card });
  const tip = t(shown.speaking ? (mine ? "shown.you_speak" : "shown.speaking") : "shown.tip");
  return (
    <>
      <Prompt title={card ? adds : t("turn.spoken", { name })} tip={card && !long ? tip : undefined} />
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
    </>
  );
}

function Waiting() {
  const { view, you, nameAt } = useTable();
  const way = !view.row.length ? "first" : view.telling === "spoken" ? "spoken" : "tapped";
  const tip = way === "spoken" && view.false_alarms > 0 ? "last_alarm" : way;
  return (
    <>
      <Prompt title={t(`turn.${way}`, { name: nameAt(view.turn) })} tip={t(`turn.tip.${tip}`)} />
      {you.hand.length > 0 && <Hand cards={you.hand} />}
    </>
  );
}

/** How far off this viewer's turn is; for one without a seat, whose is next. */
function MyPlace() {
  const { room, view, you, me, playerAt } = useTable();
  const { turn } = view;
  if (me && you.seat === null) return <p class="dock-place">{t("turn.waiting")}</p>;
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

/** Under the ring: what is going on, and what this viewer can do about it. */
export function Dock() {
  const { room, view, offers, playerAt } = useTable();
  const untargeted = offers("place").filter(({ target }) => typeof target !== "number");
  return (
    <section class="dock">
      <div class="dock-main">
        {room.grace && <Grace countdown={room.grace} name={playerAt(view.turn)?.name} />}
        {view.twist ? <Eating twist={view.twist} /> : view.shown ? <Listening shown={view.shown} /> : <Waiting />}
      </div>
      <div class="dock-actions buttons">
        <MyPlace />
        {untargeted.map((action) => (
          <ActButton key="place" action={action} tone="gold" large>
            {t("eater.place")}
          </ActButton>
        ))}
        {offers("challenge").map((action) => (
          <ActButton key="challenge" action={action} tone="rose" icon="bell">
            {t("turn.challenge")}
          </ActButton>
        ))}
        {offers("done").map((action) => (
          <ActButton key="done" action={action} tone="gold" large icon="check">
            {t("shown.done")}
          </ActButton>
        ))}
        {offers("ready").map((action) => (
          <ActButton key="ready" action={action} tone="gold" icon="check">
            {t("shown.ready")}
          </ActButton>
        ))}
      </div>
    </section>
  );
}
