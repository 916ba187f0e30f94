import type { Term, Verdict } from "../../../generated/sweet-dreams";
import { Fit } from "../../../ui/Fit";
import { useTable } from "../context";
import { tellingDirection } from "../telling/direction";
import { t } from "../wording";
import { Story } from "./Story";
import { Taught } from "./Taught";
import "./Tellings.css";

/** Of a longer telling, only so much is shown on either side of the slip. */
const AROUND_SLIP = 10;

const chips = (terms: Term[] = []) => terms.map((term, place) => <Taught key={place} term={term} />);

/** The slip alone, which in a long dream would otherwise have to be hunted for. */
export function Slip({ verdict: { told, story, right, wrong_at, expected, due, teller } }: { verdict: Verdict }) {
  const { nameAt } = useTable();
  if (right || wrong_at === null) return null;
  const passage = story?.find(({ wrong }) => wrong);
  const wrong = told?.[wrong_at] ?? passage?.term;
  // A card told without its word was not "nothing": show what was said of the line that was due.
  const before =
    told?.slice(0, wrong_at) ?? story?.slice(0, passage && story.indexOf(passage)).flatMap(({ term }) => term ?? []);
  const line = due === null ? [] : (expected[due] ?? []);
  const begun = line.length > 1 ? (before ?? []).slice(1 - line.length) : [];
  while (!begun.every(({ id }) => line.some((term) => term.id === id))) begun.shift();
  const said = wrong ? [...begun, wrong] : begun;
  return (
    <div class="slip">
      <div>
        <h3>{t("verdict.told", { name: nameAt(teller) })}</h3>
        <div class="chips" dir={tellingDirection()}>
          {chips(said)}
          {!wrong && (passage?.text ? t("quoted", { text: passage.text }) : !said.length && t("verdict.nothing"))}
        </div>
      </div>

      <div>
        <h3>{t("verdict.due")}</h3>
        <div class="chips" dir={tellingDirection()}>
          {due === null ? t("verdict.end") : chips(expected[due])}
        </div>
      </div>
    </div>
  );
}

/** The right telling, over what was said. */
export function Tellings({ verdict, reveal_s }: { verdict: Verdict; reveal_s: number }) {
  const { session, nameAt } = useTable();
  const { expected, told, story } = verdict;
  // The referee's finding stays in a verdict that the host has overruled.
  const { due, wrong_at } = verdict.right ? { due: null, wrong_at: null } : verdict;
  const from = Math.max(0, (wrong_at ?? 0) - AROUND_SLIP);
  const to = (wrong_at ?? Infinity) + AROUND_SLIP;
  const mark = (place: number) => {
    if (wrong_at === null || place < wrong_at) return undefined;
    return place === wrong_at ? "slipped" : "beyond";
  };
  return (
    <Fit
      class="tellings"
      least={story && !session.isScreen ? 0.55 : 0.3}
      contents={`${expected.length} ${verdict.right}`}
    >
      <section class="panel">
        {story && story.length > 0 && (
          <>
            <h3>{t("verdict.wrote", { name: nameAt(verdict.teller) })}</h3>
            <Story passages={story} faulted={wrong_at !== null} />
          </>
        )}
        <h3>{t("verdict.expected")}</h3>
        <ol class="chips" dir={tellingDirection()}>
          {expected.map((terms, place) => (
            <li
              key={place}
              class={place === due ? "due" : undefined}
              style={{ animationDelay: `${(reveal_s * (place + 1)) / expected.length + 0.2}s` }}
            >
              {place === due && <span class="unseen">{t("verdict.due")}</span>}
              {chips(terms)}
            </li>
          ))}
        </ol>
        {told && (
          <>
            <h3>{t("verdict.told", { name: nameAt(verdict.teller) })}</h3>
            <ol class="chips" dir={tellingDirection()}>
              {from > 0 && <li>…</li>}
              {told.map(
                (term, place) =>
                  place >= from &&
                  place < to && (
                    <li key={place} class={mark(place)}>
                      {place === wrong_at && <span class="unseen">{t("verdict.slip")}</span>}
                      <Taught term={term} />
                    </li>
                  ),
              )}
              {told.length > to && <li>…</li>}
              {wrong_at === told.length && <li class="slipped stopped">{t("verdict.stopped")}</li>}
            </ol>
          </>
        )}
      </section>
    </Fit>
  );
}
