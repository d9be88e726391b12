// An action is a pure function: a character, an order and dice in; cell edits and one line of working out.

import { Refusal, refusingFaults } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { onOneLine, withThousands } from "../engine/basics/words.js";
import type { NewValues } from "../engine/declare/play/actor.js";
import { toCell } from "../engine/declare/value.js";
import type { FaceSource } from "../engine/dice/fall.js";
import { chanceOver, RecordedThrows, type Throws } from "../engine/dice/throws.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { RulesetActor } from "./actor.js";
import { raise } from "./advancement.js";
import { type Consequence, type Order, textIn, verbOf } from "./order.js";
import { rest, usePool } from "./pools.js";
import { attemptOf, type Rivals } from "./rolls.js";

export type { Order } from "./order.js";

/** What an action leaves in the log. */
export interface ActionResult {
  /** The faces thrown, as in `2 4 5`. */
  readonly dice: string;
  readonly total: number | null;
  readonly outcome: string;
  readonly working: string;
}

export interface Acted extends ActionResult {
  /** The cells to write, by column key. Empty text clears one. */
  readonly changes: Readonly<Record<string, number | string>>;
  /** The character once they are written. */
  readonly after: Character;
}

function consequenceOf(
  actor: RulesetActor,
  order: Order,
  throws: Throws,
  rivals: Rivals | undefined,
): Consequence {
  const action = verbOf(order);
  if (action === "rest") return rest(actor, order);
  if (action === "raise") return raise(actor, order, throws);
  if (action !== "roll") return usePool(actor, action, order, throws);
  const { total, outcome, working, edits = [] } = attemptOf(actor, order, rivals)(throws);
  return { total, outcome, working, edits };
}

function changesOf({ ruleset, name }: RulesetActor, edits: NewValues): Acted["changes"] {
  const changes: Record<string, number | string> = {};
  for (const [column, value] of edits) {
    if (ruleset.scope.stat(column.key) !== column)
      throw new Refusal(
        `A house rule has taken the column ${column.key}, which play needs. Rename the rule.`,
      );
    const cell = (changes[column.key] = toCell(value) ?? "");
    const entries = Array.isArray(value) ? value.length : 0;
    if (typeof cell === "string" && (cell.length > LIMITS.cellCharacters || entries > LIMITS.listEntries)) {
      const limit = `${withThousands(LIMITS.listEntries)} entries or ${withThousands(LIMITS.cellCharacters)} characters`;
      throw new Refusal(`${name}'s ${column.label} would pass a cell's limit of ${limit}. Shorten it.`);
    }
  }
  return changes;
}

/** For several characters who share one order's dice. `dice` is left for the caller to fill in. */
export function actWith(
  ruleset: Ruleset,
  character: Character,
  order: Order,
  throws: Throws,
  rivals?: Rivals,
): Acted {
  const actor = new RulesetActor(ruleset, character);
  const consequence = refusingFaults(() => consequenceOf(actor, order, throws, rivals));
  const changes = changesOf(actor, consequence.edits);
  const after = actor.after(consequence.edits).character;
  const outcome = consequence.outcome ?? ruleset.get(ruleset.game.play.status, after.values) ?? "";
  const status = consequence.outcome === undefined && outcome !== "" ? `: ${outcome}` : "";
  const working = consequence.working + status + actor.credits.text;
  return {
    changes,
    after,
    dice: "",
    total: consequence.total,
    outcome,
    working: /[\r\n]/.test(working) ? onOneLine(working) : working,
  };
}

export function throwsFor(order: Order, dice: FaceSource): RecordedThrows {
  return new RecordedThrows(textIn(order, "dice"), dice);
}

/** Carries out one order, or throws a `Refusal` that says why not. `dice` are rolled only where the order has no faces. */
export function act(
  ruleset: Ruleset,
  character: Character,
  order: Order,
  dice: FaceSource,
  rivals?: Rivals,
): Acted {
  const throws = throwsFor(order, dice);
  return { ...actWith(ruleset, character, order, throws, rivals), dice: throws.finish() };
}

/** The exact chance that a roll succeeds, from 0 to 1. `null` for another action, or a roll with no target. */
export function chanceOf(
  ruleset: Ruleset,
  character: Character,
  order: Order,
  rivals?: Rivals,
): number | null {
  if (verbOf(order) !== "roll") return null;
  return refusingFaults(() => {
    const attempt = attemptOf(new RulesetActor(ruleset, character), order, rivals);
    const seen = { isJudged: false };
    const chance = chanceOver((throws) => {
      const { isSuccess } = attempt(throws);
      seen.isJudged ||= isSuccess !== undefined;
      return isSuccess === true;
    });
    return seen.isJudged ? chance : null;
  });
}
