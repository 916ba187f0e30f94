import { useEffect, useLayoutEffect } from "preact/hooks";
import { Standby } from "../features/audience/Standby";
import { WaitingRoom } from "../features/door/WaitingRoom";
import { Room } from "../features/frame/Room";
import { useFirstSteps } from "../features/home/first-steps";
import { useRememberRoom } from "../features/home/own-rooms";
import { useRoom } from "../features/room/context";
import { route } from "../platform/browser/address";
import { useWakeLock } from "../platform/browser/wake-lock";
import { t } from "../platform/wording";
import { Loading, lazy, lazyPage } from "../ui/lazy";
import { toast } from "../ui/Messages";

const Hall = lazyPage(() => import("../features/hall/Hall"));
const TableBanner = lazy(() => import("../features/hall/TableBanner"));
const Overlay = lazy(() => import("../features/audience/Overlay"), { failed: <Standby /> });

/** The page for whoever the server has let in. */
export function Inside() {
  const { room, you, session } = useRoom();
  const { overlay } = route.value;
  const settingUp = useFirstSteps();
  useRememberRoom();
  useWakeLock(room.stage !== "lobby" && room.ending !== "finale");

  useLayoutEffect(() => {
    document.documentElement.classList.toggle("projected", session.isScreen && overlay === null);
    return () => document.documentElement.classList.remove("projected");
  }, [session, overlay]);

  useEffect(() => {
    if (session.restores.value) toast(t("status.restored"));
  }, [session.restores.value]);

  if (settingUp) return <Loading />;
  if (you.knocking) return <WaitingRoom />;
  if (overlay !== null) return <Overlay corner={overlay} />;
  return room.hall ? <Hall /> : <Room key={room.table?.number} banner={room.table && <TableBanner />} />;
}
