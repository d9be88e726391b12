// The pure core, for scripts. Each function throws an Error whose message is written for a GM.

import { fold, quoted, suggestion } from "./engine/basics/words.js";
import { finish } from "./engine/basics/work.js";
import type { Column } from "./engine/declare/stat.js";
import { toCell } from "./engine/declare/value.js";
import { readHouseRules } from "./engine/house-rules/read.js";
import { type Cell, cellText, isBlank } from "./engine/reading/cell.js";
import type { Ruleset } from "./engine/run/ruleset.js";
import { GAME_IDS, gameById } from "./games/index.js";
import { blocksOfText, importedFrom, importedRows } from "./import/index.js";
import { LOG_COLUMNS, type LogOrder, pendingOrder, placesIn } from "./play/log.js";
import { Party } from "./play/party.js";
import { readWord, REPLAY_KINDS } from "./play/simulation/choices.js";
import type { Group } from "./play/simulation/sides.js";
import { Simulation } from "./play/simulation/simulation.js";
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

export interface SimulateOptions {
  readonly fights?: number;
  readonly seed?: number | string;
  readonly tactics?: "spread" | "focus";
  /** A chance, such as 0.9. The last character of the last side is copied until the first side wins less often. */
  readonly find?: number;
  readonly replay?: "typical" | "lost";
}

/** `unfinished`, `wins` and `down` are shares from 0 to 1, and a `margin` is half the 95% interval. */
export interface Simulated {
  readonly summary: string;
  readonly fights: number;
  readonly unfinished: number;
  /** `counts[4]` is how many fights took four rounds. */
  readonly rounds: { readonly mean: number; readonly counts: readonly number[] };
  readonly sides: readonly { readonly name: string; readonly wins: number; readonly margin: number }[];
  readonly characters: readonly {
    readonly name: string;
    readonly side: string;
    readonly down: number;
    readonly damage: number;
  }[];
  /** Only with `find`. */
  readonly found?: number;
  readonly nearby?: readonly { readonly copies: number; readonly wins: number; readonly margin: number }[];
  readonly notes: readonly string[];
  readonly standIns: readonly string[];
  readonly tactics: string;
  readonly seed: string;
  /** Only where one is asked for, and there was such a fight. */
  readonly replay?: {
    readonly title: string;
    readonly blows: readonly (Readonly<
      Record<"name" | "action" | "what" | "amount" | "dice" | "working", string>
    > & { readonly round: number })[];
    readonly ending: string;
  };
}

const SIMULATE_OPTIONS = ["fights", "seed", "tactics", "find", "replay"];

/** A row's `count` is its number of copies, unless the game has a column of that name. */
function groupOf(ruleset: Ruleset, row: Row): Group {
  const reader = new CharacterReader(new Layout(ruleset, Object.keys(row)));
  const character = reader.derived.asItStands(readCharacter(reader, Object.values(row)));
  return { ruleset, character, count: ruleset.scope.stat("count") ? 1 : Number(row.count ?? 1) };
}

/** Plays a fight many times. `sides` holds each side's characters, with the party first: in a list, or by name. */
export function simulate(
  game: string,
  sides: readonly (readonly Row[])[] | Readonly<Record<string, readonly Row[]>>,
  options: SimulateOptions = {},
  houseRules: HouseRules = {},
): Simulated {
  for (const key of Object.keys(options)) readWord("option", key, SIMULATE_OPTIONS);
  const kind = options.replay && readWord("replay", options.replay, REPLAY_KINDS);
  const ruleset = rulesetOf(game, houseRules);
  const read = Object.entries<readonly Row[]>(sides).map(([name, rows]) => {
    const isList: boolean = Array.isArray(rows);
    if (!isList) throw new Error("Give each side as a list of characters.");
    return {
      name: Array.isArray(sides) ? undefined : name,
      groups: rows.map((row) => groupOf(ruleset, row)),
    };
  });
  const simulation = new Simulation(read, { ...options, seed: options.seed ?? Math.random() });
  finish(simulation.run());
  const replay = kind && simulation.replay(kind);
  return { ...simulation.result, ...(replay && { replay }) };
}
