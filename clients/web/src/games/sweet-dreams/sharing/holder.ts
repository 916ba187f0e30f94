import { signal } from "@preact/signals";
import { inTab } from "../../../browser/storage";
import type { GameAction, SeatView, View } from "../../../generated/sweet-dreams";
import type { Snapshot } from "../../../net/session";

const KEY = "sweet-dreams.holder";

/** One of those who play on this device. */
export interface Sharer extends SeatView {
  id: string | null;
  seat: number | null;
  legal: GameAction[];
}

/** The id of whoever last said that the device is in their hands. */
export const holder = signal(inTab.get<string>(KEY));

export function handTo(id: string | null): void {
  holder.value = id;
  inTab.set(KEY, id);
}

/** Everyone who can act from this device. An act names a companion by their seat, so they need one. */
export function sharersOf({ you }: Snapshot<View, SeatView>): Sharer[] {
  const sharers = (you.seats as Sharer[]).filter(({ id, seat }) => id === you.id || seat !== null);
  return sharers.length ? sharers : [you as Sharer];
}

export const mayDo = ({ legal }: Sharer, ...types: GameAction["type"][]) =>
  legal.some(({ type }) => types.includes(type));
