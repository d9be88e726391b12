import type { Finding, Severity } from "../../engine/declare/check.js";
import { cellText } from "../../engine/reading/cell.js";
import { CharacterReader } from "../../roster/character-reader.js";
import type { Character } from "../../roster/character.js";
import { ownColumnAdvice } from "../../roster/derived-cells.js";
import { findingText } from "../../roster/finding-text.js";
import type { Layout } from "../../roster/layout.js";
import type { OpenTable } from "./read-table.js";

/** A finding as `validate --format json` prints it. */
export interface LocatedFinding {
  readonly severity: Severity;
  readonly code: string;
  readonly file: string;
  /** In A1 form, as the GM's own file has it. */
  readonly cell: string;
  readonly name: string;
  readonly field: string;
  readonly message: string;
  readonly fix: string;
}

export const FINDING_KEYS = ["severity", "code", "file", "cell", "name", "field", "message", "fix"] as const;

function located(
  { severity, code, field, message, fix }: Finding,
  file: string,
  cell: string,
  name: string,
): LocatedFinding {
  return { severity, code, file, cell, name, field: field.key, message, fix };
}

export function locateFinding(
  { file, layout }: OpenTable,
  row: number,
  { name }: Character,
  finding: Finding,
): LocatedFinding {
  return located(finding, file, layout.address(row, layout.indexFor(finding.field)), name);
}

/** Stat blocks need no column. Unless the caller knows better, the table's first rows tell whether it has only those. */
export function headerFindings(
  { file, layout, head }: OpenTable,
  hasOnlyStatBlocks = new CharacterReader(layout).hasOnlyStatBlocks(head),
): LocatedFinding[] {
  return layout
    .checkHeader(hasOnlyStatBlocks)
    .map((finding) => located(finding, file, layout.address(layout.headerRow, finding.index), ""));
}

const LONGEST_NAME = 80;

/** `party.csv D3 Mira: RSIL and STR are both +4, and +3 is unused. Set one of them to +3. [error: …]` */
export function findingLine(finding: LocatedFinding): string {
  const name = finding.name && ` ${finding.name.slice(0, LONGEST_NAME)}`;
  return `${finding.file} ${finding.cell}${name}: ${findingText(finding)}`.replace(/\s+/g, " ");
}

/** Several values that are out of date at once come of one edit, so they share a line. */
const MOST_REPLACED_APART = 3;

function asReplaced(character: Character, layout: Layout, findings: readonly Finding[]): Finding[] {
  const [first] = findings;
  if (!first || findings.length <= MOST_REPLACED_APART)
    return findings.map((finding) => ({
      ...finding,
      fix: `It has been replaced; --keep-typed keeps it.${ownColumnAdvice(finding.field)}`,
    }));
  const values = findings.map(
    ({ field }) => `${field.label} ${cellText(character.cells[layout.indexFor(field)]).slice(0, 40)}`,
  );
  const message = `${findings.length} derived values were out of date: ${values.join(", ")}.`;
  return [{ ...first, message, fix: "They have been replaced; --keep-typed keeps them." }];
}

/** Whoever is told what the GM should know, as the work goes on. */
export interface Listener {
  readonly say: (message: string) => void;
  /** A cell could not be read, and the work went on without it. */
  readonly metUnreadable: () => void;
}

/** Tells what was met in working a row out again. */
export function reportOn(
  { say, metUnreadable }: Listener,
  table: OpenTable,
  row: number,
  character: Character,
  replaced: readonly Finding[],
  others: readonly Finding[] = [],
): void {
  const { readingFindings } = character;
  for (const finding of [...readingFindings, ...asReplaced(character, table.layout, replaced), ...others])
    say(findingLine(locateFinding(table, row, character, finding)));
  if (readingFindings.some(({ code, severity }) => severity === "error" && code !== "calculation"))
    metUnreadable();
}
