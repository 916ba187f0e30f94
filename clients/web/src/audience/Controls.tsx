import type { ComponentChildren } from "preact";
import { ModeratorLink } from "../host/PrivateLinks";
import { AudienceInvite } from "../lobby/AudienceInvite";
import Reach from "../reach/Reach";
import { ActButton } from "../room/ActButton";
import { useGame } from "../room/use-game";
import { Choice } from "../ui/Choice";
import { Pending } from "../ui/Pending";
import { Switch } from "../ui/Switch";
import { t as common } from "../wording";
import { isolated } from "../wording/catalogue";
import { useAudience } from "./context";
import { Channel } from "./controls/Channel";
import { ChatNames } from "./controls/ChatNames";
import { Delay } from "./controls/Delay";
import { NextStep } from "./controls/NextStep";
import { OverlayLinks } from "./controls/OverlayLinks";
import type { Staging } from "./staging";
import { t } from "./wording";
import "./Controls.css";

const SEATS = ["closed", "queue", "lottery"] as const;

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="controls-part">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Polls({ staging: { kinds, versus } }: { staging: Staging }) {
  const { room, settings, may, send } = useAudience();
  return (
    <>
      {versus && (
        <fieldset disabled={!may("configure")}>
          <Switch
            label={versus.name()}
            help={may("configure") ? versus.help() : t("controls.between_rounds")}
            on={versus.isOn(room.options)}
            onChange={(on) => send({ type: "configure", options: versus.options[on ? "on" : "off"] })}
          />
        </fieldset>
      )}
      {kinds.includes("quiz") && (
        <Switch
          label={t("controls.quiz")}
          help={t("controls.quiz.help")}
          on={settings.quiz}
          onChange={(quiz) => send({ type: "set_audience", quiz })}
        />
      )}
      {kinds.includes("prediction") && (
        <Switch
          label={t("controls.predictions")}
          help={t("controls.predictions.help")}
          on={settings.predictions}
          onChange={(predictions) => send({ type: "set_audience", predictions })}
        />
      )}
    </>
  );
}

function Seats() {
  const { room, settings, audience, send } = useAudience();
  const waiting = room.players.filter(({ up_next }) => up_next).map(({ name }) => isolated(name));
  const { seats } = settings;
  return (
    <>
      <Choice
        legend={t("controls.seats")}
        value={seats}
        choices={SEATS.map((value) => ({ value, label: t(`controls.seats.${value}`) }))}
        help={t(`controls.seats.${seats}.help`)}
        onChange={(chosen) => send({ type: "set_audience", seats: chosen })}
      />
      {seats !== "closed" && (
        <div class="controls-row">
          <p>{audience.queue ? t("seat.waiting", { count: audience.queue }) : t("controls.nobody")}</p>
          <ActButton action={{ type: "call_fan" }} icon="newcomer" disabled={!audience.queue}>
            {t(`controls.call.${seats}`)}
          </ActButton>
        </div>
      )}
      {seats !== "closed" && (
        <p class="aside" role="status">
          {waiting.length > 0 && t("controls.called", { names: waiting.join(", ") })}
        </p>
      )}
    </>
  );
}

function Moderators() {
  const { you } = useAudience();
  if (!you.owner) return null;
  return (
    <div class="controls-part">
      <ModeratorLink />
      {you.door?.moderators.map(({ id }, place) => {
        const name = common("entry.moderator", { number: place + 1 });
        return (
          <div key={id} class="controls-row">
            <p>{name}</p>
            <ActButton action={{ type: "kick", player: id }} label={t("controls.revoke.one", { name })}>
              {t("controls.revoke")}
            </ActButton>
          </div>
        );
      })}
    </div>
  );
}

/** The body of the host's "Audience and stream" sheet. */
export default function Controls() {
  const { room, send } = useAudience();
  const game = useGame(room.game);
  if (game === "loading") return <Pending />;
  const staging = game === "failed" ? undefined : game.audience;
  return (
    <>
      <NextStep versus={staging?.versus} />
      <Channel />
      <ChatNames />
      <Part title={t("controls.stream")}>
        <Switch
          label={common("entry.streamer")}
          help={common("entry.streamer.help")}
          on={room.streamer}
          onChange={(streamer) => send({ type: "set_door", streamer })}
        />
        <OverlayLinks />
        <Delay />
      </Part>
      <Part title={t("controls.part")}>
        {staging && <Polls staging={staging} />}
        <Seats />
      </Part>
      <Part title={t("controls.invite")}>
        <AudienceInvite />
        <div class="invite-reach">
          <Reach />
        </div>
      </Part>
      <Moderators />
    </>
  );
}
