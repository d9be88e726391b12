import { Refusal } from "../engine/basics/errors.js";
import { sum } from "../engine/basics/numbers.js";
import { fold, signed } from "../engine/basics/words.js";
import { part, subjectOf } from "../engine/declare/play/actor.js";
import { type Roll, rollOver } from "../engine/declare/play/rolls.js";
import { readDice } from "../engine/dice/code.js";
import { plainText } from "../engine/reading/number.js";
import type { RulesetActor } from "./actor.js";

/** A weapon in one character's hands. One that the table lacks has only its name. */
export interface Weapon {
  readonly name: string;
  /** A number or dice, with the character's own part added in: `2d6+4`. */
  readonly damage: string;
  readonly range: string;
  readonly skill: string;
  readonly notes: string;
}

/** Text such as `1d6 + STR`, with the columns that it names set apart from the rest. */
function withColumns(actor: RulesetActor, text: string): { rest: string; plus: number; parts: string } {
  let [rest, plus, parts] = ["", 0, ""];
  for (const term of plainText(text).split(/(?=[+-])/)) {
    const name = term.replace(/^[+-]/, "").trim();
    const stat = actor.ruleset.scope.stat(name);
    if (stat?.format.type !== "number") rest += term;
    else {
      const amount = (term.startsWith("-") ? -1 : 1) * actor.value(stat.key);
      plus += amount;
      parts += part(stat.label, amount);
    }
  }
  return { rest: rest.trim(), plus, parts };
}

/** The same with all its numbers added up: `1d6+4`. */
function workedOut(actor: RulesetActor, text: string): string {
  const { rest, plus } = withColumns(actor, text);
  const terms = rest.split(/(?=[+-])/).map((term) => [term, Number(term.replace(/ /g, ""))] as const);
  const total = plus + sum(terms.map(([, number]) => number || 0));
  const dice = terms.flatMap(([term, number]) => (Number.isNaN(number) ? term.trim() : [])).join("");
  return dice === "" ? text && String(total) : dice + (total === 0 ? "" : signed(total));
}

export function armedNames(actor: RulesetActor): string[] {
  return [...new Set((actor.get(actor.ruleset.game.play.armedWith) ?? []).map(({ name }) => name))];
}

/** A weapon that the character is armed with or, failing that, any in the table. */
export function weaponCalled(actor: RulesetActor, typed: string): Weapon | undefined {
  const { armedWith, weapons } = actor.ruleset.game.play;
  const row = actor.row(weapons, typed);
  const held = actor.get(armedWith)?.find(({ name }) => fold(name) === fold(row?.weapon ?? typed));
  if (!row && !held) return undefined;
  return {
    name: row?.weapon ?? held?.name ?? "",
    damage: workedOut(actor, row?.damage ?? ""),
    range: workedOut(actor, row?.range ?? ""),
    skill: row?.skill ?? "",
    notes: [row?.notes, ...(held?.details ?? [])].filter(Boolean).join(", "),
  };
}

export const DAMAGE = " damage";

/** `Knife damage`, or without dice `Knife damage (average)`. */
export function damageRoll(actor: RulesetActor, what: string): Roll | undefined {
  const { name: typed, details } = subjectOf(what);
  if (!typed.toLowerCase().endsWith(DAMAGE)) return undefined;
  const weapon = weaponCalled(actor, typed.slice(0, -DAMAGE.length));
  const isAverage = fold(details.join()) === "average";
  if (!weapon || (details.length > 0 && !isAverage)) return undefined;
  const column = isAverage ? "average" : "damage";
  const text = actor.row(actor.ruleset.game.play.weapons, weapon.name)?.[column];
  if (!text)
    throw new Refusal(
      `${weapon.name} has no ${column}. The house rule weapons.${weapon.name}.${column} gives it one.`,
    );
  const { rest, plus, parts } = withColumns(actor, text);
  const dice = rest || "0";
  const roll = rollOver({ name: weapon.name + DAMAGE, group: "Damage", dice, plus, parts });
  const make: Roll["make"] = (throws, terms) => {
    const verdict = roll.make(throws, terms);
    return { ...verdict, total: Math.max(0, verdict.total) };
  };
  return { ...roll, dice: readDice(dice).handfuls.length > 0 ? roll.dice : "", needsTarget: false, make };
}
