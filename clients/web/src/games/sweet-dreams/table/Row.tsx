import { useLayoutEffect, useRef } from "preact/hooks";
import { calm } from "../../../browser/preferences";
import type { Back } from "../../../generated/sweet-dreams";
import { Fit } from "../../../ui/Fit";
import { CardBack, EaterBack } from "../cards/Card";
import { t } from "../wording";
import "./Row.css";

interface Props {
  row: Back[];
  head: number;
  /** The latest move: card `i` came from `order[i]`. */
  order: number[] | null;
  targets?: number[];
  onAim?(target: number): void;
  /** The card that has just been twisted. */
  bitten?: number | null;
}

const MOVE_MS = 1100;

/** Slides each card from where it lay. Cards are known only by their places, so nothing here can name one. */
function slide(cards: HTMLElement[], order: number[], before: { x: number; y: number }[]): void {
  cards.forEach((card, place) => {
    const from = before[order[place] ?? place];
    if (!from) return;
    const [x, y] = [from.x - card.offsetLeft, from.y - card.offsetTop];
    const hop = order[place] === place ? 0 : Math.sign(x) * card.offsetHeight * 0.3;
    card.animate(
      { transform: [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${y / 2 + hop}px)`, "none"] },
      { duration: MOVE_MS, easing: "ease-in-out" },
    );
  });
}

export function Row({ row, head, order, targets = [], onAim, bitten }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const last = useRef({ order, places: [] as { x: number; y: number }[] });
  const startedWith = useRef(row.length);

  useLayoutEffect(() => {
    const cards = [...(list.current?.querySelectorAll<HTMLElement>(".row-card") ?? [])];
    if (order && order !== last.current.order && !calm.peek()) slide(cards, order, last.current.places);
    last.current = { order, places: cards.map((card) => ({ x: card.offsetLeft, y: card.offsetTop })) };
  });

  return (
    <Fit class="row" least={targets.length ? 0.3 : 0.2} contents={`${row.length} ${head}`}>
      <ol ref={list} aria-label={t("row.title")}>
        {!row.length && <li class="row-empty">{t("row.empty")}</li>}
        {head > 0 && (
          <li class="row-head" title={t("row.head", { count: head })}>
            <EaterBack />
            {head > 1 && <b aria-hidden="true">{head}</b>}
            <span class="unseen">{t("row.head", { count: head })}</span>
          </li>
        )}
        {row.map(({ kind, covered }, index) => {
          const label = t(covered ? "row.card.covered" : "row.card", { place: index + 1, kind: t(`kind.${kind}`) });
          const aimable = targets.includes(index);
          return (
            <li
              key={index}
              class="row-card"
              data-new={index >= startedWith.current || undefined}
              data-bitten={index === bitten || undefined}
              data-spared={(targets.length > 0 && !aimable) || undefined}
            >
              <CardBack kind={kind} place={index + 1} />
              {covered && <EaterBack />}
              {aimable ? (
                <button type="button" aria-label={label} data-target={index} onClick={() => onAim?.(index)} />
              ) : (
                <span class="unseen">{label}</span>
              )}
            </li>
          );
        })}
      </ol>
    </Fit>
  );
}
