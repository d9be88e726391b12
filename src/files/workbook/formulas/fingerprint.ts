// A short digest of a cell formula, by which a workbook records the ones that Party Sheet wrote.

import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { memoized } from "../../../engine/basics/memoized.js";
import type { Layout } from "../../../roster/layout.js";
import { replaceReferences } from "../../xlsx/formula-text.js";

const LENGTH = 8;
export const FINGERPRINT = new RegExp(`\\b[0-9a-f]{${LENGTH}}\\b`, "g");
/** Cells whose count is taken. An inserted column widens their range, or splits it. */
const COUNTED_CELLS = /COUNTA\([^()]*\)/g;

const hashed = memoized((text) => bytesToHex(sha1(text)).slice(0, LENGTH));

/** The same wherever the formula's row and columns are moved to. `formula` is in plain form, and `row` counts from 0. */
export function fingerprintOf(formula: string, row: number, layout: Layout): string {
  const named = replaceReferences(
    formula.replace(COUNTED_CELLS, "COUNTA()"),
    (reference) => `[${layout.columnAt(reference.column)?.key ?? ""} ${reference.row - row}]`,
  );
  return hashed(named);
}
