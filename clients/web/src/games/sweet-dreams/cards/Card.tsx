import type { ComponentChildren } from "preact";
import { BakuFace } from "../../../art/Baku";
import type { Card } from "../../../generated/sweet-dreams";
import { labelOf, pictureOf } from "./deck";
import { Emblem } from "./Emblem";
import { Label } from "./Label";
import { Picture } from "./Picture";
import "./Card.css";

/** Every card is as wide as `--card`. */
export function CardFace({ card, example }: { card: Card; example?: boolean }) {
  return (
    <div class="card card-face" data-kind={card.kind} data-card={example ? undefined : card.id}>
      <div class="card-window">
        <Emblem kind={card.kind} />
        <Picture name={pictureOf(card.id)} />
      </div>
      <Emblem kind={card.kind} />
      <Label text={labelOf(card)} largest={0.175} />
    </div>
  );
}

/** It is given only what a back shows, so it cannot give its card away. */
export function CardBack({ kind, place }: { kind: Card["kind"]; place?: number }) {
  return (
    <div class="card card-back" data-kind={kind} aria-hidden="true">
      <Emblem kind={kind} />
      {place && <b>{place}</b>}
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
