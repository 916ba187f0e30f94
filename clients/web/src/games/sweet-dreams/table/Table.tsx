import { useEffect, useState } from "preact/hooks";
import { useCall } from "../../../room/call";
import { useTable } from "../context";
import { Podium } from "../podium/Podium";
import { Composer } from "../telling/Composer";
import { eraseDraft } from "../telling/draft";
import { Twister } from "../twists/Twister";
import type { TwistId } from "../twists/twists";
import { Verdict } from "../verdict/Verdict";
import { t } from "../wording";
import { Dock } from "./Dock";
import { Glimpsed } from "./Glimpsed";
import { useHappenings } from "./happenings";
import { Stage } from "./Stage";
import "./Table.css";

export function Table() {
  const { view, you, offers } = useTable();
  const { glimpse, dismiss, move, voided } = useHappenings();
  const [pick, setPick] = useState<{ at: string; twist: TwistId }>();
  const picked = pick?.at === you.at ? pick.twist : null;

  const twisting = offers("place").length + offers("discard").length > 0;
  const task = offers("tell").length ? "tell" : !twisting ? undefined : view.twist ? "place" : "choose";
  const judging = offers("rule").length > 0 && view.verdict?.right === null && view.verdict.judge === you.seat;
  // A pause may withdraw the offer to tell, but it is the same turn afterwards.
  const myTurn = view.phase === "telling" && view.turn === you.seat;

  useCall(task ? t("turn.call") : judging ? t("verdict.call") : null);
  useEffect(() => {
    if (!myTurn && you.seat !== null) eraseDraft();
  }, [myTurn]);

  if (view.phase === "podium") return <Podium voided={voided} />;
  if (view.verdict) return <Verdict verdict={view.verdict} />;
  const glimpsed = glimpse && <Glimpsed glimpse={glimpse} onDone={dismiss} />;
  return (
    <main class="table" data-phase={view.phase} data-task={task} style={{ "--cards": view.row.length }}>
      <Stage key={view.round} move={move} picked={picked} voided={voided}>
        {!glimpse?.missed && glimpsed}
      </Stage>
      {task === "tell" ? (
        <Composer key={`${view.round} ${view.turn} ${view.score}`} />
      ) : task === "choose" ? (
        <Twister picked={picked} onPick={(twist) => setPick({ at: you.at, twist })} />
      ) : (
        <Dock />
      )}
      {glimpse?.missed && glimpsed}
    </main>
  );
}
