// A monster list may give an attack in columns of its own: Attack, To Hit and Damage.

import { fold, quoted } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import { generalFinding } from "../engine/declare/general-checks.js";
import type { Entries } from "../engine/declare/value.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import type { Values } from "../engine/run/calculator.js";
import type { Ruleset } from "../engine/run/ruleset.js";

const PARTS = {
  name: /^attack(name)?$/,
  toHit: /^(tohit(bonus)?|(attack|hit)bonus)$/,
  damage: /^(damage|dmg)$/,
  kind: /^damagetype$/,
};
export type Attack = Partial<Record<string, string>>;

const DICE = /\b\d*d\d/i;
/** `Bite/Claw` and `2 claws` are several attacks, and a bare number may be a count or a bonus. */
const SEVERAL = /[\d,;/&+()]| (and|or) /i;
const DAMAGE = /^(\d+|\d*d\d+( ?[+-] ?(\d*d)?\d+)*)( [a-z]+( ?\+ ?\d*d\d+ [a-z]+)*)?$/i;

export function attackPartCalled(header: string): string | undefined {
  return Object.entries(PARTS).find(([, pattern]) => pattern.test(fold(header)))?.[0];
}

/** Adds the attack to Armed With in `inputs`. An entry there of that name wins if it has numbers, and otherwise gets these. */
export function readAttack(attack: Attack, ruleset: Ruleset, inputs: Values, findings: Finding[]): void {
  const { calculator, game, houseRules } = ruleset;
  const [field, slot] = [game.play.armedWith, calculator.slotOf(game.play.armedWith)];
  let { name = "", toHit = "" } = attack;
  if (!toHit && /^[+-]\d+$/.test(name)) [name, toHit] = ["", name];
  const damage = [attack.damage?.replace(/^\d+ ?\((.*)\)/, "$1"), attack.kind].join(" ").trim();
  // A character's Damage may be the GM's own tally, or a bonus.
  const isForMonsters = houseRules.statBlock !== undefined || ruleset.isStatBlock(inputs);
  if (!isForMonsters || inputs[slot] === undefined || !(DICE.test(`${name} ${damage}`) || (toHit && damage)))
    return;

  const armed = (inputs[slot] ?? []) as Entries;
  const named = armed.find((entry) => (name ? fold(entry.name) === fold(name) : armed.length === 1));
  if (named && DICE.test(named.text)) return;
  const numbers = [toHit, damage].filter(Boolean).join(", ");
  name ||= named?.text ?? "Attack";
  const isClear =
    !SEVERAL.test(name.replace(/ x\d$/, "")) && /^([+-]?\d+%?)?$/.test(toHit) && DAMAGE.test(damage);
  const text = numbers ? `${name} (${numbers})` : name;
  const entries = isClear || !numbers ? cellReader(field, calculator.table)(text) : null;
  if (entries !== null && !(entries instanceof Unreadable))
    inputs[slot] = [...armed.filter((entry) => entry !== named), ...(entries as Entries)];
  else if (named || armed.length === 0) {
    const message = `${quoted(text)} cannot be read as one attack.`;
    const fix = `Put each under ${field.label}, as in Claw x2 (+4, 1d6); Bite (+4, 1d8).`;
    findings.push(generalFinding("similar-header", { field, message, fix }));
  }
}
