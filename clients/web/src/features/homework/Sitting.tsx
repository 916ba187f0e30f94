import { useEffect, useMemo } from "preact/hooks";
import { loadArt } from "../../cards/art";
import { createDeck } from "../../cards/deck";
import type { Sitting as SittingView } from "../../generated/course";
import { muted } from "../../platform/browser/preferences";
import { t as common } from "../../platform/wording";
import { Button } from "../../ui/controls/Button";
import { lazyPart } from "../../ui/lazy";
import { Pending } from "../../ui/Pending";
import { Refused } from "../../ui/Problem";
import { useTitle } from "../../ui/title";
import { Goal } from "./Goal";
import { Add } from "./steps/Add";
import { Name } from "./steps/Name";
import { Read } from "./steps/Read";
import { Rest } from "./steps/Rest";
import type { Play } from "./steps/Step";
import { Tell } from "./steps/Tell";
import { Twist } from "./steps/Twist";
import { useSitting } from "./use-sitting";
import { t } from "./wording";
import "./Sitting.css";

const Heard = lazyPart(() => import("./steps/Heard"));

function Present({ sitting, onAgain, ...rest }: Omit<Play, "deck"> & { onAgain(): void }) {
  const { step, language, catalogue } = sitting;
  const use = () => ({ hash: null, language, shared: true, practice: false });
  const deck = useMemo(() => createDeck(use, () => catalogue), [catalogue]);
  const play = { sitting, deck, ...rest };
  // The pictures may have failed to come while the network was down.
  useEffect(() => void loadArt(), []);

  if (sitting.telling === "heard" || step.type === "hear") return <Heard {...play} onAgain={onAgain} />;
  switch (step.type) {
    case "name":
      return <Name step={step} {...play} />;
    case "add":
      return <Add step={step} {...play} />;
    case "twist":
      return <Twist step={step} {...play} />;
    case "tell":
      return <Tell step={step} {...play} />;
    case "read":
      return <Read step={step} {...play} />;
    case "rest":
      return <Rest step={step} {...play} onAgain={onAgain} />;
  }
}

function titleOf({ step, review, dream, task }: SittingView): string {
  if (step.type === "rest") return task.title;
  return t(review ? "sitting.review" : "sitting.dream", { number: dream });
}

/** A few short dreams. The server deals and judges them; this draws the step that it sends. */
export function Sitting({ code, homework }: { code: string; homework: string }) {
  const { sitting, busy, retrying, offline, refusal, begin, reply } = useSitting(code, homework);
  useTitle(t("title"));

  return (
    <main class="sitting" data-step={sitting?.step.type} aria-busy={busy}>
      <header>
        <div class="row">
          <Button tone="bare" icon="back" label={t("sitting.leave")} onClick={() => history.back()} />
          <div>
            <h1 class="clipped">{sitting ? titleOf(sitting) : t("title")}</h1>
            {sitting && <Goal task={sitting.task} />}
          </div>
          <Button
            tone="bare"
            icon={muted.value ? "mute" : "sound"}
            label={common(muted.value ? "menu.unmute" : "menu.mute")}
            onClick={() => {
              muted.value = !muted.value;
            }}
          />
        </div>
        <p class="problem" role="status">
          {retrying && t(offline ? "sitting.offline" : "sitting.delayed")}
        </p>
        <Refused refusal={refusal} />
      </header>
      {sitting && <Present key={sitting.at} sitting={sitting} busy={busy} reply={reply} onAgain={begin} />}
      {!sitting && busy && <Pending />}
    </main>
  );
}
