// What every panel works through: the tab in view, one action at a time, and what to tell the GM.

import { computed, effect, signal } from "@preact/signals";
import type { Forecast } from "../edits/forecast.js";
import type { Position, Snapshot } from "../edits/spreadsheet/snapshot.js";
import type { Spreadsheet } from "../edits/spreadsheet/spreadsheet.js";
import type { TabView } from "../edits/spreadsheet/tab-view.js";
import type { Write, WrittenAt } from "../edits/write.js";
import { counted } from "../engine/basics/words.js";
import type { Work } from "../engine/basics/work.js";
import type { GameList } from "../engine/declare/game.js";
import type { Verdict } from "../edits/host-calls.js";
import { Connection, type SpreadsheetReading, type UnsavedWrite } from "./connection.js";
import { describeFailure, inTime, type Host } from "./host.js";
import type { KeptParts, Memory, State } from "./memory.js";
import { likelyGameId } from "./model/likely-example.js";
import { inSlices } from "./slices.js";
import type { SpareCopies } from "./spare-copy.js";

export interface Status {
  readonly kind: "busy" | "asking" | "done" | "failed";
  readonly text: string;
  readonly buttons?: readonly (readonly [caption: string, press: () => void])[];
}

interface Message extends Status {
  /** It is about a failed read, so the next good one ends it. */
  readonly isOfRead?: boolean;
}

/** What to tell the GM, if anything. */
type Said = string | undefined;

/** `tab` is the active tab as it is now, seen through the game that was on show when the GM acted. */
export type Action = (tab: TabView) => Promise<Said> | Said;

/** A write that has no verdict yet. */
interface AwaitedWrite {
  /** What the GM asked for, by which a second press of the button is known. */
  readonly request?: string;
  readonly onVerdict: (verdict: Verdict) => void;
}

/** Ends an action in silence. */
class Cancelled extends Error {}

// A click in the sidebar first gives it the focus, which starts a read.
const SAME_CLICK_MS = 1_000;
/** How long a move waits for that read. One made on an outdated row is refused when it is saved, so no harm comes. */
const MOST_WAIT_MS = 2_500;

/** A choice may outlive its game: one that this script lacks, or one whose rules tab has gone. */
function onOffer(gameId: string, spreadsheet: Spreadsheet): string {
  const ids = spreadsheet.gameChoices.map(({ id }) => id);
  const game = spreadsheet.findGame(gameId);
  return ids.includes(gameId)
    ? gameId
    : (ids.find((id) => spreadsheet.findGame(id) === game) ?? ids[0] ?? gameId);
}

export class Session {
  readonly memory: Memory;
  private readonly connection: Connection;
  private readonly choice: State<{ gameId: string; tabId?: number; recognisedId?: string }>;
  private readonly activity = signal<Status | undefined>(undefined);
  private readonly messages = signal<readonly Message[]>([]);
  private readonly shown = computed(() =>
    this.spreadsheet.view(this.selection.tabId, onOffer(this.choice.value.gameId, this.spreadsheet)),
  );
  private readonly awaited = new Map<string, AwaitedWrite>();
  /** The ids of the writes that the GM has been told may not be saved. */
  private readonly doubted = new Set<string>();
  private doing = "";
  /** What the action under way was asked for, and what earlier ones were whose writes it had to settle first. */
  private requests: { now?: string; readonly settled: readonly (string | undefined)[] } = { settled: [] };
  private underWay: { readonly since: number; readonly done: Promise<void> } | undefined;
  private waiting: Promise<void> | undefined;

  constructor(host: Host, games: GameList, copies?: SpareCopies) {
    this.connection = new Connection(host, games, {
      prepare: (reading) =>
        inSlices(
          reading.spreadsheet.view(reading.selection.tabId, this.choiceFor(reading).gameId).readCharacters(),
        ),
      onReading: (reading) => {
        this.choice.update(this.choiceFor(reading));
        this.messages.value = this.messages.value.filter(({ isOfRead }) => !isOfRead);
      },
      onVerdict: (unsaved, verdict) => this.conclude(unsaved, verdict),
    });
    this.memory = this.connection.memory;
    this.memory.spare = copies && { copies, onOvertaken: (parts) => this.reportLeftBehind(parts) };
    effect(() => {
      if (this.connection.failure.value)
        for (const { id } of this.connection.unsaved.value) this.doubted.add(id);
    });
    this.choice = this.memory.stateOf("game", () => ({ gameId: games()[0]?.id ?? "" }), ["gameId"]);
  }

  /** As it was last read, with the queued writes shown as made. */
  get spreadsheet(): Spreadsheet {
    return this.connection.expected.value;
  }

  get selection(): Snapshot["selection"] {
    return this.connection.reading.value.selection;
  }

  get tab(): TabView {
    return this.shown.value;
  }

  get hasRead(): boolean {
    return this.connection.hasRead;
  }

  get isBusy(): boolean {
    return this.activity.value !== undefined;
  }

  /** How many writes have no verdict yet. */
  get unsavedCount(): number {
    return this.connection.unsaved.value.length;
  }

  get status(): Status | undefined {
    const [activity, failure, messages] = [
      this.activity.value,
      this.connection.failure.value,
      this.messages.value,
    ];
    if (activity) return activity;
    const texts = messages.map(({ text }) => text);
    if (failure) {
      const doubt = `${counted(this.unsavedCount, "change")} may not be saved yet. Trying again never saves one twice.`;
      return {
        kind: "failed",
        text: [...texts, describeFailure(failure.error), doubt].join("\n"),
        buttons: [
          ["Try again", () => this.refresh()],
          ["Stop trying", () => this.giveUp()],
        ],
      };
    }
    const kind = messages.some((message) => message.kind === "failed") ? "failed" : "done";
    return texts.length > 0 ? { kind, text: texts.join("\n") } : undefined;
  }

  chooseGame(gameId: string): void {
    this.choice.update({ gameId });
    this.dismiss();
  }

  report(message: Message): void {
    this.messages.value = [...this.messages.value.filter(({ text }) => text !== message.text), message];
  }

  dismiss(): void {
    this.messages.value = [];
  }

  /** Has these tabs read whole along with the active one, in place of those that `owner` asked for before. */
  watch(owner: string, tabIds: readonly number[]): void {
    this.connection.watch(owner, tabIds);
    if (tabIds.some((id) => this.spreadsheet.findTab(id)?.isWhole === false)) this.glance();
  }

  refresh(): void {
    this.underWay = undefined;
    void this.perform("Reading the tab", () => undefined);
  }

  /** Sheets tells a sidebar nothing, so it looks again whenever the GM comes back to it. */
  glance(): void {
    this.read().catch((error: unknown) => this.reportFailure(error, true));
  }

  /** The GM has gone elsewhere, perhaps to close the sidebar. */
  leave(): void {
    this.underWay = undefined;
    this.connection.keep();
  }

  /** Does one thing at a time, on the spreadsheet as it is once every write is settled, and shows how it went. */
  async perform(doing: string, action: Action): Promise<void> {
    if (this.isBusy) return;
    const gameId = this.tab.gameId;
    this.requests = { settled: this.connection.unsaved.value.map(({ id }) => this.awaited.get(id)?.request) };
    let hasRead = false;
    this.dismiss();
    this.showDoing(doing);
    try {
      const { underWay } = this;
      await (underWay && Date.now() - underWay.since < SAME_CLICK_MS ? underWay.done : this.read());
      hasRead = true;
      const text = await action(this.spreadsheet.view(this.selection.tabId, gameId));
      if (text) this.report({ kind: "done", text });
    } catch (error) {
      this.reportFailure(error, !hasRead);
    } finally {
      this.activity.value = undefined;
    }
  }

  /**
   * Says what the action under way is asked to do. It ends there if the same was asked before and was still in doubt,
   * since the GM was only trying again. An action that does not say is known by its write.
   */
  once(request: unknown): void {
    this.requests.now = JSON.stringify([this.doing, request]);
    if (this.requests.settled.includes(this.requests.now)) throw new Cancelled();
  }

  /** Ends an action with a write. `then` says what was done, whenever that becomes known. */
  async write(write: Write, then: (first: WrittenAt, ...others: WrittenAt[]) => Said): Promise<undefined> {
    if (this.requests.now === undefined) this.once(write);
    this.awaited.set(this.connection.add({ label: this.doing, write, isBehind: false }), {
      request: this.requests.now,
      onVerdict: (verdict) => {
        const [first, ...others] = "landings" in verdict ? verdict.landings : [];
        const text = first && [then(first, ...others), first.notice].filter(Boolean).join(" ");
        if (text) this.report({ kind: "done", text });
      },
    });
    await this.connection.flush();
  }

  /** Puts a question in the middle of an action, which ends there if the GM cancels. */
  async ask<Answer extends string>(text: string, answers: readonly Answer[]): Promise<Answer> {
    const answer = await new Promise<Answer | undefined>((resolve) => {
      const buttons = answers.map((each) => [each, () => resolve(each)] as const);
      this.activity.value = {
        kind: "asking",
        text,
        buttons: [...buttons, ["Cancel", () => resolve(undefined)]],
      };
    });
    if (answer === undefined) throw new Cancelled();
    this.showDoing(this.doing);
    return answer;
  }

  /** Runs the long part of an action, with its progress on show. It has no result if the GM cancels. */
  async runLong<T>(work: Work<T>, progress: () => string): Promise<T | undefined> {
    let isWanted = true;
    const buttons = [["Cancel", () => (isWanted = false)]] as const;
    return inSlices(work, () => {
      this.activity.value = { kind: "busy", text: progress(), buttons };
      return isWanted;
    });
  }

  async select(tabId: number, cell: Position): Promise<undefined> {
    await inTime(this.connection.host.select(tabId, cell));
  }

  /** Does something that takes no call of its own: at once, or in its turn after the read that is under way. */
  whenFresh(action: () => void): void {
    const run = (): void => {
      try {
        action();
      } catch (error) {
        this.reportFailure(error);
      }
    };
    const awaited = [this.waiting, this.readWorthWaitingFor()].flatMap((promise) => promise ?? []);
    if (awaited.length === 0) {
      run();
      return;
    }
    const waiting = Promise.allSettled(awaited).then(() => {
      if (this.waiting === waiting) this.waiting = undefined;
      run();
    });
    this.waiting = waiting;
  }

  /** Shows a write as made, and saves it behind those queued before it. `label` names it if it is refused. */
  queue(label: string, write: Write, onRefused?: () => void): Forecast {
    const forecast = this.connection.forecast(write);
    this.awaited.set(this.connection.add({ label, write, isBehind: true }), {
      onVerdict: (verdict) => "refusal" in verdict && onRefused?.(),
    });
    this.sendQueued();
    return forecast;
  }

  /** Sends a queued write again, if one of that label is in doubt, and says whether there was one. */
  retry(label: string): boolean {
    if (!this.connection.unsaved.value.some((each) => each.label === label && this.doubted.has(each.id)))
      return false;
    this.report({ kind: "done", text: `That was asked for already, so it is made only once: ${label}.` });
    this.sendQueued();
    return true;
  }

  private sendQueued(): void {
    this.connection.flush().catch((error: unknown) => this.reportFailure(error));
  }

  /** A read goes after every write, and either may hang. */
  private readWorthWaitingFor(): Promise<unknown> | undefined {
    const { underWay } = this;
    const patience = (underWay?.since ?? 0) + MOST_WAIT_MS - Date.now();
    if (!underWay || patience <= 0 || this.unsavedCount > 0) return undefined;
    return Promise.race([underWay.done, new Promise((resolve) => setTimeout(resolve, patience))]);
  }

  private read(): Promise<void> {
    const done = this.connection.read().finally(() => {
      if (this.underWay?.done === done) this.underWay = undefined;
    });
    this.underWay = { since: Date.now(), done };
    return done;
  }

  private showDoing(doing: string): void {
    this.doing = doing;
    this.activity.value = { kind: "busy", text: `${doing}…` };
  }

  private reportFailure(error: unknown, isOfRead = false): void {
    const isOnShow = error instanceof Cancelled || error === this.connection.failure.value?.error;
    if (!isOnShow) this.report({ kind: "failed", text: describeFailure(error), isOfRead });
  }

  private giveUp(): void {
    this.reportUnknownFate(this.connection.giveUp());
    this.glance();
  }

  /** Writes that a closed sidebar left unsent are not made once play has gone on elsewhere. */
  private reportLeftBehind({ queue }: KeptParts): void {
    this.reportUnknownFate((queue as { writes: readonly UnsavedWrite[] } | undefined)?.writes ?? []);
  }

  private reportUnknownFate(writes: readonly UnsavedWrite[]): void {
    const labels = writes.map(({ label }) => label).join("; ");
    if (labels) this.report({ kind: "failed", text: `Look in the sheet to see what became of: ${labels}.` });
  }

  private conclude({ id, label, isBehind }: UnsavedWrite, verdict: Verdict): void {
    if ("refusal" in verdict) {
      const text = isBehind
        ? `${label} was not saved. ${verdict.refusal}`
        : `Nothing was written. ${verdict.refusal}`;
      this.report({ kind: "failed", text });
    }
    this.awaited.get(id)?.onVerdict(verdict);
    this.awaited.delete(id);
    this.doubted.delete(id);
  }

  /** A game that the GM chose stays chosen until the tab changes. */
  private choiceFor({ spreadsheet, selection: { tabId } }: SpreadsheetReading): Session["choice"]["value"] {
    const before = this.choice.value;
    const recognisedId = likelyGameId(spreadsheet, spreadsheet.requireTab(tabId));
    const isNews = tabId !== before.tabId || recognisedId !== before.recognisedId;
    return {
      tabId,
      recognisedId,
      gameId: (isNews ? recognisedId : undefined) ?? onOffer(before.gameId, spreadsheet),
    };
  }
}
