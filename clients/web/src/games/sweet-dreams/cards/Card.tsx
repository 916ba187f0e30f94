import type { ComponentChildren } from "preact";
import { BakuFace } from "../../../art/Baku";
import type { Card } from "../../../generated/sweet-dreams";
import { labelOf, pictureOf } from "./deck";
import { Emblem } from "./Emblem";
import { Picture } from "./Picture";
import "./Card.css";

/** How many letters must fit across a card for its label to take two lines at most, with no word broken. */
const widestLine = (label: string) => Math.max(label.length * 0.6, ...label.split(/[ -]/).map((word) => word.length));

/** Every card is as wide as `--card`. */
export function CardFace({ card, example }: { card: Card; example?: boolean }) {
  const label = labelOf(card);
  return (
    <div class="card card-face" data-kind={card.kind} data-card={example ? undefined : card.id}>
      <div class="card-window">
        <Emblem kind={card.kind} />
        <Picture name={pictureOf(card.id)} />
      </div>
      <Emblem kind={card.kind} />
      <span class="card-label" style={{ "--letters": widestLine(label) }}>
        {label}
      </span>
    </div>
  );
}

/** It is given only what a back shows, so it cannot give its card away. */
export function CardBack({ kind, place }: { kind: Card["kind"]; place?: number }) {
  return (
    <div class="card card-back" data-kind={kind} aria-hidden="true">
      <Emblem kind={kind} />
      <b>{place}</b>
    </div>
  );
}

export function EaterBack() {
  return (
    <div class="card eater-back" aria-hidden="true">
      <BakuFace />
    </div>
  );
}

interface FlipProps {
  back: ComponentChildren;
  delay_s?: number;
  children: ComponentChildren;
}

/** Arrives face down, and turns over. */
export function Flip({ back, delay_s = 0, children }: FlipProps) {
  return (
    <div class="flip">
      <div style={{ animationDelay: `${delay_s}s` }}>
        {children}
        <div class="flip-back">{back}</div>
      </div>
    </div>
  );
}
