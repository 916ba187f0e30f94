import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../../../browser/sounds";
import type { Tell, Term } from "../../../generated/sweet-dreams";
import { ActButton } from "../../../room/ActButton";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { announce } from "../../../ui/Messages";
import { spoken } from "../cards/Chip";
import { labelOf } from "../cards/deck";
import { useTable } from "../context";
import { Prompt } from "../table/Prompt";
import { tapTune } from "../tunes";
import { t } from "../wording";
import { useDraft } from "./draft";
import { Hand } from "./Hand";
import { Palette } from "./Palette";
import { Sentence } from "./Sentence";
import "./Composer.css";

function GiveUp() {
  const { offers, send } = useTable();
  const [asking, setAsking] = useState(false);
  const [action] = offers("give_up");
  if (!action) return null;
  return (
    <>
      <Button tone="bare" onClick={() => setAsking(true)}>
        {t("tell.give_up")}
      </Button>
      {asking && (
        <Confirm
          question={t("tell.give_up.ask")}
          consequence={t("tell.give_up.help")}
          yes={t("tell.give_up")}
          onYes={() => send(action)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The teller's turn: recall the dream, if it is tapped and there is one, then add a card. */
export function Composer() {
  const { view, you, session } = useTable();
  const [draft, revise] = useDraft(`${session.code} ${view.round} ${view.turn} ${view.score}`);
  const panel = useRef<HTMLElement>(null);

  const { palette, hand, adds } = you;
  const count = view.row.length;
  const tapped = palette !== null && count > 0;
  const recalling = tapped && draft.step === "recall";
  const most = Math.max(0, ...adds);
  const terms = draft.terms.flatMap((id) => palette?.find((term) => term.id === id) ?? []);
  const cards = hand.filter(({ id }) => draft.cards.includes(id));
  const tell: Tell = { type: "tell", cards: cards.map(({ id }) => id), terms: palette && terms.map(({ id }) => id) };

  // The control that had the focus has just gone, so the keyboard would start again from the top of the page.
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) panel.current?.focus({ preventScroll: true });
  }, [recalling]);

  function tap(term: Term) {
    play(tapTune(terms.length));
    announce(spoken(term));
    revise(({ terms }) => ({ terms: [...terms, term.id] }));
  }

  function undo() {
    const last = terms.at(-1);
    if (last) announce(t("tell.undone", { term: spoken(last) }));
    revise(({ terms }) => ({ terms: terms.slice(0, -1) }));
  }

  const choose = (id: string) =>
    revise(({ cards }) => ({ cards: [...cards.filter((other) => other !== id), id].slice(-most) }));

  if (recalling) {
    const twisted = view.head > 0 || view.row.some(({ covered }) => covered);
    return (
      <section ref={panel} class="composer" tabIndex={-1} aria-label={t("turn.call")}>
        <Prompt title={t("tell.recall", { count })} tip={t(twisted ? "tell.recall.twisted" : "tell.recall.tip")} />
        <Sentence terms={terms} onUndo={undo} />
        <Palette terms={palette} onTap={tap} />
        <div class="composer-actions">
          <GiveUp />
          <Button
            tone={terms.length >= count ? "gold" : "soft"}
            large
            icon="next"
            disabled={!terms.length}
            onClick={() => revise(() => ({ step: "add" }))}
          >
            {t("tell.next")}
          </Button>
        </div>
      </section>
    );
  }

  const task = !count ? "first" : tapped ? "pick" : "aloud";
  const verb = cards.length
    ? t("tell.add", { card: cards.map(labelOf).join(", ") })
    : t(most ? "tell.choose" : "tell.send");
  return (
    <section ref={panel} class="composer" tabIndex={-1} aria-label={t("turn.call")}>
      <p class="composer-call">{t("turn.call")}</p>
      <Prompt title={most ? t(`tell.${task}`) : t("tell.no_cards")} tip={most ? t(`tell.${task}.tip`) : undefined} />
      {tapped && <Sentence terms={terms} />}
      <Hand cards={hand} chosen={draft.cards} onChoose={choose} />
      <div class="composer-actions">
        {tapped ? (
          <Button icon="back" label={t("tell.back")} onClick={() => revise(() => ({ step: "recall" }))} />
        ) : (
          <GiveUp />
        )}
        <ActButton action={tell} tone="gold" large disabled={!adds.includes(cards.length)}>
          {verb}
        </ActButton>
      </div>
    </section>
  );
}
