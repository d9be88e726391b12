// Experience and the Advances column: what each entry costs, and the character as it was before them.

import { tidy } from "../../basics/numbers.js";
import { quoted } from "../../basics/words.js";
import { check, type Check } from "../check.js";
import { listField, numberField } from "../field.js";
import { each, optional } from "../inputs.js";
import { rule, tally } from "../rule.js";
import type { Column, Inputs, Rule, Stat } from "../stat.js";
import { table, type Table, type TableValue } from "../table.js";
import type { Entries, Value } from "../value.js";
import type { NewValues, StatReader } from "./actor.js";
import { advanceOf, type Advance, type Track } from "./tracks.js";

export const xpGained = numberField({
  key: "xp_gained",
  label: "XP Gained",
  summary: "All the experience that the character has been awarded.",
  decimal: true,
  min: 0,
  optional: true,
});

export const advances = listField({
  key: "advances",
  summary: "What has changed since creation, as in Firearms +1; Toughness; -Frail; STR +1 (cost 4).",
  optional: true,
});

export type CostTable = Table<{ readonly advance: string; readonly cost: number }>;

/** A kind of advance that `rates` leaves out is free until a house rule, or its own brackets, price it. */
export function costTable(tracks: readonly Track[], rates: Readonly<Record<string, number>>): CostTable {
  const kinds = new Set(tracks.filter((track) => !track.isFixedBecause).map(({ kind }) => kind));
  return table({
    key: "advance_costs",
    summary: "The xp that one step costs: of a kind of advance, or of one advance that has a row of its own.",
    columns: { advance: "", cost: 0 },
    rows: [...kinds].map((kind) => [kind, rates[kind] ?? 0]),
    standIn: true,
  });
}

/** The tracks and their prices. */
export interface Ladder {
  readonly tracks: readonly Track[];
  readonly costs: CostTable;
}

export interface Placed {
  readonly track: Track;
  /** Under its proper name. */
  readonly advance: Advance;
}

export function place(sheet: StatReader, { tracks }: Ladder, advance: Advance): Placed | undefined {
  for (const track of tracks) {
    const name = track.find(sheet, advance);
    if (name !== undefined) return { track, advance: name === advance.name ? advance : { ...advance, name } };
  }
  return undefined;
}

export function priceOf(
  { costs }: Ladder,
  { track, advance }: Placed,
  before: StatReader,
  after: StatReader,
): number {
  if (advance.cost !== null) return advance.cost;
  const steps = advance.isLoss ? 1 : Math.max(0, advance.steps ?? 1);
  const own = after.row(costs, advance.name);
  const rate = (): number => (own ?? after.row(costs, track.kind))?.cost ?? 0;
  if (track.price && !own) return tidy(Math.max(0, track.price({ before, after, advance, rate })));
  return tidy(rate() * (track.isRolled ? 1 : steps));
}

/** A sheet with some values changed. Nothing is worked out anew. */
class ChangedStats implements StatReader {
  readonly edits: ReadonlyMap<Column, Value | null>;
  private readonly base: StatReader;

  constructor(sheet: StatReader, edits: NewValues) {
    const isEdited = sheet instanceof ChangedStats;
    this.base = isEdited ? sheet.base : sheet;
    this.edits = new Map(isEdited ? [...sheet.edits, ...edits] : edits);
  }

  get<T extends Value>(stat: Stat<T>): T | null {
    const edited = this.edits.get(stat as Column);
    return edited === undefined ? this.base.get(stat) : (edited as T | null);
  }

  readonly table: StatReader["table"] = (wanted) => this.base.table(wanted);
  readonly row: StatReader["row"] = (wanted, name) => this.base.row(wanted, name);
}

export interface History {
  /** What turns the character into the one first made. */
  readonly edits: NewValues;
  /** For each entry of Advances. One that the row does not bear out has the reason, and costs only what it says. */
  readonly entries: readonly { readonly text: string; readonly cost: number; readonly mismatch?: string }[];
}

/** Takes the advances back, the latest first. */
export function historyOf(present: StatReader, ladder: Ladder, list: Entries): History {
  let sheet = new ChangedStats(present, []);
  const entries = [...list].reverse().map((listed) => {
    const [{ text }, typed] = [listed, advanceOf(listed)];
    const placed = place(sheet, ladder, typed);
    const mismatched = (mismatch: string): History["entries"][number] => ({
      text,
      cost: typed.cost ?? 0,
      mismatch,
    });
    if (!placed)
      return mismatched(
        `${typed.name} is nothing that this character can ${typed.isLoss ? "lose" : "raise"}`,
      );
    if (!Number.isInteger(typed.steps ?? 1)) return mismatched("a raise is in whole steps");
    const taken = placed.track.isFixedBecause ?? placed.track.takeBack(sheet, placed.advance);
    if (typeof taken === "string") return mismatched(taken);
    const after = sheet;
    sheet = new ChangedStats(after, taken);
    return { text, cost: priceOf(ladder, placed, sheet, after) };
  });
  return { edits: [...sheet.edits], entries: entries.reverse() };
}

/** All that the tracks read, as the inputs of a rule or a check, and the sheet that those inputs make. */
function ladderInputs({ tracks, costs }: Ladder): {
  inputs: Inputs;
  sheetOf: (gathered: Readonly<Record<string, unknown>>) => StatReader;
} {
  const read = [...new Set([costs, ...tracks.flatMap(({ reads }) => reads)])];
  const stats = read.filter((input): input is Stat => input.kind !== "table");
  const tables = read.filter((input): input is Table => input.kind === "table");
  const places = new Map<Stat | Table, number>([
    ...stats.map((stat, i) => [stat, i] as const),
    ...tables.map((each, i) => [each, i] as const),
  ]);
  const placeOf = (input: Stat | Table): number => {
    const found = places.get(input);
    if (found === undefined) throw new Error(`A track reads ${input.key} without declaring it.`);
    return found;
  };
  return {
    inputs: { ...Object.fromEntries(tables.map((each, i) => [i, each])), values: each(stats) },
    sheetOf(gathered) {
      const values = gathered.values as readonly (Value | null)[];
      const tableOf = <T extends Table>(wanted: T): T => gathered[placeOf(wanted)] as T;
      return {
        get: <T extends Value>(stat: Stat<T>) => values[placeOf(stat)] as T | null,
        table: tableOf,
        row: (wanted, name: TableValue) => tableOf(wanted).match(name),
      };
    },
  };
}

export interface Advancement extends Ladder {
  readonly xpSpent: Rule<number>;
  readonly xpLeft: Rule<number>;
  readonly checks: readonly Check[];
}

export function advancement(ladder: Ladder): Advancement {
  const { inputs, sheetOf } = ladderInputs(ladder);
  const xpSpent = rule({
    key: "xp_spent",
    label: "XP Spent",
    summary: "What the advances cost.",
    decimal: true,
    inputs: { ...inputs, list: optional(advances) },
    equivalent: 'IFS(advances = "", 0)',
    compute: (gathered, steps) =>
      tally(
        gathered.list && historyOf(sheetOf(gathered), ladder, gathered.list).entries,
        ({ cost }) => cost,
        steps,
      ),
  });
  const xpLeft = rule({
    key: "xp_left",
    label: "XP Left",
    summary: "Experience still to spend.",
    decimal: true,
    formula: 'IF(xp_gained = "", 0, xp_gained) - xp_spent',
  });
  const checks = [
    check({
      code: "advance-mismatch",
      severity: "error",
      summary: "Each advance is one that the game allows, and that the row bears out.",
      inputs: { ...inputs, list: advances },
      run(gathered, report) {
        for (const { text, mismatch } of historyOf(sheetOf(gathered), ladder, gathered.list).entries) {
          if (mismatch === undefined) continue;
          const message = `Advances lists ${quoted(text)}, but ${mismatch}.`;
          report({ field: advances, message, fix: "Make the row and the entry agree, or remove the entry." });
        }
      },
    }),
    check({
      code: "xp-overspent",
      severity: "error",
      summary: "The advances cost no more than the experience gained.",
      inputs: { list: advances, spent: xpSpent, left: xpLeft },
      highlights: [{ field: xpLeft, formula: "xp_left < 0" }],
      run({ spent, left }, report) {
        if (left >= 0) return;
        report({
          field: advances,
          message: `The advances cost ${spent} xp, which is ${-left} more than has been gained.`,
          fix: `Add ${-left} to XP Gained, take an advance back, or mark one (free).`,
        });
      },
    }),
  ];
  return { ...ladder, xpSpent, xpLeft, checks };
}
