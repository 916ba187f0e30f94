import { useEffect, useRef, useState } from "preact/hooks";
import { Standby } from "../features/audience/Standby";
import { Door } from "../features/door/Door";
import { Namesake } from "../features/door/Namesake";
import { TurnedAway } from "../features/door/TurnedAway";
import { SessionContext } from "../features/room/context";
import type { Fan } from "../generated/audience";
import type { Hello, RoomSummary } from "../generated/room";
import { hideCode, route, showCode } from "../platform/browser/address";
import type { Profile } from "../platform/browser/preferences";
import { Session } from "../platform/connection/session";
import { type Answer, findRoom, isDelay, RETRY_MS, takeSentSummary, willPass } from "../platform/server/api";
import { deviceSecret, isHostOf, tokenFor } from "../platform/server/credentials";
import { ownToken } from "../platform/server/personal-key";
import { useStoreIsFull } from "../platform/server/status";
import { explain, t } from "../platform/wording";
import { useTimeout } from "../ui/effects";
import { lazyPage } from "../ui/lazy";
import { toast } from "../ui/Messages";
import { Delayed, Notice } from "../ui/Notice";
import { Inside } from "./Inside";

const LessonDoor = lazyPage(() => import("../features/pupil/LessonDoor"));
const AnimalDoor = lazyPage(() => import("../features/little/AnimalDoor"));

const NAME_REFUSALS = ["blank_name", "long_name", "rude_name", "avatar_taken"];

interface Props {
  code: string;
  screen: boolean;
  ticket: string | null;
  privateKey: string | null;
}

/** Everything between opening a room's link and being in the room, or being told why not. */
export function Visit({ screen, ...link }: Props) {
  const [session, setSession] = useState<Session | null>(null);
  const [found, setFound] = useState<Answer<RoomSummary> | null>(null);
  const ticket = useRef(link.ticket);
  const privateKey = useRef(link.privateKey);
  const knownCode = useRef(link.code);
  const retried = useRef(false);
  const given = useRef<Profile | null>(null);
  if (session) knownCode.current = session.code;
  const code = knownCode.current;

  const enter = (hello: Omit<Hello, "t">, by = code) => setSession(new Session(by, { t: "hello", ...hello }));
  const onlooker = (): Omit<Hello, "t"> =>
    screen ? { role: "screen", table: route.peek().table } : { role: "audience", secret: deviceSecret() };
  const watch = () => enter(onlooker());

  function join(profile: Profile, namesake?: Hello["namesake"]) {
    given.current = profile;
    enter({ ...profile, namesake, secret: deviceSecret() });
  }

  function arrive() {
    setSession(null);
    setFound(null);
    findWayIn();
  }

  async function findWayIn() {
    const [token, summary] = [tokenFor(code), takeSentSummary()];
    if (screen) return watch();
    if (privateKey.current) hideCode(code);
    if (privateKey.current && !isHostOf(code)) return enter({ token: privateKey.current });
    if (ticket.current && !isHostOf(code)) return enter({ ticket: ticket.current, secret: deviceSecret() });
    if (ticket.current || (privateKey.current && privateKey.current !== token)) toast(t("ticket.yours"));
    if (token) return enter({ token });
    const hosts = await ownToken(code);
    if (hosts) return enter({ token: hosts });
    const answer = summary ?? (await findRoom(code));
    if (!answer.refusal && answer.value.audience) watch();
    else setFound(answer);
  }

  const lookAgain = () => findRoom(code).then((answer) => answer.refusal || setFound(answer));

  function retry() {
    retried.current = true;
    if (badKey) privateKey.current = null;
    arrive();
  }

  useEffect(arrive, []);
  useTimeout(findWayIn, willPass(found?.refusal) && RETRY_MS, [found]);
  useEffect(() => () => session?.close(), [session]);

  const inside = Boolean(session?.snapshot.value);
  const ended = session?.ended.value;
  const badName = ended && NAME_REFUSALS.includes(ended.code);
  const badKey = privateKey.current && !inside && ended?.code === "unknown_token";
  // Once a ban is lifted the old token is merely unknown, and whoever tries again wants the form.
  const forgiven = retried.current && !inside && ended?.code === "unknown_token";

  useEffect(() => {
    if (screen || !(inside || ended?.code === "bad_ticket")) return;
    ticket.current = privateKey.current = null;
    hideCode(code);
  }, [inside, ended, code]);

  const { room, you } = session?.snapshot.value ?? {};
  const called = (you as { fan?: Fan } | undefined)?.fan?.called;

  useEffect(() => {
    if (ended?.code !== "players_code") return;
    // The room has gone on air. Whoever was watching already may go on, by the audience's code.
    if (room && screen) showCode(room.audience_code);
    else if (route.peek().overlay === null) hideCode(room?.audience_code ?? code);
    if (room) enter(onlooker(), room.audience_code);
  }, [ended]);

  useEffect(() => {
    if (called) enter({ secret: deviceSecret() });
  }, [called]);

  useEffect(() => {
    if (forgiven) arrive();
    // The host may have stopped giving out names since the form was drawn without a field for one.
    if (badName) lookAgain();
  }, [ended]);

  // A course's pupil may be coming back to a seat, which a locked door allows.
  const lesson = !found?.refusal && found?.value.course;
  const locked = !lesson && !found?.refusal && found?.value.locked ? { code: "locked", message: "" } : null;
  const refusal = session ? !badName && !forgiven && ended : (found?.refusal ?? locked);
  const waiting = session?.connection.value === "reconnecting";
  const full = useStoreIsFull(waiting && !inside);
  const inOutage = given.current ? "refusal.not_yet" : "status.reconnecting.store";
  const advice = session?.outage.value ? inOutage : "door.slow";
  const slow = waiting ? t(full ? "refusal.store_full" : advice) : undefined;

  if (route.value.overlay !== null && (refusal || !inside)) {
    return refusal ? <Standby refusal={refusal} onRetry={retry} /> : null;
  }
  if (ended?.code === "name_taken" && given.current) {
    const profile = given.current;
    return (
      <Namesake
        name={profile.name}
        onSame={() => join(profile, "claim")}
        onOther={() => join(profile)}
        onRename={() => setSession(null)}
      />
    );
  }
  if (!session && refusal && isDelay(refusal)) return <Delayed refusal={refusal} />;
  if (refusal) {
    const why = badKey ? { code: "bad_key", message: "" } : refusal;
    return <TurnedAway refusal={why} screen={screen} knocked={you?.knocking} onRetry={retry} onWatch={watch} />;
  }
  if (session && inside) {
    return (
      <SessionContext.Provider value={session}>
        <Inside />
      </SessionContext.Provider>
    );
  }
  if (lesson && (!session || ended)) return <LessonDoor lesson={code} onSeat={(token) => enter({ token })} />;
  if (found && !found.refusal && !lesson && !locked && found.value.little) {
    const [taken, busy] = [found.value.avatars_taken, Boolean(session) && !ended];
    return <AnimalDoor taken={taken} busy={busy} beaten={Boolean(badName)} onLook={lookAgain} onJoin={join} />;
  }
  if (found && !found.refusal && !lesson && !locked) {
    return (
      <Door
        game={found.value.game}
        taken={found.value.avatars_taken}
        nameless={found.value.naming === "generated"}
        hall={found.value.hall}
        busy={Boolean(session) && !ended}
        problem={badName ? explain(ended) : slow}
        onJoin={(profile) => join(profile, "ask")}
      />
    );
  }
  return <Notice waiting title={t(session ? "door.entering" : "door.finding")} help={slow} />;
}
