import { onDevice } from "../browser/storage";
import { randomId } from "./random";

export const tokenFor = (code: string) => onDevice.get<string>(`token.${code}`);

/** The room that this device was last in, for "Return to your game". */
export const lastRoom = () => onDevice.get<string>("last-room");

export function keepToken(code: string, token: string): void {
  onDevice.set(`token.${code}`, token);
  onDevice.set("last-room", code);
}

/** Kept before it is sent, so that a hello repeated after a lost welcome, or a reload, is the same player. */
export function secretFor(code: string): string {
  const secret = onDevice.get<string>(`secret.${code}`) ?? randomId(16);
  onDevice.set(`secret.${code}`, secret);
  return secret;
}

export function forgetRoom(code: string): void {
  onDevice.set(`token.${code}`, null);
  onDevice.set(`secret.${code}`, null);
  if (lastRoom() === code) onDevice.set("last-room", null);
}
