import type { Rows } from "../../src/roster/layout.js";

/** A table's rows, a few hundred at a time, so that memory stays flat. */
export type Batches = AsyncIterable<Rows> | Iterable<Rows>;
