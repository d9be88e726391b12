// `column.str`: an input of the GM's own.

import { orRefusal, Refusal } from "../basics/errors.js";
import { clamp } from "../basics/numbers.js";
import { fold, joinWords, nearest, quoted } from "../basics/words.js";
import { choiceField, listField, numberField, textField } from "../declare/field.js";
import type { Field } from "../declare/stat.js";
import { oneOf, type Table } from "../declare/table.js";
import { readDice } from "../dice/code.js";
import { boundsOf } from "../dice/odds.js";
import { notARoll } from "../formula/mistakes.js";
import type { Scope } from "../formula/scope.js";
import { readNumber } from "../reading/number.js";
import { findRepeat, keyFrom, namesIn, type Options, splitAt, toNumber, unquoted } from "./grammar.js";
import type { AddedInput, RuleLine } from "./house-rules.js";
import { type InputClauses, readInputClauses } from "./input-clauses.js";
import { nearestStep, rangeInWords } from "./range-checks.js";

export interface InputLine extends AddedInput {
  readonly line: RuleLine;
  /** As typed. Those that name other columns are read once every one is known. */
  readonly options: Options;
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

const MOST_OPTIONS_TO_NAME = 8;

function optionsInWords(table: Table | undefined): string {
  if (!table) return "any names";
  if (table.key !== "") return `the ${table.key} table's names`;
  return table.names.length > MOST_OPTIONS_TO_NAME
    ? "the names in its house rule"
    : joinWords(table.names, "or");
}

function fieldOf(line: RuleLine, { kind, source, options, range }: InputClauses, scope: Scope): Field {
  const fallback = options.has("default") ? unquoted(options.get("default") ?? "") : undefined;
  const common = { ...namesIn(line, options), optional: options.has("optional") };
  if (kind === "text") return textField({ ...common, summary: "Any text.", default: fallback });
  if (kind === "items") {
    const money = options.get("money");
    return listField({
      ...common,
      summary: "Things and how many, as in Torch x6; Rope.",
      optional: true,
      options: source === "" ? undefined : optionsNamed(source, kind, scope),
      open: true,
      isCounted: true,
      money: money && keyFrom(money, "Its money"),
    });
  }
  if (kind === "list" || kind === "choice") {
    const table = kind === "list" && source === "" ? undefined : optionsNamed(source, kind, scope);
    const among = optionsInWords(table);
    if (kind === "list" || !table) {
      const summary = `A list of ${among}${range ? `, each with a level${rangeInWords(range)}` : ""}.`;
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
  const step = stepIn(options, decimal);
  const number =
    fallback === undefined ? undefined : readNumber(fallback, { type: "number", whole: false }, false);
  return numberField({
    ...common,
    summary: `A ${decimal ? "" : "whole "}number${rangeInWords(range)}${step === undefined ? "" : `, in steps of ${step}`}.`,
    step,
    decimal,
    signed: options.has("signed"),
    ...(typeof number === "number" ? { default: number } : { defaultFormula: fallback }),
  });
}

function refuseMismatch(input: AddedInput, { kind, options }: InputClauses): void {
  const { field, range, roll } = input;
  const { format } = field;
  const isNumbered = format.type === "choice" && format.options.names.every((name) => /^[-\d.]+$/.test(name));
  const misfit =
    (format.type === "list" && options.has("default") && "a default") ||
    (format.type !== "number" && options.has("signed") && "a sign") ||
    (format.type !== "number" && options.has("step") && "a step") ||
    (format.type !== "list" && options.has("roll") && options.has("gets") && "both roll and gets") ||
    (kind !== "items" && options.has("money") && "money") ||
    (kind === "items" && range && "a range") ||
    (format.type !== "number" &&
      format.type !== "list" &&
      ((range && "a range") || (options.has("roll") && !isNumbered && "a roll")));
  if (misfit) {
    const advice =
      misfit === "a roll" && format.type === "choice"
        ? "Give its table a weight column instead."
        : "Leave it out.";
    throw new Refusal(
      `${kind === "items" ? "An items" : `A ${format.type}`} column cannot have ${misfit}. ${advice}`,
    );
  }
  if (typeof field.default === "number" && nearestStep(field.default, input) !== field.default)
    throw new Refusal(`Its default, ${field.default}, is not one of its steps. Change one of them.`);
  if (format.type !== "number" || !range) return;
  if (format.whole && Math.ceil(range.min) > range.max)
    throw new Refusal("Its range holds no whole number. Widen it, or make the column a decimal.");
  const { least, most } = roll ? boundsOf(roll) : { least: -Infinity, most: Infinity };
  if (roll && (most < range.min || least > range.max))
    throw new Refusal(
      `${roll.text} gives ${least} to ${most}, which is never in its range. Change one of them.`,
    );
  if (typeof field.default === "number" && clamp(field.default, range.min, range.max) !== field.default)
    throw new Refusal(`Its default, ${field.default}, is outside its range. Change one of them.`);
}

function stepIn(options: Options, isDecimal: boolean): number | undefined {
  const typed = options.get("step");
  if (typed === undefined) return undefined;
  const step = toNumber(typed, "Its step");
  if (step > 0 && (Number.isInteger(step) || isDecimal)) return step;
  throw new Refusal(
    "Its step has to be above 0, and whole unless the column is a decimal. Write it as in step 2.",
  );
}

/** `scope` has the tables that it may choose from. */
export function readAddedInput(line: RuleLine, scope: Scope): InputLine {
  const clauses = readInputClauses(line, scope);
  const { range, options } = clauses;
  const dice = options.get("roll");
  // E is next to D on a keyboard, and 3e6 would be read as three million.
  if (dice !== undefined && /\b\d+e\d/i.test(dice)) throw notARoll(dice);
  // One that is not plain dice may read other columns, which are not all known yet.
  const roll = dice === undefined ? undefined : orRefusal(() => readDice(dice));
  const field = fieldOf(line, clauses, scope);
  const input = {
    line,
    field,
    range,
    options,

    roll: roll instanceof Refusal ? undefined : roll,
  };
  refuseMismatch(input, clauses);
  return input;
}
