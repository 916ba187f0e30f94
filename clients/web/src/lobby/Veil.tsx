import type { ComponentChildren } from "preact";
import { useHold } from "../ui/hold";
import { Icon } from "../ui/Icon";
import "./Veil.css";

/** For what must not slip onto a stream: its children are in the page only while it is held down. */
export function Veil({ label, children }: { label: string; children: ComponentChildren }) {
  const [held, handlers] = useHold();
  return (
    <div class="veil" data-held={held || undefined}>
      <div aria-live="polite">{held && children}</div>
      <button type="button" {...handlers}>
        <Icon name="eye" />
        {label}
      </button>
    </div>
  );
}
