import type { ComponentChildren } from "preact";
import type { Refusal } from "../platform/server/api";
import { explain, t } from "../platform/wording";
import { Baku } from "./art/Baku";
import { Button } from "./controls/Button";
import { LanguageSwitch } from "./controls/LanguageSwitch";
import { useTitle } from "./title";
import "./Notice.css";

interface Props {
  title: string;
  help?: string;
  waiting?: boolean;
  children?: ComponentChildren;
}

/** A whole page that says what happened, and offers what to do about it. */
export function Notice({ title, help, waiting, children }: Props) {
  useTitle(title);
  return (
    <main class={waiting ? "notice centred waiting delayed" : "notice centred"}>
      <Baku asleep={!waiting} onCloud />
      <div role={waiting ? "status" : "alert"}>
        <h1>{title}</h1>
        {help && <p>{help}</p>}
      </div>
      <div class="buttons">{children}</div>
      {!waiting && <LanguageSwitch />}
    </main>
  );
}

/** For a page that could not be filled, and is asking again. */
export function Delayed({ refusal }: { refusal: Refusal }) {
  const help = refusal.code === "store_full" ? explain(refusal) : t("app.delayed.help");
  return <Notice waiting title={t("app.delayed")} help={help} />;
}

export function Broken() {
  return (
    <Notice title={t("app.broken")} help={t("app.broken.help")}>
      <Button tone="gold" large onClick={() => location.reload()}>
        {t("app.reload")}
      </Button>
    </Notice>
  );
}
