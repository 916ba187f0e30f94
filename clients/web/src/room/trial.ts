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

/** Makes this tab start a game against bots as soon as it enters the room. */
export const askForTrial = (code: string) => inTab.set("trial", code);

/** Only what is still to do, since the page may have been reloaded halfway. */
function remainingSteps({ room, you }: Snapshot): RoomAction[] {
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

async function setUp(session: Session, snapshot: Snapshot): Promise<void> {
  const refusals = await Promise.all(remainingSteps(snapshot).map((step) => session.act(step)));
  inTab.set("trial", null);
  for (const refusal of refusals) if (refusal) toast(explain(refusal));
}

/** Sets up the trial that was asked for, if any. True until it has started. */
export function useTrial(): boolean {
  const { session, room, view, you } = useRoom();
  const [pending, setPending] = useState(() => inTab.get("trial") === session.code);
  useEffect(() => {
    if (pending) setUp(session, { room, view, you }).then(() => setPending(false));
  }, []);
  return pending;
}
