// Writes a roll out: as dice to throw, and as the working of how they fell.

import { sum, tidy } from "../basics/numbers.js";
import { signed } from "../basics/words.js";
import type { Choice } from "../formula/dice-syntax.js";
import type { Expression, Literal } from "../formula/expression.js";
import { type FunctionName, OPERATORS } from "../formula/operations.js";
import { formulaWorking } from "../formula/working.js";
import { NO_CHARACTER } from "./code.js";
import type { Fallen, Thrown } from "./fall.js";
import { addendsOf, fixedValue, type Handful, hasDice, type Term } from "./term.js";

/** How one program spells the parts of a roll. `undefined` is something that it cannot say. */
export interface Spelling {
  readonly handful: (handful: Handful) => string | undefined;
  readonly call: (name: FunctionName, args: readonly string[]) => string | undefined;
  readonly label: (label: string) => string;
  /** What stands on each side of an operator. */
  readonly space: string;
}

function handfulText({ count, sides, lowest, digits, modifiers }: Handful): string {
  const die = lowest < 0 ? "F" : sides === 66 || sides === 666 ? `(${sides})` : String(sides).repeat(digits);
  return `${count}d${die}${modifiers}`;
}

const OURS: Spelling = {
  handful: handfulText,
  call: (name, args) => `${name}(${args.join(", ")})`,
  label: (label) => (/^[a-z]+$/i.test(label) ? ` ${label}` : `[${label}]`),
  space: "",
};

const SUM = OPERATORS["+"].precedence;

function choiceText({ side, count, drops }: Choice): string {
  return `${drops ? "d" : "k"}${side.charAt(0)}${count}`;
}

/** Several throws of one plain die are more plainly one handful: `2d20kh1`. */
function asHandful(parts: readonly Term[], choice: Choice | undefined): Handful | undefined {
  const [die] = parts;
  if (!choice || die?.kind !== "handful" || die.count !== 1 || die.modifiers !== "") return undefined;
  return parts.every((part) => part === die)
    ? { ...die, count: parts.length, choice, modifiers: choiceText(choice) }
    : undefined;
}

/** The roll with its numbers added up, as in `1d20+5`. Empty where it cannot be written, as a look-up in a table cannot. */
export function notationOf(whole: Term, spelling = OURS): string {
  const unsaid: Term[] = [];
  const orUnsaid = (term: Term, text: string | undefined): string => text ?? (unsaid.push(term), "");
  const between = (sign: string): string => spelling.space + sign + spelling.space;

  function write(term: Term, surrounding = 0): string {
    const addends = addendsOf(term);
    const dice = addends.filter((each) => hasDice(each) || each.kind === "label");
    const bonus = tidy(sum(addends.filter((each) => !dice.includes(each)).map(fixedValue)));
    if (dice.length === 0) return bonus < 0 && surrounding > 0 ? `(${bonus})` : String(bonus);
    const [only] = dice;
    if (only && dice.length === 1 && bonus === 0 && only.kind !== "negation")
      return single(only, surrounding);
    const terms = dice.map((each) =>
      each.kind === "negation" ? `-${single(each.parts[0] as Term, SUM + 1)}` : `+${single(each, SUM)}`,
    );
    const text = [...terms, ...(bonus === 0 ? [] : [signed(bonus)])]
      .map((each, i) => (i === 0 ? each.replace(/^\+/, "") : between(each.charAt(0)) + each.slice(1)))
      .join("");
    return surrounding > SUM ? `(${text})` : text;
  }

  function single(term: Term, surrounding: number): string {
    const args = (): string[] => ("parts" in term ? term.parts.map((part) => write(part)) : []);
    switch (term.kind) {
      case "handful":
        return orUnsaid(term, spelling.handful(term));
      case "operation": {
        const { precedence } = OPERATORS[term.operator];
        const text = term.parts.map((part, i) => write(part, precedence + i)).join(between(term.operator));
        return precedence < Math.max(surrounding, SUM) ? `(${text})` : text;
      }
      case "call":
        return orUnsaid(term, spelling.call(term.name, args()));
      case "keep": {
        const handful = asHandful(term.parts, term.choice);
        return handful
          ? single(handful, 0)
          : `{${args().join()}}${term.choice ? choiceText(term.choice) : ""}`;
      }
      case "label": {
        const text = args().join() + spelling.label(term.label);
        return surrounding > SUM ? `(${text})` : text;
      }
      default:
        return orUnsaid(term, undefined);
    }
  }

  const text = write(whole);
  return unsaid.length > 0 ? "" : text;
}

function choiceWords({ side, count, drops }: Choice): string {
  return `${drops ? "all but the " : ""}${side}${count === 1 ? "" : ` ${count}`} of`;
}

/** The roll as a formula whose dice are numbers, each with its own working. */
function formulaOf(fallen: Fallen): Expression {
  const { term, value, faces, parts } = fallen;
  const told = (working: Literal["working"]): Expression => ({ kind: "literal", value, working });
  const listed = (): string => parts.map((part) => workingOf(part)).join(", ");
  const [first, second, third] = parts.map(formulaOf) as [Expression, Expression, Expression];
  switch (term.kind) {
    case "constant":
      return told(term.working);
    case "handful": {
      const isPlain = faces.length === 0 || (faces.length === 1 && faces[0] === value);
      return told(
        () => `${term.spelling ?? handfulText(term)} ${value}${isPlain ? "" : ` (${faces.join(", ")})`}`,
      );
    }
    case "operation":
      return { kind: "operation", operator: term.operator, left: first, right: second };
    case "call":
      return { kind: "call", name: term.name, args: parts.map(formulaOf) };
    case "negation":
      return { kind: "negation", operand: first };
    case "if":
      return { kind: "if", condition: first, then: second, otherwise: third };
    case "label":
      return told((surrounding) => `${workingOf(parts[0] as Fallen, surrounding)} ${term.label}`);
    case "keep":
      return told(() => `${value} [${term.choice ? choiceWords(term.choice) : "sum of"} ${listed()}]`);
    case "look-up":
      return told(() => `${value} [for ${listed()}]`);
  }
}

function workingOf(fallen: Fallen, surrounding = 0): string {
  return formulaWorking(formulaOf(fallen), [], NO_CHARACTER.bindings, surrounding);
}

/** `d20 14`, or `2d6 8 (3, 5) + STR 4 = 12`. `added` is what else makes up `total`, each part with its sign. */
export function thrownText({ fallen, total: thrown }: Thrown, added = "", total = thrown): string {
  if (!fallen) return "";
  const text = workingOf(fallen, added === "" ? 1 : SUM) + added;
  const { kind } = fallen.term.kind === "label" ? (fallen.parts[0] as Fallen).term : fallen.term;
  const isPlain = kind === "handful" || kind === "keep" || (kind === "constant" && !/[-+−×÷(]/.test(text));
  return isPlain && added === "" && total === fallen.value ? text : `${text} = ${total}`;
}
