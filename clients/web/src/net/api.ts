import { root } from "../browser/address";
import type { NewRoom, Problem, RoomCreated, RoomSummary } from "../generated/room";

const TIMEOUT_MS = 12_000;

/** A "no" from the server, over HTTP or the socket; or `unreachable`, when there was no answer. */
export interface Refusal {
  code: string;
  message: string;
}

export type Answer<T> = { value: T; refusal?: undefined } | { refusal: Refusal };

export async function request<T>(path: string, body?: unknown): Promise<Answer<T>> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(new URL(path, root), { signal: timeout.signal, ...(body ? post : {}) });
    const answer = await response.json();
    if (response.ok) return { value: answer };
    const { error, message }: Problem = answer;
    return { refusal: { code: error, message } };
  } catch {
    return { refusal: { code: "unreachable", message: "" } };
  } finally {
    clearTimeout(timer);
  }
}

export const createRoom = (room: NewRoom) => request<RoomCreated>("api/rooms", room);
export const findRoom = (code: string) => request<RoomSummary>(`api/rooms/${code}`);
export const qrUrl = (code: string) => new URL(`api/rooms/${code}/qr.svg`, root).href;
