let error_ms = 0;

/** Unix time by the server's clock, since this device's may be wrong. */
export const wallClock_ms = () => Date.now() - error_ms;

export function setWallClock(unix_ms: number): void {
  error_ms = Date.now() - unix_ms;
}
