import { Ring, type RingSeat } from "../../../room/Ring";
import { CardBack, CardFace, EaterBack, Flip } from "../cards/Card";
import { useTable } from "../context";
import { TwistCard } from "../twists/TwistCard";
import { t } from "../wording";
import { Row } from "./Row";

const LONG_ROW = 8;

function HolderDeck({ count }: { count: number }) {
  return (
    <div class="holder-deck" role="img" aria-label={t("deck.holder", { count })} title={t("deck.holder", { count })}>
      <EaterBack />
      <b>{count}</b>
    </div>
  );
}

/** The ring of players, round the face-down row and whichever card is face up. */
export function Stage({ order }: { order: number[] | null }) {
  const { room, view, playerAt, offers, send } = useTable();
  const { row, twist, shown } = view;

  const seats = Array.from({ length: room.seats }, (_, seat): RingSeat => {
    const held = view.deck_sizes[view.deck_holders.indexOf(seat)];
    return {
      player: playerAt(seat),
      lit: seat === view.turn,
      ready: view.ready.includes(seat),
      badge: held !== undefined && <HolderDeck count={held} />,
    };
  });
  const targets = offers("place").flatMap(({ target }) => target ?? []);
  // The target is where the card lay before the twist, which may have moved it or taken it away.
  const aimed = twist?.placed ? twist.target : null;
  const bitten =
    twist?.card === "oblivion" ? null : aimed !== null && twist?.card === "sleepwalker" ? row.length - 1 : aimed;

  return (
    <Ring seats={seats}>
      <div
        class="stage"
        data-long={row.length > LONG_ROW || undefined}
        data-first={(shown && !row.length) || undefined}
      >
        <Row
          row={row}
          head={view.head}
          order={order}
          targets={targets}
          onAim={(target) => send({ type: "place", target })}
          bitten={bitten}
        />
        {shown && (
          <div class="spotlight">
            {shown.cards.map((card) => (
              <Flip key={card.id} back={<CardBack kind={card.kind} />}>
                <CardFace card={card} />
              </Flip>
            ))}
          </div>
        )}
        {twist && (
          <div class="spotlight twisting">
            <Flip key={twist.card} back={<EaterBack />}>
              <TwistCard twist={twist.card} />
            </Flip>
          </div>
        )}
      </div>
    </Ring>
  );
}
