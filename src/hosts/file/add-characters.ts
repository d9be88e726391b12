// Adds characters to a roster of a held file, or to a new tab.

import { blocksOf, type Cells, type Written } from "../../edits/edit.js";
import { planAppend, planHeaders } from "../../edits/roster-edits.js";
import { Refusal } from "../../engine/basics/errors.js";
import { counted, fold, joinWords, quoted } from "../../engine/basics/words.js";
import type { Column } from "../../engine/declare/stat.js";
import { type Cell, cellText, isBlank, numberOrText } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Rows } from "../../roster/layout.js";
import { characterOf, type CharacterRecord, columnsOf } from "../../roster/record.js";
import { isMarkedSecret } from "../../roster/secret-headers.js";
import type { HeldFile } from "./held-file.js";
import { HeldRoster } from "./held-roster.js";
import { naming } from "./read-campaign.js";
import { chooseTabs, onlyTab, type TableChoice } from "./read-table.js";
import { recalculate, refuseOtherRules } from "./recalculate.js";

export interface NewCharacters {
  /** By column key, or by header for a column that is not the game's. */
  readonly records: readonly CharacterRecord[];
  /** By key, what to head a column with in place of its label. */
  readonly headers?: ReadonlyMap<string, string>;
  /** The table that they come from, from its header down. A new tab takes it as it stands. */
  readonly table?: Rows;
}

/** It is given the rules that hold where the characters are to go, and the names that are there already. */
export type CharacterMaker = (
  ruleset: Ruleset,
  taken: readonly string[],
) => NewCharacters | Promise<NewCharacters>;

export interface Added {
  readonly count: number;
  readonly tabName: string | null;
  readonly notices: readonly string[];
}

function keysIn(records: readonly CharacterRecord[]): string[] {
  const keys = new Set<string>();
  for (const record of records) for (const key of Object.keys(record)) keys.add(key);
  return [...keys];
}

function columnWithKey(ruleset: Ruleset, key: string): Column | undefined {
  return columnsOf(ruleset).find((column) => column.key === key);
}

function ownIndex({ layout }: HeldRoster, key: string): number {
  return layout.header.findIndex(
    (cell, index) => !layout.columnAt(index) && fold(cellText(cell)) === fold(key),
  );
}

/** The keys of the values that would be lost without a new column. What the rules can work out again is not among them. */
function keysWithoutColumn(roster: HeldRoster, records: readonly CharacterRecord[]): string[] {
  const { layout } = roster;
  const { ruleset } = layout;
  const held = records.map((record) => ({ record, ...characterOf(ruleset, record) }));
  return keysIn(records).filter((key) => {
    const column = columnWithKey(ruleset, key);
    if (column ? layout.has(column) : ownIndex(roster, key) >= 0) return false;
    const { calculator } = ruleset;
    return held.some(
      ({ record, inputs, values }) =>
        !isBlank(record[key]) &&
        (column?.kind !== "rule" ||
          calculator.isHeld(column, inputs) ||
          calculator.isBlankFor(column, values)),
    );
  });
}

function asWritten(cell: Cell | undefined): Written | undefined {
  return isBlank(cell) ? undefined : numberOrText(cell);
}

function append(roster: HeldRoster, { records, headers }: NewCharacters): string[] {
  const { layout } = roster;
  const { edit, row, leftOut = [] } = planAppend(roster, records);
  const ownKeys = keysIn(records).filter((key) => !columnWithKey(layout.ruleset, key));
  const clash = ownKeys.find(
    (key) => ownIndex(roster, key) < 0 && records.some((record) => !isBlank(record[key])),
  );
  if (clash !== undefined)
    throw new Refusal(
      `The new characters' column ${quoted(clash)} is your own, but on ${quoted(roster.name)} it is the game's. Rename it.`,
    );
  const ownCells = records.map((record) => {
    const cells: Cells = [];
    for (const key of ownKeys.filter((each) => !isBlank(record[each])))
      cells[ownIndex(roster, key)] = asWritten(record[key]);
    return cells;
  });
  roster.carryOut({ ...edit, blocks: [...(edit.blocks ?? []), ...blocksOf(row, ownCells)] });

  const places = [...layout.places.values()];
  const exposed = places.find(
    ({ column, index }) => isMarkedSecret(headers?.get(column.key)) && !isMarkedSecret(layout.header[index]),
  );
  if (exposed)
    throw new Refusal(
      `${exposed.column.label} is secret for the new characters, but not on ${quoted(roster.name)}. Mark it there too, or use a new tab.`,
    );
  const filled = places.flatMap(({ column }) => (leftOut.includes(column.key) ? column.label : []));
  return filled.length === 0
    ? []
    : [`Your formulas fill ${joinWords(filled)}, so the new characters' values there are left out.`];
}

function onNamesakes(records: readonly CharacterRecord[], taken: readonly string[]): string[] {
  const known = new Set(taken);
  const again = [...new Set(records.map(({ name }) => cellText(name)))].filter((name) => known.has(name));
  const [first] = again;
  if (first === undefined) return [];
  const more = again.length > 1 ? `, and ${counted(again.length - 1, "other name")} twice` : "";
  return [`It now has ${quoted(first)} twice${more}. Play needs names that differ, so rename or delete one.`];
}

/** `choice.sheet` names a roster, or else a tab to add. */
export async function addCharacters(
  file: HeldFile,
  choice: TableChoice,
  make: CharacterMaker,
): Promise<Added> {
  await refuseOtherRules(file, choice);
  const campaign = await file.campaign();
  const { sheet, hasGivenRules, ruleset: given } = choice;
  const isNew =
    !!file.workbook && sheet !== undefined && !file.tabs.some(({ name }) => fold(name ?? "") === fold(sheet));
  const seen = isNew
    ? undefined
    : await naming(file.label, () => onlyTab(chooseTabs(campaign, choice, "roster"), "roster"));
  const existing = seen && (await HeldRoster.open(file, file.held(seen), choice, campaign));
  const ruleset =
    existing?.layout.ruleset ??
    (hasGivenRules ? given : await naming(file.label, () => campaign.rulesetOf(given.game)));
  const taken = existing?.rowNumbers.flatMap((row) => existing.characterAt(row)?.name || []) ?? [];
  const made = await make(ruleset, taken);
  const headerFor = (key: string): string =>
    made.headers?.get(key) ?? columnWithKey(ruleset, key)?.label ?? key;
  if (made.records.length === 0) return { count: 0, tabName: seen?.name ?? null, notices: [] };

  let roster = existing;
  if (roster) {
    const labels = keysWithoutColumn(roster, made.records).map(headerFor);
    roster = await roster.widened(planHeaders(roster, labels, HeldRoster.placer));
  } else {
    const tab = file.addTab(sheet ?? "");
    const rows = made.table ?? [keysIn(made.records).map(headerFor)];
    file.carryOut({
      tabId: tab.id,
      blocks: blocksOf(
        0,
        rows.map((cells) => cells.map(asWritten)),
      ),
    });
    roster = await HeldRoster.open(file, tab, choice);
  }
  const notices = [...(isNew && made.table ? [] : append(roster, made)), ...onNamesakes(made.records, taken)];
  await recalculate(file, choice);
  return { count: made.records.length, tabName: roster.tab.name, notices };
}
