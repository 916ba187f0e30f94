import type { Options as Chosen } from "../../../generated/sweet-dreams";
import { SecondsOption } from "../../../lobby/RoomOptions";
import { Choice } from "../../../ui/Choice";
import { useTable } from "../context";
import { t } from "../wording";

const TELLINGS = ["tapped", "spoken"] as const;
const DECKS = ["grand", "classic"] as const;

export function Options() {
  const { room, send } = useTable();
  const { telling, deck } = room.options as Required<Chosen>;
  const configure = (options: Chosen) => send({ type: "configure", options });
  return (
    <>
      <Choice
        legend={t("option.telling")}
        value={telling}
        choices={TELLINGS.map((value) => ({ value, label: t(`option.telling.${value}`) }))}
        help={telling === "typed" ? undefined : t(`option.telling.${telling}.help`)}
        onChange={(telling) => configure({ telling })}
      />
      <Choice<string>
        legend={t("option.deck")}
        value={deck}
        choices={DECKS.map((value) => ({ value, label: t(`option.deck.${value}`) }))}
        onChange={(deck) => configure({ deck })}
      />
      <SecondsOption
        option="turn_seconds"
        legend={t("option.clock")}
        usual={[0, 30, 60, 120]}
        never={t("option.clock.never")}
      />
      <SecondsOption
        option="listen_seconds"
        legend={t("option.listen")}
        usual={[2, 4, 8, 15]}
        never={t("option.listen.never")}
      />
    </>
  );
}
