import jsep from "jsep";
import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { withThousands } from "../basics/words.js";
import { plainText } from "../reading/number.js";
import { JOINING, OPERATORS } from "./operations.js";

export type Syntax = jsep.CoreExpression;

// jsep reads JavaScript's operators until it is told otherwise.
jsep.removeAllBinaryOps();
jsep.removeAllLiterals();
for (const [operator, { precedence }] of Object.entries(OPERATORS)) jsep.addBinaryOp(operator, precedence);
jsep.addBinaryOp("&", JOINING);

const QUOTED_TEXT = /("(?:[^"]|"")*"|'[^']*')/;
const PERCENTAGE = /(?<![\w.])(\d+(?:\.\d+)?|\.\d+) ?%(?! ?[\w(])/g;
const DICE = /(?<![\w.])\d*d(?:\d+|%)(?!\w)/i;
const CELL_ADDRESS = /(?<![\w$])\$?[A-Z]{1,2}\$?\d+(?::\$?[A-Z]{1,2}\$?\d*)?(?!\w)/i;

/** Says so where something that is no column's name is dice or a cell's address. */
export function refuseForeignWord(code: string): void {
  const [dice] = DICE.exec(code) ?? [];
  // D6 is the likelier to be dice, but D7 a cell.
  if (dice && !/^D(?!(4|6|8|10|12|20|100)$)/.test(dice)) {
    throw new Refusal(
      `${dice} is a roll, and a formula always gives the same number. Put it in a dice rule, or in a column's roll.`,
    );
  }
  const [address] = CELL_ADDRESS.exec(code) ?? [];
  if (address) {
    throw new Refusal(
      `${address} is a cell's address, but a rule holds for every row. Use the name of the column instead.`,
    );
  }
}

/** Quoted text as jsep reads it. In a spreadsheet a backslash is text, and a doubled quote is a quote. */
function asJavaScript(quotedText: string): string {
  const text = quotedText.slice(1, -1);
  return `"${(quotedText.startsWith('"') ? text.replace(/""/g, '"') : text).replace(/["\\]/g, "\\$&")}"`;
}

function plainCode(code: string): string {
  const plain = code
    .replace(/;/g, ",")
    .replace(/×/g, "*")
    .replace(/÷/g, "/")
    .replace(/≤/g, "<=")
    .replace(/≥/g, ">=")
    .replace(/≠/g, "<>");
  return plain.replace(PERCENTAGE, "$1e-2");
}

function checkSize(text: string, code: string, longest: number): void {
  if (text.length > longest) {
    throw new Refusal(`The formula is too long. Keep it within ${withThousands(longest)} characters.`);
  }
  let depth = 0;
  for (const character of code) {
    depth += character === "(" ? 1 : character === ")" ? -1 : 0;
    if (depth > LIMITS.formulaDepth) {
      throw new Refusal(`The formula is nested too deep. Keep it within ${LIMITS.formulaDepth} brackets.`);
    }
  }
}

/** Reads formula text as a GM types it. The text is only ever parsed, never run. */
export function readSyntax(typed: string, longest: number): Syntax {
  // Code and quoted text alternate.
  const pieces = plainText(typed).replace(/^=/, "").split(QUOTED_TEXT);
  const code = pieces.filter((_, i) => i % 2 === 0).join("");
  checkSize(typed, code, longest);
  if (code.includes(";") && /\d,\d/.test(code)) {
    throw new Refusal("The formula has a decimal comma. Write decimals with a point, as in 1.5.");
  }
  if (/[=!]=|&&|\|\|/.test(code)) {
    throw new Refusal("Formulas compare with = and <>, and join conditions with AND() and OR(). Use those.");
  }
  try {
    return jsep(
      pieces.map((piece, i) => (i % 2 === 0 ? plainCode(piece) : asJavaScript(piece))).join(""),
    ) as Syntax;
  } catch (error) {
    // A column may be called a1, but no name holds these.
    refuseForeignWord(code.match(/\S*[$:!]\S*|\b\d+d\S*|\bd%/gi)?.join(" ") ?? "");
    if (plainCode(code).includes("%"))
      throw new Refusal(
        "% can only follow a number, as in 90%. For a remainder, write MOD(number, divisor).",
      );
    throw new Refusal(
      `The formula cannot be read: ${(error as Error).message}. Check its brackets and signs.`,
    );
  }
}
