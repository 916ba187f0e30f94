import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { useTable } from "../context";
import { t } from "../wording";

export function GiveUp() {
  const { view, offers, act } = useTable();
  const [asking, setAsking] = useState(false);
  const [action] = offers("give_up");
  if (!action) return null;
  const cost = view.mode === "elimination" ? "elimination" : view.lives_left > 1 ? "life" : "help";
  return (
    <>
      <Button tone="bare" onClick={() => setAsking(true)}>
        {t("tell.give_up")}
      </Button>
      {asking && (
        <Confirm
          question={t("tell.give_up.ask")}
          consequence={t(`tell.give_up.${cost}`)}
          yes={t("tell.give_up")}
          onYes={() => act(action)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
