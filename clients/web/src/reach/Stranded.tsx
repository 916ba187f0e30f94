import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";
import { LineField } from "../ui/LineField";
import { t } from "./wording";

/** Most drops mend themselves sooner. */
const OFFER_AFTER_MS = 6000;

/** The origin of a pasted link, if it is another tunnel's, beside this one. The token goes nowhere else. */
function siblingOrigin(pasted: string): string | null {
  const [, name, domain] = /(?:^|[\s/])([a-z0-9-]+)(\.[a-z0-9.:-]+)(?:[/\s]|$)/.exec(pasted.toLowerCase()) ?? [];
  return domain === location.host.replace(/^[^.]*/, "") ? `${location.protocol}//${name}${domain}` : null;
}

/** A browser keeps a token for one address only, so a player who just opened the new link would be a stranger. */
export function Stranded() {
  const { session } = useRoom();
  const cutOff = session.connection.value === "reconnecting";
  const [offered, setOffered] = useState(false);
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState<"stranded.other" | "stranded.same" | null>(null);

  useEffect(() => {
    if (!cutOff) return setOffered(false);
    const timer = setTimeout(() => setOffered(true), OFFER_AFTER_MS);
    return () => clearTimeout(timer);
  }, [cutOff]);

  function move(event: Event) {
    event.preventDefault();
    const origin = siblingOrigin(pasted);
    if (!origin || origin === location.origin) return setProblem(origin ? "stranded.same" : "stranded.other");
    location.assign(`${origin}/${session.code}#${new URLSearchParams({ seat: session.token ?? "" })}`);
  }

  if (!offered) return null;
  return (
    <form class="tunnel" data-stranded onSubmit={move}>
      <p role="alert">
        <strong>{t("stranded.title")}</strong> {t("stranded.help")}
      </p>
      <LineField
        label={t("moved.link")}
        inputMode="url"
        autocapitalize="none"
        spellcheck={false}
        value={pasted}
        onChange={(text) => {
          setPasted(text);
          setProblem(null);
        }}
      />
      <Button submit>{t("stranded.go")}</Button>
      {problem && <p role="alert">{t(problem)}</p>}
    </form>
  );
}
