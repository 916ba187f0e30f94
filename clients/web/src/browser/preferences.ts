import { effect, signal } from "@preact/signals";
import { onDevice } from "./storage";

function remembered<T>(key: string, otherwise: T) {
  const preference = signal(onDevice.get<T>(key) ?? otherwise);
  let first = true;
  preference.subscribe((value) => {
    if (!first) onDevice.set(key, value);
    first = false;
  });
  return preference;
}

export interface Profile {
  name: string;
  avatar: number;
}

export const profile = remembered<Profile | null>("profile", null);
export const muted = remembered("muted", false);
export const calm = remembered("calm", matchMedia("(prefers-reduced-motion: reduce)").matches);

effect(() => {
  document.documentElement.classList.toggle("calm", calm.value);
});
