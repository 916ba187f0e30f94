import { readingAloud } from "../browser/preferences";
import { canSpeak, readAloud } from "../browser/speech";
import { CalmSwitch } from "../ui/CalmSwitch";
import { Switch } from "../ui/Switch";
import { t } from "../wording";
import { language } from "../wording/language";

function setReadingAloud(on: boolean): void {
  readingAloud.value = on;
  // An iPhone speaks only once it has done so from a tap.
  readAloud({ text: t("menu.aloud"), language: language.value });
}

/** The switches that hold for this device alone. */
export function Comforts() {
  return (
    <div class="comforts">
      {canSpeak.value && <Switch label={t("menu.aloud")} on={readingAloud.value} onChange={setReadingAloud} />}
      <CalmSwitch />
    </div>
  );
}
