import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HallAction } from "../../generated/hall";
import type { RoomAction } from "../../generated/room";
import { Button } from "../../ui/controls/Button";
import { submitting } from "../../ui/controls/forms";
import { LineField } from "../../ui/controls/LineField";
import { Refused } from "../../ui/Problem";
import { useRequest } from "../room/use-request";

interface Props extends Omit<ComponentProps<typeof LineField>, "value" | "onChange"> {
  initial?: string;
  /** What the button says. */
  go: string;
  action(text: string): RoomAction | HallAction;
  /** A second button, which leaves the text to the server. */
  random?: { label: string; action: RoomAction };
  onDone(): void;
}

/** Sends one line of text. It stays, with what was typed, if the server says no. */
export function LineForm({ initial = "", go, action, random, onDone, ...field }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState(initial);
  const { ask, busy, refusal } = useRequest(onDone);

  // It may be drawn after its dialog has looked for a field to focus.
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);

  return (
    <form ref={form} class="stack" onSubmit={submitting(() => ask(action(text.trim())))}>
      <LineField {...field} readOnly={busy} value={text} onChange={setText} />
      <Refused refusal={refusal} />
      <Button submit tone="gold" large busy={busy}>
        {go}
      </Button>
      {random && (
        <Button icon="shuffle" busy={busy} onClick={() => ask(random.action)}>
          {random.label}
        </Button>
      )}
    </form>
  );
}
