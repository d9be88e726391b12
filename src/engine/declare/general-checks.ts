// The findings that any roster can have, whatever its game.

import { Unreadable } from "../reading/unreadable.js";
import type { CheckDescription, Finding, ReportedFinding, Severity } from "./check.js";
import type { Column } from "./stat.js";
import type { Slot, Value } from "./value.js";

const GENERAL = {
  unreadable: ["error", "A cell holds something that its column cannot take."],
  "unknown-name": ["error", "A race, trait or other name is in none of the game's tables."],
  missing: ["error", "A required cell is blank, or its column is absent."],
  calculation: ["error", "A value cannot be worked out, as with a division by zero."],
  "typed-value": ["warning", "A value typed in a derived column disagrees with the rules."],
  "similar-header": ["warning", "A header is nearly the name of a column, and is not being read."],
  "extra-cells": ["warning", "A row has cells under no header. An error where a comma has cut a list."],
  "unknown-waiver": ["warning", "`waive` lists something that is not a finding's code."],
} as const satisfies Record<string, readonly [Severity, string]>;

export const GENERAL_CHECKS: readonly CheckDescription[] = Object.entries(GENERAL).map(
  ([code, [severity, summary]]) => ({ code, severity, summary }),
);

export function generalFinding(code: keyof typeof GENERAL, reported: ReportedFinding): Finding {
  return { ...reported, code, severity: GENERAL[code][0] };
}

/** The value that a cell was read as. One that could not be read has none, and adds to `findings`. */
export function valueFrom(field: Column, reading: Value | Unreadable | null, findings: Finding[]): Slot {
  if (!(reading instanceof Unreadable)) return reading;
  for (const { code, message, fix, replacement } of reading.findings)
    findings.push(generalFinding(code, { field, message: `${field.label} ${message}`, fix, replacement }));
  return undefined;
}
