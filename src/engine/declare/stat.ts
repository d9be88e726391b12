import { capitalized } from "../basics/words.js";
import type { Table } from "./table.js";
import type { Format, Slot, Value } from "./value.js";

export interface Description {
  /** The public name, frozen once released. */
  readonly key: string;
  /** The header, where the key in title case will not do. It must equal the key but for case and punctuation. */
  readonly label?: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** Our own filler for a gap in the book. */
  readonly standIn?: boolean;
  /** For the GM's eyes only. */
  readonly secret?: boolean;
  /** Taken from another draft of the game than the book that we follow. */
  readonly borrowed?: boolean;
  /** The house rule that adds it, if the book does not have it: `column.sanity`. */
  readonly houseRule?: string;
}

interface Described<T> extends Description {
  readonly label: string;
  readonly format: Format;
  /** Never set. It carries the value's type to the code that reads this stat. */
  readonly valueType?: T;
}

/** Lets a required field stay blank for characters who have one value of a choice, such as quick ones. */
interface Exemption {
  readonly when: Field<string>;
  readonly is: string;
  /** Formula text for what the blank then counts as. */
  readonly countsAs?: string;
}

/** A column that the GM fills in. */
export interface Field<T extends Value = Value> extends Described<T> {
  readonly kind: "field";
  readonly required: boolean;
  /** The key of a column that may be typed in this field's place, so that a table can do without this one. */
  readonly unlessTyped?: string;
  readonly exemption?: Exemption;
  /** As a formula's argument, a range is one value: its cells with spaces between. */
  readonly takesRange?: boolean;
  /** What a blank cell counts as: a value, or formula text. A house rule can change either. */
  readonly default?: T;
  readonly defaultFormula?: string;
  /** It stays blank until there is something to record, so a formula that does not test for that reads 0. */
  readonly blankIsNone?: boolean;
}

/** A value that holds for the whole table, and that a house rule can change. */
export interface Setting<T extends Value = Value> extends Described<T> {
  readonly kind: "setting";
  readonly default: T;
}

/** The lines of a rule's working. Rules are handed one only when somebody asks why. */
export type Steps = string[] | undefined;

export interface OptionalInput<T extends Value = Value> {
  readonly kind: "optional";
  readonly stats: readonly [Stat<T>];
}

export interface InputGroup<Kind, T extends Value = Value> {
  readonly kind: Kind;
  readonly stats: readonly Stat<T>[];
}

/**
 * What a procedure or a check reads. Stats arrive as their values, and tables with house rules applied.
 * While a plain stat is blank or unreadable the code does not run, which keeps follow-on findings away.
 */
export type Input = Stat | Table | OptionalInput | InputGroup<"all"> | InputGroup<"each">;

/** Inputs by the names under which their values are handed over. */
export type Inputs = Readonly<Record<string, Input>>;

/** Its true type is `InputValues`, to which `rule` and `check` have already held the code. */
export type Gathered = Readonly<Record<string, never>>;

export interface Procedure {
  readonly inputs: Inputs;
  readonly compute: (inputs: Gathered, steps: Steps) => Slot;
  /**
   * Formula text that gives the same value for a plainly written list. A workbook can calculate that, and cannot run
   * `compute`. As a function, it is written from the rows of tables, unless house rules have put that out of reach.
   * One that gives its own column, as `IFS(HAS(perks, "Wealth") = 0, perk_effects)` does, says that only those entries
   * change the value.
   */
  readonly equivalent?: string | ((ruled: <T extends Table>(table: T) => T) => string | undefined);
  /** What the value rests on while every list is empty, so that a workbook can hold the answer for each case. */
  readonly withoutLists?: Cases;
}

/** A stat, and the table column that holds its possible names, or the numbers from which its cases start. */
export interface Cases {
  readonly stat: Stat;
  readonly table: Table;
  readonly column: string;
}

/** A derived column: formula text, or a procedure where a list has to be walked. */
export interface Rule<T extends Value = Value> extends Described<T> {
  readonly kind: "rule";
  readonly method: string | Procedure;

  /** Blank inputs are an answer, as no wounds are, so a value left in its cell does not stand in for them. */
  readonly isNeverTyped?: boolean;
  /** A number that is typed in its column is the GM's, as rolled hit points are. */
  readonly isTyped?: boolean;
}

export type Stat<T extends Value = Value> = Field<T> | Setting<T> | Rule<T>;
export type Column = Field | Rule;

export function labelOf({ key, label }: Pick<Description, "key" | "label">): string {
  return (
    label ??
    key
      .replace(/([a-z])(\d)/g, "$1_$2")
      .split("_")
      .map(capitalized)
      .join(" ")
  );
}

/** The label as it reads in mid-sentence: "heroic factor", but "RSIL". */
export function spokenLabel(stat: Stat): string {
  return stat.label.replace(/\b[A-Z](?=[a-z])/g, (initial) => initial.toLowerCase());
}

/** Every name that a header or a formula may use for a stat. */
export function namesOf(stat: Pick<Description, "key" | "aliases">): string[] {
  return [stat.key, ...(stat.aliases ?? [])];
}
