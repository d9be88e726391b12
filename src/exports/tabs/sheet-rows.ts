// The kinds of row that a character sheet's tab is made of.

import { DRAWN_WIDTH } from "../../roster/drawn-tabs.js";
import { cell, type DrawnRow, HAIRLINE, INK, type Look, NONE, PAPER, QUIET, tintOf } from "./drawing.js";
import { either, type Phrase } from "./phrase.js";

/** Twelve narrow columns, so that two, three, four or six things can stand abreast. */
const WIDTH = DRAWN_WIDTH;
export const COLUMN_WIDTH = 29;
const LABEL_SPAN = 4;
const LONGEST_LABEL = { inTwos: 17, inThrees: 6 };
const LINE = 23;

export type Pair = readonly [label: Phrase, value: Phrase];

function looksIn(
  color: string,
): Record<
  | "name"
  | "identity"
  | "choice"
  | "status"
  | "bar"
  | "boxLabel"
  | "box"
  | "heading"
  | "label"
  | "figure"
  | "text"
  | "gmLabel"
  | "gmText",
  Look
> {
  const ruled = { size: 10, color: INK, lineBelow: HAIRLINE };
  const box = { fill: tintOf(color), align: "center", isBold: true, lineBeside: PAPER } as const;
  return {
    name: { size: 18, color: PAPER, fill: color, isBold: true },
    identity: { size: 9, color: PAPER, fill: color, wraps: true },
    choice: { ...ruled, fill: "#fffbe6", lineBeside: HAIRLINE },
    status: { size: 10, color: INK, fill: tintOf(color), isBold: true, wraps: true },
    bar: { ...ruled, size: 12, color, isBold: true, wraps: true },
    boxLabel: { ...box, size: 8, color },
    box: { ...box, size: 16, color: INK },
    heading: { size: 9, color, isBold: true, lineBelow: color },
    label: { ...ruled, color: QUIET },
    figure: { ...ruled, isBold: true, align: "center" },
    text: { ...ruled, wraps: true },
    gmLabel: { size: 10, color, isBold: true },
    gmText: { size: 10, color: INK, wraps: true },
  };
}

function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return items.flatMap((_, i) => (i % size === 0 ? [items.slice(i, i + size)] : []));
}

function gap(height: number): DrawnRow {
  return { height, cells: [] };
}

export class SheetRows {
  private readonly looks: ReturnType<typeof looksIn>;

  constructor(color: string) {
    this.looks = looksIn(color);
  }

  dropdowns(): DrawnRow {
    const { label, choice } = this.looks;
    return {
      height: 30,
      cells: [
        cell("Choose:", label, 2),
        { ...cell("", choice, 7), chooses: "name" },
        { ...cell("player", choice, 3), chooses: "view" },
      ],
    };
  }

  banner(name: Phrase, identity: Phrase): DrawnRow[] {
    return [this.across(name, this.looks.name, 40), this.across(identity, this.looks.identity)];
  }

  status(status: Phrase): DrawnRow {
    return { ...this.across(status, this.looks.status, 26), statusColumn: 0 };
  }

  bar([label, bar]: Pair): DrawnRow {
    const { gmLabel, bar: look } = this.looks;
    return {
      height: 28,
      cells: [
        cell(label, { ...gmLabel, lineBelow: HAIRLINE }, LABEL_SPAN),
        cell(bar, look, WIDTH - LABEL_SPAN),
      ],
    };
  }

  bars(bars: Phrase): DrawnRow {
    return this.across(bars, { ...this.looks.bar, size: 10 });
  }

  boxes(pairs: readonly Pair[], abreast: number): DrawnRow[] {
    const { boxLabel, box } = this.looks;
    return inGroupsOf(abreast, pairs).flatMap((group) => {
      const spanOf = (i: number): number =>
        Math.round(((i + 1) * WIDTH) / abreast) - Math.round((i * WIDTH) / abreast);
      return [
        gap(5),
        { height: 18, cells: group.map(([label], i) => cell(label, boxLabel, spanOf(i))) },
        { height: 30, cells: group.map(([, value], i) => cell(value, box, spanOf(i))) },
      ];
    });
  }

  /** Nothing, where there are no rows to go under the heading. */
  section(heading: string, rows: readonly DrawnRow[]): DrawnRow[] {
    return rows.length > 0
      ? [gap(8), this.across(heading.toUpperCase(), this.looks.heading, 20), ...rows]
      : [];
  }

  /** Those with short labels stand two or three abreast. A label that the character gives has a row to itself. */
  figures(pairs: readonly Pair[]): DrawnRow[] {
    const lengthOf = ([label]: Pair): number => (typeof label === "string" ? label.length : Infinity);
    const row = (group: readonly Pair[], abreast: number): DrawnRow => ({
      height: LINE,
      cells: Array.from({ length: abreast }, (_, i) => group[i] ?? ["", ""]).flatMap(([label, value]) => [
        cell(label, this.looks.label, WIDTH / abreast - 2),
        cell(value, this.looks.figure, 2),
      ]),
    });
    const short = pairs.filter((pair) => lengthOf(pair) <= LONGEST_LABEL.inTwos);
    const abreast =
      short.length > 2 && short.every((pair) => lengthOf(pair) <= LONGEST_LABEL.inThrees) ? 3 : 2;
    const alone = (isGiven: boolean): DrawnRow[] =>
      pairs
        .filter((pair) => !short.includes(pair) && (typeof pair[0] !== "string") === isGiven)
        .map((pair) => row([pair], 1));
    return [
      ...alone(true),
      ...inGroupsOf(abreast, short).map((group) => row(group, abreast)),
      ...alone(false),
    ];
  }

  text(text: Phrase): DrawnRow {
    return this.across(either(text, NONE), this.looks.text);
  }

  line([label, text]: Pair, looks: readonly [Look, Look] = [this.looks.label, this.looks.text]): DrawnRow {
    return {
      height: LINE,
      cells: [cell(label, looks[0], LABEL_SPAN), cell(text, looks[1], WIDTH - LABEL_SPAN)],
    };
  }

  /** These have no lines or fills, so that nothing shows where they are blank. */
  forGm(pairs: readonly Pair[]): DrawnRow[] {
    const { gmLabel, gmText } = this.looks;
    return [gap(8), ...pairs.map((pair) => ({ ...this.line(pair, [gmLabel, gmText]), isForGm: true }))];
  }

  private across(says: Phrase, look: Look, height = LINE): DrawnRow {
    return { height, cells: [cell(says, look, WIDTH)] };
  }
}
