// HAS, LEVEL, COUNT and TOTAL as cell formulas, which take a list's text apart with SUBSTITUTE.
//
// They read an entry as `Name`, `Name 2` or `Name x6`, with or without a remark in brackets after it. Where the engine
// might read a list otherwise, they give an error, which the cell shows as "needs update".
// None has IF inside an array, which older versions of Excel calculate only in an array formula.

import { fold } from "../../../engine/basics/words.js";
import type { Table } from "../../../engine/declare/table.js";
import type { Entries, Entry, OptionsFormat } from "../../../engine/declare/value.js";
import { itemRow } from "../../../engine/reading/items.js";
import { arrayOf, literal, longLiteral, withSubstitutions, Unwritable } from "./text.js";

/** Spaces that stand in for a separator, so that MID finds each piece in a window of its own. */
export const PAD = 800;
export const PADDING = `REPT(" ",${PAD})`;
export const LONGEST_LIST = 750;
const MOST_ENTRIES = 36;
const MOST_REPEATS = 9;
/** Excel takes no pattern of more than 255 characters. */
const LONGEST_PATTERN = 24;
const ENTRY_PLACES = `{${Array.from({ length: MOST_ENTRIES }, (_, i) => i).join()}}`;
const REPEATS = "{1,2,3,4,5,6,7,8,9}";
const DIGITS = "{0;1;2;3;4;5;6;7;8;9}";
const LETTERS_BUT_X = arrayOf("abcdefghijklmnopqrstuvwyz×".split(""));
/** What may follow a whole name. */
const NAME_ENDS = '{"","x","×","+","-",":","="}&{0;1;2;3;4;5;6;7;8;9;";";"(";"["}';
/** Stands for the start of each entry that has the name sought. */
const MARK = ";^";

export type Changes = readonly (readonly [from: string, to: string])[];

/** What `replaced` comes to for a known text. */
export function replacedText(text: string, changes: Changes): string {
  return changes.reduce((rest, [from, to]) => rest.replaceAll(from, to), text);
}

export function replaced(text: string, ...changes: Changes): string {
  return withSubstitutions(
    text,
    changes.map(([from, to]) => [longLiteral(from), to]),
  );
}

function countFound(needles: string, text: string): string {
  return `SUMPRODUCT(--ISNUMBER(FIND(${needles},${text})))`;
}

/** The text up to the first separator. */
export function upTo(separator: string, text: string, longest: number): string {
  return `TRIM(LEFT(SUBSTITUTE(${text},${literal(separator)},REPT(" ",${longest})),${longest}))`;
}

function squeezed(name: string): string {
  return name.toLowerCase().replaceAll(" ", "").replaceAll(",", ";");
}

function otherNumber(name: string): string {
  if (/[^s]s$/.test(name)) return name.slice(0, -1);
  if (/(s|x|ch|sh)$/.test(name)) return `${name}es`;
  return /[^aeiou]y$|fe$/.test(name) ? name.replace(/y$/, "ies").replace(/fe$/, "ves") : `${name}s`;
}

/** The ways of writing a name that the formulas know, in lower case and without spaces. */
export function spellingsOf(
  name: string,
  { options, open, isCounted }: OptionsFormat,
  withAliases = true,
): string[] {
  const row = isCounted ? itemRow(options, name) : options.find(name);
  const own = row ? options.nameOf(row) : name;
  const aliases = Object.keys(options.declaration.aliases ?? {}).filter(
    (alias) => withAliases && row && options.find(alias) === row,
  );
  // In a closed list any other spelling is noticed, so it need not be foreseen.
  const hyphenated = open ? [own.replaceAll(" ", "-")] : [];
  const forms = [own, own.replace(/[-']/g, ""), own.replaceAll("'", "’"), ...hyphenated, ...aliases].map(
    squeezed,
  );
  return [...new Set(isCounted ? [...forms, otherNumber(squeezed(own))] : forms)];
}

/** What an entry's number is written with, and what the engine overlooks in a name. */
const NO_PART_OF_NAME = " 0123456789x×+-−:=$.'’/&_".split("").map((mark) => [mark, ""] as const);

/** Formula text for an entry without its remark and number. */
function bareName(entry: string): string {
  return replaced(upTo("(", `LOWER(${entry})`, 99), ...NO_PART_OF_NAME);
}

/** What `bareName` comes to for a known text. */
function bareText(entry: string): string {
  const [head = ""] = entry.toLowerCase().split("(");
  return replacedText(head, NO_PART_OF_NAME);
}

/** An entry's name as it is written in a formula, or formula text that works it out. */
export type Sought = { readonly name: string } | { readonly formula: string };

/** One list cell. `format` has its table with house rules applied. */
export class ListCell {
  private readonly plain: string;

  constructor(
    private readonly cell: string,
    private readonly format: OptionsFormat,
  ) {
    this.plain = `SUBSTITUTE(LOWER(${cell})," ","")`;
  }

  /** Whether it has any of them. */
  has(...sought: readonly Sought[]): string {
    const starts = sought.flatMap((each) => this.plainStart(each) ?? []);
    if (starts.length === sought.length)
      return starts.length > 1
        ? `${countFound(arrayOf(starts), this.delimited())}>0`
        : `ISNUMBER(FIND(${starts.map(literal).join()},${this.delimited()}))`;
    const counts = sought.map((each) =>
      this.unlessNameless(
        each,
        [countFound(`"${MARK}"&${NAME_ENDS}`, this.marked(each)), ...this.countedInFront(each)].join("+"),
      ),
    );
    return `${counts.join("+")}>0`;
  }

  countNamed(sought: Sought): string {
    const padded = `SUBSTITUTE(${this.marked(sought, true)},"${MARK}"&${NAME_ENDS},${PADDING})`;
    return this.unlessNameless(
      sought,
      this.unless(this.countedInFront(sought), `SUMPRODUCT(INT(LEN(${padded})/${PAD}))`),
    );
  }

  /** Above 0 where the name has a sign after it. */
  countSigned(sought: Sought): string {
    return countFound(`"${MARK}"&{"+","-",":+",":-"}`, this.marked(sought));
  }

  level(sought: Sought): string {
    // After a name with no number, the number may be in the brackets or follow them, or the brackets may add to it.
    const mayHideNumber =
      countFound(`{"(","(x","(rank",")",")x"}&${DIGITS.replace("}", ';"+"}')}`, this.plain) +
      (this.format.open ? `+COUNTIF(${this.cell},"*(*+*")` : "");
    const tidied = withSubstitutions(
      replaced(this.marked(sought, true), [`${MARK}x`, MARK], [`${MARK}:`, MARK]),
      [
        [`"${MARK}("`, `${MARK}"&IF(${mayHideNumber},"?","")&";`],
        [`"${MARK};"`, `${MARK}1;`],
        ['"("', ";"],
      ],
    );
    const padded = `SUBSTITUTE(${tidied}&REPT("${MARK}0;",${MOST_REPEATS}),"${MARK}",${PADDING})`;
    const numbers = upTo(";", `TRIM(MID(${padded},${REPEATS}*${PAD},${PAD}))`, 12);
    return this.unlessNameless(
      sought,
      this.unless(
        [...this.countedInFront(sought), ...this.thousands(), this.hasTooMany(sought)],
        `SUMPRODUCT(VALUE(${numbers}))`,
      ),
    );
  }

  /** Of all entries, or of those at one level. */
  count(level?: string): string {
    return this.overEntries(
      level === undefined ? `--${this.isEntry}` : `${this.isEntry}*(${this.numbers}=${level})`,
      [this.longRemarks, ...(level === undefined ? this.thousands() : this.strayNumbers())],
    );
  }

  total(): string {
    return this.overEntries(`${this.isEntry}*${this.numbers}`, [this.longRemarks, ...this.strayNumbers()]);
  }

  /** `names` and `prices` are the ranges of two of the table's columns. */
  pricedTotal(table: Table, names: string, prices: string): string {
    const overlooked = [" ", "-", "'", "’"].map((mark) => [mark, ""] as const);
    const name = replaced(upTo(" x", this.numbered, 99), ...overlooked);
    const forms = [
      names,
      ...(this.format.isCounted
        ? [
            `${names}&"s"`,
            `${names}&"es"`,
            replaced(`${names}&"|"`, ["s|", ""], ["y|", "ies"], ["fe|", "ves"]),
          ]
        : []),
    ];
    const spellings = replaced(`LOWER("|"&${forms.join('&"|"&')}&"|")`, ...overlooked);
    const isNamed = `ISNUMBER(FIND("|"&${name}&"|",${spellings}))*${this.isEntry}`;
    // These would be cut in two, or are not in the table's range. `ListCheck` finds the aliases in a closed list.
    const unfound = [
      ...table.names.filter((each) => /[(,[]| [\dx+-]/i.test(each)),
      ...(this.format.open ? Object.keys(table.declaration.aliases ?? {}) : []),
    ].map((each) => each.toLowerCase().replaceAll(" ", ""));
    return this.overEntries(`${isNamed}*${prices}*${this.numbers}`, [
      ...this.strayNumbers(),
      ...(unfound.length > 0 ? [countFound(arrayOf(unfound), this.plain)] : []),
    ]);
  }

  /**
   * Whether an entry has a name that is neither the table's nor an alias. `range` holds the table's names, where the
   * workbook lists them. This is for a conditional format, so it has no array constant.
   */
  hasUnknownName(range: string | undefined): string {
    const { options } = this.format;
    const list = withSubstitutions(this.cell, [
      ['","', ";"],
      ["CHAR(10)", ";"],
    ]);
    const width = `LEN(${this.cell})`;
    const padded = `SUBSTITUTE(${replaced(list, ["[", "("], ["]", ")"])},";",REPT(" ",${width}))`;
    const start = `(ROW(INDIRECT("A1:A"&(${width}-LEN(SUBSTITUTE(${list},";",""))+1)))-1)*${width}`;
    const before = `LEFT(${padded},${start})`;
    const isOutsideRemark = `(LEN(SUBSTITUTE(${before},"(",""))=LEN(SUBSTITUTE(${before},")","")))`;
    const name = bareName(`TRIM(MID(${padded},${start}+1,${width}))`);
    const unlisted = [...(range ? [] : options.names), ...Object.keys(options.declaration.aliases ?? {})];
    // A blank between two separators is found at the start.
    const known = longLiteral(`||${unlisted.map(bareText).join("|")}|`);
    const signs = [
      isOutsideRemark,
      `ISERROR(FIND("|"&${name}&"|",${known}))`,
      ...(range ? [`ISERROR(MATCH(${name},${bareName(range)},0))`] : []),
    ];
    return `IF(${this.cell}="",FALSE,SUMPRODUCT(${signs.join("*")})>0)`;
  }

  /** The table's other names that start with one of these spellings, as Shield of Faith does with Shield. */
  private longerThan(own: readonly string[]): string[] {
    const { names, declaration } = this.format.options;
    return [...names, ...Object.keys(declaration.aliases ?? {})]
      .map(squeezed)
      .filter((other) => !own.includes(other) && own.some((name) => other.startsWith(name)));
  }

  /** The list in lower case and without spaces, with `;` at each end. Each entry may have one of its own on both sides. */
  private delimited(keepsEntriesApart = false): string {
    const separated = withSubstitutions(this.plain, [
      ['","', ";"],
      ["CHAR(10)", ";"],
    ]);
    return `";"&${keepsEntriesApart ? replaced(separated, [";", ";;"]) : separated}&";"`;
  }

  /** The same with `MARK` in place of the name. */
  private marked(sought: Sought, keepsEntriesApart = false): string {
    const list = this.delimited(keepsEntriesApart);
    if ("formula" in sought)
      return withSubstitutions(list, [[`";"&SUBSTITUTE(LOWER(${sought.formula})," ","")`, MARK]]);
    const own = spellingsOf(sought.name, this.format);
    if (own.some((name) => name === "" || /[;^]/.test(name))) throw new Unwritable();
    const longestFirst = [...new Set([...own, ...this.longerThan(own)])].sort((a, b) => b.length - a.length);
    return replaced(
      list,
      ...longestFirst.map((name) => [`;${name}`, own.includes(name) ? MARK : ";?"] as const),
    );
  }

  /** Where every entry is one of the table's, how one starts may be enough to know it by. */
  private plainStart(sought: Sought): string | undefined {
    const { open, options } = this.format;
    if (open || !("name" in sought) || !options.find(sought.name)) return undefined;
    const own = spellingsOf(sought.name, this.format);
    return own.length === 1 && this.longerThan(own).length === 0 ? `;${own.join()}` : undefined;
  }

  private unlessNameless(sought: Sought, formula: string): string {
    return "formula" in sought ? `IF(${sought.formula}="",0,${formula})` : formula;
  }

  /** An error where any of the doubts, which are counts, is not 0. */
  private unless(doubts: readonly string[], formula: string): string {
    // `ListCheck` measures a closed list.
    const all = this.format.open ? [`(LEN(${this.cell})>${LONGEST_LIST})`, ...doubts] : doubts;
    return `IF(${this.cell}="",0,${all.length > 0 ? `IF(${all.join("+")},NA(),${formula})` : formula})`;
  }

  private hasTooMany(sought: Sought): string {
    const name =
      "name" in sought
        ? literal(`${sought.name.slice(0, LONGEST_PATTERN)}*`)
        : `LEFT(${sought.formula},${LONGEST_PATTERN})&"*"`;
    return `COUNTIF(${this.cell},"*"&REPT(${name},${MOST_REPEATS + 1}))`;
  }

  /** `6 Torches` */
  private countedInFront(sought: Sought): string[] {
    if (!this.format.isCounted) return [];
    const names =
      "name" in sought
        ? arrayOf(spellingsOf(sought.name, this.format).flatMap((name) => [name, `x${name}`]))
        : `{"","x"}&SUBSTITUTE(LOWER(${sought.formula})," ","")`;
    return [countFound(`${DIGITS}&${names}`, this.plain)];
  }

  /** `Gold x1,500` */
  private thousands(): string[] {
    return this.format.isCounted ? [countFound(`","&${DIGITS}`, this.cell)] : [];
  }

  /** `Language (French) 40` and `Stealth2`, or among counted things `Torch (6)`. */
  private strayNumbers(): string[] {
    if (!this.format.isCounted)
      return [
        countFound(`{")",")x"}&${DIGITS}`, this.plain),
        countFound(`${LETTERS_BUT_X}&${DIGITS}`, `LOWER(${this.cell})`),
      ];
    const bracketed = countFound(`{"(","(x",0,1,2,3,4,5,6,7,8,9}&${DIGITS}&")"`, this.plain);
    return [countFound(`{")",")x","×"}&${DIGITS}`, this.plain), bracketed, ...this.thousands()];
  }

  /** The middle of `(a, b, c)` would pass for an entry. */
  private get longRemarks(): string {
    return `COUNTIF(${this.cell},"*(*,*,*)*")`;
  }

  private get separated(): string {
    return withSubstitutions(`LOWER(${this.cell})`, [
      ['","', ";"],
      ["CHAR(10)", ";"],
      ['":"', " "],
      ['"="', " "],
    ]);
  }

  private overEntries(amounts: string, doubts: readonly string[]): string {
    const isTooLong = `(SUBSTITUTE(${this.separated},";","",${MOST_ENTRIES})<>${this.separated})`;
    return this.unless([isTooLong, ...doubts], `SUMPRODUCT(${amounts})`);
  }

  /** An array of the entries without their remarks, and then of blanks. */
  private get heads(): string {
    const padded = `SUBSTITUTE(${this.separated},";",${PADDING})`;
    return upTo("(", `TRIM(MID(${padded},${ENTRY_PLACES}*${PAD}+1,${PAD}))`, 99);
  }

  /** Neither a blank nor the end of a remark that has a comma in it. */
  private get isEntry(): string {
    return `(RIGHT(")"&${this.heads},1)<>")")`;
  }

  /** The same with ` x` before each number. */
  private get numbered(): string {
    const starts = this.format.isCounted ? "0123456789" : "0123456789+-";
    return replaced(
      `" "&${this.heads}`,
      ...starts.split("").map((start) => [` ${start}`, ` x${start}`] as const),
    );
  }

  private get numbers(): string {
    return `VALUE(TRIM(MID(SUBSTITUTE(${this.numbered}&" x1"," x",REPT(" ",99)),99,99)))`;
  }
}

const PLAIN_ENTRY = /^([a-z][a-z' -]*?)(?: x?([+-]?\d{1,9}))?( \([^(),;\d]*\))?$/i;

function isPlainEntry({ text, name, number }: Entry, isOnlyName: boolean): boolean {
  const [, typed, digits, remark] = PLAIN_ENTRY.exec(text) ?? [];
  return (
    typed?.toLowerCase() === name.toLowerCase() &&
    !/ x/i.test(typed) &&
    (digits === undefined ? number === null && !(isOnlyName && remark) : Number(digits) === number)
  );
}

/**
 * Whether the formulas are sure to read a list as the engine has. `sought` is the name that they look for, if any, with
 * the test of an entry that has it.
 */
export function isPlainList(
  entries: Entries,
  { open }: OptionsFormat,
  sought?: { readonly name: string; readonly isIt: (entry: Entry) => boolean },
): boolean {
  const text = entries.map((entry) => entry.text).join("; ");
  if (text.length > LONGEST_LIST - 2 * MOST_ENTRIES || /,\d/.test(text)) return false;
  if (!sought) return entries.length < MOST_ENTRIES && entries.every((entry) => isPlainEntry(entry, false));
  const own = entries.filter(sought.isIt);
  const mentions = (entry: Entry): boolean =>
    fold(open ? entry.text : entry.details.join()).includes(fold(sought.name));
  return (
    own.length <= MOST_REPEATS &&
    own.every((entry) => isPlainEntry(entry, true)) &&
    !entries.some((entry) => !own.includes(entry) && mentions(entry))
  );
}
