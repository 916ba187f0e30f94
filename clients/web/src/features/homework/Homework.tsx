import { useEffect, useState } from "preact/hooks";
import { loadArt } from "../../cards/art";
import { tidyCode } from "../../platform/browser/address";
import { inTab } from "../../platform/browser/storage";
import { isDelay } from "../../platform/server/api";
import { t as common, explain } from "../../platform/wording";
import { Button } from "../../ui/controls/Button";
import { useInterval, useListener } from "../../ui/effects";
import { Loading } from "../../ui/lazy";
import { Delayed, Notice } from "../../ui/Notice";
import { becomePupil } from "../pupil/identity";
import { SignIn } from "../pupil/SignIn";
import { useDesk } from "../pupil/use-desk";
import { Desk } from "./Desk";
import { Sitting } from "./Sitting";

/** So that a lesson appears soon after the teacher has opened it. */
const REFRESH_MS = 15_000;

/** A card's link, or the home page, brings the pupil's code, which must not stay where the next pupil could read it. */
function takeCode(): void {
  const code = tidyCode(location.hash) || inTab.get<string>("card");
  inTab.set("card", null);
  if (!code) return;
  history.replaceState({ ...history.state, sitting: null }, "", location.pathname);
  becomePupil(code);
}

takeCode();
addEventListener("hashchange", takeCode);

/** The pupil's page: who they are, what is due, and a sitting. */
export default function Homework() {
  const { code, desk, refusal, refresh, signIn } = useDesk();
  // In the history entry, so that a reload goes on with the sitting and Back leaves it.
  const [open, setOpen] = useState<{ homework: string; name: string } | null>(history.state?.sitting ?? null);
  const homework = open && open.name === desk?.name ? open.homework : null;

  useEffect(() => void loadArt(), []);
  useInterval(() => document.hidden || refresh(), !homework && REFRESH_MS, [code, homework]);
  useListener(["focus", "online", "popstate"], () => {
    setOpen(history.state?.sitting ?? null);
    refresh();
  });

  if (!code) return <SignIn refusal={refusal} onCode={signIn} />;
  if (!desk && !refusal) return <Loading />;
  if (!desk && refusal && isDelay(refusal)) return <Delayed refusal={refusal} />;
  if (!desk) {
    return (
      <Notice title={common("door.unreachable")} help={refusal ? explain(refusal) : undefined}>
        <Button tone="gold" onClick={refresh}>
          {common("app.retry")}
        </Button>
      </Notice>
    );
  }

  function begin(chosen: string) {
    history.pushState({ ...history.state, sitting: { homework: chosen, name: desk?.name } }, "");
    setOpen(history.state.sitting);
  }

  if (homework) return <Sitting key={code} code={code} homework={homework} />;
  return <Desk code={code} desk={desk} onBegin={begin} />;
}
