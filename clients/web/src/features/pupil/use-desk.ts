import { useEffect, useRef, useState } from "preact/hooks";
import type { Desk } from "../../generated/course";
import { type Answer, RETRY_MS, type Refusal, willPass } from "../../platform/server/api";
import { useInterval } from "../../ui/effects";
import { becomePupil, fetchDesk, pupilCode } from "./identity";

/** The remembered pupil's desk. It stays when a later request fails, but a code that was replaced is forgotten. */
export function useDesk() {
  const code = pupilCode.value;
  const [known, setKnown] = useState<{ code: string; desk: Desk }>();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const latest = useRef(0);

  async function refresh() {
    if (!code) return;
    const mine = ++latest.current;
    const answer = await fetchDesk(code);
    if (mine !== latest.current || code !== pupilCode.peek()) return;
    setRefusal(answer.refusal ?? null);
    if (!answer.refusal) setKnown({ code, desk: answer.value });
    else if (answer.refusal.code === "unknown_pupil_code") becomePupil(null);
  }

  async function signIn(typed: string): Promise<Answer<Desk>> {
    setRefusal(null);
    const answer = await fetchDesk(typed);
    if (answer.refusal) return answer;
    setKnown({ code: typed, desk: answer.value });
    becomePupil(typed);
    return answer;
  }

  useEffect(() => void refresh(), [code]);
  useInterval(refresh, willPass(refusal) && RETRY_MS, [code, refusal]);
  return { code, desk: known?.code === code ? known.desk : null, refusal, refresh, signIn };
}
