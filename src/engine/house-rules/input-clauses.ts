// Takes the value of a `column.` rule apart: `number; 3..18; roll 3d6` or `choice Law|Chaos; optional`.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, slipsBetween, suggestion } from "../basics/words.js";
import type { Scope } from "../formula/scope.js";
import type { Range } from "../reading/range.js";
import { namesIn, NAMING_OPTIONS, rangeIn, readOptions, splitAt, type Options } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";

const INPUT_KINDS = ["number", "decimal", "text", "choice", "list", "items"] as const;
type InputKind = (typeof INPUT_KINDS)[number];

const FIRST_OPTIONS = ["default", "optional", "roll", ...NAMING_OPTIONS, "signed"];
const OPTIONS = [...FIRST_OPTIONS, "step", "money", "gets"];
// A comma does as well as a semicolon where an option or a range clearly follows it.
const COMMA = new RegExp(String.raw`,(?=\s*(?:(?:${FIRST_OPTIONS.join("|")})\b|[+-]?\d+\s*\.\.))`, "gi");
/** These could be among the names of a choice, but not in any other kind of column. */
const COMMA_BEFORE_LATER_WORD = /,(?=\s*(?:step|money|gets|min|max|minimum|maximum)\b)/gi;

/** Other ways to start the value, each with what it means. */
const OTHER_STARTS: readonly (readonly [RegExp, string])[] = [
  [/^(?:whole number|integer|int)\b/i, "number"],
  [/^(?:one of|dropdown)\b/i, "choice"],
  [/^(?:yes ?(?:\/|or) ?no|checkbox|boolean)\b/i, "choice No|Yes"],
  [/^[+-]?\d+ ?(?:\.\.|-|–|to) ?[+-]?\d+\s*(?:$|[;,])/i, "number; $&"],
];

export interface InputClauses {
  readonly kind: InputKind;
  /** The table of a choice or a list, or its names. */
  readonly source: string;
  readonly range?: Range;
  readonly options: Options;
}

function withUsualStart(value: string): string {
  return OTHER_STARTS.reduce((text, [start, usual]) => text.replace(start, usual), value);
}

function firstWordOf(clause: string): string {
  return (/^[^\s:;,=]*/.exec(clause)?.[0] ?? "").toLowerCase();
}

export function looksLikeInput(value: string): boolean {
  return INPUT_KINDS.some((kind) => kind === firstWordOf(withUsualStart(value)));
}

function unknownKind(line: RuleLine, first: string): Refusal {
  const word = first.split(/[\s:]/)[0] ?? "";
  const advice = /^\d*d\d/i.test(first)
    ? `Write number; roll ${first}.`
    : /[(+*/]|^=/.test(first)
      ? `For a column that is worked out, write add.${namesIn(line).key}.`
      : first.includes("|")
        ? `Write choice ${first}.`
        : suggestion(word, INPUT_KINDS);
  return new Refusal(`A column starts with its kind, and ${quoted(word)} is not one. ${advice}`);
}

function rangeOf(clause: string): Range | undefined {
  return rangeIn(
    clause
      .replace(/^(?:range|from)\b/i, "")
      .replace(/^between (.+) and /i, "$1..")
      .replace(/^min(?:imum)?[\s:=]*(\S+) max(?:imum)?[\s:=]*/i, "$1..")
      .replace(/^(min|max)(?:imum)?[\s:=]*(?=[\d+-])/i, "$1 "),
  );
}

/** `min 1; max 6` is one range, given an end at a time. */
function oneRange([first, second, third]: readonly Range[]): Range | undefined {
  if (!first || !second) return first;
  const [from, upTo] = first.max === Infinity ? [first, second] : [second, first];
  if (third || from.max < Infinity || upTo.min > -Infinity) throw new Refusal("It has two ranges. Keep one.");
  return rangeIn(`${from.min}..${upTo.max}`);
}

/** How many of the clauses are further names, as in `choice Sailor; Marine; Witch`. */
function namesAmong(clauses: readonly string[]): number {
  const isOption = (clause: string): boolean =>
    OPTIONS.some(
      (option) => slipsBetween(fold(firstWordOf(clause)), option) <= Number(/^[a-z]/.test(clause)),
    );
  const end = clauses.findIndex((clause) => isOption(clause) || rangeOf(clause));
  return end < 0 ? clauses.length : end;
}

/** `scope` has the tables that the column may choose from. */
export function readInputClauses(line: RuleLine, scope: Scope): InputClauses {
  const value = withUsualStart(line.value);
  const kind = INPUT_KINDS.find((known) => known === firstWordOf(value));
  const hasNames = kind === "choice" || kind === "list";
  const [first = "", ...clauses] = splitAt(value, /[;\n]/g)
    .flatMap((clause) => (/^gets\b/i.test(clause) ? clause : splitAt(clause, COMMA)))
    .flatMap((clause) =>
      hasNames || /^(label|alias|default)\b/i.test(clause)
        ? clause
        : splitAt(clause, COMMA_BEFORE_LATER_WORD),
    );
  if (!kind) throw unknownKind(line, first);

  let source = first.slice(kind.length).replace(/^[\s:]*/, "");
  // In `number 3..18` the semicolon has been left out.
  if (!hasNames && kind !== "items") clauses.unshift(source);
  else if (hasNames && !/[|,]/.test(source) && !scope.table(source)) {
    source = [source, ...clauses.splice(0, namesAmong(clauses))].filter(Boolean).join("|");
    const doubtful = source.includes("|")
      ? clauses.find((clause) => /^[A-Z][a-z]+$/.test(clause))
      : undefined;
    if (doubtful)
      throw new Refusal(
        `${quoted(doubtful)} could be a name or an option. Write ${kind} ${source}|${doubtful}, or the option in small letters.`,
      );
  }
  const others = clauses.filter((clause) => !rangeOf(clause));
  const stray = others.find(
    (clause) => /^[^a-z]|^d\d|\.\./i.test(clause) && !/^(default|label|alias|gets)\b/i.test(clause),
  );
  if (stray !== undefined)
    throw new Refusal(
      `${quoted(stray)} is not an option here. Write a range as in 3..18, dice as in roll 3d6, and a default as in default 10.`,
    );
  const range = oneRange(clauses.flatMap((clause) => rangeOf(clause) ?? []));
  return { kind, source, range, options: readOptions(others, OPTIONS) };
}
