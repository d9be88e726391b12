// `require.strong-enough` and `budget.points` as checks, with the change of one cell that would mend a finding.

import { Fault } from "../basics/errors.js";
import { bestFirst, tidy } from "../basics/numbers.js";
import { counted, joinWords } from "../basics/words.js";
import { check, type Check, type Replacement } from "../declare/check.js";
import { waive } from "../declare/common-fields.js";
import { each, optional } from "../declare/inputs.js";
import type { Field, Input, Stat } from "../declare/stat.js";
import { show, type Slot } from "../declare/value.js";
import { type Bindings, compile, type Evaluator, MET_BLANK } from "../formula/compile.js";
import { needsOf } from "../formula/expression.js";
import { conditionWorking } from "../formula/working.js";
import type { Calculator } from "../run/calculator.js";
import type { AddedInput, Requirement } from "./house-rules.js";

/** How far from a number a mending one is looked for. */
const MOST_STEPS = 100;
const MOST_CHANGES = 3;

/** A formula that meets a blank asks nothing. */
function isBroken(evaluate: Evaluator, values: readonly Slot[]): boolean {
  try {
    return evaluate(values) === 0;
  } catch (error) {
    if (error === MET_BLANK) return false;
    throw error;
  }
}

/** The values that a cell might have instead, nearest first. */
function alternativesTo(
  value: Slot,
  { field: { format }, range }: AddedInput,
  calculator: Calculator,
): (number | string)[] {
  if (format.type === "choice") return calculator.table(format.options).names.slice(0, MOST_STEPS);
  if (format.type !== "number" || typeof value !== "number") return [];
  const { min = format.min ?? -Infinity, max = format.max ?? Infinity } = range ?? {};
  const [numbers, stride] = [[] as number[], format.step ?? 1];
  for (
    let step = stride;
    step <= MOST_STEPS * stride && (value + step <= max || value - step >= min);
    step += stride
  )
    numbers.push(
      ...[value + step, value - step].map(tidy).filter((number) => number >= min && number <= max),
    );
  return numbers;
}

/** Finds the changes of one cell that would each meet a requirement. */
class ReplacementFinder {
  /** The inputs that the requirement rests on. */
  readonly fields: readonly Field[];
  private readonly isMet: (inputs: readonly Slot[]) => boolean;

  constructor(
    { formula }: Requirement,
    private readonly calculator: Calculator,
    private readonly added: readonly AddedInput[],
  ) {
    const sources = new Set(needsOf(formula).all.flatMap((stat) => [...calculator.sourcesOf(stat)]));
    this.fields = [...sources].filter((stat) => stat.kind === "field");
    const chain = calculator.calculations.filter(({ column }) => sources.has(column));
    const evaluate = compile(formula, calculator);
    this.isMet = (inputs) => {
      const values = inputs.slice();
      calculator.calculate(values, {}, chain);
      try {
        return Number(evaluate(values)) !== 0;
      } catch (error) {
        if (error === MET_BLANK || error instanceof Fault) return false;
        throw error;
      }
    };
  }

  /** Numbers first, the smallest change first. A choice is offered only where no number would do. */
  changes(cells: readonly Slot[]): Replacement[] {
    const { calculator, fields } = this;
    const inputs = calculator.newValues();
    fields.forEach((field, i) => (inputs[calculator.slotOf(field)] = cells[i]));
    const changesOf = (type: string): Replacement[] =>
      fields.flatMap((field, i) => {
        if (field.format.type !== type || cells[i] === null) return [];
        const [trial, slot] = [inputs.slice(), calculator.slotOf(field)];
        const input = this.added.find((added) => added.field === field) ?? { field };
        const replacement = alternativesTo(cells[i], input, calculator).find((value) => {
          trial[slot] = value;
          return this.isMet(trial);
        });
        return replacement === undefined ? [] : [{ field, replacement }];
      });
    const distance = ({ field, replacement }: Replacement): number =>
      Math.abs(Number(replacement) - Number(inputs[calculator.slotOf(field)]));
    const numbers = bestFirst(changesOf("number"), (change) => -distance(change));
    return (numbers.length > 0 ? numbers : changesOf("choice")).slice(0, MOST_CHANGES);
  }
}

function messageOf(
  { code, line, formula, budget }: Requirement,
  values: readonly Slot[],
  bindings: Bindings,
): string {
  if (!budget) {
    if (line.message !== "") return /[.!?]["')]?$/.test(line.message) ? line.message : `${line.message}.`;
    return `The rule ${code} is not met: ${conditionWorking(formula, values, bindings)}.`;
  }
  const left = Number(values[bindings.slotOf(budget.left)]);
  return `The ${budget.label} budget is ${left < 0 ? "overspent" : "underspent"} by ${counted(Math.abs(left), "point")}.`;
}

function fixOf(changes: readonly Replacement[], fields: readonly Field[]): string {
  const settings = changes.map(
    ({ field, replacement }) => `${field.label} to ${show(replacement, field.format)}`,
  );
  if (settings.length > 0) return `Set ${joinWords(settings, "or")}.`;
  return `Change ${
    joinWords(
      fields.slice(0, 6).map(({ label }) => label),
      "or",
    ) || "the rule"
  }.`;
}

/** `calculator` can work out all that the requirement reads. */
export function requirementCheck(
  requirement: Requirement,
  calculator: Calculator,
  added: readonly AddedInput[],
): Check {
  const { code, line, formula, creation, budget } = requirement;
  const { all, required } = needsOf(formula);
  // The inputs are named 0, 1, 2 …, so that the formula can read them as it reads a character's values.
  const bindings = { slotOf: (stat: Stat) => all.indexOf(stat), table: calculator.table };
  const read = all.map((stat): Input => (required.includes(stat) ? stat : optional(stat)));
  const evaluate = compile(formula, bindings);
  const finder = new ReplacementFinder(requirement, calculator, added);
  const [usual = waive] = bestFirst(finder.fields, ({ format }) => Number(format.type !== "choice"));
  return check({
    code,
    severity: "error",
    summary: `A house rule: ${line.value}`,
    creation,
    inputs: { ...Object.fromEntries(read.entries()), cells: each(finder.fields) },
    highlights: [{ field: budget?.left ?? usual, formula: { kind: "call", name: "NOT", args: [formula] } }],
    run(inputs, report) {
      const values = inputs as unknown as readonly Slot[];
      if (!isBroken(evaluate, values)) return;
      const changes = finder.changes(inputs.cells);
      const [{ field, replacement } = { field: usual, replacement: undefined }, ...alternatives] = changes;
      const message = messageOf(requirement, values, bindings);
      report({ field, replacement, alternatives, message, fix: fixOf(changes, finder.fields) });
    },
  });
}
