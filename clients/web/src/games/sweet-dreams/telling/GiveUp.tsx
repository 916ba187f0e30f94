import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { useTable } from "../context";
import { t } from "../wording";

export function GiveUp() {
  const { view, offers, send } = useTable();
  const [asking, setAsking] = useState(false);
  const [action] = offers("give_up");
  if (!action) return null;
  return (
    <>
      <Button tone="bare" onClick={() => setAsking(true)}>
        {t("tell.give_up")}
      </Button>
      {asking && (
        <Confirm
          question={t("tell.give_up.ask")}
          consequence={t(view.mode === "elimination" ? "tell.give_up.elimination" : "tell.give_up.help")}
          yes={t("tell.give_up")}
          onYes={() => send(action)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
