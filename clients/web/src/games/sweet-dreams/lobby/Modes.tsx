import { useId } from "preact/hooks";
import type { ModeSizes } from "../../../generated/sweet-dreams";
import { useTable } from "../context";
import { t } from "../wording";
import "./Modes.css";

type Mode = ModeSizes["mode"];

interface Props {
  value: Mode;
  /** Those who are here; in a hall, the size of its tables. */
  players: number;
  onChange(mode: Mode): void;
}

/** Every mode, and how it suits the number who are here. One that lacks players can be chosen ahead of them. */
export function Modes({ value, players: count, onChange }: Props) {
  const { room, view } = useTable();
  const name = useId();
  const unfit = ({ min_players, max_players }: ModeSizes) => count < min_players || count > max_players;

  function fit({ min_players: least, max_players: most }: ModeSizes): string {
    if (room.hall) return t(least === most ? "mode.table" : "mode.tables", { least, most });
    if (count < least) return t("mode.too_few", { count: least - count });
    if (count > most) return t("mode.too_many", { most });
    return t(least === most ? "mode.size" : "mode.sizes", { least, most });
  }

  return (
    <fieldset class="choice modes">
      <legend>{t("option.mode")}</legend>
      <div class="choice-list">
        {view.modes.map((sizes) => (
          <label key={sizes.mode} data-unfit={unfit(sizes) || undefined}>
            <input type="radio" name={name} checked={sizes.mode === value} onChange={() => onChange(sizes.mode)} />
            <span>
              {t(`mode.${sizes.mode}`)} <small>{fit(sizes)}</small>
            </span>
          </label>
        ))}
      </div>
      <p class="aside">{t(`mode.${value}.help`)}</p>
      {room.hall && view.modes.some((sizes) => sizes.mode === value && unfit(sizes)) && (
        <p class="aside option-warning">{t("mode.table.unfit", { size: count })}</p>
      )}
      {!room.hall && count > 0 && view.modes.some(({ mode, min_players }) => mode === value && count < min_players) && (
        <p class="aside option-warning">{t("mode.too_few.help")}</p>
      )}
    </fieldset>
  );
}
