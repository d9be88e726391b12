// What the window asks of the worker: the file host, with Undo, and its files as they are now.

import type { KeptState, Verdict, WriteCall } from "../../edits/host-calls.js";
import type { Snapshot, WireTab } from "../../edits/spreadsheet/snapshot.js";
import { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { Typing } from "../../edits/typing.js";
import type { OnRoster } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import type { GameList } from "../../engine/declare/game.js";
import { cellAddress, cellText, isBroken } from "../../engine/reading/cell.js";
import { joinedBytes, sourceOf } from "../../files/source.js";
import { FileHost } from "../../hosts/file/file-host.js";
import { freeColumns } from "../../hosts/file/free-columns.js";
import type { HeldFile } from "../../hosts/file/held-file.js";
import type { HeldTab } from "../../hosts/file/held-tab.js";
import { type Contents, type DigestedFile, digestOfBytes } from "../storage/contents.js";
import { newCampaign, workbookOf } from "./new-files.js";

type Selection = Snapshot["selection"];

/** The campaign after a call. A tab that the window has already is given by its id alone. */
export interface CampaignReading extends Omit<Snapshot, "tabs"> {
  readonly tabs: readonly (WireTab | number)[];
  /** The last results of the GM's formulas that read a cell changed since, by tab id and address. */
  readonly staleResults: Readonly<Record<number, Readonly<Record<string, string>>>>;
  /** Why the selected tab cannot be read. */
  readonly refusal?: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

const MOST_FILE_MEGABYTES = 50;
const MOST_UNDOS = 200;
const KEPT_VERDICTS = 50;

function staleResultsOn(tab: HeldTab): Record<string, string> {
  const results: Record<string, string> = {};
  tab.rows.forEach(({ patches }, row) =>
    patches?.forEach(({ isStale }, column) => {
      const saved = isStale ? tab.originalAt(row).cells[column] : undefined;
      if (saved !== undefined && !isBroken(saved)) results[cellAddress(row, column)] = cellText(saved);
    }),
  );
  return results;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_FILE_MEGABYTES * 1_000_000) {
    throw new Refusal(
      `${file.name} is past this page's limit of ${MOST_FILE_MEGABYTES} MB. The command line takes more.`,
    );
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** Its caller waits for each answer before the next call. */
export class HeldCampaign {
  private opened: FileHost | undefined;
  private encodings: readonly (string | undefined)[] = [];
  private past: (() => void)[] = [];
  private future: (() => void)[] = [];
  private sent = new Set<WireTab>();
  /** A file is packed again only when one of its tabs has changed. */
  private readonly packed = memoizedFor<HeldFile, { tabs?: readonly object[]; file?: DigestedFile }>(
    () => ({}),
  );

  constructor(private readonly games: GameList) {}

  private get host(): FileHost {
    if (!this.opened) throw new Error("No campaign is open.");
    return this.opened;
  }

  /** In place of any that is open, which stays so if this is refused. */
  async open({ files, state, verdicts = [], selection }: Contents): Promise<CampaignReading> {
    const sources = files.map(async ({ file, encoding }) => ({
      ...sourceOf(file.name, await bytesOf(file)),
      encoding,
    }));
    const host = await FileHost.open(await Promise.all(sources), this.games);
    if (host.files.length > 1 && host.files.some(({ workbook }) => workbook))
      throw new Refusal(
        "Open one workbook by itself, or else CSV files together: a roster, its house rules and its log.",
      );
    // This refuses an empty file.
    await host.files[0]?.campaign();
    if (state) await host.keep(state);
    for (const [id, verdict] of verdicts) host.verdicts.set(id, verdict);
    [this.opened, this.past, this.future] = [host, [], []];
    this.encodings = files.map(({ encoding }) => encoding);
    return this.read(selection ?? (await this.firstRoster()), []);
  }

  /** The file of a new campaign, to be opened. */
  start(gameId: string, example?: string): Promise<File> {
    const game = this.games().find(({ id }) => id === gameId);
    if (!game) throw new Error(`There is no game called ${gameId}.`);
    return newCampaign(game, example);
  }

  /** The CSV files as one workbook, to be opened. */
  async asWorkbook(): Promise<File> {
    const [spreadsheet, { tabId }] = [await this.spreadsheet(), await this.firstRoster()];
    const { tabs } = spreadsheet.campaign;
    const others = tabs.filter(({ id }) => id !== tabId).map(({ id }) => spreadsheet.requireWhole(id));
    return workbookOf(spreadsheet.requireWhole(tabId), others);
  }

  async read(selection: Selection, watched: readonly number[]): Promise<CampaignReading> {
    this.host.selection = selection;
    return this.reading(watched);
  }

  async write(selection: Selection, call: WriteCall): Promise<CampaignReading & { verdict: Verdict }> {
    const { verdict } = await this.undoably(selection, () => this.host.write(call));
    return { ...(await this.reading(call.watched)), verdict };
  }

  async type(selection: Selection, typing: Typing): Promise<CampaignReading & { notice?: string }> {
    const notice = await this.undoably(selection, () => this.host.type(typing));
    return { ...(await this.reading([])), notice };
  }

  /** Types those headers where nothing stands. */
  addColumns(
    selection: Selection,
    on: OnRoster,
    row: number,
    headers: readonly string[],
  ): Promise<CampaignReading> {
    const tab = this.host.tabs.find(({ id }) => id === on.tabId);
    const first = tab ? freeColumns(tab, row, headers.length) : 0;
    const cells = headers.map((text, i) => ({ row, column: first + i, text }));
    return this.type(selection, { ...on, cells });
  }

  undo(): Promise<CampaignReading> {
    return this.step(this.past, this.future);
  }

  redo(): Promise<CampaignReading> {
    return this.step(this.future, this.past);
  }

  keep(state: KeptState): Promise<null> {
    return this.host.keep(state);
  }

  async contents(): Promise<Contents<DigestedFile>> {
    const { files, verdicts, selection, recall } = this.host;
    return {
      files: await Promise.all(files.map((file, i) => this.pack(file, this.encodings[i]))),
      state: await recall(),
      verdicts: [...verdicts].slice(-KEPT_VERDICTS),
      selection,
    };
  }

  private async pack(held: HeldFile, encoding: string | undefined): Promise<DigestedFile> {
    const [last, tabs] = [this.packed(held), held.tabs.map(({ asFileTab }) => asFileTab)];
    if (last.file && last.tabs?.length === tabs.length && last.tabs.every((tab, i) => tab === tabs[i]))
      return last.file;
    const bytes = await joinedBytes(held.bytes());
    last.tabs = tabs;
    return (last.file = { file: new File([bytes], held.label), encoding, digest: digestOfBytes(bytes) });
  }

  private async spreadsheet(): Promise<Spreadsheet> {
    return new Spreadsheet(await this.host.read([]), this.games);
  }

  private async firstRoster(): Promise<Selection> {
    const { campaign, contents } = await this.spreadsheet();
    const roster = campaign.tabs.find(
      (tab) => !contents.hiddenTabs?.includes(tab.id) && campaign.rosterGameOf(tab),
    );
    return { tabId: roster?.id ?? this.host.selection.tabId, row: 1, column: 0 };
  }

  private async undoably<T>(selection: Selection, work: () => Promise<T>): Promise<T> {
    const { host } = this;
    host.selection = selection;
    const [restore, before] = [host.checkpoint(), new Map(host.tabs.map((tab) => [tab, tab.rows.slice()]))];
    const answer = await work();
    if (host.tabs.some((tab) => !before.has(tab) || tab.rows.some((row, i) => row !== before.get(tab)?.[i])))
      [this.past, this.future] = [[...this.past.slice(1 - MOST_UNDOS), restore], []];
    return answer;
  }

  private step(from: (() => void)[], to: (() => void)[]): Promise<CampaignReading> {
    const restore = from.pop();
    if (restore) {
      to.push(this.host.checkpoint());
      restore();
    }
    return this.reading([]);
  }

  private async reading(watched: readonly number[]): Promise<CampaignReading> {
    const { host, sent } = this;
    const snapshot = await host.read(watched);
    const loading = host.tabs.find(({ id }) => id === snapshot.selection.tabId)?.load();
    this.sent = new Set(snapshot.tabs);
    return {
      ...snapshot,
      tabs: snapshot.tabs.map((tab) => (sent.has(tab) ? tab.id : tab)),
      staleResults: Object.fromEntries(host.tabs.map((tab) => [tab.id, staleResultsOn(tab)])),
      refusal: await loading?.then(
        () => undefined,
        (error: unknown) => (error as Error).message,
      ),
      canUndo: this.past.length > 0,
      canRedo: this.future.length > 0,
    };
  }
}
