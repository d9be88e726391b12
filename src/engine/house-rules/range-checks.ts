// The checks that hold an input of the GM's own to its range and its step.

import { clamp, tidy } from "../basics/numbers.js";
import { type Check, check } from "../declare/check.js";
import { rangeCheck } from "../declare/common-checks.js";
import { stepOf } from "../declare/field.js";
import type { Field } from "../declare/stat.js";
import { type Entries, entry, toCell } from "../declare/value.js";
import type { Range } from "../reading/range.js";
import type { AddedInput } from "./house-rules.js";

export function rangeInWords(range: Range | undefined): string {
  if (!range) return "";
  const { min, max } = range;
  return max === Infinity
    ? `, ${min} or more`
    : min === -Infinity
      ? `, ${max} or less`
      : ` from ${min} to ${max}`;
}

function levelCheck(code: string, field: Field<Entries>, range: Range): Check {
  return check({
    code,
    severity: "error",
    summary: `Each entry of ${field.label} has a level${rangeInWords(range)}.`,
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

function rangeCodeOf({ key }: Field): string {
  return `${key}-range`;
}

/** The allowed number that is nearest. Steps count from the low end of the range, or from 0. */
export function nearestStep(number: number, { field, range }: AddedInput): number {
  const step = stepOf(field);
  if (step === undefined) return number;
  const origin = range && range.min > -Infinity ? range.min : 0;
  const nearest = tidy(origin + Math.round(tidy((number - origin) / step)) * step);
  return nearest > (range?.max ?? Infinity) ? tidy(nearest - step) : nearest;
}

function stepCheck(input: AddedInput, step: number): Check {
  const field = input.field as Field<number>;
  const { min = -Infinity, max = Infinity } = input.range ?? {};
  return check({
    code: `${field.key}-step`,
    severity: "error",
    summary: `${field.label} goes in steps of ${step}.`,
    inputs: { number: field },
    run({ number }, report) {
      const replacement = nearestStep(number, input);
      if (replacement === number || number < min || number > max) return;
      report({
        field,
        replacement,
        message: `${field.label} is ${number}, and it goes in steps of ${step}.`,
        fix: `Set it to ${replacement}.`,
      });
    },
  });
}

export function inputChecksOf(input: AddedInput): Check[] {
  const step = stepOf(input.field);
  return [...rangeChecksOf(input), ...(step === undefined ? [] : [stepCheck(input, step)])];
}

function rangeChecksOf({ field, range }: AddedInput): Check[] {
  if (!range) return [];
  const code = rangeCodeOf(field);
  if (field.format.type === "list") return [levelCheck(code, field as Field<Entries>, range)];
  const [min, max] = [range.min, range.max].map((end) => (Number.isFinite(end) ? end : undefined));
  const summary = `${field.label} is a number${rangeInWords(range)}.`;
  return [rangeCheck({ code, severity: "error", summary, fields: [field as Field<number>], min, max })];
}
