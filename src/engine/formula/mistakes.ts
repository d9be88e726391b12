// What to tell a GM whose formula cannot be read. Where it is clear what they meant, the message shows it.

import { Refusal } from "../basics/errors.js";
import { quoted } from "../basics/words.js";

const QUOTED_TEXT = /"(?:[^"]|"")*"|'[^']*'/g;
const DICE = /(?<![\w.])\d*d(?:\d+|%)(?![\d_])/i;
const UNFINISHED_MODIFIER = /(?<=[\d!])(?:cs|df)(?![<>=]*\d)/i;
const VERSUS = / (?:vs\.?|versus|against) /i;
const CELL_ADDRESS = /(?<![\w$])\$?[A-Z]{1,2}\$?\d+(?::\$?[A-Z]{1,2}\$?\d*)?(?!\w)/i;

/** The text without what is in quotes, in which every other character keeps its place. */
function codeOf(text: string): string {
  return text.replace(QUOTED_TEXT, (quote) => "\0".repeat(quote.length));
}

/** Says so where something that is no column's name is dice or a cell's address. */
export function refuseForeignWord(code: string, hasDice: boolean): void {
  const [dice] = hasDice ? [] : (DICE.exec(code) ?? []);
  // D6 is the likelier to be dice, but D7 a cell.
  if (dice && !/^D(?!(4|6|8|10|12|20|100)$)/.test(dice)) {
    throw new Refusal(
      `${dice} is a roll, and a formula always gives the same number. Put it in a dice rule, or in a column's roll.`,
    );
  }
  const [address] = CELL_ADDRESS.exec(code) ?? [];
  if (address && !(hasDice && DICE.test(address))) {
    throw new Refusal(
      `${address} is a cell's address, but a rule holds for every row. Use the name of the column instead.`,
    );
  }
}

/** Refuses a decimal comma, and the signs of programming languages. */
export function refuseOtherLanguages(text: string): void {
  const code = codeOf(text);
  if (code.includes(";") && /\d,\d/.test(code))
    throw new Refusal("The formula has a decimal comma. Write decimals with a point, as in 1.5.");
  if (/==|(?<![\d!])!=|(?<!d\d*)\d!=|&&|\|\|/i.test(code))
    throw new Refusal("Formulas compare with = and <>, and join conditions with AND() and OR(). Use those.");
}

/** A column's name stands after dice with no sign between, as in `1d8 STR`. */
export function missingSign(text: string, at: number, name: string): Refusal {
  const mended = `${text.slice(0, at).trim()} + ${text.slice(at).trim()}`;
  return new Refusal(`${name} is a column, so it needs a sign before it. Write ${mended}.`);
}

const MODIFIER = /^(?:cs|k[hl]|d[hl])(?:\d|$)|^(?:df|k|r[or]?|min?|max?)\d|^(?:df|r[or])$/i;

/** Any word may label damage, so a piece of dice that has come loose would be passed over as one. `at` is where the space before it starts. */
export function refuseStrayDice(text: string, at: number, word: string): void {
  const [before, after] = [text.slice(0, at), text.slice(at).trim()];
  if (/^d\d/i.test(word)) {
    const [count = ""] = /[\w.]*$/.exec(before) ?? [];
    const touching = /^[a-z]/i.test(count) ? `${before.slice(0, -count.length)}(${count})` : before;
    const asCount = DICE.test(count) ? "" : `${touching}${after} for that many dice, or `;
    throw new Refusal(`${word} stands apart from the roll. Write ${asCount}${before} + ${after}.`);
  }
  if (!MODIFIER.test(word)) return;
  if (/^(?:cs|df|r[or])(?! ?[<>=]* ?[\w(])/i.test(after))
    throw new Refusal(`${word} needs a number after it, as in 5d10cs>=8df1 or 2d6ro1.`);
  if (!/^[a-z]+ ?(?:[<>=]+ ?[a-z(]|\()/i.test(after))
    throw new Refusal(
      `What modifies dice has to touch them, with no space. Write ${before}${after.replace(/^(\w+) ?([<>=]*) ?(?=\d)/, "$1$2")}.`,
    );
  throw new Refusal(
    `${word} takes digits only. To take the number from a column, join the roll as text, as in ROLL(pool & "d10cs>=" & difficulty).`,
  );
}

/** A column that holds a die, written as if it were one: `agility!` or `dAgility`. */
function columnAsDie(code: string, isName: (text: string) => boolean): Refusal | undefined {
  for (const word of code.match(/[a-z_]\w*(?=\)?!)/gi) ?? []) {
    const name = [word, word.replace(/^d/i, "")].find(isName);
    if (name !== undefined && !code.includes(`d(${name})`))
      return new Refusal(
        `${name} is a column, and no die. Write d(${name})! if it holds the sides, as 8, or ROLL(${name} & "!") if it holds a die, as d8.`,
      );
  }
  return undefined;
}

/** `a OR b` as `OR(a, b)`, where those words stand outside any brackets. */
function withLogicCalled(text: string): string | undefined {
  let depth = 0;
  const outside = codeOf(text).replace(/[^]/g, (each) =>
    (depth += Number(each === "(") - Number(each === ")")) > 0 ? "\0" : each,
  );
  for (const word of ["OR", "AND"]) {
    const parts: string[] = [];
    let start = 0;
    outside.replace(new RegExp(` ${word} `, "gi"), (found: string, at: number) => {
      parts.push(text.slice(start, at));
      start = at + found.length;
      return found;
    });
    if (parts.length > 0)
      return `${word}(${[...parts, text.slice(start)].map((part) => withLogicCalled(part) ?? part).join(", ")})`;
  }
  return undefined;
}

export function notARoll(text: string): Refusal {
  return new Refusal(`${quoted(text)} is not a roll. Write one such as 3d6+2, d%, 4d6kh3 or {d8!,d6!}kh1.`);
}

/** The reader could get no further than `at`. */
export function syntaxMistake(
  text: string,
  at: number,
  { hasDice, isName }: { readonly hasDice: boolean; readonly isName: (text: string) => boolean },
): Refusal {
  const code = codeOf(text);
  // A column may be called a1, but no name holds these.
  refuseForeignWord(code.match(/\S*[$:!]\S*|\b\d+d\S*|\bd%/gi)?.join(" ") ?? "", hasDice);
  const rest = text.slice(at).trim();
  if (rest.startsWith("%"))
    return new Refusal("% can only follow a number, as in 90%. For a remainder, write MOD(number, divisor).");
  if (/ (or|and) /i.test(code))
    return new Refusal(
      `OR and AND stand before their conditions. Write ${withLogicCalled(text) ?? "OR(a, b) or AND(a, b)"}.`,
    );
  const unfinished = hasDice ? UNFINISHED_MODIFIER.exec(code) : null;
  if (unfinished) refuseStrayDice(text, unfinished.index, unfinished[0]);
  if (hasDice && VERSUS.test(code))
    return new Refusal(`A roll's number to meet follows >=. Write ${text.replace(VERSUS, " >= ")}.`);
  if (hasDice) return columnAsDie(code, isName) ?? notARoll(text);
  if (rest === "" || !/^[\w("',;]/.test(rest)) {
    const where = rest === "" ? "it ends too soon" : `it cannot go on with ${quoted(rest)}`;
    return new Refusal(`The formula cannot be read: ${where}. Check its brackets and signs.`);
  }
  return new Refusal(
    `${quoted(text)} is not one formula. Join its parts with + - * or /, put text in quotes, and write decimals with a point.`,
  );
}
