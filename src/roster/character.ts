import type { Finding } from "../engine/declare/check.js";
import type { Cell } from "../engine/reading/cell.js";
import type { Worked } from "../engine/run/calculator.js";

/** One row of a roster, read and worked out. */
export interface Character extends Worked {
  /** The row as the GM has it. */
  readonly cells: readonly Cell[];
  readonly name: string;
  /** What reading and deriving met with. `CharacterReader.check` has the whole story. */
  readonly readingFindings: readonly Finding[];
}
