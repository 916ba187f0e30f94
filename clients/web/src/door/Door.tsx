import type { Profile } from "../browser/preferences";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { useTitle } from "../ui/title";
import { t } from "../wording";
import { ProfileForm } from "./ProfileForm";
import "./Door.css";

interface Props {
  taken: number[];
  nameless: boolean;
  hall: boolean;
  busy: boolean;
  problem?: string;
  onJoin(profile: Profile): void;
}

export function Door({ hall, onJoin, ...form }: Props) {
  useTitle(t("door.join"));
  return (
    <>
      <header>
        <LanguageSwitch />
      </header>
      <main class="door">
        <h1>{t(hall ? "door.title.hall" : "door.title")}</h1>
        {hall && !form.nameless && <p class="aside">{t("door.nickname")}</p>}
        <ProfileForm {...form} action={t("door.join")} onSubmit={onJoin} />
      </main>
    </>
  );
}
