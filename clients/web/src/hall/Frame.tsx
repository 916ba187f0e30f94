import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../games/game";
import { Knocks } from "../host/Knocks";
import { Reconnecting } from "../room/Interruptions";
import { openSheet, Sheets } from "../room/Sheets";
import { TopBar } from "../room/TopBar";
import { lazy } from "../ui/lazy";
import "./Frame.css";

const TunnelWatch = lazy(() => import("../reach/TunnelWatch"));

interface Props {
  game: Game;
  /** For the middle of the top bar. */
  top?: ComponentChildren;
  children: ComponentChildren;
}

/** What surrounds every page of a hall. */
export function Frame({ game, top, children }: Props) {
  useLayoutEffect(() => () => openSheet(null), []);
  return (
    <div class="hall">
      <header class="hall-top">
        <TopBar title={game.title()}>{top}</TopBar>
        <TunnelWatch />
        <Knocks />
      </header>
      {children}
      <Reconnecting />
      <Sheets game={game} />
    </div>
  );
}
