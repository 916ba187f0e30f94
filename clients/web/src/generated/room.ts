// Generated from the protocol: python -m reverie_protocol.schema | npm run types

export type Inbound = Hello | Act | Ping;
export type Outbound = Welcome | Update | Ack | Error | Pong | Health;
export type RoomAction =
  | Start
  | PlayAgain
  | End
  | Skip
  | Pause
  | Resume
  | Lock
  | Kick
  | Move
  | Shuffle
  | Configure
  | Sit
  | Stand
  | Profile
  | Leave
  | AddBot
  | StandIn
  | AddCompanion
  | RemoveCompanion
  | SetPicture
  | RemovePicture
  | AllowUploads
  | CloseRoom
  | Ban
  | Unban
  | Rename
  | SetDoor
  | Admit
  | HandOver
  | NewCode
  | SetCohost
  | Pin
  | SetStanding
  | SetFinish
  | LastRound
  | Finish
  | SetAudience
  | Erase
  | Strike;
export type RoomNews = PlayerJoined | PlayerLeft | SeatMoved;

/**
 * The first message: with a `token` to return, a `name` to join, or a `role` to watch.
 *
 * A `ticket` from the host takes over a seat. With `health`, the server sends `health` messages.
 */
export interface Hello {
  t: "hello";
  name?: string | null;
  secret?: string | null;
  avatar?: number | null;
  token?: string | null;
  role?: ("audience" | "screen") | null;
  ticket?: string | null;
  health?: boolean;
  abridged?: boolean;
  table?: number | null;
  namesake?: ("ask" | "claim") | null;
}
/**
 * An action, which is answered by an `ack` or an `error` with the same `id`.
 */
export interface Act {
  t: "act";
  id: string;
  action: {
    [k: string]: unknown;
  };
  at?: string | null;
  seat?: number | null;
  player?: string | null;
}
/**
 * Asks for a `pong`, since a browser cannot tell a dead socket from a quiet one.
 */
export interface Ping {
  t: "ping";
}
/**
 * Comes again, with a whole update after it, when the host changes the code.
 */
export interface Welcome {
  t: "welcome";
  token: string | null;
  link: Link;
  build: string;
  unix_ms: number;
  restored_ms: number;
}
/**
 * How others join by the code that this connection used.
 */
export interface Link {
  code: string;
  url: string;
  reach: "anywhere" | "computer" | "network";
}
/**
 * Every part after `events` is whole when present, and left out when unchanged.
 *
 * Updates may be combined, and `seq` then skips. Whoever acted has theirs before the `ack`. Anything new to
 * decide is sent to players at once, and progress, such as `ready`, within half a second. Spectators and
 * screens get up to four a second. One may bring only the audience's parts, with no events and the same
 * `seq`.
 */
export interface Update {
  t: "update";
  log: string;
  seq: number;
  now_ms: number;
  events: unknown[];
  room?: RoomView;
  view?: unknown;
  you?: unknown;
  hall?: unknown;
  audience?: unknown;
  quiz?: unknown;
  headcount?: number;
  draft?: unknown;
  room_changes?: unknown;
  view_changes?: unknown;
}
export interface RoomView {
  game: string;
  options: {
    [k: string]: unknown;
  };
  stage: "lobby" | "over" | "playing";
  players: Player[];
  seats: number;
  min_players: number;
  max_players: number;
  locked: boolean;
  waiting_room: boolean;
  naming: "filtered" | "free" | "generated";
  uploads_allowed: boolean;
  paused: ("empty" | "host") | null;
  host_present: boolean;
  grace: Countdown | null;
  audience_code: string;
  audience: AudienceSettings;
  streamer: boolean;
  standing: boolean;
  finish_at_ms: number | null;
  ending: ("finale" | "last_round") | null;
  interval: Countdown | null;
  again: Votes | null;
  struck: number;
  hall: HallFacts | null;
  table: TableFacts | null;
  seats_chat?: boolean;
}
export interface Player {
  id: string;
  name: string;
  avatar: number;
  seat: number | null;
  present: boolean;
  host: boolean;
  wants_again: boolean;
  bot: ("forgetful" | "sharp" | "steady") | null;
  device: string | null;
  picture: Picture | null;
  cohost: boolean;
  pinned: boolean;
  up_next: boolean;
  absent: boolean;
  chat?: boolean;
}
/**
 * A page draws a `built_in` one itself. An `upload` is at `/api/rooms/{code}/pictures/{id}`.
 */
export interface Picture {
  kind: "built_in" | "upload";
  id: string;
}
/**
 * A stretch of the room's clock, which an update's `now_ms` reads.
 */
export interface Countdown {
  from_ms: number;
  to_ms: number;
}
export interface AudienceSettings {
  delay_seconds?: number;
  lag?: boolean;
  quiz?: boolean;
  predictions?: boolean;
  seats?: "closed" | "lottery" | "queue";
  channel?: string | null;
  youtube?: string | null;
  chat_key?: boolean;
  bridged?: boolean;
  real_names?: boolean;
  alone?: boolean;
  face_up?: boolean;
}
export interface Votes {
  votes: number;
  voters: number;
}
/**
 * Of a hall itself. Its `players` are only those on the viewer's device.
 */
export interface HallFacts {
  pupils: number;
  table_size: number;
  announcement: Announcement | null;
}
export interface Announcement {
  number: number;
  text: string;
}
/**
 * Of a room that is one table of a hall.
 */
export interface TableFacts {
  number: number;
  announcement: Announcement | null;
}
/**
 * The action is stored. A spectator's has the `seq` that they were last sent.
 */
export interface Ack {
  t: "ack";
  id: string;
  log: string;
  seq: number;
}
/**
 * A refusal. After `unavailable` or `too_fast`, send the same again. Any other changed nothing.
 *
 * An unreadable frame gets `bad_frame`, and the socket stays open. The wrong sender gets `not_host`,
 * `not_a_spectator` or, for a spectator's game action and anything from a screen, `no_seat`.
 *
 * A refused hello or a dismissal has a null `id`, and is followed by a close with 1008, or 1013 to try again
 * later. With `unknown_room`, `room_closed`, `unreadable_room` and `code_changed`, the code leads nowhere.
 * With `locked`, `room_full`, `audience_code`, `banned`, `bad_ticket` and `pupil_code_needed`, it lets no
 * such player in. After `blank_name`, `long_name`, `rude_name` and `name_taken`, choose another name. After
 * `kicked`, `left`, `seat_moved` and `unknown_token`, the token is worth nothing.
 *
 * `players_code` says to watch by the audience's code. `audience_full` is for a quick tunnel, which takes
 * 150 spectators and 10 screens over all rooms. After `rejoin`, say the same hello again: the token now
 * stands for another participant. `too_fast` and `too_many_guesses` are the server's limits.
 */
export interface Error {
  t: "error";
  id: string | null;
  code: string;
  message: string;
}
export interface Pong {
  t: "pong";
}
/**
 * The server has lost its store, and with it the room's clock stands still; or has it back.
 */
export interface Health {
  t: "health";
  store: boolean;
}
/**
 * The body of `POST /api/rooms`.
 */
export interface NewRoom {
  game?: string;
  options?: {
    [k: string]: unknown;
  } | null;
  password?: string | null;
  standing?: boolean;
}
/**
 * The body of `POST /api/halls`.
 *
 * A hall seats up to 300 at many tables behind one code, which the routes under `/api/rooms` take too. One
 * token and one socket serve a pupil throughout. Until they have a table they get the hall's own updates,
 * with `room.hall`. From then on they get their table's, beginning with a whole one, in which `log` changes
 * and `you.table` and `room.table` are set. The host, moderators and screens stay in the hall, and get the
 * part `hall`.
 *
 * The host's `start` seats everyone at the fewest tables, as evenly as it can, but keeps tables that were
 * arranged by hand. `shuffle` deals them at random, and in play starts all afresh. `pause`, `resume`, `end`
 * and `finish` act on every table, and `set_finish` sets a time for `finish`. The door's settings hold at
 * every table.
 *
 * Those who share a device sit together, and bots make up a table that is too small. A latecomer joins the
 * emptiest table at its next round, or gets a new one if all are full. So does a pupil who was `absent` when
 * the tables were dealt. A table's first turn clock waits 20 s for pupils to settle, and its next round
 * begins by itself after 15 s, or on a pupil's `start`.
 */
export interface NewHall {
  game?: string;
  options?: {
    [k: string]: unknown;
  } | null;
  password?: string | null;
  standing?: boolean;
  table_size?: number | null;
}
export interface RoomCreated {
  code: string;
  audience_code: string;
  host_token: string;
  join_url: string;
}
/**
 * The answer to `GET /api/rooms/{code}`: what a visitor needs before they say hello.
 */
export interface RoomSummary {
  game: string;
  audience: boolean;
  locked: boolean;
  naming: "filtered" | "free" | "generated";
  avatars_taken: number[];
  hall: boolean;
  course?: boolean;
  little?: boolean;
}
/**
 * The body of `POST /api/rooms/{code}/poll`, which stands in for a socket where those are blocked.
 *
 * Poll again within 5 s to stay present. To act, abandon the poll in flight, and send a new one with the
 * same cursor.
 */
export interface Poll {
  hello: Hello;
  cursor?: string | null;
  /**
   * @maxItems 16
   */
  acts?: Act[];
}
export interface PollReply {
  messages: unknown[];
  cursor: string | null;
}
/**
 * Hands a seat to whoever first opens `url`. The ticket is in its fragment, which no server is sent.
 */
export interface Ticket {
  url: string;
  qr_svg: string;
  good_for_seconds: number | null;
}
/**
 * The body of `POST /api/rooms/{code}/tickets`: for a `player`'s seat, or else for a new `moderator`.
 */
export interface TicketRequest {
  player?: string | null;
  moderator?: boolean;
}
/**
 * The answer to `GET /api/rooms/{code}/recap`: the latest evening.
 */
export interface Recap {
  games: number;
  best: Page | null;
  people: {
    [k: string]: Person;
  };
  credits: Credit[];
  funniest: Page | null;
  funniest_line: Quote | null;
}
export interface Page {
  number: number;
  at_ms: number;
  game: string;
  people: {
    [k: string]: Person;
  };
  story: unknown;
}
export interface Person {
  name: string;
  avatar: number;
}
/**
 * Something kind to say of a player. Each game has its own titles, and all share `company`.
 */
export interface Credit {
  player: string;
  title: string;
  count?: number;
  card?: CreditedCard | null;
  game?: string | null;
}
/**
 * With what it takes to name it in the reader's language.
 */
export interface CreditedCard {
  id: string;
  label: string;
  deck: string;
  language: string;
  tapped: boolean;
}
export interface Quote {
  page: Page;
  line: string;
}
/**
 * The answer to `GET /api/rooms/{code}/book`.
 */
export interface Book {
  pages: Page[];
}
/**
 * The answer to `GET /api/rooms/{code}/gone`.
 */
export interface Gone {
  people: Outsider[];
}
export interface Outsider {
  id: string;
  name: string;
  avatar: number;
}
/**
 * The body of every HTTP error.
 *
 * The status is 400 unless another fits: 401 for a token or a key, 403 for a password, 404 for what does not
 * exist, 409 for a full list, 413 for a size, 415 for a picture's format, 429 for a limit, 503 for a server
 * that is full or has lost its store, and 507 for a lack of space.
 */
export interface Problem {
  error: string;
  message: string;
}
/**
 * The room's part of `you`. The game adds its own fields beside these.
 */
export interface You {
  id: string | null;
  host: boolean;
  owner: boolean;
  moderator: boolean;
  table: number | null;
  seat: number | null;
  place: number | null;
  at: string;
  legal: unknown[];
  controls: (
    | "add_bot"
    | "add_companion"
    | "admit"
    | "allow_uploads"
    | "announce"
    | "ban"
    | "close_room"
    | "configure"
    | "end"
    | "erase"
    | "finish"
    | "hand_over"
    | "kick"
    | "last_round"
    | "leave"
    | "lock"
    | "move"
    | "new_code"
    | "note"
    | "pause"
    | "pin"
    | "play_again"
    | "profile"
    | "remove_companion"
    | "remove_picture"
    | "rename"
    | "resume"
    | "seat_at"
    | "set_audience"
    | "set_cohost"
    | "set_door"
    | "set_finish"
    | "set_picture"
    | "set_standing"
    | "set_table_size"
    | "shuffle"
    | "sit"
    | "skip"
    | "skip_at"
    | "stand"
    | "stand_in"
    | "start"
    | "strike"
    | "swap"
    | "unban"
  )[];
  hand: unknown[];
  seats: unknown[];
  knocking: boolean;
  claiming: string | null;
  door: Door | null;
}
export interface Door {
  knocking: Outsider[];
  claims: Claim[];
  banned: Outsider[];
  moderators: Outsider[];
}
/**
 * Someone knocks who says that they are a player of this room, on another device.
 */
export interface Claim {
  id: string;
  name: string;
  present: boolean;
  shared: boolean;
}
/**
 * Seat those who wait and begin a game, or the next round of a cooperative one.
 */
export interface Start {
  type: "start";
}
/**
 * Vote to start again. It happens once every present player has voted.
 */
export interface PlayAgain {
  type: "play_again";
}
/**
 * Stop the game and return to the lobby.
 */
export interface End {
  type: "end";
}
/**
 * Stop waiting for whoever play waits for.
 */
export interface Skip {
  type: "skip";
}
/**
 * Stop the room's clock, and all play with it.
 */
export interface Pause {
  type: "pause";
}
/**
 * End a pause.
 */
export interface Resume {
  type: "resume";
}
/**
 * Refuse new players, or admit them again. Those who have joined can always return.
 */
export interface Lock {
  type: "lock";
  locked?: boolean;
}
/**
 * Remove a player, and nobody who shares their device; or turn away one who knocks. They may return.
 *
 * If they joined first on a shared device, its token passes to the next player there.
 */
export interface Kick {
  type: "kick";
  player: string;
}
/**
 * Give a player another place in the seat order, from the next start on.
 */
export interface Move {
  type: "move";
  player: string;
  to: number;
}
/**
 * Draw a new seat order.
 */
export interface Shuffle {
  type: "shuffle";
}
/**
 * Change the options named, or the game, from the next start on.
 */
export interface Configure {
  type: "configure";
  options?: {
    [k: string]: unknown;
  };
  game?: string | null;
}
/**
 * The host asks for a seat.
 */
export interface Sit {
  type: "sit";
  name: string;
  avatar?: number | null;
}
/**
 * The host gives up their seat.
 */
export interface Stand {
  type: "stand";
}
/**
 * Change one's own name or avatar, or those of a `player` who shares this device.
 */
export interface Profile {
  type: "profile";
  name?: string | null;
  avatar?: number | null;
  player?: string | null;
}
/**
 * Leave the room for good, with everyone who shares this device.
 */
export interface Leave {
  type: "leave";
}
/**
 * A bot joins the line. It gives up its seat to a person, and `kick` removes it.
 */
export interface AddBot {
  type: "add_bot";
  strength?: "forgetful" | "sharp" | "steady";
  chat?: boolean;
}
/**
 * A bot plays for an away player until they return.
 */
export interface StandIn {
  type: "stand_in";
  player: string;
  strength?: "forgetful" | "sharp" | "steady";
}
/**
 * One more player, who shares this device.
 */
export interface AddCompanion {
  type: "add_companion";
  name: string;
  avatar?: number | null;
}
/**
 * One of the players who share this device leaves. It may be the one who joined first.
 */
export interface RemoveCompanion {
  type: "remove_companion";
  player: string;
}
/**
 * Choose a built-in picture, or none, for oneself or a `player` who shares this device.
 *
 * The server does not know which pictures a page has. Photos and drawings go by HTTP.
 */
export interface SetPicture {
  type: "set_picture";
  picture: string | null;
  player?: string | null;
}
/**
 * The host takes a player's picture down.
 */
export interface RemovePicture {
  type: "remove_picture";
  player: string;
}
/**
 * Accept new photos and drawings, or refuse them. Those already here stay.
 */
export interface AllowUploads {
  type: "allow_uploads";
  allowed: boolean;
}
/**
 * Send everyone away, and delete the room and all that it holds, for good.
 */
export interface CloseRoom {
  type: "close_room";
}
/**
 * Kick a player and all who share their device, and refuse its token and `secret` from then on.
 */
export interface Ban {
  type: "ban";
  player: string;
}
/**
 * Let a banned player's device join again.
 */
export interface Unban {
  type: "unban";
  player: string;
}
/**
 * The host gives a player a name that they cannot change; with None, a generated one.
 */
export interface Rename {
  type: "rename";
  player: string;
  name?: string | null;
}
/**
 * How newcomers get in. What is left out stays as it is.
 */
export interface SetDoor {
  type: "set_door";
  waiting_room?: boolean | null;
  naming?: ("filtered" | "free" | "generated") | null;
  streamer?: boolean | null;
}
/**
 * Let in one who is knocking; with None, all of them.
 */
export interface Admit {
  type: "admit";
  player?: string | null;
}
/**
 * Agree to one of `you.door.claims`: the seat moves to the device of the `player` who is knocking.
 */
export interface HandOver {
  type: "hand_over";
  player: string;
}
/**
 * Replace the players' code. The old one still serves those who have a token, and nobody else.
 */
export interface NewCode {
  type: "new_code";
}
/**
 * A co-host has all the host's controls, but for this one and `close_room`.
 */
export interface SetCohost {
  type: "set_cohost";
  player: string;
  cohost?: boolean;
}
/**
 * A pinned guest keeps their seat under `rotate`, and is no stranger in streamer mode.
 */
export interface Pin {
  type: "pin";
  player: string;
  pinned?: boolean;
}
/**
 * A standing room outlasts the usual idle expiry.
 */
export interface SetStanding {
  type: "set_standing";
  standing?: boolean;
}
/**
 * When the round in play becomes the last: a Unix time, or `minutes` from now. With neither, never.
 */
export interface SetFinish {
  type: "set_finish";
  at_ms?: number | null;
  minutes?: number | null;
}
/**
 * The evening closes after the round in play, or the next if none is. Outside `coop`, after the game.
 *
 * `room.ending` is `last_round` until then. `room.interval` then runs, and `ending` becomes `finale`.
 */
export interface LastRound {
  type: "last_round";
  last?: boolean;
}
/**
 * Close the evening now.
 */
export interface Finish {
  type: "finish";
}
/**
 * What is left out stays as it is. `channel` may be a name, a #name or an address; None is no chat.
 */
export interface SetAudience {
  type: "set_audience";
  delay_seconds?: number | null;
  lag?: boolean | null;
  quiz?: boolean | null;
  predictions?: boolean | null;
  seats?: ("closed" | "lottery" | "queue") | null;
  channel?: string | null;
  real_names?: boolean | null;
  alone?: boolean | null;
}
/**
 * Kick a player if they are still here, and delete their names, words and pictures from the history.
 *
 * It is acknowledged once the store's files are clear. It covers their other ids: from when they came back
 * on the same device under the same name, or asked for their seat on another. Their moves stay under a
 * random id, and so does the hash of their token, so that a ban holds. The host cannot be erased, and only
 * the host erases a co-host who is still here.
 */
export interface Erase {
  type: "erase";
  player: string;
}
/**
 * Take a line's link out of play and out of the book, for good. In a hall, name its `table`.
 */
export interface Strike {
  type: "strike";
  line: string;
  table?: number | null;
}
/**
 * Someone has come into the room.
 */
export interface PlayerJoined {
  type: "player_joined";
  player: string;
}
/**
 * Someone has left for good, or was removed.
 */
export interface PlayerLeft {
  type: "player_left";
  player: string;
  name: string;
  kicked: boolean;
}
/**
 * A ticket was used: the player is on another device now.
 */
export interface SeatMoved {
  type: "seat_moved";
  player: string;
}
