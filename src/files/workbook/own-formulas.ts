// Tells the formulas that Party Sheet wrote in a roster, which it may replace, from a GM's, which it may not.

import type { Campaign } from "../../campaign/campaign.js";
import { rulesAsWritten } from "../../campaign/rule-changes.js";
import { ABOUT_TAB, SETTINGS_TAB, TABLES_TAB } from "../../campaign/tab.js";
import type { Game } from "../../engine/declare/game.js";
import type { Cell } from "../../engine/reading/cell.js";
import { Layout } from "../../roster/layout.js";
import type { RowFormulas } from "../tab.js";
import { plainFormula } from "../xlsx/formula-text.js";
import { firstReleaseFingerprints, isWalked } from "./first-release.js";
import { FINGERPRINT, fingerprintOf } from "./formulas/fingerprint.js";
import { isPinned } from "./formulas/pinned.js";

export const FORMULAS_LABEL = "Formulas written";

export function recordedFingerprints(campaign: Campaign): string[] {
  return campaign.fact(FORMULAS_LABEL)?.match(FINGERPRINT) ?? [];
}

/** Whether the workbook has the tabs that a live roster's formulas read. */
export function isLive(campaign: Campaign, game: Game): boolean {
  const hasTabs = [SETTINGS_TAB, TABLES_TAB].every((kind) => campaign.ownTab(kind));
  return hasTabs && campaign.isWrittenFor(game, campaign.houseRulesTabOf(game));
}

/** Knows the derived cells of a workbook's roster that Party Sheet filled in. */
export class OwnCells {
  /** The roster under the rules that its formulas were written for. */
  readonly written: Layout;
  private readonly fingerprints: ReadonlySet<string>;
  /** The columns that the first release filled with plain values, even in a live workbook. */
  private readonly plainColumns: ReadonlySet<number>;

  constructor(
    campaign: Campaign,
    private readonly layout: Layout,
  ) {
    const { game } = layout.ruleset;
    const recorded = recordedFingerprints(campaign);
    const wasLive = recorded.length > 0 || isLive(campaign, game);
    const isFirstRelease = wasLive && recorded.length === 0;
    const ruleset =
      wasLive && campaign.isWrittenFor(game, undefined)
        ? rulesAsWritten(game, campaign.ownTab(ABOUT_TAB)?.rows ?? [])
        : undefined;
    const written = ruleset ? new Layout(ruleset, layout.header) : layout;
    this.fingerprints = new Set(isFirstRelease ? firstReleaseFingerprints(written) : recorded);
    const walked = [...written.places.values()].filter(
      ({ column }) => isFirstRelease && isWalked(column, written),
    );
    this.plainColumns = new Set(walked.map(({ index }) => index));
    this.written = written;
  }

  /** `row` and `index` count from 0. */
  has(row: number, index: number, formula: string | undefined): boolean {
    if (formula === undefined) return this.plainColumns.has(index);
    const plain = plainFormula(formula);
    return isPinned(plain) || this.fingerprints.has(fingerprintOf(plain, row, this.written));
  }

  /** The row without what Party Sheet put in its derived columns, which leaves what the GM did. */
  without(cells: readonly Cell[], row: number, formulas: RowFormulas | undefined): Cell[] {
    const typed = [...cells];
    for (const { column, index } of this.layout.places.values())
      if (column.kind === "rule" && index < typed.length && this.has(row, index, formulas?.[index]))
        typed[index] = null;
    return typed;
  }
}
