import { useEffect, useRef, useState } from "preact/hooks";
import type { Ticket } from "../generated/room";
import { LinkField } from "../lobby/LinkField";
import { type Answer, issueTicket } from "../net/api";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Messages";
import { explain, t } from "../wording";
import "./TicketSheet.css";

/** A link that hands a player's seat to another browser. It closes when an away player is back. */
export function TicketSheet({ player: id, onClose }: { player: string; onClose(): void }) {
  const { room, session } = useRoom();
  const [answer, setAnswer] = useState<Answer<Ticket> | null>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const player = room.players.find((each) => each.id === id);
  const wasAway = useRef(false);

  async function issue() {
    setAnswer(null);
    setAnswer(await issueTicket(session.code, id, session.token));
  }

  useEffect(() => void issue(), []);
  useEffect(() => {
    const back = wasAway.current && player?.present;
    if (back) toast(t("ticket.back", { name: player.name }));
    if (back || !player) onClose();
    wasAway.current = !player?.present;
  }, [player?.present]);

  if (!player) return null;
  const { name } = player;
  const shared = player.device !== null || room.players.some(({ device }) => device === id);
  const ticket = answer && !answer.refusal && answer.value;
  return (
    <Dialog title={t("ticket.title", { name })} onClose={onClose}>
      <p>
        {t("ticket.help", { name })} {shared && t("ticket.shared")}
      </p>
      {answer?.refusal ? (
        <>
          <p class="problem" role="alert">
            {explain(answer.refusal)}
          </p>
          <Button onClick={issue}>{t("app.retry")}</Button>
        </>
      ) : (
        <div class="ticket-qr">
          {ticket && <img src={`data:image/svg+xml,${encodeURIComponent(ticket.qr_svg)}`} alt={t("ticket.qr")} />}
        </div>
      )}
      {ticket && (
        <>
          <LinkField url={ticket.url} label={t("ticket.link")} onCopy={setCopied} />
          <p class="invite-reach ticket-life" role="status">
            {copied !== null && t(copied ? "invite.copied" : "invite.copy.failed")}{" "}
            {t("ticket.life", { count: Math.floor(ticket.good_for_seconds / 60) })}
          </p>
        </>
      )}
    </Dialog>
  );
}
