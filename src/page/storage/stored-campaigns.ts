// The copies that this browser keeps, so that a closed tab or a crash loses nothing.

import { clear, createStore, del, update, type UseStore, values } from "idb-keyval";
import { browserCopies, type SpareCopies } from "../../sidebar/spare-copy.js";
import type { Contents, DigestedFile } from "./contents.js";

export interface StoredFile extends DigestedFile {
  /** Of the file as it was opened or last saved. A file that the page made has none until then. */
  readonly savedDigest?: string;
  /** Where it can be saved in place. */
  readonly handle?: FileSystemFileHandle;
}

/** A browser stores this, so its keys are fixed. */
export interface StoredCampaign extends Contents<StoredFile> {
  readonly id: string;
  /** New each time that it is stored, which tells a window whether another has stored it meanwhile. */
  readonly stamp: string;
  readonly time: number;
}

export interface CampaignStore {
  /** The latest first. */
  readonly all: () => Promise<StoredCampaign[]>;
  /** Says whether it did. It does not where the stored one has another stamp than `lastStamp`. */
  readonly put: (campaign: StoredCampaign, lastStamp: string) => Promise<boolean>;
  /** Without an id, it forgets them all. */
  readonly forget: (id?: string) => Promise<void>;
}

export function isUnsaved({ digest, savedDigest }: StoredFile): boolean {
  return digest !== savedDigest;
}

export function fileNameOf({ file, handle }: Pick<StoredFile, "file" | "handle">): string {
  return handle?.name ?? file.name;
}

export function titleOf({ files: [first, ...others] }: StoredCampaign): string {
  return `${first ? fileNameOf(first) : ""}${others.length > 0 ? ` and ${others.length} more` : ""}`;
}

/** The panels' spare copies, apart for each campaign, since two that began as one have the same id for theirs. */
export function spareCopiesOf(campaignId: () => string): SpareCopies {
  return {
    get: (id) => browserCopies.get(`page ${campaignId()} ${id}`),
    set: (id, state) => browserCopies.set(`page ${campaignId()} ${id}`, state),
  };
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("party-sheet", "campaigns"));

export const browserStore: CampaignStore = {
  async all() {
    return (await values<StoredCampaign>(store())).sort((a, b) => b.time - a.time);
  },

  async put(campaign, lastStamp) {
    let kept = campaign;
    const newer = (old: StoredCampaign | undefined): StoredCampaign =>
      (kept = old && old.stamp !== lastStamp ? old : campaign);
    await update(campaign.id, newer, store());
    return kept === campaign;
  },

  async forget(id) {
    await (id === undefined ? clear(store()) : del(id, store()));
    for (const key of Object.keys(localStorage))
      if (key.startsWith(`party-sheet page ${id ?? ""}`)) localStorage.removeItem(key);
  },
};
