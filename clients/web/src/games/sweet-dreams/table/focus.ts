import { useEffect, useRef } from "preact/hooks";

/** Focuses a task's panel at each `step`. The control that had the focus has gone, and with it the keyboard's place. */
export function useTaskFocus(step?: unknown) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) panel.current?.focus({ preventScroll: true });
  }, [step]);
  return panel;
}
