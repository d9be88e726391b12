// `column.str`: an input of the GM's own, and the check of its range.

import { Refusal } from "../basics/errors.js";
import { clamp } from "../basics/numbers.js";
import { fold, joinWords, nearest, quoted, suggestion } from "../basics/words.js";
import { check, type Check } from "../declare/check.js";
import { rangeCheck } from "../declare/common-checks.js";
import { choiceField, listField, numberField, textField } from "../declare/field.js";
import type { Field } from "../declare/stat.js";
import { oneOf, type Table } from "../declare/table.js";
import { entry, toCell, type Entries } from "../declare/value.js";
import { readDice } from "../dice/notation.js";
import type { Scope } from "../formula/scope.js";
import { readNumber } from "../reading/number.js";
import type { Range } from "../reading/range.js";
import {
  findRepeat,
  namesIn,
  NAMING_OPTIONS,
  rangeIn,
  readOptions,
  splitAt,
  unquoted,
  type Options,
} from "./grammar.js";
import type { AddedInput, RuleLine } from "./house-rules.js";

const KINDS = ["number", "decimal", "text", "choice", "list"];
const OPTIONS = ["default", "optional", "roll", ...NAMING_OPTIONS, "signed"];
// A comma does as well as a semicolon where an option or a range clearly follows it.
const SEPARATOR = new RegExp(String.raw`[;\n]|,(?=\s*(?:(?:${OPTIONS.join("|")})\b|[+-]?\d+\s*\.\.))`, "gi");

export interface InputLine extends AddedInput {
  readonly line: RuleLine;
  /** The default as typed, which is checked once every table and column is known. */
  readonly fallback?: string;
}

function optionsNamed(text: string, kind: string, scope: Scope): Table {
  const names = splitAt(text, text.includes("|") ? /\|/g : /,/g)
    .filter(Boolean)
    .map(unquoted);
  const repeat = findRepeat(names);
  if (repeat !== undefined)
    throw new Refusal(
      `${quoted(repeat)} reads the same as an earlier option, since case and punctuation are overlooked. Reword one.`,
    );
  const table = names.length > 1 ? oneOf(names) : scope.table(text);
  if (table) return table;
  const meant = nearest(
    text,
    scope.tables.map(({ key }) => key),
  );
  const advice = meant
    ? `Did you mean ${meant}?`
    : `Add it with the rule table.${fold(text) || "name"}, or write ${kind} a|b|c.`;
  throw new Refusal(
    `${text ? `There is no table called ${quoted(text)}.` : "A choice needs a table."} ${advice}`,
  );
}

function inWords(range: Range | undefined): string {
  if (!range) return "";
  const { min, max } = range;
  return max === Infinity
    ? `, ${min} or more`
    : min === -Infinity
      ? `, ${max} or less`
      : ` from ${min} to ${max}`;
}

const MOST_OPTIONS_TO_NAME = 8;

function optionsInWords(table: Table | undefined): string {
  if (!table) return "any names";
  if (table.key !== "") return `the ${table.key} table's names`;
  return table.names.length > MOST_OPTIONS_TO_NAME
    ? "the names in its house rule"
    : joinWords(table.names, "or");
}

function fieldOf(
  line: RuleLine,
  kind: string,
  source: string,
  options: Options,
  range: Range | undefined,
  scope: Scope,
): Field {
  const fallback = options.has("default") ? unquoted(options.get("default") ?? "") : undefined;
  const common = { ...namesIn(line, options), optional: options.has("optional") };
  if (kind === "text") return textField({ ...common, summary: "Any text.", default: fallback });
  if (kind === "list" || kind === "choice") {
    const table = kind === "list" && source === "" ? undefined : optionsNamed(source, kind, scope);
    const among = optionsInWords(table);
    if (kind === "list" || !table) {
      const summary = `A list of ${among}${range ? `, each with a level${inWords(range)}` : ""}.`;
      return listField({ ...common, summary, options: table, optional: true });
    }
    const row = fallback === undefined ? undefined : table.find(fallback);
    return choiceField({
      ...common,
      summary: `One of ${among}.`,
      options: table,
      default: row ? table.nameOf(row) : fallback,
    });
  }
  const decimal = kind === "decimal";
  const number =
    fallback === undefined ? undefined : readNumber(fallback, { type: "number", whole: false }, false);
  return numberField({
    ...common,
    summary: `A ${decimal ? "" : "whole "}number${inWords(range)}.`,
    decimal,
    signed: options.has("signed"),
    ...(typeof number === "number" ? { default: number } : { defaultFormula: fallback }),
  });
}

function refuseMismatch({ field, range, roll }: AddedInput, options: Options): void {
  const { format } = field;
  const isNumbered = format.type === "choice" && format.options.names.every((name) => /^[-\d.]+$/.test(name));
  const misfit =
    (format.type === "list" && options.has("default") && "a default") ||
    (format.type !== "number" && options.has("signed") && "a sign") ||
    (format.type !== "number" &&
      format.type !== "list" &&
      ((range && "a range") || (roll && !isNumbered && "a roll")));
  if (misfit) {
    const advice =
      misfit === "a roll" && format.type === "choice"
        ? "Give its table a weight column instead."
        : "Leave it out.";
    throw new Refusal(`A ${format.type} column cannot have ${misfit}. ${advice}`);
  }
  if (format.type !== "number" || !range) return;
  if (format.whole && Math.ceil(range.min) > range.max)
    throw new Refusal("Its range holds no whole number. Widen it, or make the column a decimal.");
  if (roll && (roll.most < range.min || roll.least > range.max))
    throw new Refusal(
      `${roll.text} gives ${roll.least} to ${roll.most}, which is never in its range. Change one of them.`,
    );
  if (typeof field.default === "number" && clamp(field.default, range.min, range.max) !== field.default)
    throw new Refusal(`Its default, ${field.default}, is outside its range. Change one of them.`);
}

/** `scope` has the tables that it may choose from. */
export function readAddedInput(line: RuleLine, scope: Scope): InputLine {
  const [first = "", ...clauses] = splitAt(line.value, SEPARATOR);
  const [, word = "", source = ""] = /^([^\s:]*)[\s:]*([^]*)$/.exec(first) ?? [];
  const kind = KINDS.find((known) => known === word.toLowerCase());
  if (!kind) {
    const isFormula = /[(+*/]|^=/.test(first) && !/^\d*d\d/i.test(first);
    const advice = isFormula
      ? `For a column that is worked out, write add.${namesIn(line).key}.`
      : suggestion(word, KINDS);
    throw new Refusal(`A column starts with its kind, and ${quoted(word)} is not one. ${advice}`);
  }
  // In `number 3..18` the semicolon has been left out.
  if (kind !== "choice" && kind !== "list") clauses.unshift(source);
  const [range, secondRange] = clauses.flatMap((clause) => rangeIn(clause.replace(/^range\b/i, "")) ?? []);
  if (secondRange) throw new Refusal("It has two ranges. Keep one.");
  const others = clauses.filter((clause) => !rangeIn(clause.replace(/^range\b/i, "")));
  const stray = others.find(
    (clause) => /^[^a-z]|^d\d|\.\./i.test(clause) && !/^(default|label|alias)\b/i.test(clause),
  );
  if (stray !== undefined)
    throw new Refusal(
      `${quoted(stray)} is not an option here. Write a range as in 3..18, dice as in roll 3d6, and a default as in default 10.`,
    );
  const options = readOptions(others, OPTIONS);
  const dice = options.get("roll");
  const field = fieldOf(line, kind, source, options, range, scope);
  const input = {
    line,
    field,
    range,
    roll: dice === undefined ? undefined : readDice(dice),
    fallback: options.get("default"),
  };
  refuseMismatch(input, options);
  return input;
}

function levelCheck(code: string, field: Field<Entries>, range: Range): Check {
  return check({
    code,
    severity: "error",
    summary: `Each entry of ${field.label} has a level${inWords(range)}.`,
    inputs: { entries: field },
    run({ entries }, report) {
      for (const each of entries) {
        const level = each.number ?? 1;
        const allowed = clamp(level, range.min, range.max);
        if (allowed === level) continue;
        const mended = entries.map((other) =>
          other === each ? entry(each.name, allowed, each.details) : other,
        );
        report({
          field,
          message: `${field.label} has ${each.name} at ${level}, ${level < allowed ? "below the least" : "above the most"} allowed, ${allowed}.`,
          fix: `Set it to ${allowed} or ${level < allowed ? "more" : "less"}.`,
          replacement: toCell(mended) ?? "",
        });
      }
    },
  });
}

export function rangeCodeOf({ key }: Field): string {
  return `${key}-range`;
}

export function rangeChecksOf({ field, range }: AddedInput): Check[] {
  if (!range) return [];
  const code = rangeCodeOf(field);
  if (field.format.type === "list") return [levelCheck(code, field as Field<Entries>, range)];
  const [min, max] = [range.min, range.max].map((end) => (Number.isFinite(end) ? end : undefined));
  const summary = `${field.label} is a number${inWords(range)}.`;
  return [rangeCheck({ code, severity: "error", summary, fields: [field as Field<number>], min, max })];
}
