import { useState } from "preact/hooks";
import { CODE_LENGTH, goTo, tidyCode } from "../browser/address";
import { findRoom } from "../net/api";
import { Button } from "../ui/Button";
import { ignoreComposingEnter } from "../ui/composition";
import { explain, t } from "../wording";

const bringIntoView = (line: HTMLElement | null) => line?.scrollIntoView({ block: "nearest" });

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function join(event: Event) {
    event.preventDefault();
    // People paste the whole link, too.
    const code = tidyCode(typed.replace(/^.*\/|\?.*$/g, ""));
    if (code.length !== CODE_LENGTH) return setProblem(t("home.code.short", { length: CODE_LENGTH }));
    setBusy(true);
    const { refusal } = await findRoom(code);
    setBusy(false);
    if (refusal) setProblem(explain(refusal));
    else goTo(code);
  }

  return (
    <form class="home-code" onSubmit={join}>
      <input
        class="field"
        type="text"
        aria-label={t("home.code")}
        placeholder={t("home.code.placeholder")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        value={typed}
        onKeyDown={ignoreComposingEnter}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setProblem("");
        }}
      />
      <Button submit large busy={busy}>
        {t("home.join")}
      </Button>
      {problem && (
        <p class="problem" role="alert" ref={bringIntoView}>
          {problem}
        </p>
      )}
    </form>
  );
}
