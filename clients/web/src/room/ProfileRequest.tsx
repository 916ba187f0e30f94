import { useState } from "preact/hooks";
import type { Profile } from "../browser/preferences";
import { ProfileForm } from "../door/ProfileForm";
import type { Player } from "../generated/room";
import { explain } from "../wording";
import { useRoom } from "./context";

interface Props {
  /** Whose profile it is, if they are in the room already. */
  player?: Player;
  forCompanion?: boolean;
  /** The action that takes the name and avatar. */
  request: { type: "sit" | "profile" | "add_companion"; player?: string };
  action: string;
  onDone(): void;
}

/** The name form inside a room. It stays, with what was typed, if the server says no. */
export function ProfileRequest({ player, request, onDone, ...form }: Props) {
  const { room, you, session } = useRoom();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function submit(profile: Profile) {
    setBusy(true);
    const refusal = await session.act({ ...request, ...profile });
    setBusy(false);
    if (refusal) setProblem(explain(refusal));
    else onDone();
  }

  const taken = room.players.filter(({ id }) => id !== player?.id).map(({ avatar }) => avatar);
  const nameless = room.naming === "generated" && !you.host;
  return (
    <ProfileForm
      {...form}
      nameless={nameless}
      current={player}
      taken={taken}
      busy={busy}
      problem={problem}
      onSubmit={submit}
    />
  );
}
