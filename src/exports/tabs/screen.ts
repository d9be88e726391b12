// The GM screen: one short line for each character.

import { clamp, sum } from "../../engine/basics/numbers.js";
import { name } from "../../engine/declare/common-fields.js";
import type { CardItem } from "../../engine/declare/handouts.js";
import type { Stat } from "../../engine/declare/stat.js";
import type { Expression } from "../../engine/formula/expression.js";
import { type Calculator, isProcedure } from "../../engine/run/calculator.js";
import { DRAWN_WIDTH, SCREEN_TAB } from "../../roster/drawn-tabs.js";
import type { Layout } from "../../roster/layout.js";
import { sheetLayoutOf, statOf } from "../card-plan.js";
import { type ShownColumn, viewOf } from "../view.js";
import { type DrawnPool, poolBars, statusColumns, statusPhrase } from "./condition.js";
import { CAPTION, cell, type Drawing, HAIRLINE, INK, type Look, PAPER, QUIET } from "./drawing.js";
import { joinedPhrase, labelled, labelPhrase, type Phrase, valuePhrase } from "./phrase.js";

/** Where a game has more pools to spend than this, such as spell slots, the screen has only those that it names. */
const MOST_RESOURCES = 2;
const WIDTHS = { laptop: 1300, name: 165, text: 165, number: 50, letter: 7.5, box: 8, figure: 13 };
/** These two share the room that the other columns leave. */
const [STATUS_WIDTH, WHO_WIDTH] = [
  { least: 150, most: 230 },
  { least: 130, most: 220, each: 45 },
];

const RULED = { size: 10, color: INK, lineBelow: HAIRLINE };
const LOOKS = {
  name: { ...RULED, isBold: true },
  text: RULED,
  number: { ...RULED, align: "center" },
  aside: { ...RULED, size: 9, color: QUIET },
} satisfies Record<string, Look>;

interface ScreenColumn {
  readonly heading: string;
  readonly says: Phrase;
  readonly width: number;
  readonly look: Look;
}

/** The width at which a heading fits on two lines. */
function headingWidth(heading: string): number {
  const longestWord = Math.max(...heading.split(" ").map(({ length }) => length), heading.length / 2);
  return Math.round((longestWord + 2) * WIDTHS.letter);
}

/** The most that a formula can give, where that is plain from its text. */
function mostOf(formula: Expression, calculator: Calculator): number {
  if (formula.kind === "literal") return Number(formula.value);
  if (formula.kind === "if")
    return Math.max(mostOf(formula.then, calculator), mostOf(formula.otherwise, calculator));
  const method =
    formula.kind === "stat" && formula.stat.kind === "rule" && calculator.calculationOf(formula.stat)?.method;
  return method && !isProcedure(method) ? mostOf(method, calculator) : Infinity;
}

function barColumn({ label, bar }: DrawnPool, look: Look, calculator: Calculator): ScreenColumn {
  const most = Math.min(999, mostOf(bar.maximum, calculator));
  const width = Math.min(bar.boxes, Math.ceil(most)) * WIDTHS.box + (String(most).length + 3) * WIDTHS.figure;
  return { heading: label, says: bar, width: Math.max(width, headingWidth(label)), look };
}

function itemColumn(item: CardItem): ScreenColumn {
  const [stat, label] = [statOf(item), labelPhrase(item)];
  const title = "kind" in item ? item : item[0];
  const heading = typeof title === "string" ? title || stat.label : title.label;
  // A number that goes by another column's words, such as a skill that the player has named, needs them beside it.
  const says = typeof label === "string" ? valuePhrase(stat) : labelled(label, valuePhrase(stat));
  if (stat.format.type !== "number" || typeof label !== "string")
    return { heading, says, width: WIDTHS.text, look: LOOKS.text };
  return { heading, says, width: Math.max(WIDTHS.number, headingWidth(heading)), look: LOOKS.number };
}

function ownColumn(column: ShownColumn): ScreenColumn {
  return { heading: column.header, says: { kind: "own", column }, width: WIDTHS.text, look: LOOKS.text };
}

/** The kind of person, without the age, height and like figures that the six games give on a card. */
function whoPhrase({ ruleset: { game } }: Layout, shown: readonly Stat[], width: number): Phrase {
  const all = game.card.identity
    .filter((item) => "kind" in item || (item[0] === "" && item[1].format.type !== "number"))
    .filter((item) => !shown.includes(statOf(item)));
  // Where they would be cut off, it does without what anyone can see.
  const seen = all.length * WHO_WIDTH.each > width ? (game.card.inPlainSight ?? []).map(statOf) : [];
  const items = all.filter((item) => !seen.includes(statOf(item)));
  return joinedPhrase(
    [
      valuePhrase(game.archetype),
      ...items.map((item) => labelled(labelPhrase(item), valuePhrase(statOf(item), true))),
    ],
    ", ",
  );
}

/** `asked` names the columns to have in place of the game's own choice. */
export function screenDrawing(layout: Layout, asked: readonly string[] = []): Drawing {
  const { game } = layout.ruleset;
  const view = viewOf(layout);
  const { color, boxes } = sheetLayoutOf(game);
  const named =
    asked.length > 0
      ? viewOf(layout, { columns: asked }).columns.map((each) => each.column ?? each)
      : game.screen;
  const wanted: readonly (CardItem | ShownColumn)[] = named ?? [...game.card.thresholds, ...boxes.flat()];
  const isOwn = (each: CardItem | ShownColumn): each is ShownColumn => "header" in each;
  const stats = wanted.flatMap((each) =>
    isOwn(each) ? [] : "kind" in each ? each : each.filter((part) => typeof part !== "string"),
  );

  const all = poolBars(view);
  const hasFewResources = all.filter(({ isResource }) => isResource).length <= MOST_RESOURCES;
  const isShown = ({ isResource, covers }: DrawnPool): boolean =>
    !isResource || hasFewResources || (!!named && covers.some((stat) => stats.includes(stat)));
  const barLook = { ...RULED, color };
  const bars = (areResources: boolean): ScreenColumn[] =>
    all
      .filter((each) => isShown(each) && !!each.isResource === areResources)
      .map((each) => barColumn(each, barLook, layout.ruleset.calculator));
  const [harm, resources] = [bars(false), bars(true)];
  // On a phone only the first few columns are in sight, so those say how hurt the character is.
  const first: ScreenColumn[] = [
    { heading: name.label, says: valuePhrase(name), width: WIDTHS.name, look: LOOKS.name },
    ...harm,
    { heading: "Status", says: statusPhrase(view), width: STATUS_WIDTH.least, look: LOOKS.text },
  ];
  const covered = [name, ...statusColumns(view), ...all.flatMap(({ covers }) => covers)];
  const others = wanted.flatMap((each) =>
    isOwn(each) ? ownColumn(each) : covered.includes(statOf(each)) ? [] : itemColumn(each),
  );
  const room = named ? undefined : Math.max(0, DRAWN_WIDTH - first.length - resources.length - 1);
  const middle = [resources, others.slice(0, room)];
  const columns = [...first, ...(harm.length > 0 ? middle : middle.reverse()).flat()];
  const spare = (): number => WIDTHS.laptop - sum(columns.map(({ width }) => width));
  if (columns.length < DRAWN_WIDTH && spare() >= WHO_WIDTH.least) {
    const width = clamp(Math.round(spare() * 0.7), WHO_WIDTH.least, WHO_WIDTH.most);
    columns.push({ heading: "Who", says: whoPhrase(layout, stats, width), width, look: LOOKS.aside });
  }
  const statusColumn = first.length - 1;
  const statusWidth = clamp(STATUS_WIDTH.least + spare(), STATUS_WIDTH.least, STATUS_WIDTH.most);

  const heading: Look = { size: 9, color: PAPER, fill: color, isBold: true, wraps: true };
  const centered: Look = { ...heading, align: "center" };
  return {
    widths: columns.map(({ width }, i) => (i === statusColumn ? statusWidth : width)),
    frozen: { rows: 2, columns: 1 },
    top: [
      { height: 18, cells: [cell(SCREEN_TAB.title, CAPTION), cell(game.title, CAPTION, columns.length - 1)] },
    ],
    body: [
      { height: 34, cells: columns.map((each) => cell(each.heading, each.look.align ? centered : heading)) },
    ],
    line: {
      height: 24,
      cells: columns.map(({ says, look }) => cell(says, look)),
      statusColumn,
    },
  };
}
