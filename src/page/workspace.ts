// An open campaign with its panels, from opening to closing.

import type { GameList } from "../engine/declare/game.js";
import { joinWords } from "../engine/basics/words.js";
import type { PanelName } from "../sidebar/app.js";
import { mountPanels } from "../sidebar/mount.js";
import type { Session } from "../sidebar/session.js";
import type { Messages } from "./messages.js";
import type { OpenCampaign } from "./open-campaign.js";
import { ChangedOnDisk, downloadCopy, saveFile } from "./storage/disk.js";
import { fileNameOf, isUnsaved, spareCopiesOf } from "./storage/stored-campaigns.js";

const PARTED =
  "Another window has changed this campaign too, so this one goes on as a copy of its own. The start screen lists both.";
const SEVERAL_FILES =
  "Each tab is a file, so open them all together next time. For one file, choose File > Make it a workbook.";

export class Workspace {
  readonly session: Session;
  /** The element that the panels draw in. */
  readonly panels = Object.assign(document.createElement("div"), { id: "sidebar" });
  private readonly closing = new AbortController();
  private isSaving = false;

  constructor(
    readonly campaign: OpenCampaign,
    readonly messages: Messages,
    games: GameList,
    firstPanel?: PanelName,
  ) {
    const { signal } = this.closing;
    const copies = spareCopiesOf(() => campaign.copy.latest.peek().id);
    this.session = mountPanels(this.panels, campaign, games, { firstPanel, copies, signal });
    campaign.onChange = () => this.session.glance();
    campaign.copy.onParting = () => messages.tell("asking", PARTED);
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault(), { signal });
  }

  /** Is aborted when the campaign is closed. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  get isUnsaved(): boolean {
    const { unkeptCount, copy } = this.campaign;
    return unkeptCount.value + this.session.unsavedCount > 0 || copy.latest.value.files.some(isUnsaved);
  }

  /** Whether closing now would lose anything. */
  get isAtRisk(): boolean {
    const { unkeptCount, copy } = this.campaign;
    return unkeptCount.value > 0 || (copy.isRefused.value && this.isUnsaved);
  }

  /** Waits until the browser's copy has all that has been done, in the panels too. */
  async settle(): Promise<void> {
    // A cell that is being typed in is taken as it stands.
    if (
      document.activeElement instanceof HTMLElement &&
      document.activeElement.matches(".table :is(input, textarea)")
    )
      document.activeElement.blur();
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (this.session.unsavedCount > 0 && !this.session.status?.buttons);
    this.session.leave();
    await this.campaign.keepCopy();
  }

  save(replacesAny = false): void {
    if (this.isSaving) return;
    this.isSaving = true;
    const waysOn = (error: unknown): [string, () => void][] => [
      ["Download my version", () => this.download()],
      ...(error instanceof ChangedOnDisk
        ? [["Replace the file", () => this.save(true)] as [string, () => void]]
        : []),
    ];
    void this.messages
      .attempt(() => this.saveEach(replacesAny), waysOn)
      .finally(() => (this.isSaving = false));
  }

  download(): void {
    void this.messages.attempt(async () => {
      await this.settle();
      for (const { file } of this.campaign.copy.latest.peek().files) await downloadCopy(file);
    });
  }

  close(): void {
    this.closing.abort();
  }

  private async saveEach(replacesAny: boolean): Promise<string> {
    await this.settle();
    const { copy } = this.campaign;
    const [saved, downloaded]: [string[], string[]] = [[], []];
    const { files } = copy.latest.peek();
    const hasNewFile = files.some(({ savedDigest }) => savedDigest === undefined);
    for (const [index, stored] of files.entries()) {
      if (!isUnsaved(stored)) continue;
      const handle = await saveFile(stored, replacesAny);
      await copy.note(index, { savedDigest: stored.digest, handle });
      (handle ? saved : downloaded).push(fileNameOf({ ...stored, handle }));
    }
    const sentences = [
      saved.length > 0 && `Saved ${joinWords(saved)}.`,
      downloaded.length > 0 &&
        `Downloaded ${joinWords(downloaded)}. Use ${downloaded.length > 1 ? "those" : "that"} from now on.`,
      hasNewFile && files.length > 1 && SEVERAL_FILES,
    ];
    return sentences.filter(Boolean).join(" ") || "Nothing has changed since it was opened or saved.";
  }
}
