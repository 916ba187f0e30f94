import { useAttempt } from "../../platform/server/attempt";
import { useRoom } from "./context";

/** Said in the sheet, which covers the page's own banner. */
const NOT_YET = { code: "not_yet", message: "" };

/** For a sheet that closes once the server says yes, and stays, with what was typed and why, if it says no. */
export function useRequest<Action extends { type: string }>(onDone: () => void) {
  const { session } = useRoom();
  const { run, busy, refusal } = useAttempt();
  const act = (action: Action) => session.act(action).then((refusal) => (refusal ? { refusal } : { value: null }));
  const ask = async (action: Action) =>
    !session.outbox.holds(action) &&
    run(
      () => act(action),
      () => onDone(),
    );
  return { ask, busy, refusal: busy && session.connection.value === "reconnecting" ? NOT_YET : refusal };
}
