import { useTable } from "../context";
import { t } from "../wording";
import { MoveButton } from "./MoveButton";

/** The challenge, if it is on offer. On a shared device it says whose it would be. */
export function Wake({ small }: { small?: boolean }) {
  const { offers, sharers, actorOf, nameAt } = useTable();
  const [challenge] = offers("challenge");
  if (!challenge) return null;
  return (
    <MoveButton action={challenge} tone="rose" large={!small} icon="bell">
      {sharers.length > 1 && !small ? t("pass.wake", { name: nameAt(actorOf("challenge").seat) }) : t("turn.challenge")}
    </MoveButton>
  );
}
