import type { Refusal } from "../net/api";
import { catalogue } from "./catalogue";
import english from "./en";

export const t = catalogue(english, import.meta.glob("./translations/*.ts"));

type RefusalKey = Extract<keyof typeof english, `refusal.${string}`>;

/** A refusal in the page's language, with the server's own words if the catalogue has none for it. */
export function explain({ code, message }: Refusal): string {
  const key = `refusal.${code}`;
  return key in english ? t(key as RefusalKey) : t("app.refused", { message });
}
