// The operators and functions of the formula language. Each behaves as it does in a spreadsheet.

import { Fault } from "../basics/errors.js";
import { floor, round, roundDown, roundUp, sum, tidy } from "../basics/numbers.js";

export interface OperatorDefinition {
  readonly precedence: number;
  /** How the working shows it. */
  readonly symbol: string;
  readonly apply: (left: number, right: number) => number;
}

function divide(left: number, right: number): number {
  if (right === 0)
    throw new Fault("its formula divides by zero", "Change the formula, or the value that it divides by.");
  return usableNumber(left / right);
}

/** A comparison would take what is no number, or too large for one, as false and say nothing. */
export function usableNumber(result: number): number {
  if (Number.isFinite(result)) return result;
  throw new Fault(
    "its formula does not give a usable number",
    "Change the formula, or the values that it uses.",
  );
}

function power(base: number, exponent: number): number {
  if (base >= 0 || Number.isInteger(exponent)) return usableNumber(base ** exponent);
  throw new Fault(
    `its formula takes a root of ${tidy(base)}`,
    "Change the formula, or the values that it uses.",
  );
}

export const COMPARISON = 1;
/** `&` joins text. It binds more tightly than a comparison, and less than arithmetic. */
export const JOINING = 2;

function comparison(symbol: string, holds: (left: number, right: number) => boolean): OperatorDefinition {
  return { precedence: COMPARISON, symbol, apply: (left, right) => Number(holds(tidy(left), tidy(right))) };
}

export const OPERATORS = {
  "=": comparison("=", (left, right) => left === right),
  "<>": comparison("≠", (left, right) => left !== right),
  "<": comparison("<", (left, right) => left < right),
  "<=": comparison("≤", (left, right) => left <= right),
  ">": comparison(">", (left, right) => left > right),
  ">=": comparison("≥", (left, right) => left >= right),
  "+": { precedence: 3, symbol: "+", apply: (left, right) => usableNumber(left + right) },
  "-": { precedence: 3, symbol: "−", apply: (left, right) => usableNumber(left - right) },
  "*": { precedence: 4, symbol: "×", apply: (left, right) => usableNumber(left * right) },
  "/": { precedence: 4, symbol: "÷", apply: divide },
  "^": { precedence: 5, symbol: "^", apply: power },
} satisfies Record<string, OperatorDefinition>;

export type Operator = keyof typeof OPERATORS;

export interface FunctionDefinition {
  /** Its arguments, as a refusal lists them. */
  readonly form: string;
  readonly fewestArguments: number;
  readonly mostArguments: number;
  /** How the working shows it. */
  readonly spoken: string;
  readonly apply: (args: readonly number[]) => number | string;
  readonly givesText?: boolean;
}

function ofOne(spoken: string, apply: (number: number) => number): FunctionDefinition {
  return {
    form: "number",
    fewestArguments: 1,
    mostArguments: 1,
    spoken,
    apply: (args) => apply(args[0] ?? 0),
  };
}

// Spreadsheets allow no more.
const MANY = 255;

function ofMany(spoken: string, apply: FunctionDefinition["apply"]): FunctionDefinition {
  return { form: "number, number, …", fewestArguments: 1, mostArguments: MANY, spoken, apply };
}

function rounding(spoken: string, method: typeof round): FunctionDefinition {
  const apply = (args: readonly number[]): number => usableNumber(method(args[0] ?? 0, args[1]));
  return { form: "number, digits", fewestArguments: 1, mostArguments: 2, spoken, apply };
}

/** To a multiple of the step, which is 1 unless it is given. */
function stepping(spoken: string, toWhole: (number: number) => number): FunctionDefinition {
  const apply = ([number = 0, step = 1]: readonly number[]): number =>
    step === 0 ? 0 : toWhole(divide(number, step)) * step + 0;
  return { form: "number, step", fewestArguments: 1, mostArguments: 2, spoken, apply };
}

const MOST_HEX_DIGITS = 10;

function hexadecimal([number = 0, digits = 0]: readonly number[]): string {
  const text = Math.trunc(number).toString(16).toUpperCase();
  if (number >= 0 && number < 2 ** 39 && digits <= MOST_HEX_DIGITS && (digits === 0 || digits >= text.length))
    return text.padStart(digits, "0");
  throw new Fault(
    `DEC2HEX cannot write ${tidy(number)}`,
    "Give it a number of 0 or more, and room for its digits.",
  );
}

function squareRoot(number: number): number {
  if (number >= 0) return Math.sqrt(number);
  throw new Fault(
    `its formula takes the square root of ${tidy(number)}`,
    "Change the formula, or the values that it uses.",
  );
}

export const FUNCTIONS = {
  AND: ofMany("all of", (args) => Number(!args.includes(0))),
  OR: ofMany("any of", (args) => Number(args.some((arg) => arg !== 0))),
  NOT: ofOne("not", (number) => Number(number === 0)),
  MIN: ofMany("lowest of", (args) => args.reduce((a, b) => Math.min(a, b))),
  MAX: ofMany("highest of", (args) => args.reduce((a, b) => Math.max(a, b))),
  SUM: ofMany("sum of", (args) => usableNumber(sum(args))),
  AVERAGE: ofMany("average of", (args) => divide(sum(args), args.length)),
  ABS: ofOne("size of", Math.abs),
  ROUND: rounding("rounded", round),
  ROUNDUP: rounding("rounded up", roundUp),
  ROUNDDOWN: rounding("rounded down", roundDown),
  INT: ofOne("rounded down", floor),
  FLOOR: stepping("rounded down", floor),
  CEILING: stepping("rounded up", (number) => 0 - floor(-number)),
  DEC2HEX: {
    form: "number, digits",
    fewestArguments: 1,
    mostArguments: 2,
    spoken: "hexadecimal of",
    apply: hexadecimal,
    givesText: true,
  },
  SQRT: ofOne("square root of", squareRoot),
  // The remainder has the divisor's sign.
  MOD: {
    form: "number, divisor",
    fewestArguments: 2,
    mostArguments: 2,
    spoken: "remainder of",
    apply: ([number = 0, divisor = 0]) => round(number - divisor * floor(divide(number, divisor)), 9),
  },
} satisfies Record<string, FunctionDefinition>;

export type FunctionName = keyof typeof FUNCTIONS;

/** Whether `name` is one of the record's own keys, and not something that every object has, like `constructor`. */
export function isKeyOf<T extends object>(record: T, name: string): name is keyof T & string {
  return Object.keys(record).includes(name);
}
