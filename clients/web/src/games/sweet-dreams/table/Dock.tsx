import type { Hint, ShownTelling, ShownTwist } from "../../../generated/sweet-dreams";
import { Grace } from "../../../room/Interruptions";
import { Button } from "../../../ui/Button";
import { Fit } from "../../../ui/Fit";
import { AlongResult, Chorus } from "../along/AlongResult";
import { Chip } from "../cards/Chip";
import { cardLanguage, labelOf } from "../cards/deck";
import { useTable } from "../context";
import { Sharers } from "../sharing/Sharers";
import { tellingDirection } from "../telling/direction";
import { Hand } from "../telling/Hand";
import { TwistRule } from "../twists/TwistRule";
import { isolated, listed, t } from "../wording";
import { MoveButton } from "./MoveButton";
import { MyPlace } from "./MyPlace";
import { Prompt } from "./Prompt";
import { Wake } from "./Wake";
import "./Dock.css";

interface Props {
  /** Opens the tell-along that this viewer has folded away. */
  onAlong?(): void;
}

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
  const { view, offers, nameAt } = useTable();
  const [offer] = offers("place");
  const fate = twist.card === "oblivion" || twist.card === "sleepwalker" ? twist.card : "on";
  const placed = twist.target === null ? t("eater.placed") : t(`eater.placed.${fate}`, { place: twist.target + 1 });
  const mine = offer && t(typeof offer.target === "number" ? "eater.aim" : "eater.play");
  const extra = view.mode === "coop" && !view.deck_holders.includes(twist.seat);
  return (
    <>
      {twist.crowd ? (
        <Prompt title={t("crowd.twist")} tip={twist.placed ? placed : undefined} />
      ) : twist.placed ? (
        <Prompt title={placed} />
      ) : (
        <Prompt
          title={mine ?? t("eater.aiming", { name: nameAt(twist.seat) })}
          tip={extra ? t("eater.often") : undefined}
        />
      )}
      <TwistRule twist={twist.card} />
    </>
  );
}

function Listening({ shown }: { shown: ShownTelling }) {
  const { view, you, session, nameAt } = useTable();
  const stakes = useStakes();
  const mine = view.turn === you.seat;
  const name = nameAt(view.turn);
  const long = (shown.terms?.length ?? 0) > LONG_TELLING;
  const cards = listed(shown.cards.map((card) => t("quoted", { text: isolated(labelOf(card)) })));
  const adds = mine ? t("shown.you_add", { cards }) : t("shown.adds", { name, cards });
  const tip = t(shown.speaking ? (mine ? "shown.you_speak" : "shown.speaking") : "shown.tip");
  return (
    <>
      <Prompt title={cards ? adds : t("turn.spoken", { name })} tip={stakes ?? (cards && !long ? tip : undefined)} />
      {shown.terms && (
        <Fit class={long ? "dock-telling long" : "dock-telling"} least={0.4} contents={shown.terms.length}>
          <ol class="chips" dir={tellingDirection()}>
            <li class="chips-opening" dir="auto">
              {t("tell.opening")}
            </li>
            {[...shown.terms, ...shown.cards].map((term, place) => (
              <li key={place} style={{ animationDelay: `${Math.min(place * 0.06, 1)}s` }}>
                <Chip term={term} face={place >= (shown.terms?.length ?? 0)} />
              </li>
            ))}
          </ol>
        </Fit>
      )}
      {shown.text?.trim() && (
        <Fit class="dock-story" least={session.isScreen ? 0.3 : 0.75} contents={shown.text}>
          <p class="story" dir="auto" lang={cardLanguage()}>
            {shown.text}
          </p>
        </Fit>
      )}
    </>
  );
}

/** The teller's question, for those who have answered it or cannot. */
function Asking({ hint }: { hint: Hint }) {
  const { view, nameAt } = useTable();
  return (
    <>
      <Prompt title={t("hint.asks", { name: nameAt(view.turn) })} tip={t("hint.answers", { count: hint.answers })} />
      <Fit class="dock-telling" least={0.4} contents={hint.terms.length}>
        <ol class="chips" dir={tellingDirection()}>
          <li class="chips-opening" dir="auto">
            {t("tell.opening")}
          </li>
          {hint.terms.map((term, place) => (
            <li key={place}>
              <Chip term={term} />
            </li>
          ))}
          <li class="sentence-gap">?</li>
        </ol>
      </Fit>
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

function Actions({ onAlong }: Props) {
  const { offers } = useTable();
  const [challenge] = offers("challenge");
  const [ready] = offers("ready");
  const [done] = offers("done");
  const place = offers("place").find(({ target }) => typeof target !== "number");
  const along = onAlong && (
    <Button icon="up" onClick={onAlong}>
      {t("along.open")}
    </Button>
  );
  if (challenge && !done) {
    return (
      <div class="dock-actions waking">
        {ready ? <MoveButton action={ready}>{t("wake.pass")}</MoveButton> : (along ?? <MyPlace />)}
        <Wake />
      </div>
    );
  }
  return (
    <div class="dock-actions buttons">
      <MyPlace />
      {along}
      {place && (
        <MoveButton action={place} tone="gold" large>
          {t("eater.place")}
        </MoveButton>
      )}
      {done && (
        <MoveButton action={done} tone="gold" large icon="check">
          {t("shown.done")}
        </MoveButton>
      )}
      {ready && (
        <MoveButton action={ready} tone="gold" icon="check">
          {t("shown.ready")}
        </MoveButton>
      )}
    </div>
  );
}

/** Under the ring: what is going on, and what this viewer can do about it. */
export function Dock({ onAlong }: Props) {
  const { room, view, you, playerAt } = useTable();
  const { twist, shown, hint } = view;
  return (
    <section class="dock" data-reading={(view.shown?.text?.length ?? 0) > LONG_STORY || undefined}>
      <div class="dock-main">
        {room.grace && <Grace countdown={room.grace} name={playerAt(view.turn)?.name} />}
        {twist ? (
          <Eating twist={twist} />
        ) : shown ? (
          <Listening shown={shown} />
        ) : hint ? (
          <Asking hint={hint} />
        ) : (
          <Waiting />
        )}
        {!twist && (
          <div class="dock-notes">
            <Sharers />
            {you.along && view.turn !== you.seat ? <AlongResult /> : <Chorus />}
          </div>
        )}
      </div>
      <Actions onAlong={onAlong} />
    </section>
  );
}
