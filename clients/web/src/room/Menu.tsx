import { goTo } from "../browser/address";
import type { Game } from "../games/game";
import type { RoomAction } from "../generated/room";
import { useSeatOffer } from "../host/own-seat";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { t } from "../wording";
import { Comforts } from "./Comforts";
import { useRoom } from "./context";
import { ScreenLink } from "./ScreenLink";
import type { Sheet } from "./Sheets";
import "./Menu.css";

export function Menu({ game, onOpen }: { game: Game; onOpen(sheet: Sheet | null): void }) {
  const { room, you, me, may, send, session } = useRoom();
  const seatOffered = useSeatOffer();

  const control = (action: RoomAction, icon: IconName, label: string) =>
    may(action.type) && (
      <Button
        icon={icon}
        onClick={() => {
          send(action);
          onOpen(null);
        }}
      >
        {label}
      </Button>
    );
  const sheet = (name: Sheet, icon: IconName, label: string) => (
    <Button icon={icon} onClick={() => onOpen(name)}>
      {label}
    </Button>
  );

  return (
    <>
      {room.stage === "over" && you.id !== null && game.Personal && <game.Personal />}
      <div class="menu">
        {control({ type: "skip" }, "skip", t("menu.skip"))}
        {control({ type: "pause" }, "pause", t("menu.pause"))}
        {control({ type: "resume" }, "play", t("menu.resume"))}
        {(may("last_round") || may("set_finish")) && sheet("finish", "clock", t("menu.finish"))}
        {control({ type: "lock", locked: !room.locked }, "lock", t(room.locked ? "menu.unlock" : "menu.lock"))}
        {may("set_door") && sheet("entry", "door", t("entry.title"))}
        {may("set_audience") && sheet("audience", "eye", t("menu.audience"))}
        {may("configure") && sheet("options", "sliders", t("lobby.options"))}
        {seatOffered && sheet("profile", "person", t("lobby.sit"))}
        {you.owner && (me || seatOffered) && sheet("phone", "phone", t("phone.title"))}
        {may("set_standing") && sheet("standing", "pin", t("standing.title"))}
        {you.owner && sheet("keys", "key", t("keys.title"))}
        {may("add_bot") && sheet("bot", "robot", t("bot.add"))}
        {may("add_companion") && sheet("companion", "newcomer", t("companion.add"))}
        {room.stage === "playing"
          ? may("stand") && sheet("stand", "person", t("menu.stand"))
          : control({ type: "stand" }, "person", t("menu.stand"))}
      </div>
      {room.stage === "playing" && you.host && game.Moderation && <game.Moderation />}
      <div class="menu">
        {!room.hall && sheet("roster", "people", t("roster.title"))}
        {sheet("invite", "link", t("invite.title"))}
        {sheet("rules", "help", t("lobby.rules"))}
        {game.Page && !room.hall && sheet("book", "book", t("menu.book"))}
        {!session.isScreen && <ScreenLink />}
        {me && may("profile") && sheet("profile", "person", t("profile.edit"))}
        {sheet("language", "globe", t("language.title"))}
      </div>
      <Comforts />
      <div class="menu">
        {!session.isScreen && (
          <Button icon="back" onClick={() => goTo(null)}>
            {t("app.home")}
          </Button>
        )}
        {may("end") && sheet("end", "stop", t("menu.end"))}
        {may("leave") && sheet("leave", "leave", t("menu.leave"))}
        {may("close_room") && sheet("close_room", "close", t("menu.close_room"))}
      </div>
    </>
  );
}
