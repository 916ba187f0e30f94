import { signal } from "@preact/signals";
import type { NewRoom, Problem, RoomCreated, RoomSummary, Ticket, TicketRequest } from "../../generated/room";
import type { NewTrial, Trial } from "../../generated/server";
import { root } from "../browser/address";

const TIMEOUT_MS = 12_000;
const READY = "readyz";
const FULL = { code: "store_full", message: "" };
const UNREACHABLE = { code: "unreachable", message: "" };

/** A "no" from the server, over HTTP or the socket; or `unreachable`, when there was no answer. */
export interface Refusal {
  code: string;
  message: string;
}

const PASSING = ["unreachable", "unavailable", "store_full", "too_fast", "busy"];
/** After a refusal that passes, a page waits this long and asks the same again. */
export const RETRY_MS = 3000;

export const willPass = (refusal?: Refusal | null) => PASSING.includes(refusal?.code ?? "");

/** Whether waiting is all that a visitor can do. With no answer at all, the fault may be on their side. */
export const isDelay = (refusal: Refusal) => willPass(refusal) && refusal.code !== UNREACHABLE.code;

export type Answer<T> = { value: T; refusal?: undefined } | { refusal: Refusal };

interface Extras {
  token?: string;
  /** The server's host password, or the key of its private link. */
  password?: string | null;
  /** By default, POST with a body and GET without. */
  method?: string;
  abort?: AbortController;
  timeout_ms?: number;
  /** Whether a good answer is a file, and not JSON. */
  file?: boolean;
}

/** A `body` that is a Blob is sent as it is, and any other as JSON. */
export async function request<T>(path: string, body?: unknown, extras: Extras = {}): Promise<Answer<T>> {
  const { token, method = body ? "POST" : "GET", abort = new AbortController(), timeout_ms = TIMEOUT_MS } = extras;
  const timer = setTimeout(() => abort.abort(), timeout_ms);
  const headers = {
    "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
    ...(extras.password && { "Reverie-Password": encodeURIComponent(extras.password) }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  try {
    const response = await fetch(new URL(path, root), { method, headers, body: sent, signal: abort.signal });
    if (response.ok) return { value: await (extras.file ? response.blob() : response.json()) };
    const { error, message }: Problem = await response.json();
    if (error === "unavailable" && path !== READY && (await storeIsFull())) return { refusal: FULL };
    // A proxy's own errors can be JSON too.
    return { refusal: typeof error === "string" ? { code: error, message } : UNREACHABLE };
  } catch {
    return { refusal: UNREACHABLE };
  } finally {
    clearTimeout(timer);
  }
}

/** Elsewhere a full store is refused as `unavailable`, like any outage, so that programs try again. */
export const storeIsFull = async (): Promise<boolean> => (await request(READY)).refusal?.code === FULL.code;

export const createRoom = (kind: "rooms" | "halls", room: NewRoom) => request<RoomCreated>(`api/${kind}`, room);
export const createTrial = (trial: NewTrial, password: string | null) =>
  request<Trial>("api/trials", trial, { password });
export const findRoom = (code: string) => request<RoomSummary>(`api/rooms/${code}`);
export const issueTicket = (code: string, wanted: TicketRequest, token?: string) =>
  request<Ticket>(`api/rooms/${code}/tickets`, wanted, { token });

/** How often the server's address has changed under this page. Each change makes QR codes load again. */
export const addressChanges = signal(0);
export const qrUrl = (code: string) => new URL(`api/rooms/${code}/qr.svg?${addressChanges.value}`, root).href;

/** The summary that came in the page at a room's link, to save a newcomer a round trip. It is given out once. */
export function takeSentSummary(): Answer<RoomSummary> | undefined {
  const sent = document.querySelector<HTMLMetaElement>("meta[name=room]");
  sent?.remove();
  return sent ? { value: JSON.parse(sent.content) } : undefined;
}
