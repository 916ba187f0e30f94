import type { Page } from "../../../generated/room";
import type { Story } from "../../../generated/sweet-dreams";
import { language } from "../../../wording/language";
import { t } from "./wording";

/** As this device's country writes it, if it speaks the page's language. */
export function dateOf({ at_ms }: Page): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  return new Date(at_ms).toLocaleDateString(locale, { dateStyle: "long" });
}

export function recordOf({ record, new_record }: Story): string | null {
  if (new_record) return t("page.new_record");
  return record ? t("page.record", { record }) : null;
}
