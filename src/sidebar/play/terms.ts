// What the GM says about the next throw of the dice, whether that is a roll, an attack or an action.

import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { asChance } from "../../engine/dice/odds.js";
import { chancesOf, type Order, type OutcomeChance } from "../../play/action.js";
import { Boxes } from "./boxes.js";
import { type Lineup, type PresentCombatant, rivalsIn } from "./lineup.js";

/** `advantage` holds `adv`, `dis` or nothing, and `where` a pool, a part of the body or a remark for the hit. */
export class TypedTerms extends Boxes<"against" | "modifier" | "advantage" | "dice" | "where"> {
  /** Whoever or whatever opposes the roll, where Against holds a name. */
  get opposition(): string | undefined {
    const against = this.get("against").trim();
    return /^(?!d\d)\p{L}/u.test(against) ? against : undefined;
  }

  get cells(): Pick<Order, "amount" | "modifier"> {
    return {
      amount: this.opposition === undefined ? this.get("against") : "",
      modifier: `${this.get("modifier")} ${this.get("advantage")}`.trim(),
    };
  }
}

/** An order that would be refused has no chances. The GM hears why on giving it. */
export function chancesFor(lineup: Lineup, actor: PresentCombatant, order: Order): OutcomeChance[] {
  const chances = orRefusal(() =>
    chancesOf(actor.tab.ruleset, actor.character, order, rivalsIn(lineup, actor)),
  );
  return chances instanceof Refusal ? [] : chances;
}

export function chanceOfSuccess(chances: readonly OutcomeChance[]): number | undefined {
  const total = chances.reduce((sum, { chance, isFailure }) => sum + (isFailure ? 0 : chance), 0);
  return chances.length > 0 ? asChance(total) : undefined;
}
