import type { View } from "../../../generated/sweet-dreams";
import { PlayAgain } from "../../../room/PlayAgain";
import { useTable } from "../context";
import { t } from "../wording";

/** Starting again, and what will be different if the host has changed the mode or the telling since. */
export function Again({ label }: { label?: string }) {
  const { room, view } = useTable();
  const { mode, telling } = room.options as Pick<View, "mode" | "telling">;
  if (mode === view.mode && telling === view.telling) return <PlayAgain label={label} />;
  const next = t("again.next", { mode: t(`mode.${mode}`), telling: t(`option.telling.${telling}`) });
  return <PlayAgain label={t("again.play")} note={next} />;
}
