// An action is a pure function: characters, an order and dice in; cell edits and one line of working out.

import { Refusal, refusingFaults } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { sum } from "../engine/basics/numbers.js";
import { onOneLine, withThousands } from "../engine/basics/words.js";
import { toCell } from "../engine/declare/value.js";
import { type FaceSource, rollDice } from "../engine/dice/fall.js";
import { asChance } from "../engine/dice/odds.js";
import { chancesOver, RecordedThrows, type Throws } from "../engine/dice/throws.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { RulesetActor } from "./actor.js";
import type { Attempt } from "./attempt.js";
import { statusAfter } from "./changes.js";
import { countDown } from "./effects.js";
import { type Order, textIn } from "./order.js";
import { type Rivals, Role } from "./scene.js";
import { carryOut, decidingRoll, readOrder } from "./verbs.js";

export type { Order } from "./order.js";

/** What an action leaves in the log. */
export interface ActionResult {
  /** The faces thrown, as in `2 4 5`. */
  readonly dice: string;
  readonly total: number | null;
  readonly outcome: string;
  readonly working: string;
}

/** What an action does to one character. */
export interface Changed {
  /** The cells to write, by column key. Empty text clears one. */
  readonly changes: Readonly<Record<string, number | string>>;
  /** The character as they were given, and once those are written. */
  readonly before: Character;
  readonly after: Character;
}

export interface Acted extends ActionResult, Changed {
  /** The other characters that it has changed, such as an attack's target. */
  readonly others: readonly Changed[];
  readonly isSuccess?: boolean;
}

function changedIn({ actor, before, edits }: Role): Changed {
  const { ruleset, name } = actor;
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
  return { changes, before, after: actor.character };
}

/** For several characters who share one order's dice. `dice` is left for the caller to fill in. */
export function actWith(
  carry: typeof carryOut,
  ruleset: Ruleset,
  character: Character,
  order: Order,
  throws: Throws,
  rivals?: Rivals,
): Acted {
  return refusingFaults(() => {
    const read = readOrder(new RulesetActor(ruleset, character), order, rivals);
    const done = carry(read, throws);
    const { own, others } = read.scene;
    const status = statusAfter(own.actor, done);
    const working = done.working + status + own.actor.credits.text;
    // The fields are listed because V8 is several times slower at adding to a spread, and a log runs this for each row.
    const { changes, before, after } = changedIn(own);
    return {
      changes,
      before,
      after,
      others: others.filter(({ edits }) => edits.length > 0).map(changedIn),
      dice: "",
      total: done.total,
      isSuccess: done.isSuccess,
      outcome: done.outcome ?? status.slice(2),
      working: /[\r\n]/.test(working) ? onOneLine(working) : working,
    };
  });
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
  return { ...actWith(carryOut, ruleset, character, order, throws, rivals), dice: throws.finish() };
}

/**
 * One round passes for the character's effects, but for those that `spared` names.
 * `undefined` where none is counted in rounds.
 */
export function afterRound(
  ruleset: Ruleset,
  character: Character,
  spared: readonly string[] = [],
): (Changed & { readonly ended: readonly string[] }) | undefined {
  const role = new Role(new RulesetActor(ruleset, character));
  const passed = countDown(role.actor, spared);
  if (passed) role.apply(passed);
  return passed && { ...changedIn(role), ended: passed.ended };
}

export interface OutcomeChance {
  readonly outcome: string;
  /** From 0 to 1. */
  readonly chance: number;
  readonly isFailure: boolean;
}

/** The exact chance of each outcome of the roll that decides an order, the best first. Empty where it has none. */
export function chancesOf(
  ruleset: Ruleset,
  character: Character,
  order: Order,
  rivals?: Rivals,
): OutcomeChance[] {
  return refusingFaults(() => {
    const read = readOrder(new RulesetActor(ruleset, character), order, rivals);
    // Only a number to meet that is itself thrown makes the roll differ from one way to the next.
    const needsDice = new Error("The roll rests on dice.");
    const refuse = (): never => {
      throw needsDice;
    };
    let prepared: Attempt | undefined;
    try {
      prepared = decidingRoll(read, {
        faces: refuse,
        roll: (code) => (code.handfuls.length > 0 ? refuse() : rollDice(code, { faces: refuse })),
      });
      if (!prepared) return [];
    } catch (error) {
      if (error !== needsDice) throw error;
    }
    const kinds = new Map<string, { outcome: string; isFailure: boolean; rank: number }>();
    const chances = chancesOver((throws) => {
      const { outcome = "", isSuccess, outcomes } = (prepared ?? decidingRoll(read, throws))?.(throws) ?? {};
      const key = `${outcome} ${String(isSuccess)}`;
      if (isSuccess !== undefined && !kinds.has(key))
        kinds.set(key, { outcome, isFailure: !isSuccess, rank: outcomes?.indexOf(outcome) ?? 0 });
      return key;
    });
    if (kinds.size < chances.size) return [];
    return [...kinds]
      .sort(([, a], [, b]) => Number(a.isFailure) - Number(b.isFailure) || a.rank - b.rank)
      .map(([key, { outcome, isFailure }]) => ({ outcome, isFailure, chance: chances.get(key) ?? 0 }));
  });
}

/** The exact chance that it succeeds, from 0 to 1. `null` where there is no roll, or no target to judge it by. */
export function chanceOf(
  ruleset: Ruleset,
  character: Character,
  order: Order,
  rivals?: Rivals,
): number | null {
  const chances = chancesOf(ruleset, character, order, rivals);
  return chances.length === 0
    ? null
    : asChance(sum(chances.map(({ chance, isFailure }) => (isFailure ? 0 : chance))));
}
