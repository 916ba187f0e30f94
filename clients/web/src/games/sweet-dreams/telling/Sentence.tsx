import { useLayoutEffect, useRef } from "preact/hooks";
import type { Term } from "../../../generated/sweet-dreams";
import { Button } from "../../../ui/Button";
import { Chip } from "../cards/Chip";
import { t } from "../wording";
import { tellingDirection } from "./direction";

interface Props {
  terms: Term[];
  label?: string;
  onUndo?(): void;
}

/** The telling so far, kept scrolled to its end. */
export function Sentence({ terms, label = t("tell.sentence"), onUndo }: Props) {
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    lines.current?.scrollTo({ top: 0, left: 0 });
  }, [terms.length]);
  return (
    <div class="sentence">
      <div ref={lines} class="sentence-lines">
        <ol class="chips" dir={tellingDirection()} aria-label={label}>
          <li class="chips-opening" dir="auto">
            {t("tell.opening")}
          </li>
          {terms.map((term, place) => (
            <li key={place}>
              <Chip term={term} />
            </li>
          ))}
          <li class="sentence-gap" aria-hidden="true">
            ?
          </li>
        </ol>
      </div>
      {onUndo && <Button icon="undo" label={t("tell.undo")} disabled={!terms.length} onClick={onUndo} />}
    </div>
  );
}
