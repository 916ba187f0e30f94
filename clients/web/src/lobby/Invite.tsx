import { useState } from "preact/hooks";
import { qrUrl } from "../net/api";
import { useRoom } from "../room/context";
import { lazy } from "../ui/lazy";
import { t } from "../wording";
import { LinkField } from "./LinkField";
import "./Invite.css";

const Reach = lazy(() => import("../reach/Reach"));

export function Invite() {
  const { room, session } = useRoom();
  const [copied, setCopied] = useState<boolean | null>(null);
  const link = session.link.value;
  if (!link) return null;
  const { code, url } = link;
  const address = url.replace(/^https?:\/\/|\/[^/]*$/g, "");

  return (
    <div class="invite">
      <img class="invite-qr" src={qrUrl(code)} alt={t("invite.qr")} />
      <div class="invite-words">
        <p>{t("invite.visit", { address })}</p>
        <p
          class="invite-code"
          role="img"
          aria-label={t("invite.code", { letters: [...code].join(" ") })}
          data-code={code}
        >
          {[...code].map((letter, place) => (
            <span key={place}>{letter}</span>
          ))}
        </p>
      </div>
      {!session.isScreen && <LinkField url={url} label={t("invite.link")} onCopy={setCopied} />}
      <div class="invite-reach">
        <p role="status">{copied !== null && t(copied ? "invite.copied" : "invite.copy.failed")}</p>
        {room.locked && <p class="problem">{t("invite.locked")}</p>}
        {room.waiting_room && !room.locked && <p>{t("invite.knock")}</p>}
        <Reach />
      </div>
    </div>
  );
}
