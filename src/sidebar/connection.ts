// The sidebar's one line to the spreadsheet. Writes go out one at a time, in order, each until it has a verdict.

import { batch, computed, signal, type Signal } from "@preact/signals";
import { forecastOf, type Forecast } from "../edits/forecast.js";
import type { Snapshot } from "../edits/spreadsheet/snapshot.js";
import { Spreadsheet } from "../edits/spreadsheet/spreadsheet.js";
import type { Write } from "../edits/write.js";
import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import type { GameList } from "../engine/declare/game.js";
import type { Verdict } from "../edits/host-calls.js";
import { inTime, Timeout, type Host } from "./host.js";
import { Memory, newId } from "./memory.js";

export interface UnsavedWrite {
  readonly id: string;
  /** What messages call it. */
  readonly label: string;
  readonly write: Write;
  /** It is shown as if made, and is still sent if the sidebar is closed first. */
  readonly isBehind: boolean;
}

/** The spreadsheet as it was read, and what was selected in it. */
export interface SpreadsheetReading {
  readonly spreadsheet: Spreadsheet;
  readonly selection: Snapshot["selection"];
}

export interface LinkEvents {
  /** Does the slow part of showing a reading, before it is shown. */
  readonly prepare: (reading: SpreadsheetReading) => Promise<unknown>;
  readonly onReading: (reading: SpreadsheetReading) => void;
  readonly onVerdict: (write: UnsavedWrite, verdict: Verdict) => void;
}

const QUEUE = "queue";
const TRIES = 2;
const KEEP_AFTER_MS = 1_000;
const NO_TAB = { id: -1, name: "", rows: [], formulas: [], isWhole: true };

const textOf = memoizedFor((data: object) => JSON.stringify(data));
const forecasts = memoizedFor((before: Spreadsheet) =>
  memoizedFor((write: Write) => orRefusal(() => forecastOf(before, write))),
);

export class Connection {
  readonly memory = new Memory(() => this.keepSoon());
  readonly reading: Signal<SpreadsheetReading>;
  readonly unsaved = signal<readonly UnsavedWrite[]>([]);
  /** Why the first of `unsaved` has no verdict, while nothing is being done about it. */
  readonly failure = signal<{ readonly error: unknown } | undefined>(undefined);
  /** The spreadsheet as the writes that are saved behind will leave it. */
  readonly expected = computed(() =>
    this.unsaved.value.reduce((before, { write, isBehind }) => {
      const forecast = isBehind ? forecasts(before)(write) : undefined;
      return !forecast || forecast instanceof Refusal ? before : forecast.after;
    }, this.reading.value.spreadsheet),
  );

  private readonly queue = this.memory.stateOf(QUEUE, () => ({ writes: [] as readonly UnsavedWrite[] }), [
    "writes",
  ]);
  private readonly watching = this.memory.stateOf(
    "watching",
    (): { tabs: Record<string, readonly number[]> } => ({ tabs: {} }),
    ["tabs"],
  );
  private recalling: Promise<void> | undefined;
  private isRecalled = false;
  private sending: Promise<void> | undefined;
  /** Reads and writes are numbered as they are sent, so that an older reading never replaces a newer. */
  private sent = 0;
  private newest = 0;
  private keptText: string | undefined;
  private keepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: Host,
    private readonly games: GameList,
    private readonly events: LinkEvents,
  ) {
    this.reading = signal<SpreadsheetReading>({
      spreadsheet: new Spreadsheet({ tabs: [NO_TAB], names: [] }, games),
      selection: { tabId: NO_TAB.id, row: 0, column: 0 },
    });
  }

  get hasRead(): boolean {
    return this.reading.value.selection.tabId !== NO_TAB.id;
  }

  private get watched(): number[] {
    return [...new Set(Object.values(this.watching.value.tabs).flat())];
  }

  /** Has these tabs read whole from now on, in place of those that `owner` asked for before. */
  watch(owner: string, tabIds: readonly number[]): void {
    const { tabs } = this.watching.value;
    if (String(tabs[owner] ?? "") !== String(tabIds))
      this.watching.update({ tabs: { ...tabs, [owner]: tabIds } });
  }

  /** Settles every write, then looks. It fails if a write cannot be settled. */
  async read(): Promise<void> {
    await this.recall();
    await this.flush();
    const number = ++this.sent;
    await this.see(number, await inTime(this.host.read(this.watched)));
    // A write that overtook this read brings a newer reading.
    await this.sending;
  }

  /** Refuses at once a write that is to be shown as made, but could not be. */
  forecast(write: Write): Forecast {
    const forecast = forecasts(this.expected.value)(write);
    if (forecast instanceof Refusal) throw forecast;
    return forecast;
  }

  /** Answers with the id that its verdict will have. `flush` sends it. */
  add(write: Omit<UnsavedWrite, "id">): string {
    const id = newId();
    this.setUnsaved([...this.unsaved.value, { ...write, id }]);
    return id;
  }

  /** Resolves once every write has its verdict. */
  flush(): Promise<void> {
    if (this.unsaved.value.length > 0) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  /** Forgets the writes that could not be sent, and answers with them. */
  giveUp(): readonly UnsavedWrite[] {
    if (this.sending) return [];
    const dropped = this.unsaved.value;
    this.setUnsaved([]);
    this.failure.value = undefined;
    return dropped;
  }

  /** Sends the script what has changed in the memory, unless a write has taken it there. */
  keep(): void {
    clearTimeout(this.keepTimer);
    const state = this.memory.toKeep();
    if (!this.isRecalled || state.text === this.keptText) return;
    this.keptText = state.text;
    // The next change, write or click elsewhere tries again.
    this.host.keep(state).catch(() => (this.keptText = undefined));
  }

  private keepSoon(): void {
    clearTimeout(this.keepTimer);
    this.keepTimer = setTimeout(() => this.sending ?? this.keep(), KEEP_AFTER_MS);
  }

  private async recall(): Promise<void> {
    this.recalling ??= inTime(this.host.recall()).then((state) => {
      if (state) this.memory.restore(state);
      this.unsaved.value = this.queue.value.writes;
      this.keptText = this.memory.toKeep().text;
      this.isRecalled = true;
    });
    try {
      await this.recalling;
    } catch (error) {
      this.recalling = undefined;
      throw error;
    }
  }

  private setUnsaved(writes: readonly UnsavedWrite[]): void {
    this.unsaved.value = writes;
    this.queue.update({ writes: writes.filter(({ isBehind }) => isBehind) });
  }

  private async sendAll(): Promise<void> {
    this.failure.value = undefined;
    try {
      // The action that queued the write may have more to put in the memory.
      await Promise.resolve();
      for (let [next] = this.unsaved.value; next; [next] = this.unsaved.value) await this.send(next, TRIES);
    } catch (error) {
      this.failure.value = { error };
      this.keptText = undefined;
      throw error;
    } finally {
      this.sending = undefined;
      this.keepSoon();
    }
  }

  private async send(unsaved: UnsavedWrite, tries: number): Promise<void> {
    const { id, write } = unsaved;
    const state = this.memory.toKeep({
      [QUEUE]: { writes: this.queue.value.writes.filter((other) => other.id !== id) },
    });
    const number = (this.newest = ++this.sent);
    this.keptText = state.text;
    let reply;
    try {
      reply = await inTime(this.host.write({ id, write, state, watched: this.watched }));
    } catch (error) {
      // The GM has waited long enough for a call that hung, or for the lock.
      if (tries === 1 || error instanceof Timeout || error instanceof Refusal) throw error;
      return this.send(unsaved, tries - 1);
    }
    const { snapshot, verdict } = reply;
    await this.see(number, snapshot, () => {
      this.setUnsaved(this.unsaved.value.slice(1));
      this.events.onVerdict(unsaved, verdict);
    });
  }

  private async see(number: number, { selection, ...contents }: Snapshot, then?: () => void): Promise<void> {
    // What is unchanged keeps all that has been worked out from it.
    const before = this.reading.value.spreadsheet;
    const tabs = contents.tabs.map(
      (tab) => before.contents.tabs.find((old) => old.id === tab.id && textOf(old) === textOf(tab)) ?? tab,
    );
    const isSame =
      textOf(contents.names) === textOf(before.contents.names) &&
      tabs.length === before.contents.tabs.length &&
      tabs.every((tab, i) => tab === before.contents.tabs[i]);
    const spreadsheet = isSame ? before : new Spreadsheet({ ...contents, tabs }, this.games);
    const reading = { spreadsheet, selection };
    if (number >= this.newest) await this.events.prepare(reading);
    batch(() => {
      if (number >= this.newest) {
        [this.newest, this.reading.value] = [number, reading];
        this.events.onReading(reading);
      }
      then?.();
    });
  }
}
