import { signal, type Signal } from "@preact/signals";
import { newId } from "../../sidebar/memory.js";
import type { Contents, DigestedFile } from "./contents.js";
import type { CampaignStore, StoredCampaign, StoredFile } from "./stored-campaigns.js";

/** Keeps the browser's copy of one open campaign up to date. */
export class BrowserCopy {
  readonly latest: Signal<StoredCampaign>;
  /** The browser has refused to store the latest. */
  readonly isRefused = signal(false);
  /** Another window changed the campaign first, so this one has gone on as a campaign of its own. */
  onParting: () => void = () => undefined;
  private storedStamp: string;
  private storing: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: CampaignStore,
    campaign: StoredCampaign,
  ) {
    this.latest = signal(campaign);
    this.storedStamp = campaign.stamp;
  }

  /** A file keeps its place among the others, and with it what is known of its saving. */
  take({ files, ...contents }: Contents<DigestedFile>): Promise<void> {
    const known = this.latest.value.files;
    return this.change({ ...contents, files: files.map((file, i) => ({ ...known[i], ...file })) });
  }

  note(index: number, facts: Pick<StoredFile, "savedDigest" | "handle">): Promise<void> {
    return this.change({
      files: this.latest.value.files.map((file, i) => (i === index ? { ...file, ...facts } : file)),
    });
  }

  change(change: Partial<StoredCampaign>): Promise<void> {
    this.latest.value = { ...this.latest.value, ...change, stamp: newId(), time: Date.now() };
    return (this.storing = this.storing.then(() => this.put()));
  }

  private async put(): Promise<void> {
    try {
      let campaign = this.latest.value;
      if (!(await this.store.put(campaign, this.storedStamp))) {
        campaign = this.latest.value = { ...this.latest.value, id: newId() };
        await this.store.put(campaign, this.storedStamp);
        this.onParting();
      }
      this.storedStamp = campaign.stamp;
      this.isRefused.value = false;
    } catch {
      this.isRefused.value = true;
    }
  }
}
