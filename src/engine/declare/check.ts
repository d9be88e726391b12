import type { Expression } from "../formula/expression.js";
import type { InputValues } from "./inputs.js";
import type { Column, Gathered, Inputs, Setting } from "./stat.js";

export type Severity = "error" | "warning";

/** A cell's new content. */
export interface Replacement {
  readonly field: Column;
  readonly replacement: number | string;
}

/** What is wrong with one cell, and what to do about it. Both texts are whole sentences. */
export interface ReportedFinding {
  readonly field: Column;
  readonly message: string;
  readonly fix: string;
  /** The cell's new content, where the fix is no more than that. Empty text clears the cell. */
  readonly replacement?: number | string;
  /** Changes to other cells, any one of which would do in place of `replacement`. */
  readonly alternatives?: readonly Replacement[];
}

export interface Finding extends ReportedFinding {
  readonly severity: Severity;
  readonly code: string;
}

/** Each change that would mend a finding by itself, in the order of its message. */
export function replacementsFor({ field, replacement, alternatives = [] }: ReportedFinding): Replacement[] {
  return [...(replacement === undefined ? [] : [{ field, replacement }]), ...alternatives];
}

export interface CheckDescription {
  /** The public name, for `waive` and house rules. Checks of one rule on several columns share it. */
  readonly code: string;
  readonly severity: Severity;
  readonly summary: string;
  /** A limit on new characters only, which `waive: creation` lifts. */
  readonly creation?: boolean;
  /** Like those, it judges a veteran with the advances taken back, though that waiver does not lift it. */
  readonly asMade?: boolean;
  /** Codes of earlier checks. Where one of them has faulted a cell, this one says no more about it. */
  readonly yieldsTo?: readonly string[];
}

/** Formula text that is true when the field's cell breaks the check. Workbooks colour the cell by it. */
interface Highlight {
  readonly field: Column;
  readonly formula: string | Expression;
}

type Report = (reported: ReportedFinding) => void;

interface CheckDeclaration<Named, Values> extends CheckDescription {
  readonly inputs: Named;
  readonly run: (inputs: Values, report: Report) => void;
  readonly highlights?: readonly Highlight[];
  /** For a check of a spread, which formula text cannot express: workbooks colour the numbers that do not fit. */
  readonly sharesOut?: {
    readonly fields: readonly Column[];
    readonly spread: Setting<readonly number[]>;
    /** Formula text that is true of the characters who have this spread, where not all do. */
    readonly onlyIf?: string;
  };
}

export type Check = CheckDeclaration<Inputs, Gathered>;

export function check<const Named extends Inputs>(
  declaration: CheckDeclaration<Named, InputValues<Named>>,
): Check {
  return declaration as unknown as Check;
}
