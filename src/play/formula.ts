// Formula text in play, where it may read the target, the weapon and the roll as well as the character.

import { Fault, Refusal } from "../engine/basics/errors.js";
import { memoized, memoizedFor } from "../engine/basics/memoized.js";
import { tidy } from "../engine/basics/numbers.js";
import type { Actor } from "../engine/declare/play/actor.js";
import {
  type FormulaPlace,
  playScope,
  type PlayValue,
  playValueOf,
  playValuesIn,
  type Word,
} from "../engine/declare/play/words.js";
import type { Stat } from "../engine/declare/stat.js";
import type { TableValue } from "../engine/declare/table.js";
import type { Slot } from "../engine/declare/value.js";
import { bindRoll, type DiceCode, parseAmount } from "../engine/dice/code.js";
import { boundsOf } from "../engine/dice/odds.js";
import { diceAlone, type Term } from "../engine/dice/term.js";
import { type Bindings, compile, type Evaluator, MET_BLANK } from "../engine/formula/compile.js";
import { type Expression, needsOf } from "../engine/formula/expression.js";
import { type ParsedRoll, parseFormula } from "../engine/formula/parse.js";
import { expectNumber } from "../engine/formula/types.js";
import { formulaWorking } from "../engine/formula/working.js";
import type { Ruleset } from "../engine/run/ruleset.js";

/** What a formula may read of the weapon in hand. */
export interface WeaponInHand {
  readonly entry: (column: string) => TableValue;
  readonly damage: () => DiceCode;
}

export interface Situation {
  readonly actor: Actor;
  readonly target?: Actor;
  readonly weapon?: WeaponInHand;
  readonly words?: Readonly<Partial<Record<Word, number | string>>>;
  /** The `amount` under its labels, where it has any. */
  readonly labelledAmount?: Term;
  /** How many dice show a face. */
  readonly shown?: (face: number) => number;
}

const MOST_RECENT = 32;
const DAMAGE_WORDS: readonly Word[] = ["damage", "damage_dice", "damage_max"];

/** What to do about a word that has no value yet. */
const UNKNOWN_WORDS: Partial<Record<Word, string>> = {
  amount: "Amount is blank, and this action needs one. Type it.",
  total: "A step reads total, but no roll has been made. Put a roll before it.",
  margin: "A step reads margin, but no roll with a target has been made. Give the roll a number to meet.",
};

function weaponOf({ weapon }: Situation): WeaponInHand {
  if (weapon) return weapon;
  throw new Refusal("That reads a weapon, so it has to be an attack. Use attack, and name the weapon.");
}

const diceAloneOf = memoizedFor(({ term }: DiceCode) => diceAlone(term));

/** The roll that a name stands for, as `damage` does. */
function termOf(stat: Stat, situation: Situation): Term | undefined {
  const source = playValueOf(stat);
  const name = source?.of === "word" ? source.word : source?.of === "weapon" ? source.column : undefined;
  if (name === "damage") return weaponOf(situation).damage().term;
  if (source?.of !== "word") return undefined;
  return name === "damage_dice"
    ? diceAloneOf(weaponOf(situation).damage())
    : name === "amount"
      ? situation.labelledAmount
      : undefined;
}

/** A formula that has been read once, for any character. */
export class PlayFormula {
  readonly sources: readonly PlayValue[];
  private readonly stats: readonly Stat[];
  private readonly required: ReadonlySet<Stat>;
  private readonly bindings: Bindings;
  private evaluate: Evaluator | undefined;
  /** The latest rolls that it has given, since a fight throws the same few again and again. */
  private readonly recent: { readonly reads: readonly unknown[]; readonly code: DiceCode }[] = [];

  constructor(
    readonly text: string,
    private readonly parsed: ParsedRoll,
    table: Bindings["table"],
  ) {
    const { all, required } = needsOf(parsed.expression);
    this.stats = all;
    this.required = new Set(required);
    this.sources = playValuesIn(parsed.expression);
    this.bindings = { slotOf: (stat) => all.indexOf(stat), table };
  }

  get expression(): Expression {
    return this.parsed.expression;
  }

  reads(kind: PlayValue["of"]): boolean {
    return this.sources.some(
      (source) =>
        source.of === kind ||
        (kind === "weapon" && source.of === "word" && DAMAGE_WORDS.includes(source.word)),
    );
  }

  readsWord(...words: readonly Word[]): boolean {
    return this.sources.some((source) => source.of === "word" && words.includes(source.word));
  }

  number(situation: Situation): number {
    const values = this.valuesIn(situation);
    const value = this.answering(situation, () =>
      (this.evaluate ??= compile(this.expression, this.bindings))(values),
    );
    if (typeof value === "number") return tidy(value);
    throw this.blank(situation);
  }

  /** A condition about a target or a weapon does not hold where there is none. With `isLenient`, nor does one that meets a blank. */
  holds(situation: Situation, isLenient = false): boolean {
    const isMissing = (stat: Stat): boolean => {
      const source = playValueOf(stat);
      if (source?.of === "weapon") return !situation.weapon;
      if (source?.of === "target")
        return !situation.target || (isLenient && !situation.target.has(source.stat));
      return !source && isLenient && !situation.actor.has(stat);
    };
    for (const stat of this.required) if (isMissing(stat)) return false;
    return this.number(situation) !== 0;
  }

  /** With its parts spelt out: `RFLX 5 + 1`. */
  working(situation: Situation): string {
    this.number(situation);
    return formulaWorking(this.expression, this.valuesIn(situation), this.bindings);
  }

  /** The roll that it gives in this situation. */
  code(situation: Situation): DiceCode {
    const terms = this.stats.map((stat) => termOf(stat, situation));
    const values = this.valuesIn(situation, terms);
    const reads = values.map((value, i) => terms[i] ?? value);
    const known = this.recent.find((each) => each.reads.every((read, i) => read === reads[i]));
    if (known) return known.code;
    const context = {
      values,
      bindings: this.bindings,
      termOf: (stat: Stat) => terms[this.stats.indexOf(stat)],
    };
    const code = this.answering(situation, () => bindRoll(this.text, this.parsed, context));
    if (this.recent.unshift({ reads, code }) > MOST_RECENT) this.recent.pop();
    return code;
  }

  private valuesIn(situation: Situation, terms: readonly (Term | undefined)[] = []): Slot[] {
    return this.stats.map((stat, i) => (terms[i] ? 0 : this.valueOf(stat, situation)));
  }

  private valueOf(stat: Stat, situation: Situation): Slot {
    const [source, isRequired] = [playValueOf(stat), this.required.has(stat)];
    const read = (actor: Actor, own: Stat): Slot => (isRequired ? actor.need(own) : actor.get(own));
    switch (source?.of) {
      case undefined:
        return read(situation.actor, stat);
      case "target":
        if (!situation.target && isRequired)
          throw new Refusal(`That needs the ${stat.label}. Name the target after vs.`);
        return situation.target ? read(situation.target, source.stat) : null;
      case "weapon": {
        if (!situation.weapon && !isRequired) return null;
        const entry = weaponOf(situation).entry(source.column);
        return entry === "" && !isRequired ? null : entry;
      }
      case "faces":
        return situation.shown?.(source.face) ?? 0;
      case "word": {
        if (source.word === "damage_max") return boundsOf(weaponOf(situation).damage()).most;
        const [value, unknown] = [situation.words?.[source.word], UNKNOWN_WORDS[source.word]];
        if (!isRequired && (value ?? "") === "") return null;
        if (value !== undefined || unknown === undefined) return value ?? 0;
        throw new Refusal(unknown);
      }
    }
  }

  private answering<T>(situation: Situation, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof Fault)
        throw new Refusal(`${this.text} has no answer: ${error.message}. ${error.fix}`);
      throw error === MET_BLANK ? this.blank(situation) : error;
    }
  }

  private blank({ actor }: Situation): Refusal {
    return new Refusal(`${this.text} gives no number for ${actor.name}. Fill in what it rests on.`);
  }
}

function read({ game, scope, calculator }: Ruleset, text: string, place: FormulaPlace | "dice"): PlayFormula {
  const names = place === "dice" ? scope : playScope(game, place);
  const parsed: ParsedRoll =
    place === "dice" || place === "amount"
      ? parseAmount(text, names)
      : { expression: parseFormula(text, names, Infinity), advantage: 0 };
  expectNumber(parsed.expression);
  return new PlayFormula(text, parsed, calculator.table);
}

const formulasOf = memoizedFor((ruleset: Ruleset) =>
  memoized((place) => memoized((text) => read(ruleset, text, place as FormulaPlace))),
);

/** Reads a formula that stands in that place. "dice" is a roll that may name the character's columns, and no more. */
export function formulaIn(ruleset: Ruleset, text: string, place: FormulaPlace | "dice"): PlayFormula {
  return formulasOf(ruleset)(place)(text);
}
