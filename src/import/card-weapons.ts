// A card prints a weapon with its numbers worked out: `Knife (d20+5, damage 1d6+3, range 10)`.

import { STAT_BLOCK, waive } from "../engine/declare/common-fields.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { weaponFacts } from "../exports/card.js";
import { ShownCharacter } from "../exports/shown-character.js";
import { characterOf, type CharacterRecord } from "../roster/record.js";
import { piecesOf } from "./numbers.js";

const DAMAGE_LABEL = "damage ";

function partsOf(printed: string): { name: string; details: string[] } {
  const [, name = printed, inside = ""] = /^([^(]+) \((.*)\)$/.exec(printed) ?? [];
  return { name, details: piecesOf(inside, ",") };
}

function entryOf(name: string, details: readonly (string | undefined)[]): string {
  const given = details.filter(Boolean);
  return given.length > 0 ? `${name} (${given.join(", ")})` : name;
}

/**
 * The entry of Armed With that prints so for this character. It has numbers of its own only where the rules would give
 * others. Off a card, dice that stand first are damage, as in `Club (1d8)`, and no roll.
 */
export function entryPrintedAs(
  printed: string,
  ruleset: Ruleset,
  record: CharacterRecord,
  isCard: boolean,
): string {
  const { name, details } = partsOf(printed);
  const roll = /^\d*d[\d%F]/.test(details[0] ?? "") ? details[0] : undefined;
  const damage = details.find((detail) => detail.startsWith(DAMAGE_LABEL) && /\d/.test(detail));
  if (!damage && !(roll && isCard)) return printed;

  const reprinted = (entry: string): string => {
    const trial = { ...record, [waive.key]: STAT_BLOCK, [ruleset.game.play.armedWith.key]: entry };
    return weaponFacts(new ShownCharacter(ruleset, characterOf(ruleset, trial)))[0]?.value ?? "";
  };
  const fromTable = partsOf(reprinted(name)).details;
  const remarks = details.filter(
    (detail) => detail !== roll && detail !== damage && !fromTable.includes(detail),
  );
  const plain = entryOf(name, remarks);
  if (!damage || reprinted(plain) === printed) return plain;
  const toHit = /(?:≤ |(?=[+-]))([+-]?\d+)$/.exec(roll ?? "")?.[1];
  const ownDamage = entryOf(name, [damage.slice(DAMAGE_LABEL.length), ...remarks]);
  return reprinted(ownDamage) === printed
    ? ownDamage
    : entryOf(name, [toHit, damage.slice(DAMAGE_LABEL.length), ...remarks]);
}
