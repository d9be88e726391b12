import type { Finding } from "../engine/declare/check.js";
import type { Column } from "../engine/declare/stat.js";
import type { Cell } from "../engine/reading/cell.js";
import type { Worked } from "../engine/run/calculator.js";

/** One row of a roster, read and worked out. */
export interface Character extends Worked {
  /** The row as the GM has it. */
  readonly cells: readonly Cell[];
  readonly name: string;
  /** The columns of the character's table, by their folded headers. */
  readonly headed?: ReadonlyMap<string, Column>;
  /** What reading and deriving met with. `CharacterReader.check` has the whole story. */
  readonly readingFindings: readonly Finding[];
}
