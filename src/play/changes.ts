// The verbs that change one character's row by an amount. A log's row and an action's step both come here.

import { Refusal } from "../engine/basics/errors.js";
import { quoted } from "../engine/basics/words.js";
import type { StepVerb } from "../engine/declare/play/actions.js";
import { subjectOf } from "../engine/declare/play/actor.js";
import type { Field } from "../engine/declare/stat.js";
import type { Throws } from "../engine/dice/throws.js";
import type { Cell } from "../engine/reading/cell.js";
import type { RulesetActor } from "./actor.js";
import { raise } from "./advancement.js";
import { type Amount, notNegative } from "./amount.js";
import { changeEffect } from "./effects.js";
import { buy, changeItem } from "./gear.js";
import { changeNumber, numberColumn, setNumber } from "./numbers.js";
import type { Consequence } from "./order.js";
import { changePool, findUse, usesOf } from "./pools.js";
import type { Role } from "./scene.js";

export type ChangeVerb = Exclude<StepVerb, "roll">;

/** `spend` and `gain` take a pool, or else any column of numbers, or else a thing that is carried. */
function spendOrGain(
  actor: RulesetActor,
  verb: "spend" | "gain",
  what: string,
  given: Amount | null,
): Consequence {
  const subject = subjectOf(what);
  if (verb === "gain" && what === "")
    throw new Refusal("Say what is gained: a pool, a column of numbers or a thing.");
  if (subject.name === "" || findUse(actor, verb, subject.name))
    return changePool(actor, verb, subject, given);
  const [amount, sign] = [notNegative(given), verb === "spend" ? -1 : 1] as const;
  const column = numberColumn(actor, what);
  if (column && !amount) throw new Refusal(`Amount is blank. Give how much ${column.label}.`);
  if (/^\d/.test(what) && !/ /.test(what))
    throw new Refusal(`What is ${quoted(what)}. A number or dice goes under Amount.`);
  const others = (): string[] => [
    ...usesOf(actor, verb).flatMap(({ options }) => options(actor)),
    ...spendableColumns(actor).map(({ label }) => label),
  ];
  const change =
    column && amount
      ? changeNumber(actor, column, sign * amount.value, amount.stopsAtLimit)
      : changeItem(actor, what, sign, amount, others());
  return {
    ...change,
    outcome: verb === "spend" ? "Spent" : "Gained",
    working: (amount?.working ?? "") + change.working,
  };
}

/** The columns that are more likely to be spent than raised: money, and other numbers that a character need not have. */
export function spendableColumns({ ruleset }: RulesetActor): Field<number>[] {
  const { fields, game } = ruleset;
  const money = fields.flatMap(({ format }) => ("money" in format ? (format.money ?? []) : []));
  const isSpendable = (field: Field): boolean =>
    field.format.type === "number" &&
    field.houseRule?.startsWith("column.") === true &&
    (!field.required || money.includes(field.key)) &&
    !game.play.pools.some(({ tally }) => tally?.maximum === field);
  return fields.filter(isSpendable) as Field<number>[];
}

/** What a raise needs besides its amount. */
export interface ChangeContext {
  readonly throws: Throws;
  readonly date?: Cell;
}

export function changeBy(
  actor: RulesetActor,
  verb: ChangeVerb,
  what: string,
  amount: Amount | null,
  { throws, date }: ChangeContext,
): Consequence {
  switch (verb) {
    case "hit":
    case "heal":
    case "award":
      return changePool(actor, verb, subjectOf(what), amount);
    case "spend":
    case "gain":
      return spendOrGain(actor, verb, what, amount);
    case "set":
      return setNumber(actor, what, amount);
    case "buy":
      return buy(actor, what, notNegative(amount));
    case "effect":
      return changeEffect(actor, what, amount);
    case "raise": {
      const raised = raise(actor, what, amount?.value ?? null, date, throws);
      return { ...raised, working: (amount?.working ?? "") + raised.working };
    }
  }
}

/** `: Hurt`, for a change that has no outcome of its own. `actor` is the character afterwards. */
export function statusAfter(
  { ruleset, values }: RulesetActor,
  { outcome }: Pick<Consequence, "outcome">,
): string {
  const status = outcome === undefined ? ruleset.get(ruleset.game.play.status, values) : null;
  return status ? `: ${status}` : "";
}

/** Makes the change of one step. The working of a hit ends with how it leaves the character. */
export function changeRole(
  role: Role,
  verb: ChangeVerb,
  what: string,
  amount: Amount | null,
  context: ChangeContext,
): Consequence {
  const consequence = changeBy(role.actor, verb, what, amount, context);
  role.apply(consequence);
  const status = verb === "hit" ? statusAfter(role.actor, consequence) : "";
  return { ...consequence, working: consequence.working + status };
}
