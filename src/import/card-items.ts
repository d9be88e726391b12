// Reads a line of a card back. A card leaves out the label where a value speaks for itself, so the line's plan tells.

import { fold } from "../engine/basics/words.js";
import type { CardItem } from "../engine/declare/handouts.js";
import type { Column, Stat } from "../engine/declare/stat.js";
import { statOf } from "../exports/card-plan.js";
import { cardLabelOf, isNumeric, SIZE, type Found, type Labels } from "./labels.js";
import { amountAt, isNumber, labelAt, numbersIn, piecesOf, wordsIn } from "./numbers.js";

export interface ItemsRead {
  readonly found: Found[];
  readonly unread: string[];
}

function isColumn(stat: Stat): stat is Column {
  return stat.kind !== "setting";
}

/** The words are one number for the column, as a card prints it. `Stealth 2` has no sign, so it is an entry of a list. */
function wholeAmount(words: readonly string[], at: number, column: Column): string | undefined {
  const { text, end } = amountAt(words, at, column);
  const lacksSign = column.format.type === "number" && column.format.signed && /^[1-9]/.test(text);
  return isNumber(words[at]) && end === words.length && !lacksSign ? text : undefined;
}

function labelledIn(piece: string, items: readonly CardItem[]): Found | undefined {
  const words = wordsIn(piece);
  const columnOf = (text: string): Column | undefined =>
    items
      .filter((item) => {
        const label = cardLabelOf(item);
        return typeof label === "string" && label !== "" && fold(label) === fold(text);
      })
      .map(statOf)
      .find(isColumn);
  const fits = (column: Column, end: number): boolean =>
    end < words.length &&
    (column.format.type !== "number" || wholeAmount(words, end, column) !== undefined) &&
    /[\p{L}\p{N}]/u.test(words[end - 1] ?? "");
  const label = labelAt(words, 0, columnOf, fits);
  return label && { column: label.column, text: piece.split(" ").slice(label.end).join(" ") };
}

/** A value that shows its column by itself: `175 cm`, or a race that the table has. */
function speaksFor(piece: string, column: Column, labels: Labels): boolean {
  if (column.format.type === "text") return column.label === "Size" && SIZE.exec(piece)?.[0] === piece;
  if (column.format.type !== "number")
    return column.format.type === "choice" && labels.optionOf(column, piece) !== undefined;
  const words = wordsIn(piece);
  return (
    wholeAmount(words, 0, column) !== undefined && words.length > 1 === (column.format.unit !== undefined)
  );
}

/** Reads what follows a card's heading. In the line under the name, words that could be for several columns are left unread. */
export function readItems(
  text: string,
  items: readonly CardItem[],
  labels: Labels,
  isIdentity = false,
): ItemsRead {
  const found: Found[] = [];
  let unread: string[] = [];
  let bare = items
    .filter((item) => cardLabelOf(item) === "")
    .map(statOf)
    .filter(isColumn);
  const named = items.filter((item) => typeof cardLabelOf(item) !== "string");
  const take = (column: Column, value: string): void => {
    found.push({ column, text: value });
    bare = bare.filter((each) => each !== column);
  };
  for (const piece of piecesOf(text, ",")) {
    const labelled = labelledIn(piece, items);
    const obvious = bare.find((column) => speaksFor(piece, column, labels));
    const [, words = "", number] = /^(.*) (\S+)$/.exec(piece) ?? [];
    const last = found[found.length - 1];
    const open = isIdentity ? undefined : bare.find((column): boolean => !isNumeric(column));
    const [item] = named;
    if (labelled) take(labelled.column, labelled.text);
    else if (obvious) take(obvious, piece);
    else if (item && isNumber(number)) {
      // The label is a column too, as a skill that the player has named.
      named.shift();
      const [label, value] = [cardLabelOf(item) as Column, statOf(item) as Column];
      found.push({ column: label, text: words }, { column: value, text: number });
    } else if (open) take(open, piece);
    else if (!isIdentity && last && last.column.format.type !== "number" && unread.length === 0)
      found[found.length - 1] = { ...last, text: `${last.text}, ${piece}` };
    else {
      const numbers = numbersIn(wordsIn(piece), labels);
      if (numbers.rest.length > 0) unread.push(piece);
      else for (const each of numbers.found) found.push(each);
    }
  }
  const texts = bare.filter(({ format }) => format.type === "text");
  if (isIdentity && found.length > 0 && texts.length === unread.length && !/\d/.test(unread.join())) {
    texts.forEach((column, at) => found.push({ column, text: unread[at] ?? "" }));
    unread = [];
  }
  return { found, unread };
}
