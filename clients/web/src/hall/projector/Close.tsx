import { Avatar } from "../../art/Avatar";
import { Bedtime } from "../../art/Bedtime";
import { Fit } from "../../ui/Fit";
import { useHall } from "../context";
import { measureOf } from "../measures";
import { t } from "../wording";
import "./Close.css";

/** What the whole hall did, over everyone asleep. */
export function Close() {
  const { room, board } = useHall();
  const measure = measureOf(room.game);
  const longest = Math.max(0, ...board.tables.map(({ best }) => best));
  return (
    <div class="hall-close">
      <Bedtime />
      <div>
        <h2>{t("close.title")}</h2>
        {board.total > 0 && <p class="hall-close-total">{t(`total.${measure}`, { count: board.total })}</p>}
        {measure === "cards" && longest > 1 && <p>{t("close.longest", { count: longest })}</p>}
      </div>
      <Fit class="hall-close-sleepers" least={0.1} contents={board.pupils.length}>
        {board.pupils.map(({ id, avatar }) => (
          <Avatar key={id} avatar={avatar} asleep />
        ))}
      </Fit>
    </div>
  );
}
