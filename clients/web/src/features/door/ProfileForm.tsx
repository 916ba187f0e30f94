import { useState } from "preact/hooks";
import { type Profile, profile } from "../../platform/browser/preferences";
import { t } from "../../platform/wording";
import { AVATARS, Avatar, avatarName } from "../../ui/art/Avatar";
import { Button } from "../../ui/controls/Button";
import { LineField } from "../../ui/controls/LineField";
import { Problem } from "../../ui/Problem";
import "./ProfileForm.css";

export const MAX_NAME_LENGTH = 32;
const ALL = Array.from({ length: AVATARS }, (_, avatar) => avatar);

interface Props {
  current?: Profile;
  /** The device remembers only its owner's name and avatar. */
  forCompanion?: boolean;
  /** Where the room gives out the names, only an avatar is chosen. */
  nameless?: boolean;
  taken: number[];
  action: string;
  busy: boolean;
  problem?: string;
  onSubmit(profile: Profile): void;
}

function suggestAvatar(taken: number[], usual?: number): number {
  if (usual !== undefined && !taken.includes(usual)) return usual;
  const free = ALL.filter((avatar) => !taken.includes(avatar));
  return free[Math.floor(Math.random() * free.length)] ?? 0;
}

export function ProfileForm({ current, forCompanion, nameless, taken, action, busy, problem, onSubmit }: Props) {
  const usual = forCompanion ? null : profile.peek();
  const label = t(forCompanion ? "companion.name" : "profile.name");
  const [name, setName] = useState(current?.name ?? usual?.name ?? "");
  const [avatar, setAvatar] = useState(() => current?.avatar ?? suggestAvatar(taken, usual?.avatar));
  const [blank, setBlank] = useState(false);

  function submit(event: Event) {
    event.preventDefault();
    if (nameless) return busy || onSubmit({ name: current?.name ?? "", avatar });
    setBlank(!name.trim());
    if (busy || !name.trim()) return;
    const chosen = { name: name.trim(), avatar };
    if (!forCompanion) profile.value = chosen;
    onSubmit(chosen);
  }

  return (
    <form class="profile stack" onSubmit={submit}>
      <div key={avatar} class="profile-portrait">
        <Avatar avatar={avatar} />
      </div>
      {nameless ? (
        <p>{t(current ? "profile.named" : "profile.nameless")}</p>
      ) : (
        <LineField
          label={label}
          autocomplete={forCompanion ? "off" : "nickname"}
          autocapitalize="words"
          maxLength={MAX_NAME_LENGTH}
          readOnly={busy}
          value={name}
          onChange={setName}
        />
      )}
      <Problem text={blank ? t("refusal.blank_name") : problem} />
      <fieldset disabled={busy}>
        <legend class="aside">{t("profile.avatar")}</legend>
        <div class="profile-avatars">
          {ALL.map((choice) => {
            const used = taken.includes(choice);
            return (
              <label key={choice} class={used ? "taken" : undefined}>
                <input
                  type="radio"
                  name="avatar"
                  aria-label={used ? t("profile.avatar.taken", { avatar: avatarName(choice) }) : avatarName(choice)}
                  checked={choice === avatar}
                  onChange={() => setAvatar(choice)}
                />
                <Avatar avatar={choice} asleep={choice !== avatar} />
              </label>
            );
          })}
        </div>
      </fieldset>
      <Button submit tone="gold" large busy={busy}>
        {action}
      </Button>
    </form>
  );
}
