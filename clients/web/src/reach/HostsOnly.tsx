import { t } from "./wording";
import "./HostsOnly.css";

/** For someone who would host on a shared server without its private link. */
export default function HostsOnly() {
  return <p class="hosts-only">{t("guest.help")}</p>;
}
