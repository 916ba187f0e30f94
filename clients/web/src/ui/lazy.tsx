import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { loadWording } from "../wording/language";

interface Stopgaps {
  loading?: ComponentChildren;
  failed?: ComponentChildren;
}

/** A component whose code and wording are fetched when it is first drawn. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  stopgaps: Stopgaps = {},
) {
  const fetched = signal<ComponentType<Props> | "loading" | "failed">("loading");

  async function fetchOnce() {
    if (typeof fetched.peek() !== "string") return;
    const module = await load().catch(() => undefined);
    await loadWording();
    fetched.value = module?.default ?? "failed";
  }

  return function Lazy(props: Props) {
    useEffect(() => void fetchOnce(), []);
    const Fetched = fetched.value;
    return typeof Fetched === "string" ? stopgaps[Fetched] : <Fetched {...props} />;
  };
}
