import { crc32 } from "@exodus/bytes/crc.js";
import type { KeptState, Verdict } from "../../edits/host-calls.js";
import type { Snapshot } from "../../edits/spreadsheet/snapshot.js";

export interface CampaignFile {
  readonly file: File;
  readonly encoding?: string;
}

/**
 * All that it takes to open a campaign again. The files are ordinary workbooks or CSV files, so any release reads them.
 * A browser stores this, so its keys are fixed.
 */
export interface Contents<F extends CampaignFile = CampaignFile> {
  readonly files: readonly F[];
  /** What the panels hold: a form, a fight. */
  readonly state?: KeptState | null;
  readonly verdicts?: readonly (readonly [id: string, Verdict])[];
  readonly selection?: Snapshot["selection"];
}

export interface DigestedFile extends CampaignFile {
  readonly digest: string;
}

/** Tells one version of a file from another. */
export function digestOfBytes(bytes: Uint8Array<ArrayBuffer>): string {
  return `${bytes.length} ${crc32(bytes)}`;
}
