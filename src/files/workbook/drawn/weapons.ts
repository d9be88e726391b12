// The weapons on a workbook's character sheet. No one formula could hold a whole table of them, so there is a hidden cell
// for each. It takes the list from the cell above, and puts that weapon's figures after its name.

import { orRefusal, Refusal } from "../../../engine/basics/errors.js";
import { fold } from "../../../engine/basics/words.js";
import { weaponsIn } from "../../../engine/declare/play/words.js";
import type { Row } from "../../../engine/declare/table.js";
import { type Expression, needsOf, walk } from "../../../engine/formula/expression.js";
import { statOf } from "../../../exports/card-plan.js";
import { either, joinedPhrase, labelled, type Phrase, valuePhrase } from "../../../exports/tabs/phrase.js";
import type { View } from "../../../exports/view.js";
import { formulaIn } from "../../../play/formula.js";
import { type Changes, replaced, replacedText } from "../formulas/lists.js";
import { longLiteral } from "../formulas/text.js";

function literal(value: string | number): Expression {
  return { kind: "literal", value };
}

function joined(...parts: readonly (Expression | string)[]): Expression {
  return parts
    .map((part) => (typeof part === "string" ? literal(part) : part))
    .reduce((left, right) => ({ kind: "join", left, right }));
}

function compared(
  left: Expression,
  operator: "<" | "=",
  right: Expression,
  then: Expression,
  otherwise: Expression,
): Expression {
  return { kind: "if", condition: { kind: "operation", operator, left, right }, then, otherwise };
}

function withSign(number: Expression): Expression {
  return joined(compared(number, "<", literal(0), literal(""), literal("+")), number);
}

function hasDice(node: Expression): boolean {
  return walk(node).some(({ kind }) => ["dice", "keep", "label", "dice-text"].includes(kind));
}

function addendsOf(node: Expression): Expression[] {
  if (node.kind !== "operation" || !hasDice(node)) return [node];
  if (node.operator === "+") return [node.left, node.right].flatMap(addendsOf);
  return node.operator === "-" && !hasDice(node.right)
    ? [...addendsOf(node.left), { kind: "negation", operand: node.right }]
    : [node];
}

/** Formula for a roll's text, such as `1d8+3 slashing`. `undefined` for more than a sum of plain dice and numbers. */
function rollText(roll: Expression): Expression | undefined {
  const addends = addendsOf(roll);
  const numbers = addends.filter((each) => !hasDice(each));
  const pieces: (Expression | string)[] = [];
  for (const each of addends.filter(hasDice)) {
    const plus = pieces.length > 0 ? "+" : "";
    const inner = each.kind === "label" ? rollText(each.operand) : undefined;
    if (each.kind === "dice" && each.spelling) pieces.push(plus + each.spelling.replace(/^d/i, "1d"));
    else if (each.kind === "label" && inner) pieces.push(plus, inner, ` ${each.label}`);
    else if (each.kind === "dice-text")
      pieces.push(
        compared(joined(each.text, ""), "=", literal("0"), literal(plus ? "" : "0"), joined(plus, each.text)),
      );
    else return undefined;
  }
  if (numbers.length === 0) return joined(...pieces);
  const bonus = numbers.reduce((left, right) => ({ kind: "operation", operator: "+", left, right }));
  if (pieces.length === 0) return joined(bonus, "");
  return joined(...pieces, compared(bonus, "=", literal(0), literal(""), withSign(bonus)));
}

/** How it is rolled, its damage, its range and its notes, less what rests on a column that the view hides. */
function figuresOf(row: Row, view: View): Phrase {
  const { ruleset } = view.layout;
  const textIn = (column: string): string => String(row[column] ?? "");
  const workedOut = (column: string, write: typeof rollText): Phrase => {
    const text = textIn(column);
    const read = text === "" ? undefined : orRefusal(() => formulaIn(ruleset, text, "dice"));
    if (!read || read instanceof Refusal) return text;
    const needs = needsOf(read.expression).all;
    if (!needs.every((stat) => stat.kind === "setting" || view.shows(stat))) return "";
    // A range such as 80/320 is no sum.
    const formula = column === "range" && needs.length === 0 ? undefined : write(read.expression);
    return formula ? { kind: "formula", formula } : text;
  };
  const skill = textIn("skill");
  const rating = Object.values(ruleset.game.card.sections)
    .flat()
    .find((item) => {
      const label = "kind" in item ? item.label : item[0];
      return typeof label === "string" && fold(label) === fold(skill);
    });
  const isRated = skill !== "" && rating !== undefined && view.shows(statOf(rating));
  const isWhole = ruleset.game.isBlank && textIn("to_hit") !== "";
  return joinedPhrase(
    [
      isRated ? either(labelled(skill, valuePhrase(statOf(rating))), skill) : isWhole ? "" : skill,
      labelled(
        "to hit",
        workedOut("to_hit", (number) => (hasDice(number) ? undefined : withSign(number))),
      ),
      labelled("damage", workedOut("damage", rollText)),
      labelled("range", workedOut("range", rollText)),
      textIn("notes"),
    ],
    ", ",
  );
}

const ONE_TO_A_LINE: Changes = [
  ["; ", ";"],
  [" ;", ";"],
  [";", "\n"],
];
/** A comma may be in a remark, so it ends an entry only for the search. These keep the text's length. */
const FOR_SEARCH: Changes = [
  [", ", ";;"],
  [",", ";"],
  ["\n", ";"],
];

/** One hidden cell. Both its formula and its result are made from the list so far and from what `says` comes to. */
interface WeaponStep {
  readonly says: Phrase;
  readonly formula: (list: string, said: string) => string;
  readonly result: (list: string, said: () => string) => string;
}

/** An entry that is more than a name may have numbers of its own, so it stays as it was typed. */
export function weaponSteps(view: View): WeaponStep[] {
  const { game, calculator } = view.layout.ruleset;
  const table = calculator.table(weaponsIn(game));
  const start: WeaponStep = {
    says: valuePhrase(game.play.armedWith),
    formula: (_, said) =>
      `SUBSTITUTE(${replaced(`TRIM(${said})`, ...ONE_TO_A_LINE.slice(0, -1))},";",CHAR(10))`,
    result: (_, said) => replacedText(said(), ONE_TO_A_LINE),
  };
  return [
    start,
    ...table.rows.map((row): WeaponStep => {
      const name = table.nameOf(row);
      const sought = `;${replacedText(name.toLowerCase(), FOR_SEARCH)};`;
      return {
        says: figuresOf(row, view),
        formula(list, said) {
          const place = `FIND(${longLiteral(sought)},";"&${replaced(`LOWER(${list})`, ...FOR_SEARCH)}&";")`;
          const figures = `SUBSTITUTE(" ("&${said}&")"," ()","")`;
          return `IF(ISNUMBER(${place}),REPLACE(${list},${place}+${name.length},0,${figures}),${list})`;
        },
        result(list, said) {
          const place = `;${replacedText(list.toLowerCase(), FOR_SEARCH)};`.indexOf(sought);
          const end = place + name.length;
          const figures = place < 0 ? "" : said();
          return figures === "" ? list : `${list.slice(0, end)} (${figures})${list.slice(end)}`;
        },
      };
    }),
  ];
}

export function showsWeapons(says: Phrase): boolean {
  return (
    typeof says === "object" && (says.kind === "either" ? showsWeapons(says.first) : says.kind === "weapons")
  );
}
