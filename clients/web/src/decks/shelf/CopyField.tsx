import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../../browser/clipboard";
import { Button } from "../../ui/Button";
import { t } from "../wording";

export function CopyField({ url, label }: { url: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async () => setCopied(field.current !== null && (await copyFrom(field.current)));
  return (
    <div class="deck-link">
      <input
        ref={field}
        class="deck-field"
        readOnly
        value={url}
        aria-label={label}
        onFocus={() => field.current?.select()}
      />
      <Button icon={copied ? "check" : "link"} onClick={copy}>
        {t("link.copy")}
      </Button>
      <p class={copied === false ? "aside" : "unseen"} role="status">
        {copied !== null && t(copied ? "link.copied" : "link.by_hand")}
      </p>
    </div>
  );
}
