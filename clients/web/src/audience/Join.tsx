import { qrUrl } from "../net/api";
import { t as common } from "../wording";
import { useAudience } from "./context";
import { t } from "./wording";
import "./Join.css";

/** How a viewer joins in. It names only the audience's code, whichever code the overlay came by. */
export function Join() {
  const { room, session } = useAudience();
  const link = session.link.value;
  // Leaving while the server is away also means that a QR code which failed to load is asked for again.
  if (!link || session.connection.value !== "live") return null;
  return (
    <section class="join">
      <img src={qrUrl(room.audience_code)} alt={common("invite.qr")} />
      <div>
        <h3>{t("overlay.join")}</h3>
        <p>{link.url.replace(/^https?:\/\/|\/[^/]*$/g, "")}</p>
        <strong data-code={room.audience_code}>{room.audience_code}</strong>
      </div>
    </section>
  );
}
