import { batch, computed, signal } from "@preact/signals";
import type { Preview } from "../../../generated/decks";
import { type Answer, RETRY_MS, type Refusal, willPass } from "../../../platform/server/api";
import { type Corrections, checkDraft, fetchDraft, readList, type Source } from "../api";
import { saveDeck } from "../shelf/saved-decks";
import {
  type Contents,
  draftOf,
  faultOf,
  isOfFile,
  NOTHING,
  type Note,
  notesOf,
  type Row,
  rowsOf,
  validRows,
  withList,
} from "./contents";
import { keepDraft, keptDraft, newDraftId, originalOf } from "./drafts";

const SETTLE_MS = 500;
const UNDO_DEPTH = 50;

/** What the server last said of the draft. */
interface Findings {
  notes: Note[];
  /** By key: those that cards earned by their words. */
  pictures: Map<number, string>;
  /** Null until it has said. */
  wordForms: boolean | null;
  defaultWords: Record<string, string>;
  /** The Dream-eater's words that nobody has given in the deck's language. */
  missingWords: string[];
  /** By key: the names that count as each card in a written story. */
  accepted: Map<number, string[]>;
}

const NO_FINDINGS: Findings = {
  notes: [],
  pictures: new Map(),
  wordForms: null,
  defaultWords: {},
  missingWords: [],
  accepted: new Map(),
};

/** A deck being edited. Every change can be undone, is kept in the browser, and is checked by the server. */
export class DeckEdit {
  readonly contents = signal(NOTHING);
  readonly findings = signal(NO_FINDINGS);
  readonly players = signal(0);
  readonly past = signal<Contents[]>([]);
  /** Why the last check failed. */
  readonly trouble = signal<Refusal | null>(null);

  readonly rowByKey = computed(() => new Map(this.contents.value.rows.map((row) => [row.key, row])));
  readonly faults = computed(() =>
    this.contents.value.rows.flatMap((row): Note[] => {
      const code = faultOf(row);
      return code ? [{ code, keys: [row.key] }] : [];
    }),
  );
  readonly notes = computed(() => {
    const holds = ({ code, keys }: Note) => {
      const rows = keys.map((key) => this.rowByKey.value.get(key));
      return code === "unknown_kind" && rows.length ? rows.some((row) => row && !row.kind) : rows.every(Boolean);
    };
    return [...this.faults.value, ...this.contents.value.fileNotes, ...this.findings.value.notes].filter(holds);
  });
  readonly notesByKey = computed(() => {
    const found = new Map<number, Note[]>();
    for (const note of this.notes.value) for (const key of note.keys) found.set(key, [...(found.get(key) ?? []), note]);
    return found;
  });

  private lastField: string | undefined;
  private unkept = false;
  private checking = false;
  private open = false;
  private timer = 0;

  private constructor(
    readonly id: string,
    contents: Contents,
    players: number,
    /** What it was read from. A reload forgets it. */
    readonly source?: Source,
  ) {
    this.contents.value = contents;
    this.players.value = players;
  }

  static blank(players: number): DeckEdit {
    return new DeckEdit(newDraftId(), { ...NOTHING, rows: rowsOf([{ label: "" }]) }, players);
  }

  static from(preview: Preview, source: Source, players: number): DeckEdit {
    const work = new DeckEdit(newDraftId(), withList(NOTHING, preview), players, source);
    work.learn(preview, work.contents.peek().rows);
    keepDraft(work.id, work.contents.peek());
    return work;
  }

  /** The draft that this browser keeps under `id`, or else the saved deck of that hash. */
  static async resume(id: string, players: number): Promise<Answer<DeckEdit>> {
    const kept = keptDraft(id);
    if (kept) return { value: new DeckEdit(id, kept, players) };
    const answer = await fetchDraft(id);
    if (answer.refusal) return answer;
    const work = new DeckEdit(id, withList(NOTHING, answer.value), players);
    work.learn(answer.value, work.contents.peek().rows);
    return { value: work };
  }

  /** Call it when the draft is shown, and what it returns when it no longer is. */
  attend(): () => void {
    const keep = () => this.keep();
    this.open = true;
    if (!this.source) void this.check();
    for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, keep);
    return () => {
      for (const leaving of ["pagehide", "visibilitychange"]) removeEventListener(leaving, keep);
      this.open = false;
      clearTimeout(this.timer);
      this.keep();
    };
  }

  /** Changes that follow each other in one `field` are undone together. */
  change(changes: Partial<Contents>, field?: string): void {
    batch(() => {
      if (!field || field !== this.lastField)
        this.past.value = [...this.past.peek().slice(1 - UNDO_DEPTH), this.contents.peek()];
      this.become({ ...this.contents.peek(), ...changes }, field);
    });
  }

  changeRows(keys: Iterable<number>, change: (row: Row) => Row | null, field?: string): void {
    const chosen = new Set(keys);
    const rows = this.contents.peek().rows.flatMap((row) => (chosen.has(row.key) ? (change(row) ?? []) : row));
    this.change({ rows }, field);
  }

  /** Gives the new row's key. */
  add(label = "", changes: Partial<Contents> = {}): number {
    const { rows } = this.contents.peek();
    const added = rowsOf([{ label }], rows);
    this.change({ rows: [...rows, ...added], ...changes });
    return added[0]?.key ?? 0;
  }

  undo(): void {
    const before = this.past.peek().at(-1);
    if (!before) return;
    batch(() => {
      this.past.value = this.past.peek().slice(0, -1);
      this.become(before);
    });
  }

  setPlayers(players: number): void {
    this.players.value = players;
    void this.check();
  }

  /** Reads the same list again, with a guess corrected. */
  async reread(correction: Corrections): Promise<Answer<Preview>> {
    const corrections = { ...this.contents.peek().corrections, ...correction };
    const source = { bytes: new Blob(), ...this.source, ...corrections };
    const answer = await readList(source, this.players.peek(), this.contents.peek().language);
    if (answer.refusal) return answer;

    const { title, language, words, accents } = this.contents.peek();
    // What was read in the wrong encoding is all garbled, the title too.
    const kept = correction.encoding ? { language } : { title, language, words };
    batch(() => {
      this.change({ ...withList({ ...NOTHING, ...kept, accents }, answer.value), corrections });
      this.learn(answer.value, this.contents.peek().rows);
    });
    return answer;
  }

  /** Adds built-in cards in `language` until the table has enough. Gives how many. */
  async fillUp(language: string | null): Promise<Answer<number>> {
    const draft = { ...draftOf(this.contents.peek()), language };
    const answer = await checkDraft({ draft, players: this.players.peek(), fill_from: "grand" });
    if (answer.refusal) return answer;
    const { rows } = this.contents.peek();
    const added = rowsOf(answer.value.draft.cards.slice(draft.cards.length), rows);
    if (added.length) this.change({ rows: [...rows, ...added] });
    await this.check();
    return { value: added.length };
  }

  /** Gives the deck's hash. The draft is forgotten only when the server has all of it. */
  async save(): Promise<Answer<string>> {
    const contents = this.contents.peek();
    if (this.faults.peek().length) return { refusal: { code: "unfinished_cards", message: "" } };
    this.keep();
    const answer = await saveDeck(draftOf(contents), originalOf(this.id));
    if (!answer.refusal && contents === this.contents.peek()) this.discard();
    return answer;
  }

  discard(): void {
    this.unkept = false;
    keepDraft(this.id, null);
  }

  private become(contents: Contents, field?: string): void {
    this.contents.value = contents;
    this.lastField = field;
    this.unkept = true;
    this.checkIn(SETTLE_MS);
  }

  private keep(): void {
    if (this.unkept) keepDraft(this.id, this.contents.peek());
    this.unkept = false;
  }

  private checkIn(wait_ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), wait_ms);
  }

  private async check(): Promise<void> {
    clearTimeout(this.timer);
    this.keep();
    if (this.checking || !this.open) return;
    const [contents, players] = [this.contents.peek(), this.players.peek()];
    const rows = validRows(contents.rows);
    if (!rows.length) {
      this.findings.value = { ...this.findings.peek(), notes: [] };
      return;
    }
    this.checking = true;
    const answer = await checkDraft({ draft: draftOf(contents), players });
    this.checking = false;
    this.trouble.value = answer.refusal ?? null;
    const outdated = contents !== this.contents.peek() || players !== this.players.peek();
    if (!answer.refusal && !outdated) this.learn(answer.value, rows);
    if (outdated) this.checkIn(SETTLE_MS);
    else if (willPass(answer.refusal)) this.checkIn(RETRY_MS);
  }

  private learn(
    { draft, warnings, word_forms, default_words, missing_words = [], accepted = [] }: Preview,
    rows: Row[],
  ): void {
    const pictured = rows.flatMap(({ key, image }, place): [number, string][] => {
      const picture = draft.cards[place]?.picture;
      return picture && !image ? [[key, picture]] : [];
    });
    this.findings.value = {
      notes: notesOf(warnings, rows).filter((note) => !isOfFile(note)),
      pictures: new Map(pictured),
      wordForms: word_forms,
      defaultWords: default_words,
      missingWords: missing_words,
      accepted: new Map(rows.map(({ key }, place) => [key, accepted[place] ?? []])),
    };
  }
}
