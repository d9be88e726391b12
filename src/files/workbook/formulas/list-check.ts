// Whether a list can be read at all. The engine gives nothing for a list that has an unknown name or an open bracket,
// whereas a formula that looks for one entry would pass over the rest.

import type { Column, Stat } from "../../../engine/declare/stat.js";
import type { OptionsFormat } from "../../../engine/declare/value.js";
import type { Tally } from "../../../engine/formula/expression.js";
import type { Layout } from "../../../roster/layout.js";
import {
  type Changes,
  LONGEST_LIST,
  PAD,
  PADDING,
  replaced,
  replacedText,
  spellingsOf,
  upTo,
} from "./lists.js";
import { cellAt, longLiteral } from "./text.js";

const PLACES = "{1,2,3,4,5,6,7,8}+{0;8;16;24;32;40}";
const MOST_PIECES = 48;
const SEPARATORS = [";", ",", ")", "\n"];

/** These leave each name after a `;`, with spaces for its number. Whatever else is outside the brackets spoils a name. */
const TIDYING: Changes = [
  [" ", ""],
  [",", ";"],
  ["\n", ";"],
  ["[", "("],
  ["]", ")"],
  ..."0123456789+:$".split("").map((mark) => [mark, " "] as const),
  ["- ", " "],
  ["x ", " "],
  ["; ", ";?"],
  [")", "); "],
];
/** A number in brackets may be the entry's own. */
const STRICT_TIDYING: Changes = [...TIDYING, ["( ", "?("]];

function tidied(text: string, changes = TIDYING): string {
  return replacedText(`;${text.toLowerCase()}`, changes);
}

/** What the formula takes for the name of the entry that the text starts with. */
function headOf(text: string, isStrict: boolean): string {
  const [outside = ""] = text.split("(");
  const [head = ""] = (isStrict ? outside : outside.slice(outside.lastIndexOf(")") + 1)).split(";");
  return head.replace(/ +/g, " ").trimEnd();
}

export class ListCheck {
  /** Absent where any name will do. */
  private readonly known: ReadonlySet<string> | undefined;

  /**
   * `format` has its table with house rules applied. With `isStrict`, it also fails an alias, and a remark that
   * has several parts or starts with a number.
   * `names` are those that may be in the list, if not all of the table's.
   */
  constructor(
    format: OptionsFormat,
    private readonly isStrict = false,
    names = format.open ? undefined : format.options.names,
  ) {
    const spellings = names?.flatMap((name) => spellingsOf(name, format, !isStrict));
    // A name that ends in x loses it before a number.
    const heads = spellings?.flatMap((name) => [name, `${name}1`]).map((name) => tidied(name).slice(1));
    this.known = heads && new Set(["", ...heads.map((head) => headOf(head, false))]);
  }

  /** A number above 0 if the list passes, and otherwise an error. */
  formula(cell: string): string {
    const without = (...marks: string[]): string =>
      `LEN(${replaced(cell, ...marks.map((mark) => [mark, ""] as const))})`;
    const isPaired = `(${without("(")}=${without(")")})`;
    if (!this.known) return `1/${isPaired}`;
    const fits = `(LEN(${cell})<=${LONGEST_LIST})/(LEN(${cell})-${without(...SEPARATORS)}<${MOST_PIECES})`;
    const list = replaced(`";"&LOWER(${cell})`, ...(this.isStrict ? STRICT_TIDYING : TIDYING));
    const rests = `TRIM(MID(SUBSTITUTE(${list},";",${PADDING}&"|",${PLACES}),${PAD},${2 * PAD}))`;
    const outside = upTo("(", rests, PAD);
    // What starts inside a remark comes to a closing bracket first, and is left out.
    const entries = this.isStrict ? outside : `TRIM(RIGHT(SUBSTITUTE(${outside},")",${PADDING}),${PAD}))`;
    const known = longLiteral(`|${[...this.known].join("|")}|`);
    return `IF(${cell}="",1,SUMPRODUCT(FIND(${upTo(";", entries, 99)}&"|",${known}))/${isPaired}/${fits})`;
  }

  /** Whether the formula passes a list that the engine can read. */
  passes(text: string): boolean {
    const { known, isStrict } = this;
    if (!known) return true;
    const pieces = tidied(text, isStrict ? STRICT_TIDYING : TIDYING)
      .split(";")
      .slice(1);
    return (
      text.length <= LONGEST_LIST - MOST_PIECES &&
      pieces.length < MOST_PIECES &&
      pieces.every((_, i) => known.has(headOf(pieces.slice(i).join(";"), isStrict)))
    );
  }
}

/** A list column's format, with house rules applied to its table. */
export function ruledFormat({ format }: Stat, { ruleset }: Layout): OptionsFormat | undefined {
  return format.type === "list"
    ? { ...format, options: ruleset.calculator.table(format.options) }
    : undefined;
}

export interface CheckedList {
  readonly list: Stat;
  readonly index: number;
  readonly check: ListCheck;
}

/** The roster's lists among those that the sums read, and among `others`. */
export function checkedLists(
  layout: Layout,
  tallies: readonly Tally[],
  others: readonly Stat[] = [],
): CheckedList[] {
  return [...new Set([...tallies.map(({ list }) => list), ...others])].flatMap((list) => {
    const [place, format] = [layout.places.get(list as Column), ruledFormat(list, layout)];
    const isPriced = tallies.some((tally) => tally.list === list && tally.price);
    return place && format ? { list, index: place.index, check: new ListCheck(format, isPriced) } : [];
  });
}

/** Has a formula give an error unless each list passes its check. */
export function ifReadable(lists: readonly CheckedList[], formula: string): string {
  const checks = lists.map(({ index, check }) => check.formula(cellAt(index)));
  return checks.length > 0 ? `IF(${checks.join("+")}>0,${formula})` : formula;
}
