// Applies actions to the rosters of a held file.

import { blocksOf, type Cells } from "../../edits/edit.js";
import { planCells, planColumns } from "../../edits/roster-edits.js";
import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import type { Finding } from "../../engine/declare/check.js";
import { valueFrom } from "../../engine/declare/general-checks.js";
import type { Column } from "../../engine/declare/stat.js";
import { cellReader } from "../../engine/reading/cell-reader.js";
import { cellText, isBroken } from "../../engine/reading/cell.js";
import { uncalculated } from "../../files/xlsx/formula-text.js";
import { type Applied, type CharacterInPlay, Party } from "../../play/party.js";
import type { Character } from "../../roster/character.js";
import { type Listener, reportOn } from "./findings.js";
import type { HeldFile } from "./held-file.js";
import type { HeldLog, LogEntry, PlayedEntry } from "./held-log.js";
import { HeldRoster } from "./held-roster.js";
import { addCell, type CellSet } from "./held-tab.js";
import { naming } from "./read-campaign.js";
import { oursIn } from "./recalculate.js";
import { type CellsByTab, Dependents, type FormulaAt } from "./stale-results.js";

interface Seat {
  readonly roster: HeldRoster;
  readonly row: number;
}

/** What is left of a pool, and a status, are always worked out afresh. */
function isReadInPlay({ layout }: HeldRoster, column: Column | undefined): column is Column {
  return !!column && (column.kind === "field" || !layout.ruleset.isState(column));
}

function formulasThatPlayReads({ roster, row: upright }: Seat): FormulaAt[] {
  return (roster.formulasAt(upright) ?? []).flatMap((text, index) => {
    if (!text || !isReadInPlay(roster, roster.layout.columnAt(index)) || !roster.isFormula(upright, index))
      return [];
    const [row, column] = roster.onTab(upright, index);
    return { tab: roster.tab, row, column, text };
  });
}

/** The characters of a file's rosters, while actions are applied to them. Nothing is written until `writeChanges`. */
export class PlayedFile {
  readonly party: Party;
  private readonly seats = new Map<CharacterInPlay, Seat>();
  private readonly members = new Map<HeldRoster, CharacterInPlay[]>();
  private readonly touched = new Set<CharacterInPlay>();
  /** Only where play reads a cell that a formula of the GM's fills. */
  private readonly dependents: Dependents | undefined;

  constructor(
    private readonly file: HeldFile,
    readonly rosters: readonly HeldRoster[],
    seed: string,
  ) {
    this.party = new Party(seed);
    for (const roster of rosters) {
      const members: CharacterInPlay[] = [];
      this.members.set(roster, members);
      for (const row of roster.rowNumbers) {
        const character = roster.characterAt(row);
        if (!character) continue;
        const standing = roster.reader.reader.derived.asItStands(character);
        const member = this.party.add(roster.layout.ruleset, standing, roster.tab.name ?? undefined);
        this.seats.set((members[row] = member), { roster, row });
      }
    }
    const formulas = [...this.seats.values()].flatMap(formulasThatPlayReads);
    this.dependents = formulas.length > 0 ? new Dependents(file, oursIn(rosters)) : undefined;
    for (const formula of formulas)
      if (isBroken(formula.tab.rowAt(formula.row).cells[formula.column])) this.forget(formula);
  }

  /** All of them, or a refusal that names the log's row. */
  apply(entries: readonly LogEntry[], log?: HeldLog): (PlayedEntry & { result: Omit<Applied, "touched"> })[] {
    return entries.map((entry) => {
      const result = orRefusal(() => this.party.apply(entry.order));
      if (result instanceof Refusal)
        throw log && entry.row !== undefined ? log.refusalAt(entry.row, result.message) : result;
      for (const member of result.touched.keys()) this.touched.add(member);
      for (const formula of this.dependents?.staleAfter(this.cellsOf(result.touched)) ?? [])
        this.forget(formula);
      // A long log's results are all kept, so each holds no more than is written or said.
      const { dice, total, outcome, working, named } = result;
      return { order: entry.order, row: entry.row, result: { dice, total, outcome, working, named } };
    });
  }

  /** Tells of unreadable cells, but only in the rows that took part. */
  report(listener: Listener): void {
    for (const [member, { roster, row }] of this.seats) {
      const character = this.touched.has(member) ? roster.characterAt(row) : undefined;
      if (character) reportOn(listener, roster.table, row, character, []);
    }
  }

  /** Writes what the actions changed, with a column for any input that lacks one. It answers with how many characters changed on each roster. */
  async writeChanges(): Promise<Map<HeldRoster, number>> {
    const changed = new Map<HeldRoster, number>();
    for (const [before, members] of this.members) {
      const changes = members.flatMap((member, row) =>
        Object.keys(member.changes).length > 0 ? [{ row, values: member.changes }] : [],
      );
      if (changes.length === 0) continue;
      const keys = new Set(
        changes.flatMap(({ values }) => Object.keys(values).filter((key) => values[key] !== "")),
      );
      await naming(this.file.label, async () => {
        const roster = await before.widened(planColumns(before, [...keys], HeldRoster.placer));
        const rows: Cells[] = [];
        for (const { row, values } of changes) rows[row] = planCells(roster, row, values);
        roster.carryOut({ tabId: roster.id, blocks: blocksOf(0, rows) });
        changed.set(roster, changes.length);
      });
    }
    return changed;
  }

  /** The cells that these changes will come to, in the columns that the rosters have so far. */
  private cellsOf(touched: Applied["touched"]): CellsByTab {
    const cells: CellsByTab = new Map();
    for (const member of touched.keys()) {
      const { roster, row } = this.seats.get(member) as Seat;
      const { layout, tab } = roster;
      const { changes } = member;
      const inputs = layout.ruleset.fields.flatMap((field) =>
        field.key in changes ? [[field, changes[field.key] ?? null] as const] : [],
      );
      const onTab: CellSet = cells.get(tab) ?? new Map<number, Set<number>>();
      const character = roster.characterAt(row) as Character;
      for (const [column, cell] of roster.reader.reader.revision(character, new Map(inputs))) {
        const index = layout.places.get(column)?.index;
        if (index !== undefined && cellText(cell) !== cellText(roster.rows[row]?.[index]))
          addCell(onTab, ...roster.onTab(row, index));
      }
      if (onTab.size > 0) cells.set(tab, onTab);
    }
    return cells;
  }

  /** From here on, an action that needs the formula's result is refused. */
  private forget({ tab, text, ...at }: FormulaAt): void {
    const roster = this.rosters.find((each) => each.tab === tab);
    const [row, index] = roster?.onTab(at.row, at.column) ?? [-1, -1];
    const [member, column] = [roster && this.members.get(roster)?.[row], roster?.layout.columnAt(index)];
    if (!roster || !member || !isReadInPlay(roster, column)) return;
    const { character, ruleset, changes } = member;
    const { slotOf, table } = ruleset.calculator;
    const inputs = character.inputs.slice();
    for (const field of ruleset.fields)
      if (field.key in changes) inputs[slotOf(field)] = character.values[slotOf(field)];
    const readingFindings: Finding[] = [...character.readingFindings];
    inputs[slotOf(column)] = valueFrom(
      column,
      cellReader(column, table)(uncalculated(text)),
      readingFindings,
    );
    const values = roster.reader.reader.derived.derive(inputs, character.cells);
    member.character = { ...character, inputs, values, readingFindings };
  }
}
