import { useState } from "preact/hooks";
import { goTo } from "../browser/address";
import { GAMES } from "../games";
import { createRoom } from "../net/api";
import { hostPassword, keepHostPassword, keepToken } from "../net/credentials";
import { askFor } from "../room/errands";
import { explain } from "../wording";
import { language } from "../wording/language";
import { freshOptions, keepOccasion, type Occasion, usualOptions } from "./occasions";

const PASSWORD_REFUSALS = ["password_needed", "wrong_password"];
const OPTION_REFUSALS = ["bad_option", "unknown_deck"];

export interface Wish {
  game: string;
  /** A `trial` starts at once, against bots. */
  occasion: Occasion | "trial";
  standing?: boolean;
  deck?: Record<string, string> | null;
}

async function create({ game, occasion, standing, deck }: Wish, password: string | null) {
  const ask = (options?: object) =>
    createRoom(occasion === "class" ? "halls" : "rooms", {
      game,
      options: { ...options, ...(GAMES[game]?.decks && deck) },
      password,
      standing,
    });
  if (occasion === "trial") return ask(GAMES[game]?.options?.(language.value));
  const [usual, fresh] = [usualOptions(game, occasion), freshOptions(game, occasion)];
  const answer = await ask(usual);
  // Last time's deck may have expired, or not suit the other choices.
  const outdated = OPTION_REFUSALS.includes(answer.refusal?.code ?? "");
  return outdated && JSON.stringify(usual) !== JSON.stringify(fresh) ? ask(fresh) : answer;
}

/** Makes a room and goes there, by way of the server's password if it has one. */
export function useOpening() {
  const [opening, setOpening] = useState<Wish | null>(null);
  const [asking, setAsking] = useState<{ wish: Wish; problem?: string } | null>(null);
  const [problem, setProblem] = useState("");

  async function open(wish: Wish, typed?: string) {
    if (opening) return;
    setOpening(wish);
    const password = typed ?? hostPassword();
    const answer = await create(wish, password);
    setOpening(null);
    if (answer.refusal) {
      const wanted = PASSWORD_REFUSALS.includes(answer.refusal.code);
      if (wanted) keepHostPassword(null);
      if (typed !== undefined) setAsking((shown) => shown && { ...shown, problem: explain(answer.refusal) });
      else if (wanted) setAsking({ wish });
      else setProblem(explain(answer.refusal));
      return;
    }
    const { code, host_token } = answer.value;
    const { occasion, standing } = wish;
    keepHostPassword(password);
    keepToken(code, host_token);
    if (occasion !== "trial") keepOccasion(occasion);
    askFor({ code, trial: occasion === "trial", streamer: occasion === "stream", invitation: standing });
    goTo(code);
  }

  return { open, opening, problem, asking, stopAsking: () => setAsking(null) };
}
