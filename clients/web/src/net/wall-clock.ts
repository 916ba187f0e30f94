/** A `Date` header counts whole seconds, and takes a moment to come. */
const TOLERANCE_MS = 5000;

let error_ms = 0;

/** Unix time by the server's clock, since this device's may be wrong. */
export const wallClock_ms = () => Date.now() - error_ms;

export function setWallClock(dateHeader: string | null): void {
  const difference_ms = Date.now() - Date.parse(dateHeader ?? "");
  if (!Number.isNaN(difference_ms)) error_ms = Math.abs(difference_ms) > TOLERANCE_MS ? difference_ms : 0;
}
