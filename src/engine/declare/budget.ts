import { counted } from "../basics/words.js";
import { check, type Check, type CheckDescription } from "./check.js";
import type { Column, Rule } from "./stat.js";

/** Points to share out. The form counts them down. */
export interface Budget {
  /** A word or two for the form: "Skill". */
  readonly label: string;
  readonly spent: Rule<number>;
  readonly left: Rule<number>;
  /** It limits new characters only, so it counts a veteran with the advances taken back. */
  readonly isForCreation: boolean;
  readonly checks: readonly Check[];
}

/** The findings for too much and too little spent. */
interface Limits {
  /** What is spent, in the singular: "skill point". */
  readonly unit: string;
  /** What the points buy: "skills". */
  readonly buys: string;
  /** The cell that a finding points to. */
  readonly field: Column;
  readonly overspent: Omit<CheckDescription, "creation">;
  readonly unspent?: Omit<CheckDescription, "creation">;
}

interface BudgetDeclaration extends Pick<Budget, "label" | "spent" | "left"> {
  /** It goes on being spent in play. */
  readonly isLifelong?: boolean;
  /** Absent where other checks judge it. */
  readonly limits?: Limits;
}

function checksFor(left: Rule<number>, creation: boolean, limits: Limits): Check[] {
  const { unit, buys, field, overspent, unspent } = limits;
  const shared = { creation, inputs: { amount: left } };
  const tooMuch = check({
    ...overspent,
    ...shared,
    highlights: [{ field: left, formula: `${left.key} < 0` }],
    run({ amount }, report) {
      if (amount >= 0) return;
      const message = `The budget is overspent by ${counted(-amount, unit)}.`;
      report({ field, message, fix: `Take ${counted(-amount, unit)} off ${buys}.` });
    },
  });
  if (!unspent) return [tooMuch];
  const tooLittle = check({
    ...unspent,
    ...shared,
    highlights: [{ field: left, formula: `${left.key} > 0` }],
    run({ amount }, report) {
      if (amount <= 0) return;
      const message = `${counted(amount, unit)} ${amount === 1 ? "is" : "are"} unspent.`;
      report({ field, message, fix: `Spend ${amount} more on ${buys}.` });
    },
  });
  return [tooMuch, tooLittle];
}

/** The game that lists it gets its checks, and counts it as a veteran was made. */
export function budget({ label, spent, left, isLifelong = false, limits }: BudgetDeclaration): Budget {
  const checks = limits ? checksFor(left, !isLifelong, limits) : [];
  return { label, spent, left, isForCreation: !isLifelong, checks };
}
