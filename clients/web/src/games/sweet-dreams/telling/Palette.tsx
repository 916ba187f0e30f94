import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { calm } from "../../../browser/preferences";
import type { Term } from "../../../generated/sweet-dreams";
import { Icon } from "../../../ui/Icon";
import { Chip } from "../cards/Chip";
import { cardLanguage, labelOf } from "../cards/deck";
import { Emblem } from "../cards/Emblem";
import { t } from "../wording";
import "./Palette.css";

const KINDS: Term["kind"][] = ["action", "character", "object", "place", "other", "word", "sound"];
/** Up to this many terms are drawn larger, where there is room. */
const FEW = 12;

export function Palette({ terms, onTap }: { terms: Term[]; onTap(term: Term): void }) {
  const list = useRef<HTMLDivElement>(null);
  const { compare } = new Intl.Collator(cardLanguage());
  const sorted = [...terms].sort((a, b) => compare(labelOf(a), labelOf(b)));
  const groups = KINDS.map((kind) => ({ kind, terms: sorted.filter((term) => term.kind === kind) })).filter(
    (group) => group.terms.length,
  );

  const [scrolls, setScrolls] = useState(false);
  const [moreBelow, setMoreBelow] = useState(false);

  function measure() {
    const box = list.current;
    if (!box) return;
    const below = (box.lastElementChild?.getBoundingClientRect().bottom ?? 0) - box.getBoundingClientRect().bottom;
    setMoreBelow(below > 0);
    // Never unset: the index takes width, and could otherwise come and go for ever.
    if (below > 0) setScrolls(true);
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const box of [list.current, list.current?.lastElementChild]) if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);

  function jumpTo(index: number) {
    const group = list.current?.children[index] as HTMLElement | undefined;
    list.current?.scrollTo({ top: group?.offsetTop, behavior: calm.peek() ? "auto" : "smooth" });
  }

  return (
    <section class="palette" aria-label={t("tell.palette")} data-few={terms.length <= FEW || undefined}>
      {scrolls && (
        <div class="palette-index">
          {groups.map(({ kind }, index) => (
            <button
              key={kind}
              type="button"
              data-kind={kind}
              aria-label={t("tell.jump", { kinds: t(`kinds.${kind}`) })}
              onClick={() => jumpTo(index)}
            >
              <Emblem kind={kind} />
            </button>
          ))}
        </div>
      )}
      <div ref={list} class="palette-groups" onScroll={measure}>
        {groups.map(({ kind, terms }) => (
          <div key={kind} class="chips" data-kind={kind}>
            <h3>
              <Emblem kind={kind} />
              <span>{t(`kinds.${kind}`)}</span>
            </h3>
            {terms.map((term) => (
              <button key={term.id} type="button" onClick={() => onTap(term)}>
                <Chip term={term} />
              </button>
            ))}
          </div>
        ))}
      </div>
      {moreBelow && (
        <span class="palette-more" aria-hidden="true">
          <Icon name="down" />
        </span>
      )}
    </section>
  );
}
