import { useState } from "preact/hooks";
import type { HallAction, Pupil } from "../../../generated/hall";
import { Button } from "../../../ui/controls/Button";
import { submitting } from "../../../ui/controls/forms";
import { Dialog } from "../../../ui/Dialog";
import { announce } from "../../../ui/Messages";
import { Refused } from "../../../ui/Problem";
import { sharers } from "../../room/names";
import { useRequest } from "../../room/use-request";
import { byTable, useHall } from "../context";
import { tableName } from "../table-labels";
import { t } from "../wording";
import "./MoveSheet.css";

/** Moving without a mouse: to a table, to a new one, or into someone else's place. */
export function MoveSheet({ pupil, onClose }: { pupil: Pupil; onClose(): void }) {
  const { room, facts, board } = useHall();
  const [other, setOther] = useState("");
  const { ask, busy, refusal } = useRequest<HallAction>(onClose);
  const { id: player, name } = pupil;
  const seated = byTable(board.pupils);
  const elsewhere = board.tables.filter(({ number }) => number !== pupil.table);
  const moving = sharers(board.pupils, pupil).length;
  const countAt = (table: number) => seated.get(table)?.length ?? 0;
  const isFull = (table: number) => countAt(table) + moving > facts.table_size;
  const swappable = pupil.table !== null && elsewhere.length > 0;

  async function move(action: HallAction, table: number) {
    if (await ask(action)) announce(t("move.done", { name, number: table + 1 }));
  }

  const seat = (table: number) => move({ type: "seat_at", player, table }, table);

  const swap = () => move({ type: "swap", player, other }, board.pupils.find(({ id }) => id === other)?.table ?? 0);

  return (
    <Dialog title={t("move.title", { name })} onClose={onClose}>
      {moving > 1 && <p class="aside">{t("move.shared")}</p>}
      {room.stage === "playing" && <p class="aside">{t("move.late")}</p>}
      <Refused refusal={refusal} />
      <div class="move-tables">
        {elsewhere.map(({ number }) => (
          <Button key={number} disabled={isFull(number)} busy={busy} onClick={() => seat(number)}>
            {tableName(number)}{" "}
            <small>{isFull(number) ? t("move.full") : t("people", { count: countAt(number) })}</small>
          </Button>
        ))}
        <Button icon="plus" busy={busy} onClick={() => seat((board.tables.at(-1)?.number ?? -1) + 1)}>
          {t("move.new")}
        </Button>
      </div>
      {swappable && elsewhere.some(({ number }) => isFull(number)) && <p class="aside">{t("move.full.help")}</p>}
      {swappable && (
        <form class="move-swap row" onSubmit={submitting(swap)}>
          <select
            class="dark-field"
            required
            aria-label={t("move.swap.with")}
            value={other}
            onChange={({ currentTarget }) => setOther(currentTarget.value)}
          >
            <option value="">{t("move.swap.with")}</option>
            {elsewhere.map(({ number }) => (
              <optgroup key={number} label={tableName(number)}>
                {seated.get(number)?.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
          <Button submit busy={busy}>
            {t("move.swap")}
          </Button>
        </form>
      )}
    </Dialog>
  );
}
