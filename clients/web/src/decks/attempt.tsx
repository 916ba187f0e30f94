import { useRef, useState } from "preact/hooks";
import { PasswordDialog } from "../home/PasswordDialog";
import type { Answer, Refusal } from "../net/api";
import { hostPassword, keepHostPassword } from "../net/credentials";
import { explain } from "../wording";

type Task = (password: string | null) => Promise<Answer<unknown>>;

/** Runs one request at a time. If the server wants its host password, draw `asking`: it asks, and tries again. */
export function useAttempt() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [waiting, setWaiting] = useState<{ again(password: string): void; problem?: string } | null>(null);

  async function run(task: Task, typed?: string): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(null);
    const { refusal } = await task(typed ?? hostPassword());
    running.current = false;
    setBusy(false);
    if (refusal && ["password_needed", "wrong_password"].includes(refusal.code)) {
      keepHostPassword(null);
      setWaiting({
        again: (password) => run(task, password),
        problem: typed === undefined ? undefined : explain(refusal),
      });
      return;
    }
    if (typed !== undefined) keepHostPassword(typed);
    setWaiting(null);
    setRefusal(refusal ?? null);
  }

  const asking = waiting && (
    <PasswordDialog
      busy={busy}
      problem={busy ? undefined : waiting.problem}
      onSubmit={waiting.again}
      onClose={() => setWaiting(null)}
    />
  );
  return { run: (task: Task) => run(task), busy, refusal, forget: () => setRefusal(null), asking };
}
