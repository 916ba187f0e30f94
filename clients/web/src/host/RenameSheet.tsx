import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../door/ProfileForm";
import type { Player, RoomAction } from "../generated/room";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";
import { ignoreComposingEnter } from "../ui/composition";
import { Dialog } from "../ui/Dialog";
import { explain, t } from "../wording";

export function RenameSheet({ player, onClose }: { player: Pick<Player, "id" | "name">; onClose(): void }) {
  const { session } = useRoom();
  const [typed, setTyped] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function rename(name: string | null) {
    if (busy) return;
    setBusy(true);
    const action: RoomAction = { type: "rename", player: player.id, name };
    const refusal = await session.act(action);
    setBusy(false);
    if (refusal) setProblem(explain(refusal));
    else onClose();
  }

  function submit(event: Event) {
    event.preventDefault();
    rename(typed);
  }

  return (
    <Dialog title={t("player.rename.title", { name: player.name })} onClose={onClose}>
      <form class="dialog-form" onSubmit={submit}>
        <input
          class="field"
          type="text"
          aria-label={t("player.rename.field")}
          placeholder={t("player.rename.field")}
          autocomplete="off"
          autocapitalize="words"
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onKeyDown={ignoreComposingEnter}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Button submit tone="gold" large busy={busy}>
          {t("profile.save")}
        </Button>
        <Button icon="shuffle" busy={busy} onClick={() => rename(null)}>
          {t("player.rename.surprise")}
        </Button>
      </form>
    </Dialog>
  );
}
