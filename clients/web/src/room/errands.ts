import { useEffect, useState } from "preact/hooks";
import { AVATARS } from "../art/Avatar";
import { profile } from "../browser/preferences";
import { inTab } from "../browser/storage";
import { TRIAL } from "../games";
import type { RoomAction } from "../generated/room";
import type { Session, Snapshot } from "../net/session";
import { toast } from "../ui/Messages";
import { explain, t } from "../wording";
import { useRoom } from "./context";
import { openSheet } from "./Sheets";

/** What the home page leaves a new room's page to do. */
interface Errands {
  code: string;
  /** Start a game against bots. */
  trial: boolean;
  streamer: boolean;
  /** Offer an invitation to copy. */
  invitation?: boolean;
}

export const askFor = (errands: Errands) => inTab.set("errands", errands);

/** Only what is still to do, since the page may have been reloaded halfway. */
function trialSteps({ room, you }: Snapshot): RoomAction[] {
  if (room.stage !== "lobby") return [];
  const me = profile.peek() ?? { name: t("home.try.name"), avatar: Math.floor(Math.random() * AVATARS) };
  const sit: RoomAction[] = you.controls.includes("sit") ? [{ type: "sit", ...me }] : [];
  const bots = TRIAL.bots - room.players.filter(({ bot }) => bot).length;
  return [
    ...sit,
    ...Array.from({ length: bots }, (): RoomAction => ({ type: "add_bot", strength: "sharp" })),
    { type: "configure", options: { first_player: you.id } },
    { type: "start" },
  ];
}

async function run({ trial, streamer, invitation }: Errands, session: Session, snapshot: Snapshot): Promise<void> {
  const steps = trial ? trialSteps(snapshot) : [];
  if (streamer) steps.push({ type: "set_door", streamer });
  const refusals = await Promise.all(steps.map((step) => session.act(step)));
  inTab.set("errands", null);
  for (const refusal of refusals) if (refusal) toast(explain(refusal));
  if (invitation) openSheet("standing");
  else if (streamer) openSheet("audience");
}

/** Runs the errands that were asked for, if any. True until they are done, so that a streamer's code never shows. */
export function useErrands(): boolean {
  const { session, room, view, you } = useRoom();
  const [errands, setErrands] = useState(() => {
    const asked = inTab.get<Errands>("errands");
    return asked?.code === session.code && you.host ? asked : null;
  });
  useEffect(() => {
    if (errands) run(errands, session, { room, view, you }).then(() => setErrands(null));
  }, []);
  return errands !== null && (errands.trial || errands.streamer);
}
