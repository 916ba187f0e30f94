import { type Signal, signal } from "@preact/signals";
import "./Messages.css";

interface Message {
  id: number;
  text: string;
}

const toasts = signal<Message[]>([]);
const announcements = signal<Message[]>([]);
let count = 0;

function post(list: Signal<Message[]>, text: string, lifetime_ms: number): void {
  const message = { id: count++, text };
  list.value = [...list.peek().filter((other) => other.text !== text), message];
  setTimeout(() => {
    list.value = list.peek().filter((other) => other !== message);
  }, lifetime_ms);
}

export const toast = (text: string) => post(toasts, text, 4000);

/** Says something to screen readers once. It then leaves the page, or a card could be read again when face down. */
export const announce = (text: string) => post(announcements, text, 1000);

export function Messages() {
  const lines = (list: Signal<Message[]>) => list.value.map(({ id, text }) => <p key={id}>{text}</p>);
  return (
    <>
      <div class="toasts" aria-live="polite">
        {lines(toasts)}
      </div>
      <div class="unseen" aria-live="polite">
        {lines(announcements)}
      </div>
    </>
  );
}
