import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HallAction } from "../../generated/hall";
import { Button } from "../../ui/Button";
import { ignoreComposingEnter } from "../../ui/composition";
import { explain } from "../../wording";
import { useHall } from "../context";

interface Props {
  label: string;
  initial?: string;
  maxLength: number;
  required?: boolean;
  /** What the button says. */
  go: string;
  action(text: string): HallAction;
  onDone(): void;
}

/** Sends one line of text. It stays, with what was typed, if the server says no. */
export function LineForm({ label, initial = "", go, action, onDone, ...limits }: Props) {
  const { session } = useHall();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initial);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  useLayoutEffect(() => field.current?.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const refusal = await session.act(action(text.trim()));
    setBusy(false);
    if (refusal) setProblem(explain(refusal));
    else onDone();
  }

  return (
    <form class="dialog-form" onSubmit={submit}>
      <input
        {...limits}
        ref={field}
        class="field"
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        value={text}
        onKeyDown={ignoreComposingEnter}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button submit tone="gold" large busy={busy}>
        {go}
      </Button>
    </form>
  );
}
