import type { Profile } from "../browser/preferences";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { t } from "../wording";
import { ProfileForm } from "./ProfileForm";
import "./Door.css";

interface Props {
  taken: number[];
  nameless: boolean;
  busy: boolean;
  problem?: string;
  onJoin(profile: Profile): void;
}

export function Door({ onJoin, ...form }: Props) {
  return (
    <>
      <LanguageSwitch />
      <main class="door">
        <h1>{t("door.title")}</h1>
        <ProfileForm {...form} action={t("door.join")} onSubmit={onJoin} />
      </main>
    </>
  );
}
