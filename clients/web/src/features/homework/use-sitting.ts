import { useEffect, useRef, useState } from "preact/hooks";
import type { Move, Sitting } from "../../generated/course";
import { RETRY_MS, type Refusal, request, willPass } from "../../platform/server/api";
import { useListener, useTimeout } from "../../ui/effects";
import { becomePupil } from "../pupil/identity";

/** A step stays this long after a press, so that the second half of a double press cannot answer the next one. */
const LEAST_MS = 300;

interface Sent {
  path: "sitting" | "move";
  body: object;
}

/** It answers no step, so the server only says which is the present one. */
const LOOK: Sent = { path: "move", body: { at: -1 } };

export type Reply = Omit<Move, "at">;

/** A sitting as the server has it. One request is under way at a time, and is sent again until it is answered. */
export function useSitting(code: string, homework: string) {
  const [sitting, setSitting] = useState<Sitting>();
  const [trouble, setTrouble] = useState<{ refusal: Refusal; sent: Sent } | null>(null);
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const presses = useRef(0);
  const retrying = willPass(trouble?.refusal);

  const post = ({ path, body }: Sent) => request<Sitting>(`api/pupil/${path}`, body, { token: code });

  async function send(sent: Sent) {
    if (running.current) return;
    running.current = true;
    presses.current++;
    setBusy(true);
    const [answer] = await Promise.all([post(sent), new Promise((done) => setTimeout(done, LEAST_MS))]);
    running.current = false;
    setBusy(false);
    setTrouble(answer.refusal ? { refusal: answer.refusal, sent } : null);
    if (!answer.refusal) setSitting(answer.value);
    else if (answer.refusal.code === "unknown_pupil_code") becomePupil(null);
  }

  /** Another tab or device may have played on. */
  async function catchUp() {
    const before = presses.current;
    const answer = await post(LOOK);
    if (!answer.refusal && before === presses.current) setSitting(answer.value);
  }

  const begin = () => send({ path: "sitting", body: { homework: sitting?.task.id ?? homework } });
  const retry = () => trouble && send(trouble.sent);

  useEffect(() => void begin(), []);
  useTimeout(retry, retrying && RETRY_MS, [trouble]);
  useListener(["focus", "online"], () => (retrying ? retry() : sitting && !running.current && catchUp()));

  return {
    sitting,
    busy: busy || retrying,
    retrying,
    offline: trouble?.refusal.code === "unreachable",
    refusal: retrying ? null : trouble?.refusal,
    begin,
    reply: (reply: Reply = {}) => retrying || send({ path: "move", body: { ...reply, at: sitting?.at } }),
  };
}
