/** What releases have frozen of one game. Columns are named by their keys. */
export interface Released {
  /**
   * The columns that a generated table or a spill has unasked, in order, with spaces between.
   * Any other is a later column, which a table gets only by naming it.
   */
  readonly inputs: string;
  readonly derived: string;
  /** Later derived columns, each with a later input that brings it into a table, though it does not read that input. */
  readonly comesWith?: Readonly<Record<string, string>>;
  /** Derived columns, each with an input that it has read only since its release. NPCs are not steered by that input. */
  readonly laterNeeds?: Readonly<Record<string, string>>;
  /** How many stats the game had when the solver began to count its work. That count decides when it gives up. */
  readonly statCount: number;
}
