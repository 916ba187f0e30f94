import { useEffect } from "preact/hooks";
import { useCall } from "../../../room/call";
import { useTable } from "../context";
import { Composer } from "../telling/Composer";
import { eraseDraft } from "../telling/draft";
import { Verdict } from "../verdict/Verdict";
import { t } from "../wording";
import { Dock } from "./Dock";
import { Glimpsed } from "./Glimpsed";
import { useHappenings } from "./happenings";
import { Stage } from "./Stage";
import "./Table.css";

export function Table() {
  const { view, you, offers } = useTable();
  const { glimpse, dismiss, order } = useHappenings();
  const telling = offers("tell").length > 0;
  const placing = offers("place").length > 0;
  const judging = offers("rule").length > 0 && view.verdict?.right === null && view.verdict.judge === you.seat;
  // A pause may withdraw the offer to tell, but it is the same turn afterwards.
  const myTurn = view.phase === "telling" && view.turn === you.seat;

  useCall(telling || placing ? t("turn.call") : judging ? t("verdict.call") : null);
  useEffect(() => {
    if (!myTurn && you.seat !== null) eraseDraft();
  }, [myTurn]);

  if (view.verdict) return <Verdict verdict={view.verdict} />;
  return (
    <main
      class="table"
      data-phase={view.phase}
      data-task={telling ? "tell" : placing ? "place" : undefined}
      style={{ "--cards": view.row.length }}
    >
      <Stage order={order} />
      {telling ? <Composer key={`${view.round} ${view.score}`} /> : <Dock />}
      {glimpse && <Glimpsed glimpse={glimpse} onDone={dismiss} />}
    </main>
  );
}
