import { Refusal } from "../engine/basics/errors.js";
import { fold } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import { name, notes } from "../engine/declare/common-fields.js";
import type { Game } from "../engine/declare/game.js";
import type { Column } from "../engine/declare/stat.js";
import { toCell } from "../engine/declare/value.js";
import { type Seed, seedFrom } from "../engine/dice/dice.js";
import { type Cell, cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Candidate } from "../generation/attempt.js";
import { Builder } from "../generation/builder.js";
import { conditionText } from "../generation/condition.js";
import { Finisher } from "../generation/finisher.js";
import { NpcDice } from "../generation/npc-dice.js";
import { Search } from "../generation/search.js";
import { Layout } from "./layout.js";
import { cellOf, characterOf, type CharacterRecord } from "./record.js";
import type { Request, RequestRow } from "./request.js";
import { copyNamer, restsOnTyped } from "./stat-blocks.js";

/** The standard inputs, the GM's own columns, the standard derived columns, then any later ones asked for. */
export function npcHeader({ standardFields, standardRules }: Ruleset, request: Request): Cell[] {
  const labels = (columns: readonly Column[]): string[] =>
    columns.map((column) => request.secretHeaders.get(column) ?? column.label);
  return [
    ...labels(standardFields),
    ...request.ownHeaders,
    ...labels([...standardRules, ...request.laterColumns]),
  ];
}

export function npcLayout(ruleset: Ruleset, request: Request): Layout {
  return new Layout(ruleset, npcHeader(ruleset, request), { isRequest: true });
}

/** What a row's dice depend on: its cells in standard columns, whatever their order or spelling. */
function fingerprint({ conditions, favor }: RequestRow, { laterColumns }: Game): string {
  const cells = conditions
    .filter(({ column }) => !laterColumns.has(column))
    .map((condition) => `${condition.column.key}=${conditionText(condition).toLowerCase()}`)
    .sort();
  const favored = favor.map(([meaning = ""]) => fold(typeof meaning === "string" ? meaning : meaning.key));
  return JSON.stringify([cells, favored]);
}

function givenNames({ rows }: Request): string[] {
  const alternatives = rows.flatMap(
    ({ conditions }) => conditions.find(({ column }) => column === name)?.alternatives ?? [],
  );
  return alternatives.flatMap((alternative) =>
    alternative.kind === "value" ? String(toCell(alternative.value)) : [],
  );
}

function find(search: Search, seed: Seed, { label }: RequestRow): Candidate {
  try {
    return search.find(new NpcDice(seed));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${label}: ${error.message}`) : error;
  }
}

/** A stat block under `npcHeader`. It is copied, so nothing is made up for it. */
function statBlockCells(
  ruleset: Ruleset,
  request: Request,
  row: RequestRow,
  record: CharacterRecord,
): Cell[] {
  const character = characterOf(ruleset, record);
  const cellFor = (column: Column): Cell => {
    if (!(column.key in record) && !restsOnTyped(ruleset, character, column)) return null;
    const cell = cellOf(ruleset, record, character, column);
    if (cell !== "") return cell === "any" ? null : cell;
    return column.kind === "rule" && !request.isForEditing
      ? toCell(ruleset.get(column, character.values))
      : null;
  };
  return [
    ...ruleset.standardFields.map(cellFor),
    ...row.ownCells,
    ...[...ruleset.standardRules, ...request.laterColumns].map(cellFor),
  ];
}

const MOST_ROWS_TRIED_FIRST = 1_000;

/**
 * The NPCs' rows, under `npcHeader`, made as they are asked for. An impossible row is refused before any is made.
 * `taken` names and details are avoided, as when adding to a roster. `onWarning` hears of each warning that an NPC could not be spared.
 */
export function generateNpcs(
  ruleset: Ruleset,
  request: Request,
  seed: number | string,
  taken: readonly string[] = [],
  onWarning?: (warning: Finding, row: RequestRow) => void,
): Iterable<Cell[]> {
  const { calculator, standardFields: fields, standardRules, game } = ruleset;
  const builder = new Builder(ruleset);
  const root = seedFrom(String(seed).trim());
  const occurrences = new Map<string, number>();
  const plans = request.rows.map((row, index) => {
    if (row.statBlock) return { row, statBlock: row.statBlock };
    const print = fingerprint(row, game);
    const occurrence = (occurrences.get(print) ?? 0) + 1;
    occurrences.set(print, occurrence);
    const rowSeed = seedFrom(occurrence, seedFrom(print, root));
    const search = new Search({
      builder,
      conditions: row.conditions,
      favor: builder.scoreRequestFavor(row.favor),
    });
    const first =
      row.count > 0 && index < MOST_ROWS_TRIED_FIRST ? find(search, seedFrom(1, rowSeed), row) : undefined;
    return { row, rowSeed, search, first };
  });

  const names = [...taken, ...givenNames(request)];
  const finisher = new Finisher(ruleset, request.laterColumns, names);
  const namerFor = copyNamer(names);
  const fieldSlots = fields.map(calculator.slotOf);
  const lastColumns = [...standardRules, ...request.laterColumns].map((column) => ({
    slot: calculator.slotOf(column),
    isInput: column.kind === "field",
  }));
  const notesAt = fields.indexOf(notes);

  return (function* npcs() {
    for (const { row, rowSeed, search, first, statBlock } of plans) {
      if (statBlock) {
        const cells = statBlockCells(ruleset, request, row, statBlock);
        const nextName = namerFor(cellText(statBlock[name.key]).trim(), row.count);
        for (let copy = 1; copy <= row.count; copy++)
          yield cells.map((cell, index) => (fields[index] === name ? nextName() : cell));
        continue;
      }
      for (let copy = 1; copy <= row.count; copy++) {
        const npc = finisher.finish((copy === 1 && first) || find(search, seedFrom(copy, rowSeed), row));
        const cells: Cell[] = fieldSlots.map((slot) => toCell(npc.draft.inputs[slot]));
        cells[notesAt] = row.notes;
        cells.push(...row.ownCells);
        for (const { slot, isInput } of lastColumns)
          cells.push(toCell((isInput ? npc.draft.inputs : npc.values)[slot]));
        for (const warning of npc.warnings) onWarning?.(warning, row);
        yield cells;
      }
    }
  })();
}
