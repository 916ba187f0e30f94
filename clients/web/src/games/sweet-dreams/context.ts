import type { GameAction, SeatView, View } from "../../generated/sweet-dreams";
import { useRoom } from "../../room/context";
import { t } from "./wording";

type Offer<Type> = Extract<GameAction, { type: Type }>;

/** The room, with Sweet Dreams' types. */
export function useTable() {
  const table = useRoom<View, SeatView>();
  const legal = table.you.legal as GameAction[];
  return {
    ...table,
    /** The legal actions of one type. Every button of the game comes from here. */
    offers: <Type extends GameAction["type"]>(type: Type) =>
      legal.filter((action): action is Offer<Type> => action.type === type),
    nameAt: (seat: number | null) => table.playerAt(seat)?.name ?? t("someone"),
  };
}
