import { Fault } from "../engine/basics/errors.js";
import { sum } from "../engine/basics/numbers.js";
import type { Finding } from "../engine/declare/check.js";
import type { Column } from "../engine/declare/stat.js";
import { entry, type Entries, type Slot } from "../engine/declare/value.js";
import type { Dice } from "../engine/dice/dice.js";
import type { Range } from "../engine/reading/range.js";
import type { Values } from "../engine/run/calculator.js";
import type { Favored } from "../engine/run/favor.js";
import type { Builder } from "./builder.js";
import { conditionMissBy, type Alternative, type Condition, type Given } from "./condition.js";
import type { NpcDice } from "./npc-dice.js";
import { Clash, hasOwnDice, isFinishingTouch, type NpcDraft } from "./npc-draft.js";

/** What one request row asks for. */
export interface NpcRequest {
  readonly builder: Builder;
  readonly conditions: readonly Condition[];
  readonly favor: ReadonlyMap<Favored, number>;
}

/** A character without errors, which may yet have warnings or miss a condition. */
export interface Candidate {
  readonly draft: NpcDraft;
  readonly values: Values;
  readonly warnings: readonly Finding[];
  /** How far it is from meeting each condition: 0 where it does. */
  readonly misses: readonly number[];
  readonly miss: number;
}

/** Why an attempt gave no legal character. */
export type Obstacle = Clash | Fault | Finding;

export function isCandidate(outcome: Candidate | Obstacle): outcome is Candidate {
  return "draft" in outcome;
}

const STEP_CHANCE = 35;

/** Any number of a closed range, or one near the end of an open one. An entry's number is seldom below 1. */
function levelIn({ min, max }: Range, dice: Dice): number {
  if (min > -Infinity && max < Infinity) return dice.between(min, max);
  let steps = 0;
  while (dice.chance(STEP_CHANCE)) steps++;
  return max === Infinity ? min + steps : Math.max(max - steps, Math.min(max, 1));
}

function withLevels({ value, only, ranges = [] }: Given, dice: Dice): Given {
  const entries = (value as Entries).map((given, i) => {
    const range = ranges[i];
    return range ? entry(given.name, levelIn(range, dice), given.details) : given;
  });
  return { kind: "value", value: entries, only };
}

/** Decides each `a|b`, and each entry's number where that is a range. */
export function decide({ builder, conditions }: NpcRequest, npcDice: NpcDice): Map<Column, Alternative> {
  const decided = new Map<Column, Alternative>();
  for (const { column, alternatives } of conditions) {
    const dice = hasOwnDice(column, builder.ruleset.game) ? npcDice.own(column.key) : npcDice;
    const one = alternatives.length === 1 ? alternatives[0] : dice.pick(alternatives);
    if (one) decided.set(column, one.kind === "value" && one.ranges ? withLevels(one, dice) : one);
  }
  return decided;
}

/** How far an NPC is from each condition. `derived` gives a derived column's value. */
function missesOf(
  { builder, conditions }: NpcRequest,
  { inputs }: NpcDraft,
  derived: (column: Column) => Slot,
): number[] {
  return conditions.map((condition) => {
    const { column } = condition;
    if (isFinishingTouch(column)) return 0;
    return conditionMissBy(
      condition,
      column.kind === "field" ? builder.ruleset.get(column, inputs) : derived(column),
    );
  });
}

/** What an attempt gives that misses by more than was asked, and so is not worth judging. */
const TOO_FAR = new Clash("it came no closer");

/** `mostMiss` spares the checks for an NPC that would be of no use. */
export function attempt(
  request: NpcRequest,
  dice: NpcDice,
  asked = decide(request, dice),
  mostMiss = Infinity,
): Candidate | Obstacle {
  const { builder, favor } = request;
  const { ruleset } = builder;
  try {
    const draft = builder.build(dice, asked, favor);
    if (mostMiss < Infinity && sum(missesOf(request, draft, (column) => draft.get(column))) > mostMiss)
      return TOO_FAR;
    const values = draft.inputs.slice();
    const readingFindings = ruleset.findBlanks(draft.inputs);
    ruleset.derive(values, readingFindings);
    const findings = ruleset.judge(values, readingFindings);
    const misses = missesOf(request, draft, (column) => ruleset.get(column, values));
    const miss = sum(misses);
    return (
      findings.find(({ severity }) => severity === "error") ?? {
        draft,
        values,
        warnings: findings,
        misses,
        miss,
      }
    );
  } catch (error) {
    if (error instanceof Clash || error instanceof Fault) return error;
    throw error;
  }
}
