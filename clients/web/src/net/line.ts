import { decode, encode } from "@msgpack/msgpack";
import { root } from "../browser/address";
import type { Inbound, Outbound } from "../generated/room";

const QUIET_MS = 15_000;
const PROBE_MS = 5_000;
const OPENING_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5_000;
const WAKINGS = ["visibilitychange", "pageshow", "online"];

export interface LineListener {
  opened(): void;
  received(message: Outbound): void;
  dropped(): void;
}

/** A socket to a room that opens again whenever it drops or goes dead, until it is closed. */
export class Line {
  private socket: WebSocket | null = null;
  private failures = 0;
  /** Only one thing is ever awaited: a retry, the handshake, a quiet spell's end, or an answer. */
  private timer = 0;
  private probing = false;

  constructor(
    private readonly code: string,
    private readonly listener: LineListener,
  ) {
    for (const waking of WAKINGS) addEventListener(waking, this.wake);
    this.open();
  }

  /** Drops the message if the socket is down: the caller sends it again after `opened`. */
  send(message: Inbound): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(encode(message, { ignoreUndefined: true }));
    // Every message is answered, so silence after one means a dead socket.
    if (!this.probing) this.after(message.t === "ping" ? PROBE_MS : OPENING_MS, this.drop);
    this.probing = true;
  }

  close(): void {
    for (const waking of WAKINGS) removeEventListener(waking, this.wake);
    this.release();
  }

  private readonly open = (): void => {
    const url = new URL(`ws/${this.code}`, root).href.replace(/^http/, "ws");
    const socket = new WebSocket(url, "reverie.v1.msgpack");
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onclose = this.drop;
    socket.onmessage = ({ data }) => {
      const message = decode(data) as Outbound;
      if (message.t === "welcome") this.failures = 0;
      this.probing = false;
      this.after(QUIET_MS, () => this.send({ t: "ping" }));
      this.listener.received(message);
    };
    this.socket = socket;
    this.after(OPENING_MS, this.drop);
  };

  private readonly drop = (): void => {
    this.release();
    // The jitter keeps a whole class from returning in the same instant after a restart.
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.after(longest * (0.5 + Math.random() / 2), this.open);
    this.listener.dropped();
  };

  /** After a phone unlocks, a dead socket can still say that it is open. */
  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.socket) this.send({ t: "ping" });
    else this.open();
  };

  private release(): void {
    clearTimeout(this.timer);
    this.probing = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private after(delay_ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, delay_ms);
  }
}
