// Rules that can be read, and yet seem not to do what the GM meant.

import { orRefusal, Refusal } from "../basics/errors.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import { playScope, WEAPON_FORMULAS, weaponsIn } from "../declare/play/words.js";
import { WEIGHT } from "../declare/table.js";
import { parseAmount } from "../dice/code.js";
import type { TableSource } from "../reading/cell-reader.js";
import type { Cell } from "../reading/cell.js";
import type { Additions } from "./additions.js";
import { kindMeantBy } from "./first-tries.js";
import { headOf, nameAfterDot } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import { isNothing } from "./input-sources.js";
import { linesWithoutValue } from "./lines.js";
import { refuseBadDice } from "./play-formulas.js";
import type { Refusals } from "./refusals.js";
import { readTableEdit } from "./table-editor.js";
import { bookValue } from "./template.js";

/** A template has the book's value in the column after the GM's, so only another value there is theirs. */
export function noticeMisplacedValues(
  rows: readonly (readonly Cell[])[],
  book: Game,
  refusals: Refusals,
): void {
  for (const { line, header } of linesWithoutValue(rows)) {
    const books = header === "default" ? bookValue(book, line.rule) : "";
    // A formula of the book's may have been worded otherwise when the template was written.
    const isBooks = typeof books === "number" ? Number(line.message) === books : books !== "";
    if (!isBooks && header !== "about")
      refusals.notice(
        line,
        `It has no value, so it does nothing. If ${quoted(line.message)} is its value, move that one column to the left.`,
      );
  }
}

/** A weapon's cells are worked out only when it is used, which would be in the middle of a fight. */
export function noticeUnusableWeapons(
  game: Game,
  lines: readonly RuleLine[],
  tables: TableSource,
  refusals: Refusals,
): void {
  const weapons = tables(weaponsIn(game));
  const columns = Object.keys(weapons.declaration.columns).slice(1);
  const rolls = game.play.rollRules.map(({ name }) => name);
  const doubtOf = (column: string, text: string): string | undefined => {
    if (column === "skill") {
      const isKnown = !game.isBlank || rolls.some((roll) => fold(roll) === fold(text));
      return isKnown ? undefined : `There is no roll called ${quoted(text)}. ${suggestion(text, rolls)}`;
    }
    const read =
      WEAPON_FORMULAS.includes(column) &&
      orRefusal(() => refuseBadDice(parseAmount(text, playScope(game, "roll")).expression));
    return read instanceof Refusal ? `Its ${column} cannot be rolled. ${read.message}` : undefined;
  };
  for (const line of lines.filter((each) => headOf(each) === weapons.key)) {
    for (const [column, text] of readTableEdit(line, weapons.key, columns).cells) {
      const doubt = isNothing(text) ? undefined : doubtOf(column, text);
      if (doubt !== undefined) refusals.notice(line, doubt);
    }
  }
}

export function noticeDoubtfulTables(
  { tables, inputs }: Additions,
  lines: readonly RuleLine[],
  refusals: Refusals,
): void {
  for (const { table, edits } of tables) {
    const { key } = table;
    const line = lines.find((each) => headOf(each) === "table" && fold(nameAfterDot(each)) === fold(key));
    if (!line) continue;
    const choosers = inputs.filter(
      ({ field: { format } }) => "options" in format && format.options === table,
    );
    const isInAnyValue = (pattern: string): boolean => {
      const sought = new RegExp(pattern, "i");
      return lines.some(({ value }) => sought.test(value));
    };

    if (table.rows.length === 0 && choosers.length > 0)
      refusals.notice(
        line,
        `The table has no rows to choose from, since its value lists its columns. Give each row a rule, as in ${key}.Name.`,
      );

    if (WEIGHT in table.declaration.columns && isInAnyValue(String.raw`\b${key}\.${WEIGHT}\b`))
      refusals.notice(
        line,
        `Its ${WEIGHT} is how often NPCs draw a row, so they would mostly have the heaviest. For how heavy a thing is, call the column mass, here and in formulas.`,
      );

    const [first] = edits;
    const meant = first && choosers.length === 0 ? kindMeantBy(first.line) : undefined;
    const isRead = (): boolean =>
      isInAnyValue(`[({,] ?${key}[.,}]`) || lines.some(({ rule }) => rule.includes(`{${key}`));
    if (first && meant && !isRead())
      refusals.notice(
        first.line,
        `It is a row of the table ${key}, which nothing reads. Write ${meant}.${first.row}, and delete row ${line.row}.`,
      );

    const zeros = edits.find(({ row }) => row === "00");
    if (zeros)
      refusals.notice(zeros.line, `The row 00 is found by 0. For the 100 of a d100, write ${key}.100.`);
  }
}
