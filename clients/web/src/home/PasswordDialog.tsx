import { useState } from "preact/hooks";
import { server } from "../reach/server";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { lazy } from "../ui/lazy";
import { Problem } from "../ui/Problem";
import { t } from "../wording";

const HostsOnly = lazy(() => import("../reach/HostsOnly"));

interface Props {
  busy: boolean;
  problem?: string;
  onSubmit(password: string): void;
  onClose(): void;
}

export function PasswordDialog({ busy, problem, onSubmit, onClose }: Props) {
  const [password, setPassword] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    onSubmit(password);
  }

  if (server.value?.hosting === "private_link") {
    return (
      <Dialog title={t("home.host")} onClose={onClose}>
        <HostsOnly />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("password.title")} onClose={onClose}>
      <form class="dialog-form" onSubmit={submit}>
        <p>{t("password.help")}</p>
        <input
          class="field"
          type="password"
          aria-label={t("password.title")}
          autocomplete="current-password"
          enterkeyhint="go"
          value={password}
          onInput={({ currentTarget }) => setPassword(currentTarget.value)}
        />
        <Problem text={problem} />
        <Button submit tone="gold" large busy={busy}>
          {t("password.go")}
        </Button>
      </form>
    </Dialog>
  );
}
