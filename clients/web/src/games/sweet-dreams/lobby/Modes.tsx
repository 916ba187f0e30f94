import { useId } from "preact/hooks";
import type { ModeSizes } from "../../../generated/sweet-dreams";
import { useTable } from "../context";
import { t } from "../wording";
import "./Modes.css";

type Mode = ModeSizes["mode"];

/** Every mode, and how it suits the number who are here. One that lacks players can be chosen ahead of them. */
export function Modes({ value, onChange }: { value: Mode; onChange(mode: Mode): void }) {
  const { room, view } = useTable();
  const name = useId();
  const count = room.players.length;

  function fit({ min_players: least, max_players: most }: ModeSizes): string {
    if (count < least) return t("mode.too_few", { count: least - count });
    if (count > most) return t("mode.too_many", { most });
    return t(least === most ? "mode.size" : "mode.sizes", { least, most });
  }

  return (
    <fieldset class="choice modes">
      <legend>{t("option.mode")}</legend>
      <div class="choice-list">
        {view.modes.map((sizes) => (
          <label key={sizes.mode} data-unfit={count < sizes.min_players || count > sizes.max_players || undefined}>
            <input type="radio" name={name} checked={sizes.mode === value} onChange={() => onChange(sizes.mode)} />
            <span>
              {t(`mode.${sizes.mode}`)} <small>{fit(sizes)}</small>
            </span>
          </label>
        ))}
      </div>
      <p class="aside">{t(`mode.${value}.help`)}</p>
      {count > 0 && view.modes.some(({ mode, min_players }) => mode === value && count < min_players) && (
        <p class="aside option-warning">{t("mode.too_few.help")}</p>
      )}
    </fieldset>
  );
}
