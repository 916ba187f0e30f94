import { batch, signal } from "@preact/signals";
import type { AudienceView, Quiz } from "../../generated/audience";
import type { Board } from "../../generated/hall";
import type { Hello, Link, Outbound, RoomNews, RoomView, SeatMoved, Update, Welcome, You } from "../../generated/room";
import { setWallClock } from "../browser/wall-clock";
import type { Refusal } from "../server/api";
import { forgetRoom, isHostOf, keepToken, noteHosting, tokenFor } from "../server/credentials";
import { Connection } from "./connection";
import { Outbox } from "./outbox";
import { PARTS } from "./transport";

export type Control = You["controls"][number];

export interface Snapshot<View = unknown, SeatView = unknown> {
  room: RoomView;
  /** Absent in a hall itself. */
  view: View;
  you: SeatView & Omit<You, keyof SeatView>;
  hall?: Board | null;
  audience?: AudienceView | null;
  quiz?: Quiz | null;
  headcount?: number;
}

export interface ActOptions {
  /** Which of its seats acts, on a device that plays several. */
  seat?: number;
  /** In place of `seat`, for a companion who has none. */
  player?: string;
  /** For an action that holds whatever has happened since it was sent. */
  untimed?: boolean;
}

type Follower = (update: Update, after: Snapshot) => void;

/** Controls that go with `at`, as a game's actions do, so that they cannot land on a later turn or round. */
const TIMED: Control[] = ["start", "play_again", "skip"];

function momentOf(type: string, { room, you }: Snapshot): string | undefined {
  const control = you.controls.find((offered) => offered === type);
  if (control) return room.stage !== "lobby" && TIMED.includes(control) ? you.at : undefined;
  const legal = [you, ...(you.seats as Pick<You, "legal">[])].flatMap((seat) => seat.legal as { type: string }[]);
  return legal.some((action) => action.type === type) ? you.at : undefined;
}

/** After these the token is worth nothing. A banned one is kept, since the server knows the device by it. */
const TOKEN_ENDINGS = ["kicked", "left", "seat_moved", "unknown_token", "unknown_room", "room_closed"];
const FINAL_REFUSALS = [...TOKEN_ENDINGS, "banned", "code_changed", "players_code", "unreadable_room"];
/** These turn a newcomer away, but someone who was inside keeps trying. */
const BUSY_REFUSALS = ["too_fast", "too_many_guesses", "too_many_sockets", "server_full", "audience_full"];
const RESEND_MS = 1500;
const BACKLOG = 8;

let firstBuild: string | undefined;

/** One visitor's stay in a room: what they see, and what they ask for, across any number of connections. */
export class Session {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly link = signal<Link | null>(null);
  readonly connection = signal<"connecting" | "live" | "reconnecting">("connecting");
  /** Whether the server's last word was that its store is down. */
  readonly outage = signal(false);
  /** Why the session is over, once it is. */
  readonly ended = signal<Refusal | null>(null);
  /** The latest news of a seat that was handed to another device. */
  readonly seatMoved = signal<SeatMoved | null>(null);
  /** How often the server has gone back to a backup during this stay. */
  readonly restores = signal(0);
  /** Another's move in the making. It is kept out of the snapshot, so that little is drawn again for it. */
  readonly draft = signal<unknown>(null);
  readonly outbox = new Outbox((act) => this.welcomed && this.wire.send(act));
  readonly isScreen: boolean;

  private readonly wire: Connection;
  private welcomed = false;
  private helloWasUnavailable = false;
  private clock = { now_ms: 0, read_at_ms: 0 };
  private restored_ms = Number.POSITIVE_INFINITY;
  /** Counted with the update that follows the welcome, so that the news outlasts the change of screen. */
  private justRestored = false;
  private follower: Follower | null = null;
  private backlog: Parameters<Follower>[] = [];
  private resending = 0;
  /** The room's clock stands still while the server cannot reach its store. */
  private stalled = false;

  constructor(
    private readonly firstCode: string,
    private hello: Hello,
  ) {
    this.isScreen = hello.role === "screen";
    this.wire = new Connection({
      address: () => ({ code: this.code, hello: { ...this.hello, health: true, abridged: true } }),
      received: (message) => batch(() => this.receive(message)),
      opening: () => {
        this.welcomed = this.helloWasUnavailable = false;
      },
      dropped: () => {
        this.welcomed = false;
        this.outage.value = this.helloWasUnavailable;
        this.connection.value = "reconnecting";
      },
    });
  }

  /** The host can change it at any time. */
  get code(): string {
    return this.link.value?.code ?? this.firstCode;
  }

  get token(): string | undefined {
    return this.hello.token ?? undefined;
  }

  /** Resolves to null once the action is accepted, however many reconnections that takes. */
  act<Action extends { type: string }>(
    action: Action,
    { untimed, ...actor }: ActOptions = {},
  ): Promise<Refusal | null> {
    const snapshot = this.snapshot.peek();
    return this.outbox.add(action, snapshot && !untimed ? momentOf(action.type, snapshot) : undefined, actor);
  }

  /** The room's clock. It owes nothing to this device's, which may be wrong. */
  now_ms(): number {
    const { now_ms, read_at_ms } = this.clock;
    return this.stalled || this.snapshot.peek()?.room.paused ? now_ms : now_ms + performance.now() - read_at_ms;
  }

  /** Hands every update to the game, starting with those that came while its screens were loading. */
  follow(follower: Follower): () => void {
    this.follower = follower;
    for (const missed of this.backlog.splice(0)) follower(...missed);
    return () => {
      if (this.follower === follower) this.follower = null;
    };
  }

  close(): void {
    clearTimeout(this.resending);
    this.wire.close();
  }

  private receive(message: Outbound): void {
    if (message.t === "welcome") this.welcome(message);
    else if (message.t === "update") this.update(message);
    else if (message.t === "ack") this.answered(message.id, null);
    else if (message.t === "health") this.health(message.store);
    else if (message.t === "error") this.refused(message.id, message);
  }

  private welcome({ token, link, build, unix_ms, restored_ms }: Welcome): void {
    setWallClock(unix_ms);
    this.justRestored ||= restored_ms > this.restored_ms;
    this.restored_ms = restored_ms;
    if (token) {
      keepToken(link.code, token);
      this.hello = { t: "hello", token, table: this.hello.table };
    }
    firstBuild ??= build;
    if (build !== firstBuild) location.reload();
    this.welcomed = true;
    this.link.value = link;
    this.health(true);
  }

  private update(update: Update): void {
    if (this.justRestored) this.restores.value++;
    this.justRestored = false;
    const before = this.snapshot.peek();
    if (before && update.room_changes) update.room = { ...before.room, ...update.room_changes };
    if (update.view_changes) update.view = { ...(before?.view as object), ...update.view_changes };
    this.draft.value = update.draft ?? null;
    if (before && !update.events.length && !PARTS.some((part) => part in update)) {
      this.clock = { now_ms: update.now_ms, read_at_ms: performance.now() };
      return;
    }
    // In a hall each table has a log of its own, and nothing of the last one holds at the next.
    const moved = before && update.room && update.room.table?.number !== before.room.table?.number;
    const { room, view, you, hall, audience, quiz, headcount } = { ...(moved ? null : before), ...update };
    const after = { room, view, you, hall, audience, quiz, headcount } as Snapshot;
    this.clock = { now_ms: update.now_ms, read_at_ms: performance.now() };
    if (update.you && after.you.owner && !isHostOf(this.code)) noteHosting(this.code);
    // One game's screens cannot read another's updates.
    if (moved || after.room.game !== before?.room.game) [this.follower, this.backlog] = [null, []];
    this.snapshot.value = after;
    for (const news of update.events as RoomNews[]) if (news.type === "seat_moved") this.seatMoved.value = news;
    if (this.follower) this.follower(update, after);
    else this.backlog = [...this.backlog.slice(1 - BACKLOG), [update, after]];
  }

  private health(storeAnswers: boolean): void {
    this.outage.value = !storeAnswers;
    this.stall(!storeAnswers);
    if (storeAnswers) this.outbox.resend();
  }

  private stall(stalled: boolean): void {
    this.clock = { now_ms: this.now_ms(), read_at_ms: performance.now() };
    this.stalled = stalled;
    this.connection.value = stalled ? "reconnecting" : "live";
  }

  private answered(id: string, refusal: Refusal | null): void {
    this.stall(this.outage.peek());
    this.outbox.settle(id, refusal);
  }

  private refused(id: string | null, refusal: Refusal): void {
    const { code } = refusal;
    if (code === "unavailable") this.stall(true);
    this.helloWasUnavailable = code === "unavailable" && !this.welcomed;
    if (code === "unavailable" || (code === "too_fast" && id !== null)) {
      clearTimeout(this.resending);
      this.resending = window.setTimeout(() => this.outbox.resend(), RESEND_MS * (1 + Math.random()));
    } else if (id !== null) {
      this.answered(id, refusal);
    } else if (code === "rejoin") {
      this.wire.reopen();
    } else if (
      FINAL_REFUSALS.includes(code) ||
      !(this.welcomed || (this.snapshot.peek() && BUSY_REFUSALS.includes(code)))
    ) {
      this.end(refusal);
    }
  }

  private end(refusal: Refusal): void {
    // Another tab may have put a newer token there.
    if (TOKEN_ENDINGS.includes(refusal.code) && tokenFor(this.code) === this.token) forgetRoom(this.code);
    this.close();
    this.ended.value = refusal;
  }
}
