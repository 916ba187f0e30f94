import { screenUrl } from "../../browser/address";
import { Icon } from "../../ui/Icon";
import { useHall } from "../context";
import { t } from "../wording";

/** Opens a window, since a tab cannot be dragged to the projector as easily. If that is blocked, it is a link. */
export function ProjectorLink() {
  const { room, session } = useHall();
  const url = screenUrl(room.streamer ? room.audience_code : session.code);
  const pop = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (open(url, `screen-${room.audience_code}`, "popup,width=1280,height=720")) event.preventDefault();
  };
  return (
    <a class="button soft" href={url} target="_blank" rel="noopener" onClick={pop}>
      <Icon name="screen" />
      {t("projector.open")}
    </a>
  );
}
