import { useEffect, useState } from "preact/hooks";
import { hideCode } from "../browser/address";
import type { Profile } from "../browser/preferences";
import type { Hello, RoomSummary } from "../generated/room";
import { type Answer, findRoom } from "../net/api";
import { secretFor, tokenFor } from "../net/credentials";
import { Session } from "../net/session";
import { SessionContext } from "../room/context";
import { Room } from "../room/Room";
import { Notice } from "../ui/Notice";
import { explain, t } from "../wording";
import { Door } from "./Door";
import { TurnedAway } from "./TurnedAway";

const NAME_REFUSALS = ["blank_name", "long_name", "rude_name"];

/** Everything between opening a room's link and being in the room, or being told why not. */
export function Visit({ code, screen }: { code: string; screen: boolean }) {
  const [session, setSession] = useState<Session | null>(null);
  const [found, setFound] = useState<Answer<RoomSummary> | null>(null);

  const enter = (hello: Omit<Hello, "t">) => setSession(new Session(code, { t: "hello", ...hello }));
  const watch = () => enter({ role: "audience" });
  const join = (profile: Profile) => enter({ ...profile, secret: secretFor(code) });

  async function arrive() {
    setSession(null);
    setFound(null);
    const token = tokenFor(code);
    if (screen) return enter({ role: "screen" });
    if (token) return enter({ token });
    const answer = await findRoom(code);
    if (!answer.refusal && answer.value.audience) watch();
    else setFound(answer);
  }

  useEffect(() => void arrive(), []);
  useEffect(() => () => session?.close(), [session]);

  const inside = Boolean(session?.snapshot.value);
  useEffect(() => {
    // A screen's address is meant to be copied, into OBS for one.
    if (inside && !screen) hideCode(code);
  }, [inside]);

  const ended = session?.ended.value;
  const badName = ended && NAME_REFUSALS.includes(ended.code);
  const locked = !found?.refusal && found?.value.locked ? { code: "locked", message: "" } : null;
  const refusal = session ? !badName && ended : (found?.refusal ?? locked);
  const slow = session?.connection.value === "reconnecting" ? t("door.slow") : undefined;

  if (refusal) return <TurnedAway refusal={refusal} onRetry={arrive} onWatch={watch} />;
  if (session && inside) {
    return (
      <SessionContext.Provider value={session}>
        <Room />
      </SessionContext.Provider>
    );
  }
  if (found && !found.refusal && !locked) {
    const problem = badName ? explain(ended) : slow;
    return <Door taken={found.value.avatars_taken} busy={Boolean(session) && !ended} problem={problem} onJoin={join} />;
  }
  return <Notice waiting title={t(session ? "door.entering" : "door.finding")} help={slow} />;
}
