import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { route } from "../browser/address";
import { type Refusal, request } from "../net/api";
import { explain } from "../wording";
import "./Standby.css";

const RETRY_MS = 5000;
/** Each try at a wrong code counts against the streamer's own address. */
const WRONG_CODE_RETRY_MS = 60_000;
const WRONG_CODE = ["unknown_room", "room_closed", "code_changed", "too_many_guesses"];

effect(() => {
  document.documentElement.classList.toggle("overlaid", route.value.overlay !== null);
});

/** A reload that fails leaves the browser's own error page, which never tries again. */
async function reloadOnceServed(): Promise<void> {
  if (!(await request("api/server")).refusal) location.reload();
}

/** An overlay that is not in its room. Nobody can click it, so it keeps trying: by default, with a reload. */
export function Standby({ refusal, onRetry = reloadOnceServed }: { refusal?: Refusal; onRetry?(): void }) {
  useEffect(() => {
    const timer = setInterval(onRetry, WRONG_CODE.includes(refusal?.code ?? "") ? WRONG_CODE_RETRY_MS : RETRY_MS);
    return () => clearInterval(timer);
  }, [refusal]);
  return refusal ? <p class="standby">{explain(refusal)}</p> : null;
}
