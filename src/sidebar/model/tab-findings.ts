import { canHold } from "../../edits/roster-edits.js";
import { formulaFindingsIn } from "../../edits/spreadsheet/formula-checks.js";
import { findRow, type Identity, identityAt } from "../../edits/spreadsheet/identity.js";
import type { Position } from "../../edits/spreadsheet/snapshot.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { rulesSeenOn, type Write } from "../../edits/write.js";
import { counted, quoted } from "../../engine/basics/words.js";
import type { Work } from "../../engine/basics/work.js";
import { type Finding, type Replacement, replacementsFor } from "../../engine/declare/check.js";
import { STAT_BLOCK, waive } from "../../engine/declare/common-fields.js";
import { cellText } from "../../engine/reading/cell.js";
import type { Character } from "../../roster/character.js";
import type { HeaderFinding, Layout } from "../../roster/layout.js";
import type { CharacterRecord } from "../../roster/record.js";
import { headerFindingsOf } from "../../roster/roster.js";
import { statBlockWaiver } from "../../roster/stat-blocks.js";
import { asWritten } from "./form.js";
import { updateFor } from "./orders.js";
import { rowsWithCharacters } from "./ticks.js";

export interface Fix {
  /** The change of one value that it makes, or else its caption. */
  readonly change: Replacement | string;
  /** It is refused if the row or the rules have changed since the finding was made. */
  readonly write: Write;
}

export interface TabFinding extends Position {
  readonly finding: Finding | Omit<Finding, "field">;
  /** Whose row it is in. */
  readonly owner: string;
  readonly who?: Identity;
  /** Each change of one value that would mend it, in a cell that holds no formula. */
  readonly fixes: readonly Fix[];
}

export function marksStatBlock(change: Fix["change"]): boolean {
  return (
    typeof change !== "string" && change.field === waive && String(change.replacement).endsWith(STAT_BLOCK)
  );
}

/** A column of the GM's own that is read as one of the game's needs another header, and not the game's values. */
function ownColumnFindings(tab: TabView, { header, places }: Layout): HeaderFinding[] {
  return [...places.values()]
    .filter(({ column }) => tab.ownColumns.has(column))
    .map(({ column, index }) => ({
      field: column,
      index,
      code: "typed-value",
      severity: "warning",
      message: `The header ${quoted(cellText(header[index]))} means the game's ${column.label}, but the column does not hold what the rules give.`,
      fix: "If the column is your own, rename it. If not, clear it.",
      replacement: `My ${cellText(header[index])}`,
    }));
}

function addingColumns(tab: TabView, layout: Layout): Fix {
  const misspelt = layout.findSimilarHeaders().map(({ field }) => field);
  const keys = tab.ruleset.required
    .filter((field) => !layout.reads(field) && !layout.substituteFor(field) && !misspelt.includes(field))
    .map(({ key }) => key);
  return {
    change: `Add ${counted(keys.length, "column")}`,
    write: { changes: [{ kind: "columns", tabId: tab.id, gameId: tab.gameId, keys }] },
  };
}

function keepingTypedNumbers({ id: tabId, gameId }: TabView): Fix {
  return { change: "Keep what is typed", write: { changes: [{ kind: "claim", tabId, gameId }] } };
}

function markingStatBlocks(tab: TabView, caption: string, rows: readonly number[]): Fix {
  const waivers = rows.flatMap((row) => {
    const character = tab.characterAt(row);
    const isMarked = !character || tab.ruleset.isStatBlock(character.values);
    return isMarked ? [] : [[row, { [waive.key]: statBlockWaiver(tab.ruleset, character) }] as const];
  });
  return { change: caption, write: mendingEach(tab, waivers) };
}

function headerFindings(tab: TabView, layout: Layout): TabFinding[] {
  const { header, headerRow: row } = layout;
  const findings = [
    ...(tab.roster ? headerFindingsOf(tab.roster) : []),
    ...tab.ruleset.withSeverities(ownColumnFindings(tab, layout)),
  ];
  const marking = (): Fix[] =>
    layout.looksLikeBestiary
      ? [markingStatBlocks(tab, "Mark the whole tab as stat blocks", rowsWithCharacters(tab))]
      : [];
  return findings.map((finding) => {
    const { index: column } = finding;
    const fixes = (tab.tab.formulas[row]?.[column] ? [] : replacementsFor(finding)).map((change): Fix => {
      const [from, to] = [cellText(header[column]), change.replacement];
      return {
        change,
        write: { changes: [{ kind: "header", tabId: tab.id, gameId: tab.gameId, from, to }] },
      };
    });
    return {
      finding,
      row,
      column,
      owner: "Header",
      fixes: finding.code === "missing" ? [addingColumns(tab, layout), ...marking()] : fixes,
    };
  });
}

/** Writes values that were worked out from a row, under the rules that hold now. */
export function mending(tab: TabView, row: number, changes: CharacterRecord): Write {
  return mendingEach(tab, [[row, changes]]);
}

function mendingEach(tab: TabView, rows: readonly (readonly [number, CharacterRecord])[]): Write {
  const updates = rows.flatMap(([row, changes]) => updateFor(tab, row, asWritten(changes)) ?? []);
  return {
    changes: [{ kind: "update", tabId: tab.id, gameId: tab.gameId, updates, addsColumns: true }],
    rules: [rulesSeenOn(tab)],
  };
}

function rowFinding(
  tab: TabView,
  layout: Layout,
  row: number,
  { name }: Character,
  finding: Finding,
): TabFinding {
  const fixes = replacementsFor(finding)
    .filter(({ field }) => canHold(tab, row, field.key) || (field === waive && !layout.places.has(waive)))
    .map((change) => ({
      change,
      write: mending(tab, row, { [change.field.key]: change.replacement }),
    }));
  return {
    finding,
    row,
    column: layout.indexFor(finding.field),
    owner: name || "Unnamed",
    who: identityAt(tab, row),
    fixes,
  };
}

/** What is wrong with a tab's formulas and, if it is a roster whose rules can be read, with its header and rows. */
export function* findingsIn(tab: TabView): Work<TabFinding[]> {
  const found = formulaFindingsIn(tab).map(
    ({ row, column, severity, message, fix, isTypedOver }): TabFinding => ({
      finding: { severity, message, fix, code: "formula" },
      row,
      column,
      owner: "Formula",
      fixes: isTypedOver ? [keepingTypedNumbers(tab)] : [],
    }),
  );
  yield* tab.readCharacters();
  const { roster } = tab;
  if (!roster || tab.houseRulesRefusal) return found;
  const { layout, reader, characters } = roster;
  found.push(...headerFindings(tab, layout));
  for (const [row, character] of characters.entries()) {
    if (!character) continue;
    for (const finding of reader.check(character)) {
      const isSaid = finding.code === "typed-value" && tab.ownColumns.has(finding.field);
      if (!isSaid) found.push(rowFinding(tab, layout, row, character, finding));
    }
    yield;
  }
  const likely = new Set(found.filter(({ fixes }) => fixes.some(({ change }) => marksStatBlock(change))));
  if (likely.size < 2) return found;
  const rows = [...likely].map(({ row }) => row);
  const markingAll = markingStatBlocks(tab, `Mark all ${rows.length} as stat blocks`, rows);
  return found.map((each) => (likely.has(each) ? { ...each, fixes: [...each.fixes, markingAll] } : each));
}

/** A finding's cell on a newer reading of its tab. */
export function cellNow(tab: TabView, { who, row, column }: TabFinding): Position {
  return { row: (who && findRow(tab, who)) ?? row, column };
}
