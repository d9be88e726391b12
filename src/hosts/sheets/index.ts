import { callFormula } from "./custom-functions/index.js";
import { PARTS } from "./parts.js";

/** What the generated top-level functions of Code.js call. */
export const SCRIPT = { formula: callFormula, addIn: PARTS.addIn };
