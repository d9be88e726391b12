// What the window has open, and the ways to open something else.

import { effect, signal } from "@preact/signals";
import type { GameList } from "../engine/declare/game.js";
import type { PanelName } from "../sidebar/app.js";
import type { Status } from "../sidebar/session.js";
import { Messages } from "./messages.js";
import { type Held, OpenCampaign } from "./open-campaign.js";
import { seatSampleFight, type Start } from "./sample-fight.js";
import { chosenByHandle, type ChosenFile, hasChangedOnDisk } from "./storage/disk.js";
import {
  type CampaignStore,
  fileNameOf,
  isUnsaved,
  type StoredCampaign,
  titleOf,
} from "./storage/stored-campaigns.js";
import type { CampaignWorker } from "./worker/start-worker.js";
import { Workspace } from "./workspace.js";

/** Under this key each window remembers its own campaign, which a reload opens again. */
const OPEN_CAMPAIGN = "party-sheet open";

/** A browser may refuse a page its storage. */
function rememberedId(): string | null {
  try {
    return sessionStorage.getItem(OPEN_CAMPAIGN);
  } catch {
    return null;
  }
}

function remember(id: string): void {
  if (rememberedId() === id) return;
  try {
    sessionStorage.setItem(OPEN_CAMPAIGN, id);
  } catch {
    return;
  }
}

/** The command line's advice to add `--encoding`, as a button. */
function withEncoding(
  error: unknown,
  chosen: readonly ChosenFile[],
  retry: (files: ChosenFile[]) => void,
): Status["buttons"] {
  const { message } = error as Error;
  const encoding = /--encoding ([\w-]+)/.exec(message)?.[1];
  const files = chosen.map((each) => (message.startsWith(each.file.name) ? { ...each, encoding } : each));
  return encoding ? [[`Read it as ${encoding}`, () => retry(files)]] : [];
}

export class Page {
  readonly workspace = signal<Workspace | undefined>(undefined);
  /** Absent until the browser has answered. */
  readonly stored = signal<readonly StoredCampaign[] | undefined>(undefined);
  readonly messages = new Messages();
  private opening: CampaignWorker | undefined;

  constructor(
    readonly games: GameList,
    private readonly store: CampaignStore,
    private readonly nextWorker: () => CampaignWorker,
  ) {}

  /** Goes back to the campaign that this window had open before a reload. */
  async begin(): Promise<void> {
    const stored = await this.list();
    const last = stored.find(({ id }) => id === rememberedId());
    if (last) await this.resume(last);
    this.stored.value = stored;
    effect(() => remember(this.workspace.value?.campaign.copy.latest.value.id ?? ""));
    addEventListener("focus", () => void this.lookAtDisk());
  }

  openFiles(chosen: readonly ChosenFile[]): Promise<void> {
    const [first] = chosen;
    if (!first) return Promise.resolve();
    return this.messages.attempt(
      async () => {
        const workspace = await this.open(first.file.name, (held) =>
          OpenCampaign.open(held, this.store, chosen, true),
        );
        if (workspace) await this.offerUnsavedWork(workspace);
      },
      (error) => withEncoding(error, chosen, (files) => void this.openFiles(files)),
    );
  }

  addFiles({ campaign }: Workspace, chosen: readonly ChosenFile[]): Promise<void> {
    return this.messages.attempt(
      () => campaign.addFiles(chosen),
      (error) =>
        withEncoding(error, chosen, (files) => void this.messages.attempt(() => campaign.addFiles(files))),
    );
  }

  resume(stored: StoredCampaign): Promise<void> {
    return this.messages.attempt(async () => {
      await this.open(titleOf(stored), (held) => OpenCampaign.resume(held, this.store, stored));
      await this.lookAtDisk();
    });
  }

  start({ gameId, example }: Start, hasFight = false): Promise<void> {
    const opener = async (held: Held): Promise<OpenCampaign> =>
      OpenCampaign.open(held, this.store, [{ file: await held.start(gameId, example) }], false);
    return this.messages.attempt(async () => {
      const workspace = await this.open("a new campaign", opener, hasFight ? "Play" : undefined);
      if (!workspace || !hasFight) return;
      seatSampleFight(workspace.session, () =>
        this.messages.tell(
          "done",
          "Press Roll initiative. Then click a weapon, and the foe to attack with it.",
        ),
      );
    });
  }

  makeWorkbook({ campaign }: Workspace): Promise<void> {
    return this.messages.attempt(async () => {
      const file = await campaign.asWorkbook();
      const workspace = await this.open(file.name, (held) =>
        OpenCampaign.open(held, this.store, [{ file }], false),
      );
      return (
        workspace && `This is now ${file.name}, with a tab for each file. Save it, and use it from now on.`
      );
    });
  }

  /** Goes to the start screen. */
  close(): Promise<void> {
    return this.messages.attempt(async () => {
      if (!(await this.mayLeave())) return;
      this.stored.value = await this.list();
      this.show(undefined);
    });
  }

  /** Without an id, every campaign. */
  forget(id?: string): void {
    const unsaved =
      this.stored.value?.filter((each) => (id ?? each.id) === each.id && each.files.some(isUnsaved)) ?? [];
    const forget = (): void =>
      void this.messages.attempt(async () => {
        await this.store.forget(id);
        this.stored.value = await this.list();
      });
    if (unsaved.length === 0) return forget();
    this.messages.tell(
      "asking",
      `No file has the latest work on ${unsaved.map(titleOf).join(", ")}. It will be lost.`,
      [
        ["Clear it anyway", forget],
        ["Keep it", () => undefined],
      ],
    );
  }

  private list(): Promise<StoredCampaign[]> {
    return this.store.all().catch(() => []);
  }

  private async mayLeave(): Promise<boolean> {
    const workspace = this.workspace.peek();
    await workspace?.settle();
    const isAtRisk = !!workspace?.campaign.copy.isRefused.peek() && workspace.isUnsaved;
    return !isAtRisk || confirm("This browser is keeping no copy, so your unsaved changes will be lost.");
  }

  /** What was open stays so, unless this succeeds. It has no answer if the GM cancels. */
  private async open(
    name: string,
    opener: (held: Held) => Promise<OpenCampaign>,
    firstPanel?: PanelName,
  ): Promise<Workspace | undefined> {
    if (!(await this.mayLeave())) return undefined;
    this.opening?.stop();
    const worker = (this.opening = this.nextWorker());
    this.messages.tell("busy", `Opening ${name}…`, [["Cancel", worker.stop]]);
    try {
      const workspace = new Workspace(await opener(worker.held), this.messages, this.games, firstPanel);
      workspace.signal.addEventListener("abort", worker.stop);
      this.messages.dismiss();
      this.show(workspace);
      return workspace;
    } catch (error) {
      worker.stop();
      throw error;
    } finally {
      this.opening = undefined;
    }
  }

  private show(workspace: Workspace | undefined): void {
    this.workspace.peek()?.close();
    this.workspace.value = workspace;
  }

  private async offerUnsavedWork({ campaign }: Workspace): Promise<void> {
    const { id, files } = campaign.copy.latest.peek();
    const names = files.map(fileNameOf);
    const other = (await this.list()).find(
      (each) =>
        each.id !== id &&
        each.files.some(isUnsaved) &&
        each.files.some((file) => names.includes(fileNameOf(file))),
    );
    if (!other) return;
    const text = `This browser has work on ${titleOf(other)} from ${new Date(other.time).toLocaleString()} that was never saved.`;
    this.messages.tell("asking", text, [["Open that instead", () => void this.resume(other)]]);
  }

  private async lookAtDisk(): Promise<void> {
    const files = this.workspace.peek()?.campaign.copy.latest.peek().files ?? [];
    const changed = files[(await Promise.all(files.map(hasChangedOnDisk))).indexOf(true)];
    if (!changed || this.messages.shown.peek()?.buttons?.length) return;
    const reopen = async (): Promise<void> => {
      const newer = files.map(async ({ file, handle, encoding }) => ({
        file,
        encoding,
        ...(handle && (await chosenByHandle(handle))),
      }));
      await this.openFiles(await Promise.all(newer));
    };
    this.messages.tell(
      "asking",
      `Another program or window has changed ${fileNameOf(changed)}. What you see here is from before.`,
      [["Open the changed file", () => void this.messages.attempt(reopen)]],
    );
  }
}
