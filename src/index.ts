// The pure core, for scripts. Each function throws an Error whose message is written for a GM.

import { fold, quoted, suggestion } from "./engine/basics/words.js";
import type { Column } from "./engine/declare/stat.js";
import { toCell } from "./engine/declare/value.js";
import { readHouseRules } from "./engine/house-rules/read.js";
import { type Cell, cellText, isBlank } from "./engine/reading/cell.js";
import type { Ruleset } from "./engine/run/ruleset.js";
import { GAME_IDS, gameById } from "./games/index.js";
import { blocksOfText, importedFrom, importedRows } from "./import/index.js";
import { LOG_COLUMNS, type LogOrder, pendingOrder, placesIn } from "./play/log.js";
import { Party } from "./play/party.js";
import { CharacterReader } from "./roster/character-reader.js";
import type { Character } from "./roster/character.js";
import { convertedRoster, Converter } from "./roster/converter.js";
import { explainCharacter } from "./roster/explain.js";
import { Layout } from "./roster/layout.js";
import { generateNpcs, npcLayout } from "./roster/npcs.js";
import { columnsOf } from "./roster/record.js";
import { readRequest, withDerivedColumns } from "./roster/request.js";

/** A character or a request row by column key, each value as it would be typed in a cell. */
export type Row = Readonly<Record<string, number | string | null>>;

/** The house-rules table as `{ rule: value }`. */
export type HouseRules = Readonly<Record<string, number | string>>;

export interface Finding {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly field: string;
  readonly message: string;
  readonly fix: string;
}

export interface Assessment {
  /** Every input and derived column, `null` where blank. */
  readonly stats: Row;
  /** How each derived value came about. */
  readonly working: Readonly<Record<string, string>>;
  readonly findings: readonly Finding[];
  /** Only where a house rule seems not to do what was meant. */
  readonly notices?: readonly string[];
}

export const games: readonly string[] = GAME_IDS;

function rulesetOf(game: string, houseRules: HouseRules): Ruleset {
  return readHouseRules(gameById(game), Object.entries(houseRules));
}

function readCharacter(reader: CharacterReader, cells: readonly Cell[]): Character {
  const character = reader.readAsCharacter(cells);
  if (character) return character;
  throw new Error(`The character has no value in any ${reader.layout.ruleset.game.title} column.`);
}

function rowOf(keys: readonly string[], cells: readonly Cell[]): Row {
  return Object.fromEntries(
    keys.map((key, i) => [key, typeof cells[i] === "number" ? cells[i] : cellText(cells[i]) || null]),
  );
}

/** Works out and checks one character. */
export function assess(game: string, character: Row, houseRules: HouseRules = {}): Assessment {
  const ruleset = rulesetOf(game, houseRules);
  const layout = new Layout(ruleset, Object.keys(character));
  const reader = new CharacterReader(layout);
  const read = readCharacter(reader, Object.values(character));
  const columns = [...ruleset.fields, ...ruleset.rules];
  return {
    stats: Object.fromEntries(
      columns.map((column) => [column.key, toCell(ruleset.get(column, read.values))]),
    ),
    working: Object.fromEntries(
      explainCharacter({ ruleset, rules: ruleset.rules }, read).map(({ column, working }) => [
        column.key,
        working,
      ]),
    ),
    findings: [...layout.checkHeader(ruleset.isStatBlock(read.values)), ...reader.check(read)].map(
      ({ severity, code, field, message, fix }) => {
        return { severity, code, field: field.key, message, fix };
      },
    ),
    ...(ruleset.houseRules.notices.length > 0 && { notices: ruleset.houseRules.notices }),
  };
}

/** The NPCs that the command line and the spreadsheet give for the same count or request, and seed. */
export function generate(
  game: string,
  request: number | readonly Row[],
  seed: number | string,
  houseRules: HouseRules = {},
): Row[] {
  const ruleset = rulesetOf(game, houseRules);
  const rows = (typeof request === "number" ? [{ count: request }] : request).map((row): Row => ({
    count: 1,
    ...row,
  }));
  const header = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const table = [header, ...rows.map((row) => header.map((key) => row[key] ?? null))];
  const read = withDerivedColumns(
    ruleset,
    readRequest(table, new Layout(ruleset, header, { isRequest: true }), (row) => `Request row ${row}`),
  );
  const [notice] = read.notices;
  if (notice) throw new Error(notice);
  const keys = npcLayout(ruleset, read).keys();
  return Array.from(generateNpcs(ruleset, read, seed), (cells) => rowOf(keys, cells));
}

/** The stat blocks in a text, each as a row with its derived columns. What no column takes is under `notes`. */
export function importStatBlocks(game: string, text: string, houseRules: HouseRules = {}): Row[] {
  const ruleset = rulesetOf(game, houseRules);
  const table = importedRows(importedFrom(ruleset, blocksOfText(ruleset, text), false));
  const { layout, rows } = convertedRoster(new Layout(ruleset, table[0] ?? []), table);
  const keys = layout.keys();
  return rows.map((cells) => rowOf(keys, cells));
}

export interface Played {
  /** The character afterwards, with its derived columns worked out. */
  readonly character: Row;
  /** Only the cells that the action wrote. */
  readonly changes: Row;
  /** These four are the log's columns. */
  readonly dice: string;
  readonly total: number | null;
  readonly outcome: string;
  readonly result: string;
}

/** Carries out one row of a log. With the same seed it rolls as the command line does, and with none by chance. */
export function play(
  game: string,
  character: Row,
  action: Row,
  seed: number | string = Math.random(),
  houseRules: HouseRules = {},
): Played {
  const layout = new Layout(rulesetOf(game, houseRules), Object.keys(character));
  const cells = Object.values(character);
  const party = new Party(seed);
  const reader = new CharacterReader(layout);
  const before = readCharacter(reader, cells);
  const member = party.add(layout.ruleset, reader.derived.asItStands(before));
  const entry = entryOf(action);
  const { dice, total, outcome, working } = party.apply(entry, isBlank(entry.name) ? [member] : undefined);

  const changes = new Map(
    columnsOf(layout.ruleset).flatMap((column) => {
      const cell = member.changes[column.key];
      return cell === undefined ? [] : [[column, cell === "" ? null : cell] as const];
    }),
  );
  return {
    character: revisedRow(layout, before, changes),
    changes: Object.fromEntries([...changes].map(([{ key }, cell]) => [key, cell])),
    dice,
    total,
    outcome,
    result: working,
  };
}

/** The character with those changes made, and with every derived column. */
function revisedRow(layout: Layout, before: Character, changes: ReadonlyMap<Column, Cell>): Row {
  const added = [...changes.keys()].filter((column) => !layout.has(column)).map(({ key }) => key);
  const wider = new Layout(layout.ruleset, [...layout.header, ...added]);
  const reader = new CharacterReader(wider);
  const cells = [...before.cells];
  for (const [column, cell] of reader.revision(before, changes)) cells[wider.indexFor(column)] = cell;
  const converter = new Converter(wider, [wider.header, cells], true);
  const after = reader.derived.keepingTyped(readCharacter(reader, cells));
  return rowOf(converter.layout.keys(), converter.convert(cells, after));
}

function entryOf(action: Row): LogOrder {
  const keys = Object.keys(action);
  const unknown = keys.find((key) => !LOG_COLUMNS.some((column) => column === fold(key)));
  if (unknown !== undefined)
    throw new Error(`A log has no column ${quoted(unknown)}. ${suggestion(unknown, LOG_COLUMNS)}`);
  const entry = pendingOrder({ row: 0, places: placesIn(keys) }, Object.values(action));
  if (entry) return entry;
  throw new Error("The action is blank, or has a result already and so is history.");
}
