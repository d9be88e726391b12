// The panels' host over a GM's own files: one workbook, or CSV files that are each a tab. All is held in memory until saved.

import { logTabOf } from "../../campaign/log-tab.js";
import { blocksOf, type Edit } from "../../edits/edit.js";
import type { HostCalls, KeptState, Verdict, WriteCall } from "../../edits/host-calls.js";
import { planWrite, type Step } from "../../edits/plan.js";
import type { Position, Snapshot } from "../../edits/spreadsheet/snapshot.js";
import { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { planTyping, type Typing } from "../../edits/typing.js";
import type { Change, Write, WrittenAt } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import type { GameList } from "../../engine/declare/game.js";
import { cellText } from "../../engine/reading/cell.js";
import { Ruleset } from "../../engine/run/ruleset.js";
import { joinedBytes, type SourceFile, sourceOf } from "../../files/source.js";
import { isLive } from "../../files/workbook/own-formulas.js";
import { Layout } from "../../roster/layout.js";
import { showsSlipInText, withSlipNote } from "../../roster/slipped-cells.js";
import { freeColumns } from "./free-columns.js";
import { HeldFile } from "./held-file.js";
import type { HeldRoster } from "./held-roster.js";
import type { HeldTab } from "./held-tab.js";
import { type PlainTab, tabsToOpen } from "./new-tabs.js";
import type { TableChoice } from "./read-table.js";
import { liveRosters, recalculate } from "./recalculate.js";
import { dropStaleResults } from "./stale-results.js";
import { WireTabs } from "./wire-tabs.js";

export interface HostedFile extends SourceFile {
  readonly encoding?: string;
}

export interface SavedFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

type Answering<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Answer>
    : never;
};

const IDS_FOR_A_FILE = 100_000;

/** A refusal here means that the house rules cannot be read for now, which the panels will say. */
function unlessRefused<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** A log that the GM has brought goes on, whatever it is called, as it does on the command line. */
function withOwnLog(change: Change, spreadsheet: Spreadsheet): Change {
  if ((change.kind !== "log" && change.kind !== "unlog") || spreadsheet.tabNamed(change.name)) return change;
  const { campaign, games, gameChoices } = spreadsheet;
  const choice = gameChoices.find(({ title }) => change.name === `${title} log`);
  const game = choice && { ...spreadsheet.requireGame(choice.id), title: choice.title };
  return { ...change, name: (game && logTabOf(campaign.tabs, game, games)?.name) ?? change.name };
}

export class FileHost implements Answering<HostCalls> {
  /** Called after anything that a grid or a save would have to know of. */
  onChange: () => void = () => undefined;
  selection: Snapshot["selection"];
  private state: KeptState | null = null;
  /** By the write's id. Whoever opens the files again hands them on, so that a retry is still made only once. */
  readonly verdicts = new Map<string, Verdict>();
  /** Calls are answered one at a time, so that none sees half of a write. */
  private queue: Promise<unknown> = Promise.resolve();
  private live: readonly HeldRoster[] = [];
  private readonly wireTabs = new WireTabs();
  /** As it was before the last typing that began with rules that could be read. */
  private settled: Spreadsheet | undefined;

  private constructor(
    public files: readonly HeldFile[],
    private readonly games: GameList,
  ) {
    const tabs = this.tabs;
    this.selection = {
      tabId: (tabs.find(({ read }) => !read?.hidden) ?? tabs[0])?.id ?? 0,
      row: 0,
      column: 0,
    };
  }

  static async open(sources: readonly HostedFile[], games: GameList): Promise<FileHost> {
    const files: HeldFile[] = [];
    for (const source of sources) files.push(await FileHost.hold(source, files.length));
    const host = new FileHost(files, games);
    await host.findLiveRosters();
    await host.noteSlippedRows();
    return host;
  }

  private static hold({ encoding, ...source }: HostedFile, position: number): Promise<HeldFile> {
    const textName = source.label.replace(/^.*[/\\]|\.\w+$/g, "");
    return HeldFile.open(source, { encoding, firstId: position * IDS_FOR_A_FILE, textName });
  }

  get tabs(): HeldTab[] {
    return this.files.flatMap(({ tabs }) => tabs);
  }

  readonly read = (watched: readonly number[]): Promise<Snapshot> =>
    this.inTurn(() => this.snapshot(watched));

  readonly write = ({
    id,
    write,
    watched,
    state,
  }: WriteCall): Promise<{ verdict: Verdict; snapshot: Snapshot }> =>
    this.inTurn(async () => {
      const verdict = this.verdicts.get(id) ?? (await this.verdictOn(write));
      this.verdicts.set(id, verdict);
      this.remember(state);
      return { verdict, snapshot: await this.snapshot(watched) };
    });

  readonly select = (tabId: number, cell: Position): Promise<null> =>
    this.inTurn(() => {
      this.selection = { ...cell, tabId };
      this.onChange();
      return null;
    });

  readonly keep = (state: KeptState): Promise<null> => this.inTurn(() => (this.remember(state), null));

  readonly recall = (): Promise<KeptState | null> => this.inTurn(() => this.state);

  /** Carries out what the GM has typed in a grid, with all that follows from it. It answers with what they should know. */
  type(typing: Typing): Promise<string | undefined> {
    return this.change(async () => {
      const before = new Spreadsheet(await this.snapshot([typing.tabId]), this.games);
      if (!before.view(typing.tabId, typing.gameId).houseRulesRefusal) this.settled = before;
      const { edits, claims, overDerived, notice } = planTyping(before, typing, this.settled);
      for (const edit of edits) this.fileOf(edit.tabId).carryOut(edit);
      if (claims) await this.make(claims);
      this.fileOf(typing.tabId).carryOut(overDerived);
      return notice;
    });
  }

  /** Changes those cells and no others, as another program might. */
  edit(edit: Edit): Promise<void> {
    return this.change(() => this.fileOf(edit.tabId).carryOut(edit));
  }

  /** Runs any other work on the files, such as `updateHeld`: all of it, or none. */
  change<T>(work: () => Promise<T> | T): Promise<T> {
    return this.inTurn(() => this.allOrNone(work));
  }

  /** Answers with the means to put every file back as it is now, for Undo. */
  checkpoint(): () => void {
    const { files, selection, live } = this;
    const restorers = files.map((file) => file.checkpoint());
    return () => {
      [this.files, this.selection, this.live] = [files, selection, live];
      for (const restore of restorers) restore();
      this.onChange();
    };
  }

  /** Each file that differs from what was opened. A tab that was added beside CSV files is a new CSV file. */
  save(): Promise<SavedFile[]> {
    return this.inTurn(() =>
      Promise.all(
        this.files
          .filter(({ isChanged }) => isChanged)
          .map(async (file) => ({ name: file.label, bytes: await joinedBytes(file.bytes()) })),
      ),
    );
  }

  private inTurn<T>(work: () => Promise<T> | T): Promise<T> {
    const answer = this.queue.then(work);
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private remember(state: KeptState): void {
    if (!this.state || state.version >= this.state.version) this.state = state;
  }

  private fileOf(tabId: number): HeldFile {
    const file = this.files.find(({ tabs }) => tabs.some(({ id }) => id === tabId));
    if (!file) throw new Refusal("That tab has been deleted.");
    return file;
  }

  private async allOrNone<T>(work: () => Promise<T> | T): Promise<T> {
    const restore = this.checkpoint();
    try {
      const answer = await work();
      for (const file of this.files) {
        const choice = await this.liveGameOf(file);
        if (!choice || !(await unlessRefused(recalculate(file, choice)))) dropStaleResults(file, () => false);
      }
      await this.findLiveRosters();
      this.onChange();
      return answer;
    } catch (error) {
      restore();
      throw error;
    }
  }

  /** The game whose formulas a workbook holds. */
  private async liveGameOf(file: HeldFile): Promise<TableChoice | undefined> {
    const find = async (): Promise<TableChoice | undefined> => {
      const campaign = await file.campaign();
      const game = this.games().find((each) => isLive(campaign, each));
      return game && { ruleset: new Ruleset(game) };
    };
    return file.workbook && unlessRefused(find());
  }

  private async findLiveRosters(): Promise<void> {
    const live: HeldRoster[] = [];
    for (const file of this.files) {
      const choice = await this.liveGameOf(file);
      if (choice)
        live.push(...((await unlessRefused(liveRosters(file, await file.campaign(), choice))) ?? []));
    }
    this.live = live;
  }

  /** The panels get rows of one length, which would hide that a comma has made a CSV file's row longer. */
  private async noteSlippedRows(): Promise<void> {
    const isLonger = (tab: HeldTab, row: number, headerRow: number): boolean =>
      row > headerRow && tab.rowAt(row).cells.length > tab.rowAt(headerRow).cells.length;
    for (const tab of this.files.flatMap(({ workbook, tabs }) => (workbook ? [] : tabs))) {
      const { likelyHeaderRow } = tab;
      if (!tab.rows.some((_, row) => isLonger(tab, row, likelyHeaderRow))) continue;
      const spreadsheet = new Spreadsheet(await this.snapshot([]), this.games);
      const seen = spreadsheet.gameChoices.map(({ id }) => spreadsheet.view(tab.id, id).layout).find(Boolean);
      if (!seen) continue;
      const { ruleset, header, headerRow } = seen;
      const layout = new Layout(ruleset, header.slice(0, tab.rowAt(headerRow).cells.length), {
        isText: true,
      });
      tab.rows.forEach(({ cells }, row) => {
        if (isLonger(tab, row, headerRow) && showsSlipInText(cells, layout))
          tab.readAs(row, withSlipNote(cells, layout));
      });
    }
  }

  private async verdictOn(write: Write): Promise<Verdict> {
    try {
      await this.load(write.changes.flatMap((change) => ("tabId" in change ? (change.tabId ?? []) : [])));
      return { landings: await this.allOrNone(() => this.make(write)) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  }

  private async make(write: Write): Promise<WrittenAt[]> {
    const spreadsheet = new Spreadsheet(await this.snapshot([]), this.games);
    const placer = (view: TabView, count: number): number => {
      const { headerRow, header } = view.requireRoster().layout;
      let first = freeColumns(this.fileOf(view.id).held(view), headerRow, count);
      // An earlier change of this write may have taken those columns.
      while (cellText(header[first]) !== "") first++;
      return first;
    };
    const landings: WrittenAt[] = [];
    const changes = write.changes.map((change) => withOwnLog(change, spreadsheet));
    for (const step of planWrite(spreadsheet, { ...write, changes }, placer).steps)
      landings.push(await this.take(step, spreadsheet));
    return landings;
  }

  private async take(step: Step, spreadsheet: Spreadsheet): Promise<WrittenAt> {
    if (step.kind === "edits") {
      for (const edit of step.edits) this.fileOf(edit.tabId).carryOut(edit);
      return step.at;
    }
    const { tabs, notice, tabId: known = this.selection.tabId } = tabsToOpen(step, spreadsheet);
    let tabId = known;
    for (const tab of tabs) tabId = await this.addTab(tab);
    const at = { tabId, row: 1, column: 0 };
    if (step.kind !== "table" || !step.isBehind) this.selection = at;
    return { ...at, tabName: this.tabs.find(({ id }) => id === tabId)?.name ?? "", notice };
  }

  private async addTab({ name, cells }: PlainTab): Promise<number> {
    let file = this.files.find(({ workbook }) => workbook);
    const tab = file?.addTab(name);
    if (!file) {
      const taken = this.tabs.map((each) => each.name?.toLowerCase());
      const plain = name.replace(/[*?:/\\<>|"\p{Cc}]/gu, "");
      let free = plain;
      for (let number = 2; taken.includes(free.toLowerCase()); number++) free = `${plain} ${number}`;
      file = await FileHost.hold(sourceOf(`${free}.csv`, new Uint8Array()), this.files.length);
      this.files = [...this.files, file];
    }
    const tabId = (tab ?? file.tabs[0])?.id ?? 0;
    file.carryOut({
      tabId,
      blocks: blocksOf(
        0,
        cells.map((row) => [...row]),
      ),
    });
    return tabId;
  }

  private async load(tabIds: readonly number[]): Promise<void> {
    for (const tab of this.tabs) if (tabIds.includes(tab.id)) await unlessRefused(tab.load());
  }

  private async snapshot(watched: readonly number[]): Promise<Snapshot> {
    await this.load([this.selection.tabId, ...watched]);
    const tabs = this.tabs.map((tab) =>
      this.wireTabs.of(
        tab,
        this.live.find((roster) => roster.tab === tab),
      ),
    );
    const hiddenTabs = this.tabs.flatMap(({ id, read }) => (read?.hidden ? id : []));
    return { tabs, names: [], hiddenTabs, selection: this.selection };
  }
}
