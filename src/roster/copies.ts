// Copies of a stat block for a fight. The bestiary's own row stays as it is.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { name } from "../engine/declare/common-fields.js";
import type { Column } from "../engine/declare/stat.js";
import { readDice, type DiceCode } from "../engine/dice/code.js";
import { rollDice, type FaceSource } from "../engine/dice/fall.js";
import { cellText, type Cell } from "../engine/reading/cell.js";
import { splitRemark } from "../engine/reading/number.js";
import type { Character } from "./character.js";
import type { Layout } from "./layout.js";
import { recordToCopy, type CharacterRecord } from "./record.js";
import { copyNamer } from "./stat-blocks.js";

/** The pools whose cells say how to roll them, as `7 (2d6)` and `2d6` do. */
export function rolledPoolsOf(
  { ruleset, places }: Layout,
  { cells }: Character,
): { column: Column; code: DiceCode; remark: string }[] {
  return [...places.values()].flatMap(({ column, index }) => {
    const isPool = ruleset.scope.tallies.some(({ maximum }) => maximum === column);
    const text = isPool ? cellText(cells[index]).trim() : "";
    const remark = splitRemark(text)?.remark ?? text;
    const code = /d\d/i.test(remark) ? orRefusal(() => readDice(remark)) : undefined;
    return code && !(code instanceof Refusal) ? [{ column, code, remark }] : [];
  });
}

/** Unhurt copies, numbered past the names that are `taken`. With `dice`, each rolls its own hit points. */
export function copiesOf(
  layout: Layout,
  character: Character,
  count: number,
  taken: Iterable<string>,
  dice?: FaceSource,
): CharacterRecord[] {
  const { ruleset } = layout;
  const harm = ruleset.game.play.pools.flatMap(({ fields, rules }) =>
    [...fields, ...rules].filter((column) => column.kind === "field" || ruleset.isState(column)),
  );
  const kept = Object.entries(recordToCopy(layout, character)).filter(
    ([key]) => !harm.some((column) => column.key === key),
  );
  // Even one copy is numbered, so that a log can tell it from the row that it was made from.
  const nextName = copyNamer([...taken, character.name])(character.name, count);
  const pools = rolledPoolsOf(layout, character);
  return Array.from({ length: count }, () => {
    const rolled = pools.flatMap(({ column, code, remark }): [string, Cell][] =>
      dice ? [[column.key, `${Math.max(1, rollDice(code, dice).total)} (${remark})`]] : [],
    );
    return Object.fromEntries([...kept, ...rolled, [name.key, nextName()]]);
  });
}
