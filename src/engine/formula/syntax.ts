// The grammar of formulas and rolls, which are one language:
//
//   formula = operand (OPERATOR operand)*        with a spreadsheet's precedence; x is * after a number, dice or )
//   sum     = term (LABEL? [+-] term)* LABEL?    a label covers the terms since the last: 1d8+3 slashing + 1d6 fire
//   operand = [+-] operand | dice | NUMBER | TEXT | NAME | NAME(formula, …) | (formula) | {formula, …}CHOICE?
//   dice    = count? d (SIDES | (formula)) MODIFIER*    where count is digits, a call or (formula)
//
// Text is only ever parsed, never run.

import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { plainText } from "../reading/number.js";
import { type Choice, type DiceRules, readChoice, readModifiers, readSides } from "./dice-syntax.js";
import { missingSign, refuseOtherLanguages, refuseStrayDice, syntaxMistake } from "./mistakes.js";
import { COMPARISON, JOINING, type Operator, OPERATORS } from "./operations.js";
import { Scanner } from "./scanner.js";

export type Syntax =
  | { readonly type: "literal"; readonly value: number | string }
  /** With any dots: `classes.hit_die`. */
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Syntax[] }
  | { readonly type: "negation"; readonly operand: Syntax }
  | {
      readonly type: "binary";
      readonly operator: Operator | "&";
      readonly left: Syntax;
      readonly right: Syntax;
    }
  | {
      readonly type: "dice";
      readonly count: Syntax;
      readonly sides: Syntax;
      readonly rules: DiceRules;
      readonly spelling?: string;
    }
  | { readonly type: "keep"; readonly parts: readonly Syntax[]; readonly choice?: Choice }
  | { readonly type: "label"; readonly operand: Syntax; readonly label: string };

/** 1 for advantage, −1 for disadvantage, and 0 for neither or both. */
export type Advantage = -1 | 0 | 1;

export interface Grammar {
  /** A column's name wins over dice or a label that is spelt alike, and may have spaces in it. */
  readonly isName: (text: string) => boolean;
  readonly hasDice: boolean;
}

const LETTER = String.raw`A-Za-z_$\u0080-\u00d6\u00d8-\u00f6\u00f8-\u2259\u2266-\uffff`;
const WORD = new RegExp(`[${LETTER}][\\d${LETTER}]*`, "y");
const FURTHER_WORD = new RegExp(` [\\d${LETTER}]+`, "y");
const MEMBER = new RegExp(` ?\\. ?[\\d${LETTER}]+`, "y");
const IN_A_WORD = new RegExp(`(?![x×] ?[\\d(.-]|xd|x )[\\d${LETTER}]`, "iy");
const MOST_WORDS_IN_A_NAME = 6;

const NUMBER = /(\d+\.?\d*|\.\d+)(?:(e[+-]?\d+)| ?(%)(?! ?[\w(]))?/iy;
const TEXT = /"((?:[^"]|"")*)"|'([^']*)'/y;
const COUNT_AND_D = /(\d{0,9})d/iy;
// "5:10sd" is five ten-sided dice.
const SIDED_DICE = /(\d{1,9}):(\d{1,9})sd/iy;
const OPERATOR = /<=|>=|<>|[-+*/^&<>=×÷≤≥≠]/y;
const TIMES = /x(?=[\s\d(.-]|d[\d%f(])/iy;
const SIGNS: Readonly<Record<string, Operator>> = { "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "<>" };
const BRACKETED_LABEL = /\[\s*([^[\]]*[^[\]\s])\s*\]/y;
const SUM = OPERATORS["+"].precedence;

export function advantageIn(word: string): Advantage {
  return /^adv(antage)?$/i.test(word) ? 1 : /^dis(adv(antage)?)?$/i.test(word) ? -1 : 0;
}

/** Any advantage cancels any disadvantage, however many there are of each. */
export function netAdvantage(all: readonly Advantage[]): Advantage {
  return (Number(all.includes(1)) - Number(all.includes(-1))) as Advantage;
}

function literal(value: number | string): Syntax {
  return { type: "literal", value };
}

class Parser {
  readonly advantages: Advantage[] = [];
  private readonly scanner: Scanner;
  private depth = 0;
  /** Whether the last operand was a bare name, after which an x does not multiply. */
  private isAfterName = false;

  constructor(
    text: string,
    private readonly grammar: Grammar,
  ) {
    this.scanner = new Scanner(text);
  }

  whole(): Syntax {
    const { scanner } = this;
    scanner.take(/[,;\s]+/y);
    const syntax = this.formula();
    scanner.take(/[,;\s]+/y);
    if (scanner.rest !== "") throw this.mistake();
    return syntax;
  }

  private formula(weakest = COMPARISON): Syntax {
    let left = weakest <= SUM ? this.sum() : this.operand();
    for (let operator; (operator = this.operator(weakest));) {
      const precedence = operator === "&" ? JOINING : OPERATORS[operator].precedence;
      left = { type: "binary", operator, left, right: this.formula(precedence + 1) };
    }
    return left;
  }

  private sum(): Syntax {
    const joined = (left: Syntax | undefined, operator: "+" | "-", right: Syntax): Syntax =>
      left
        ? { type: "binary", operator, left, right }
        : operator === "-"
          ? { type: "negation", operand: right }
          : right;
    let labelled: Syntax | undefined;
    let open: Syntax | undefined;
    for (let sign: string | undefined = "+"; sign; sign = this.scanner.take(/[+-]/y)?.[0]) {
      open = joined(open, sign as "+" | "-", this.formula(SUM + 1));
      const label = this.grammar.hasDice ? this.label() : undefined;
      if (label !== undefined)
        [labelled, open] = [joined(labelled, "+", { type: "label", operand: open, label }), undefined];
    }
    return (open ? joined(labelled, "+", open) : labelled) as Syntax;
  }

  /** Also reads `adv` and `dis`, which stand where a label may. */
  private label(): string | undefined {
    const { scanner } = this;
    let label: string | undefined;
    for (let start = scanner.at; ; start = scanner.at) {
      const bracketed = scanner.take(BRACKETED_LABEL)?.[1];
      const bare = bracketed === undefined ? scanner.take(WORD)?.[0] : undefined;
      if (bare !== undefined && !this.grammar.isName(bare)) refuseStrayDice(scanner.text, start, bare);
      if (bare !== undefined && advantageIn(bare) !== 0) this.advantages.push(advantageIn(bare));
      else if (bare !== undefined && this.grammar.isName(bare)) throw missingSign(scanner.text, start, bare);
      else if (label === undefined && (bracketed ?? bare) !== undefined) label = bracketed ?? bare;
      else {
        scanner.at = start;
        return label;
      }
    }
  }

  private operator(weakest: number): Operator | "&" | undefined {
    const { scanner } = this;
    const start = scanner.at;
    const typed = scanner.take(OPERATOR)?.[0] ?? (!this.isAfterName && scanner.take(TIMES) ? "*" : undefined);
    const operator = typed === undefined ? undefined : (SIGNS[typed] ?? (typed as Operator | "&"));
    const precedence = operator === "&" ? JOINING : operator ? OPERATORS[operator].precedence : -1;
    if (precedence >= weakest) return operator;
    scanner.at = start;
    return undefined;
  }

  private operand(): Syntax {
    const { scanner } = this;
    const signs = scanner.take(/[+-][\s+-]*/y)?.[0] ?? "";
    scanner.skipSpaces();
    const operand = this.dice() ?? this.asCount(this.simpleOperand());
    this.isAfterName = operand.type === "name" && scanner.text[scanner.at - 1] !== ")";
    return signs
      .split("")
      .reduce<Syntax>(
        (inner, sign) => (sign === "-" ? { type: "negation", operand: inner } : inner),
        operand,
      );
  }

  private simpleOperand(): Syntax {
    const { scanner } = this;
    const [, digits, exponent = "", percent] = scanner.touching(NUMBER) ?? [];
    if (digits !== undefined) {
      const value = Number(digits + (percent ? "e-2" : exponent));
      if (!Number.isFinite(value) || scanner.touching(IN_A_WORD)) throw this.mistake();
      return literal(value);
    }
    const text = scanner.touching(TEXT);
    if (text) return literal(text[1]?.replace(/""/g, '"') ?? text[2] ?? "");
    if (scanner.touching(/\(/y)) return this.inBrackets();
    if (this.grammar.hasDice && scanner.touching(/\{/y)) {
      const parts = this.list(/\}/y);
      if (parts.length === 0) throw this.mistake();
      return { type: "keep", parts, choice: readChoice(scanner) };
    }
    const name = this.name();
    return scanner.take(/\(/y) ? { type: "call", name, args: this.list(/\)/y) } : { type: "name", name };
  }

  /** A word, or as many words as make a column's name. */
  private name(): string {
    const { scanner } = this;
    const start = scanner.at;
    if (!scanner.touching(WORD)) throw this.mistake();
    while (scanner.touching(MEMBER));
    let end = scanner.at;
    for (let words = 1; words < MOST_WORDS_IN_A_NAME && scanner.touching(FURTHER_WORD); words++)
      if (this.grammar.isName(scanner.since(start))) end = scanner.at;
    scanner.at = end;
    return scanner.since(start);
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > LIMITS.formulaDepth)
      throw new Refusal(`The formula is nested too deep. Keep it within ${LIMITS.formulaDepth} brackets.`);
    const inner = read();
    this.depth--;
    return inner;
  }

  private inBrackets(): Syntax {
    const inner = this.nested(() => this.formula());
    if (!this.scanner.take(/\)/y)) throw this.mistake();
    return inner;
  }

  /** Formulas up to a closing bracket, with `,` or `;` between them. Spaces will do where it has neither. */
  private list(closing: RegExp): Syntax[] {
    const items: Syntax[] = [];
    let separators = 0;
    while (!this.scanner.take(closing)) {
      if (items.length > 0 && this.scanner.take(/[,;]/y)) separators++;
      if (separators > 0 && separators !== items.length) throw this.mistake();
      items.push(this.nested(() => this.formula()));
    }
    return items;
  }

  /** Dice whose count is written in digits, or left out. */
  private dice(): Syntax | undefined {
    const { scanner, grammar } = this;
    const start = scanner.at;
    const word = scanner.touching(WORD)?.[0];
    scanner.at = start;
    if (!grammar.hasDice || (word !== undefined && grammar.isName(word))) return undefined;
    const [spelling, many, sides] = scanner.touching(SIDED_DICE) ?? [];
    if (spelling) {
      const rules = { lowest: 1, digits: 1, modifiers: "" };
      return { type: "dice", count: literal(Number(many)), sides: literal(Number(sides)), rules, spelling };
    }
    const count = scanner.touching(COUNT_AND_D)?.[1];
    const dice = count === undefined ? undefined : this.afterD(literal(Number(count || 1)));
    // A name may start as dice do, as "d20_bonus" and "dflt" would.
    if (dice && !scanner.touching(IN_A_WORD))
      return { ...dice, spelling: dice.sides.type === "literal" ? scanner.since(start) : undefined };
    scanner.at = start;
    return undefined;
  }

  /** A formula in brackets may be the count of dice that touch it. */
  private asCount(count: Syntax): Syntax {
    const { scanner } = this;
    const start = scanner.at;
    const isCount = this.grammar.hasDice && scanner.text[start - 1] === ")" && scanner.touching(/d/iy);
    const dice = isCount ? this.afterD(count) : undefined;
    if (!dice) scanner.at = start;
    return dice ?? count;
  }

  private afterD(count: Syntax): Extract<Syntax, { type: "dice" }> | undefined {
    const { scanner } = this;
    const written = readSides(scanner);
    const sides = written ? literal(written.sides) : scanner.touching(/\(/y) && this.inBrackets();
    const { lowest = 1, digits = 1 } = written ?? {};
    return sides && { type: "dice", count, sides, rules: { lowest, digits, ...readModifiers(scanner) } };
  }

  private mistake(): Refusal {
    return syntaxMistake(this.scanner.text, this.scanner.at, this.grammar);
  }
}

/** Reads formula text as a GM types it. */
export function readSyntax(typed: string, grammar: Grammar): { syntax: Syntax; advantage: Advantage } {
  const text = plainText(typed).replace(/^=/, "");
  refuseOtherLanguages(text);
  const parser = new Parser(text, grammar);
  return { syntax: parser.whole(), advantage: netAdvantage(parser.advantages) };
}
