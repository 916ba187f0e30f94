import { useState } from "preact/hooks";
import type { Profile } from "../browser/preferences";
import { ProfileForm } from "../door/ProfileForm";
import { Dialog } from "../ui/Dialog";
import { explain, t } from "../wording";
import { useRoom } from "./context";

/** Changes one's name and avatar; for a host without a seat, asks for one. */
export function ProfileSheet({ onClose }: { onClose(): void }) {
  const { room, me, session } = useRoom();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function submit(profile: Profile) {
    setBusy(true);
    const refusal = await session.act({ type: me ? "profile" : "sit", ...profile });
    setBusy(false);
    if (refusal) setProblem(explain(refusal));
    else onClose();
  }

  return (
    <Dialog title={t(me ? "profile.edit" : "lobby.sit.title")} onClose={onClose}>
      <ProfileForm
        current={me}
        taken={room.players.filter((player) => player !== me).map(({ avatar }) => avatar)}
        action={t(me ? "profile.save" : "lobby.sit")}
        busy={busy}
        problem={problem}
        onSubmit={submit}
      />
    </Dialog>
  );
}
