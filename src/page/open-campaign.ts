// The campaign that is open in the window: the panels' host, and what the grid shows and types into.

import { batch, signal, type Signal } from "@preact/signals";
import type { Cells } from "../edits/edit.js";
import type { KeptState, Verdict, WriteCall } from "../edits/host-calls.js";
import type { Position, Snapshot, WireTab } from "../edits/spreadsheet/snapshot.js";
import type { Typing } from "../edits/typing.js";
import type { OnRoster } from "../edits/write.js";
import type { Host } from "../sidebar/host.js";
import { newId } from "../sidebar/memory.js";
import { BrowserCopy } from "./storage/browser-copy.js";
import type { Contents } from "./storage/contents.js";
import type { ChosenFile } from "./storage/disk.js";
import type { CampaignStore, StoredCampaign, StoredFile } from "./storage/stored-campaigns.js";
import type { CampaignReading, HeldCampaign } from "./worker/held-campaign.js";

type Selection = Snapshot["selection"];

export type Held = Pick<HeldCampaign, keyof HeldCampaign>;

export interface WholeReading extends Omit<CampaignReading, "tabs" | "selection"> {
  readonly tabs: readonly WireTab[];
}

/** What has been typed and is on show, though the worker has yet to answer for it. */
export interface TypedAhead {
  readonly tabId: number;
  readonly rows: readonly (Cells | undefined)[];
}

function wholeReading(reading: CampaignReading, known: readonly WireTab[]): WholeReading {
  const tabs = reading.tabs.flatMap((tab) =>
    typeof tab === "number" ? known.filter(({ id }) => id === tab) : tab,
  );
  return { ...reading, tabs };
}

export class OpenCampaign implements Host {
  readonly reading: Signal<WholeReading>;
  readonly selection: Signal<Selection>;
  readonly typedAhead = signal<readonly TypedAhead[]>([]);
  /** How many changes made outside the panels the browser's copy has yet to get. The panels count their own. */
  readonly unkeptCount = signal(0);
  /** Is called after a change that the panels have not made. */
  onChange: () => void = () => undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private keeping: Promise<void> | undefined;

  private constructor(
    private readonly held: Held,
    readonly copy: BrowserCopy,
    reading: CampaignReading,
  ) {
    this.reading = signal(wholeReading(reading, []));
    this.selection = signal(reading.selection);
  }

  static async resume(held: Held, store: CampaignStore, stored: StoredCampaign): Promise<OpenCampaign> {
    const files = stored.files.map(({ file, encoding }) => ({ file, encoding }));
    return new OpenCampaign(held, new BrowserCopy(store, stored), await held.open({ ...stored, files }));
  }

  /** `areOnDisk` is false for a file that the page has just made. */
  static async open(
    held: Held,
    store: CampaignStore,
    chosen: readonly ChosenFile[],
    areOnDisk: boolean,
  ): Promise<OpenCampaign> {
    const reading = await held.open({ files: chosen.map(({ file, encoding }) => ({ file, encoding })) });
    const files = (await held.contents()).files.map((file, i): StoredFile => ({
      ...file,
      handle: chosen[i]?.handle,
      savedDigest: areOnDisk ? file.digest : undefined,
    }));
    // Files that are just as this browser last had them go on from there, with any fight that was under way.
    const digestsOf = (each: Contents<StoredFile>): string => String(each.files.map(({ digest }) => digest));
    const same = (await store.all().catch(() => [])).find((each) => digestsOf(each) === digestsOf({ files }));
    const stored = same ?? { id: newId(), stamp: "", time: 0, files };
    if (same?.state) await held.keep(same.state);
    const campaign = new OpenCampaign(held, new BrowserCopy(store, stored), reading);
    await campaign.copy.change({ files });
    return campaign;
  }

  private get snapshot(): Snapshot {
    const { tabs, names, hiddenTabs } = this.reading.peek();
    return { tabs, names, hiddenTabs, selection: this.selection.peek() };
  }

  readonly read = async (watched: readonly number[]): Promise<Snapshot> => {
    await this.ask((selection) => this.held.read(selection, watched));
    return this.snapshot;
  };

  /** It is answered once the browser's copy has it, as a spreadsheet answers once it has saved. */
  readonly write = async (call: WriteCall): Promise<{ verdict: Verdict; snapshot: Snapshot }> => {
    const { verdict } = await this.ask((selection) => this.held.write(selection, call));
    await this.keepCopy();
    return { verdict, snapshot: this.snapshot };
  };

  readonly select = (tabId: number, { row, column }: Position): Promise<null> => {
    const before = this.selection.peek();
    this.selection.value = { tabId, row, column };
    if (tabId !== before.tabId) this.onChange();
    return Promise.resolve(null);
  };

  readonly keep = async (state: KeptState): Promise<null> => {
    await this.inTurn(() => this.held.keep(state));
    await this.keepCopy();
    return null;
  };

  readonly recall = (): Promise<KeptState | null> => Promise.resolve(this.copy.latest.peek().state ?? null);

  /** `forecast` is shown meanwhile. It answers with what the GM should know. */
  async type(typing: Typing, forecast: TypedAhead["rows"]): Promise<string | undefined> {
    const ahead = { tabId: typing.tabId, rows: forecast };
    this.typedAhead.value = [...this.typedAhead.value, ahead];
    try {
      return (await this.change((selection) => this.held.type(selection, typing))).notice;
    } finally {
      this.typedAhead.value = this.typedAhead.value.filter((other) => other !== ahead);
    }
  }

  async addColumns(on: OnRoster, headerRow: number, headers: readonly string[]): Promise<void> {
    await this.change((selection) => this.held.addColumns(selection, on, headerRow, headers));
  }

  async undo(): Promise<void> {
    await this.change(() => this.held.undo());
  }

  async redo(): Promise<void> {
    await this.change(() => this.held.redo());
  }

  /** Takes further CSV files as tabs. */
  async addFiles(chosen: readonly ChosenFile[]): Promise<void> {
    const count = this.copy.latest.peek().files.length;
    await this.change(async (selection) => {
      const { files, ...contents } = await this.held.contents();
      const added = chosen.map(({ file, encoding }) => ({ file, encoding }));
      return this.held.open({ ...contents, selection, files: [...files, ...added] });
    });
    await this.keepCopy();
    for (const [i, { handle }] of chosen.entries())
      await this.copy.note(count + i, {
        handle,
        savedDigest: this.copy.latest.peek().files[count + i]?.digest,
      });
  }

  asWorkbook(): Promise<File> {
    return this.inTurn(() => this.held.asWorkbook());
  }

  /** Brings the browser's copy up to date with all that has been asked so far. Calls that come together share the work. */
  keepCopy(): Promise<void> {
    return (this.keeping ??= this.inTurn(async () => {
      this.keeping = undefined;
      await this.copy.take(await this.held.contents());
    }));
  }

  private async change<R extends CampaignReading>(call: (selection: Selection) => Promise<R>): Promise<R> {
    const isKept = (): number => this.unkeptCount.value--;
    this.unkeptCount.value++;
    try {
      const reading = await this.ask(call);
      this.onChange();
      return reading;
    } finally {
      void this.keepCopy().finally(isKept);
    }
  }

  /** The selection follows the worker's only where the call has moved it, since the GM may have gone on meanwhile. */
  private ask<R extends CampaignReading>(call: (selection: Selection) => Promise<R>): Promise<R> {
    return this.inTurn(async () => {
      const selection = this.selection.peek();
      const reading = await call(selection);
      batch(() => {
        this.reading.value = wholeReading(reading, this.reading.peek().tabs);
        const hasMoved = (["tabId", "row", "column"] as const).some(
          (key) => reading.selection[key] !== selection[key],
        );
        if (hasMoved) this.selection.value = reading.selection;
      });
      return reading;
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const answer = this.queue.then(work);
    this.queue = answer.catch(() => undefined);
    return answer;
  }
}
