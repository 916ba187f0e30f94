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

function Eating({ twist }: { twist: ShownTwist }) {
  const { offers, nameAt } = useTable();
  const [offer] = offers("place");
  const placed = twist.target === null ? t("eater.placed") : t("eater.placed.on", { place: twist.target + 1 });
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
  const card = shown.cards.map(labelOf).join(", ");
  const adds = mine ? t("shown.you_add", { card }) : t("shown.adds", { name, card });
  const tip = t(shown.speaking ? (mine ? "shown.you_speak" : "shown.speaking") : "shown.tip");
  return (
    <>
      <Prompt title={card ? adds : t("turn.spoken", { name })} tip={card ? tip : undefined} />
      {shown.terms && (
        <Fit class="dock-telling" least={0.55} contents={shown.terms.length}>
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
  const way = view.row.length ? view.telling : "first";
  const tip = way === "spoken" && view.false_alarms > 0 ? "last_alarm" : way;
  return (
    <>
      <Prompt title={t(`turn.${way}`, { name: nameAt(view.turn) })} tip={t(`turn.tip.${tip}`)} />
      {you.hand.length > 0 && <Hand cards={you.hand} />}
    </>
  );
}

function MyPlace() {
  const { room, view, you, me, playerAt } = useTable();
  if (me && you.seat === null) return <p class="dock-place">{t("turn.waiting")}</p>;
  if (you.seat === null || view.turn === null || view.turn === you.seat) return null;
  let count = 1;
  for (
    let seat = (view.turn + 1) % room.seats;
    seat !== you.seat && count < room.seats;
    seat = (seat + 1) % room.seats
  ) {
    if (playerAt(seat)) count++;
  }
  return (
    <p class={count === 1 ? "dock-place next" : "dock-place"}>
      {count === 1 ? t("turn.next") : t("turn.until", { count })}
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
