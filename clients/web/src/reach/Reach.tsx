import { useRoom } from "../room/context";
import { t } from "../wording";

/** Says who can open the room's link. */
export default function Reach() {
  const { you, session } = useRoom();
  const reach = session.link.value?.reach;
  if (!reach) return null;
  if (!you.host || reach === "anywhere") return <p>{t(`reach.${reach}`)}</p>;
  return (
    <details>
      <summary title={t("reach.how")}>{t(`reach.${reach}`)}</summary>
      {t(`reach.${reach}.more`)}
    </details>
  );
}
