// A weapon in one character's hands: a row of the weapons table, an entry of Armed With, or both.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { fold } from "../engine/basics/words.js";
import { subjectOf } from "../engine/declare/play/actor.js";
import type { Roll } from "../engine/declare/play/rolls.js";
import { weaponsIn } from "../engine/declare/play/words.js";
import type { Row, TableValue } from "../engine/declare/table.js";
import type { Entry } from "../engine/declare/value.js";
import type { DiceCode } from "../engine/dice/code.js";
import { notationOf } from "../engine/dice/notation.js";
import { diceAndBonus } from "../engine/dice/term.js";
import { needsOf, walk } from "../engine/formula/expression.js";
import { isSameItem, itemRow } from "../engine/reading/items.js";
import { listed } from "../engine/reading/list.js";
import { plainText } from "../engine/reading/number.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { RulesetActor } from "./actor.js";
import { formulaIn, PlayFormula, type WeaponInHand } from "./formula.js";
import { rollOver } from "./plain-rolls.js";

/** How a weapon appears in a list and on a card. One that has no numbers has only its name. */
export interface Weapon {
  readonly name: string;
  /** A number or dice, with the character's own part added in: `2d6+4`. */
  readonly damage: string;
  readonly range: string;
  readonly skill: string;
  readonly notes: string;
  /** How many attacks with it a turn has, where its entry is marked: `Claw x2 (+4, 1d6)`. */
  readonly perTurn: number | null;
}

/** What an entry of Armed With says: `Claw x2 (+4, 1d6+2 slashing, reach 10)`. */
interface HeldEntry {
  readonly name: string;
  readonly count: number | null;
  readonly toHit?: number;
  readonly damage?: string;
  readonly remarks: readonly string[];
}

const ENTRY = /^([^([]*?)(?: ?[x×] ?(\d{1,3}))? ?[([](.*)[)\]](?: ?[x×] ?(\d{1,3}))?$/i;
const TO_HIT = /^(?:to hit:? ?)?([+-]? ?\d{1,6})%?(?: to hit)?$/i;

const TO_HIT_OUTSIDE =
  /^([^([]{1,60}?):? ([+-]\d{1,3})(?: to hit)?,? (?:\((\d*d\d[^()]*)\)|(\d*d\d[^()]*))$/i;

/** `Bite (+4, 1d6+2)`, for `Bite +4 (1d6+2)` or `Bite +4 to hit, 1d6+2`. */
export function withToHitInside(text: string): string | undefined {
  const [, name, toHit = "", bracketed, bare = ""] = TO_HIT_OUTSIDE.exec(text) ?? [];
  return name && `${name} (${toHit}, ${bracketed ?? bare})`;
}

const heldEntries = memoizedFor((ruleset: Ruleset) =>
  memoizedFor(({ name, number, details, strayDice, text }: Entry): HeldEntry => {
    const [, typedName = name, before, inside, after] = ENTRY.exec(plainText(text)) ?? [];
    const items =
      inside === undefined ? (strayDice && /\d$/.test(strayDice) ? [strayDice] : []) : listed(inside);
    const toHitAt = (i: number): string | undefined => TO_HIT.exec(items[i] ?? "")?.[1];
    // A number with no dice is damage only after a number to hit, so that `Pistol (12 rounds)` stays a note.
    const at = items.findIndex((item, i) => {
      const formula = /^[\d({]|^d[\d%f(]|^(max|min)\(/i.test(item)
        ? orRefusal(() => formulaIn(ruleset, item, "dice"))
        : undefined;
      return (
        formula instanceof PlayFormula &&
        (toHitAt(i - 1) !== undefined || walk(formula.expression).some(({ kind }) => kind === "dice"))
      );
    });
    if (at < 0) return { name, count: null, remarks: details };
    const toHit = toHitAt(at - 1);
    return {
      name: inside === undefined || fold(typedName) === fold(name) ? name : typedName.trim(),
      count:
        (before ?? after) === undefined ? (inside === undefined ? number : null) : Number(before ?? after),
      toHit: toHit === undefined ? undefined : Number(toHit.replace(" ", "")),
      damage: items[at],
      remarks: items.filter((_, i) => i !== at && (toHit === undefined || i !== at - 1)),
    };
  }),
);

const asStatBlockEntry = memoizedFor((entry: Entry): Entry => {
  const text = withToHitInside(plainText(entry.text));
  return text === undefined ? entry : { ...entry, text };
});

/** In a stat block, the number in `Bite +4 (1d6)` is to hit. For a character it may be part of a magic weapon's name. */
function heldBy(actor: RulesetActor): HeldEntry[] {
  const { ruleset, character } = actor;
  const entries = actor.get(ruleset.game.play.armedWith) ?? [];
  const isStatBlock =
    entries.some((entry) => asStatBlockEntry(entry) !== entry) && ruleset.isStatBlock(character.values);
  return (isStatBlock ? entries.map(asStatBlockEntry) : entries).map(heldEntries(ruleset));
}

export function armedNames(actor: RulesetActor): string[] {
  const table = actor.table(weaponsIn(actor.ruleset.game));
  const spelt = ({ name, damage }: HeldEntry): string => {
    const row = damage === undefined ? itemRow(table, name) : undefined;
    return row ? table.nameOf(row) : name;
  };
  return [...new Set(heldBy(actor).map(spelt))];
}

export class Wielded implements WeaponInHand {
  constructor(
    private readonly actor: RulesetActor,
    readonly name: string,
    private readonly row?: Row,
    private readonly held?: HeldEntry,
  ) {}

  /** The number that its entry brings, in place of the character's skill. */
  get ownToHit(): number | undefined {
    return this.held?.toHit;
  }

  /** What may name the skill that it is rolled with, in order. */
  get skills(): string[] {
    return [
      ...(this.held?.remarks ?? []),
      ...this.text("notes").split(", "),
      this.text("skill"),
      this.name,
    ].filter(Boolean);
  }

  get facts(): Weapon {
    const { name, held } = this;
    const notes = [this.text("notes"), ...(held?.remarks ?? [])].filter(Boolean).join(", ");
    const [damage, range] = [
      this.workedOut(this.damageText, true),
      this.workedOut(this.text("range"), false),
    ];
    return { name, damage, range, skill: this.text("skill"), notes, perTurn: held?.count ?? null };
  }

  /** Formula text. Empty where neither its entry nor the table gives any. */
  get damageText(): string {
    return this.held?.damage ?? this.text("damage");
  }

  text(column: string): string {
    return String(this.row?.[column] ?? "");
  }

  entry(column: string): TableValue {
    if (column === "to_hit")
      return (
        this.ownToHit ??
        (this.text(column) === "" ? 0 : this.named(column, () => this.actor.value(this.text(column))))
      );
    return this.row?.[column] ?? weaponsIn(this.actor.ruleset.game).declaration.columns[column] ?? "";
  }

  damage(): DiceCode {
    const { actor, name } = this;
    const text = this.damageText || actor.ruleset.game.play.attacks.damage?.(actor, name);
    if (text) return this.rollOf("damage", text);
    throw new Refusal(
      `${name} has no damage. Put some after it in Armed With, as in ${name} (1d6), or add the house rule weapons.${name}.damage.`,
    );
  }

  rollOf(column: string, text: string): DiceCode {
    return this.named(column, () => formulaIn(this.actor.ruleset, text, "dice")).code({ actor: this.actor });
  }

  private named<T>(column: string, read: () => T): T {
    const result = orRefusal(read);
    if (!(result instanceof Refusal)) return result;
    const { ruleset, character } = this.actor;
    const own = ruleset.isStatBlock(character.values)
      ? ` Or give its numbers in Armed With, as in ${this.name} (+4, 1d6).`
      : "";
    throw new Refusal(`The ${column} of ${this.name} cannot be worked out. ${result.message}${own}`);
  }

  /** The text with the character's numbers added up. A range such as `80/320` is no sum, so one has to name a column. */
  private workedOut(text: string, isRoll: boolean): string {
    const formula = text === "" ? undefined : orRefusal(() => formulaIn(this.actor.ruleset, text, "dice"));
    if (!(formula instanceof PlayFormula) || (!isRoll && needsOf(formula.expression).all.length === 0))
      return text;
    return notationOf(formula.code({ actor: this.actor }).term) || text;
  }
}

/** A weapon that the character is armed with or, failing that, any in the table. */
export function weaponCalled(actor: RulesetActor, typed: string): Wielded | undefined {
  const book = weaponsIn(actor.ruleset.game);
  const table = actor.table(book);
  const found = itemRow(table, typed);
  const name = found ? table.nameOf(found) : typed;
  const held = heldBy(actor).find(
    (each) => isSameItem(each.name, name) || (found !== undefined && table.find(each.name) === found),
  );
  // An entry with numbers of its own owes nothing to a row that happens to have its name.
  const row = found && (held?.damage === undefined ? actor.row(book, name) : found);
  return (
    (row ?? held) &&
    new Wielded(actor, held?.damage === undefined && row ? name : (held?.name ?? name), row, held)
  );
}

export const DAMAGE = " damage";

/** `Knife damage`, or without dice `Knife damage (average)`. */
export function damageRoll(actor: RulesetActor, what: string): Roll | undefined {
  const { name: typed, details } = subjectOf(what);
  if (!typed.toLowerCase().endsWith(DAMAGE)) return undefined;
  const weapon = weaponCalled(actor, typed.slice(0, -DAMAGE.length));
  const isAverage = fold(details.join()) === "average";
  if (!weapon || (details.length > 0 && !isAverage)) return undefined;
  const [column, text] = isAverage ? ["average", weapon.text("average")] : ["damage", weapon.damageText];
  if (text === "")
    throw new Refusal(
      `${weapon.name} has no ${column}. The house rule weapons.${weapon.name}.${column} gives it one.`,
    );
  const dice = weapon.rollOf(column, text);
  const roll = rollOver({ name: weapon.name + DAMAGE, group: "Damage", dice });
  const make: Roll["make"] = (throws, terms) => {
    const result = roll.make(throws, terms);
    return { ...result, total: Math.max(0, result.total) };
  };
  return {
    ...roll,
    dice: dice.handfuls.length > 0 ? roll.dice : "",
    plus: diceAndBonus(dice.term).bonus,
    needsTarget: false,
    make,
  };
}
