import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../browser/clipboard";
import { Button } from "../ui/Button";
import { t } from "../wording";

export function LinkField({ url, label, onCopy }: { url: string; label: string; onCopy(copied: boolean): void }) {
  const field = useRef<HTMLInputElement>(null);
  const [copiedUrl, setCopiedUrl] = useState<string | null>(null);

  async function copy() {
    const copied = field.current !== null && (await copyFrom(field.current));
    setCopiedUrl(copied ? url : null);
    onCopy(copied);
  }

  return (
    <div class="invite-link">
      <input ref={field} readOnly value={url} aria-label={label} onFocus={() => field.current?.select()} />
      <Button icon={copiedUrl === url ? "check" : "link"} onClick={copy}>
        {t("invite.copy")}
      </Button>
    </div>
  );
}
