import type { Options as Chosen } from "../../../generated/sweet-dreams";
import { SecondsOption } from "../../../lobby/RoomOptions";
import { Choice } from "../../../ui/Choice";
import { deckLanguages } from "../cards/deck";
import { useTable } from "../context";
import { ownName, t } from "../wording";
import { Modes } from "./Modes";
import "./Options.css";

const TELLINGS = ["tapped", "spoken", "typed"] as const;
const DECKS = ["grand", "classic"] as const;
const DUEL_ROUNDS = [2, 4, 6, 10];

function useOptions() {
  const { room, send } = useTable();
  return {
    ...(room.options as Required<Chosen>),
    configure: (options: Chosen) => send({ type: "configure", options }),
  };
}

function FirstPlayer() {
  const { players } = useTable().room;
  const { mode, first_player, configure } = useOptions();
  const eats = mode === "classic" || mode === "advanced";
  return (
    <label class="first-player">
      {t(eats ? "option.first.eater" : "option.first")}
      <select
        value={players.find(({ id }) => id === first_player)?.id ?? ""}
        onChange={({ currentTarget }) => configure({ first_player: currentTarget.value || null })}
      >
        <option value="">{t("option.first.chance")}</option>
        {players.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {eats && <span class="aside">{t("option.first.help")}</span>}
    </label>
  );
}

export function Options() {
  const { players } = useTable().room;
  const { mode, telling, deck, language, story_required, duel_rounds, configure } = useOptions();
  return (
    <>
      <Modes value={mode} onChange={(mode) => configure({ mode })} />
      <Choice
        legend={t("option.telling")}
        value={telling}
        choices={TELLINGS.map((value) => ({ value, label: t(`option.telling.${value}`) }))}
        help={t(`option.telling.${telling}.help`)}
        onChange={(telling) => configure({ telling })}
      />
      {telling === "spoken" && players.some(({ bot }) => bot) && (
        <p class="aside option-warning">{t("option.telling.deaf_bots")}</p>
      )}
      {telling !== "tapped" && (
        <Choice
          legend={t("option.language")}
          value={language}
          choices={[...new Set([...deckLanguages(), language])].map((value) => ({ value, label: ownName(value) }))}
          onChange={(language) => configure({ language })}
        />
      )}
      <details class="more-options">
        <summary>{t("option.more")}</summary>
        <div>
          {telling === "typed" && (
            <Choice
              legend={t("option.story")}
              value={story_required ? "required" : "free"}
              choices={(["free", "required"] as const).map((value) => ({ value, label: t(`option.story.${value}`) }))}
              help={t(story_required ? "option.story.required.help" : "option.story.free.help")}
              onChange={(value) => configure({ story_required: value === "required" })}
            />
          )}
          {mode === "duel" && (
            <Choice
              legend={t("option.rounds")}
              value={duel_rounds}
              choices={[...new Set([...DUEL_ROUNDS, duel_rounds])]
                .sort((a, b) => a - b)
                .map((value) => ({ value, label: String(value) }))}
              onChange={(duel_rounds) => configure({ duel_rounds })}
            />
          )}
          <FirstPlayer />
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
        </div>
      </details>
    </>
  );
}
