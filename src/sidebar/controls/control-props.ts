import type { Column } from "../../engine/declare/stat.js";
import type { Slot } from "../../engine/declare/value.js";
import type { Ruleset } from "../../engine/run/ruleset.js";

export interface ControlProps {
  readonly ruleset: Ruleset;
  readonly column: Column;
  /** The character as the form has it, on which what is offered may depend. */
  readonly values: readonly Slot[];
  readonly text: string;
  /** What a blank counts as. */
  readonly fallback: string;
  readonly isComputed: boolean;
  /** The id of the list that holds this control's findings, if it has any. */
  readonly findingsId: string | undefined;
  readonly onChange: (text: string) => void;
}
