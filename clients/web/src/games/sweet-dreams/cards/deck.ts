import artUrl from "virtual:card-art";
import { signal } from "@preact/signals";
import type { Catalogue, Term, View } from "../../../generated/sweet-dreams";
import { request } from "../../../net/api";
import { language } from "../../../wording/catalogue";
import { pictureOfWord } from "../twists/twists";

const RETRY_MS = 2000;

const art = signal<Record<string, string> | null>(null);
const catalogue = signal<Catalogue | null>(null);
/** Null where each player may read the cards in their own language. */
const tableLanguage = signal<string | null>(null);
let wanted: string | null = null;

/** With no time limit, as it is large and some connections are slow. */
const fetchArt = (): Promise<Record<string, string> | null> =>
  fetch(artUrl)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

async function fetchDeck(hash: string): Promise<void> {
  const [answer, pictures] = await Promise.all([request<Catalogue>(`api/decks/${hash}`), art.peek() ?? fetchArt()]);
  if (hash !== wanted) return;
  if (pictures) art.value = pictures;
  if (!answer.refusal) catalogue.value = answer.value;
  if (!pictures || answer.refusal) setTimeout(() => fetchDeck(hash), RETRY_MS * (1 + Math.random()));
}

/** Fetches a deck's labels and every picture at once. Until they come, cards show the label they were sent with. */
export function loadDeck({ deck: hash, telling, language }: View): void {
  tableLanguage.value = telling === "tapped" ? null : language;
  if (!hash || hash === wanted) return;
  wanted = hash;
  void fetchDeck(hash);
}

export const cardLanguage = () => tableLanguage.value ?? language.value;

export const deckLanguages = () => Object.keys(catalogue.value?.languages ?? {});

export const labelOf = ({ id, label }: Pick<Term, "id" | "label">): string =>
  catalogue.value?.languages[cardLanguage()]?.labels[id] ?? label;

export const pictureOf = (cardId: string): string | undefined => catalogue.value?.pictures[cardId];

export const pictureOfTerm = ({ id, kind }: Term) =>
  kind === "word" ? pictureOfWord(id) : pictureOf(id.replace(/^sound:/, ""));

export function pictureUrl(picture: string | undefined): string | undefined {
  const svg = picture && art.value?.[picture];
  return svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : undefined;
}
