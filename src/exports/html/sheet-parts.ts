// The pieces of a character sheet. Each knows roughly how tall it is, so that the page can be balanced and fitted.

import { roundUp, sum } from "../../engine/basics/numbers.js";
import { capitalized } from "../../engine/basics/words.js";
import type { RollFacts } from "../../play/overview.js";
import { boxesAbreast } from "../card-plan.js";
import { isUnrated, rollText, type ShownWeapon } from "../in-play.js";
import type { Fact } from "../shown-character.js";
import { asHtml } from "./page.js";

export interface Typeset {
  readonly html: string;
  /** Its height, in ruled lines. */
  readonly lines: number;
}

/** Sets a piece at a size of type, in points. */
export type SheetPart = (points: number) => Typeset;

/** The characters that fit across a column, times the size of type. */
const COLUMN_WIDTH = 530;
const HEADING_LINES = 1.45;
const TEXT_LINES = 0.84;
/** In larger type than this, a short list has the room to stand in one column. */
const ROOMY_POINTS = 10;
const LONGEST_UNPAIRED_LIST = 8;
const MOST_WIDE_BOXES = 12;
const WEAPON_ROWS = 3;
const WEAPON_NAME_SHARE = 0.4;

/** The class of what is empty until it is written on, which a phone leaves out. */
export const FOR_PENCIL = "for-pencil";

export function joined(parts: readonly SheetPart[]): SheetPart {
  return (points) => {
    const settings = parts.map((part) => part(points));
    return {
      html: settings.map(({ html }) => html).join(""),
      lines: sum(settings.map(({ lines }) => lines)),
    };
  };
}

/** A piece that has as many lines at any size. */
export function fixed(html: string, lines: number): SheetPart {
  return () => ({ html, lines });
}

function linesOf(characters: number, points: number): number {
  return Math.max(1, roundUp((characters * points) / COLUMN_WIDTH));
}

export function section(
  heading: string,
  parts: readonly SheetPart[],
  remark = "",
  className = "",
): SheetPart {
  const title = `<h3>${asHtml(heading)}${remark && `<small>${asHtml(remark)}</small>`}</h3>`;
  const opening = `<section${className && ` class="${className}"`}>${title}`;
  return joined([fixed(opening, HEADING_LINES), ...parts, fixed("</section>\n", 0)]);
}

export function paragraph({ label, value }: Fact): SheetPart {
  const html = `<p>${label && `<b>${asHtml(label)}</b> `}${asHtml(value)}</p>`;
  return (points) => ({ html, lines: 0.2 + TEXT_LINES * linesOf(label.length + value.length, points) });
}

export function hint(text: string): SheetPart {
  const html = `<p class="hint">${asHtml(text)}</p>`;
  return (points) => ({ html, lines: 0.3 + 0.7 * linesOf(0.8 * text.length, points) });
}

/** One ruled line: a name with its remark, and figures at the right. */
export interface RuledLine {
  readonly name: string;
  readonly remark?: string;
  readonly level?: string;
  readonly figure?: string;
  /** The figure ends in a blank to fill in. */
  readonly isOpen?: boolean;
}

function rowHtml({ name, remark, level, figure, isOpen }: RuledLine): string {
  return [
    `<li><span>${asHtml(name)}${remark ? ` <small>${asHtml(remark)}</small>` : ""}</span>`,
    level === undefined ? "" : `<em>${asHtml(level)}</em>`,
    figure === undefined ? "" : `<b>${asHtml(figure)}${isOpen ? ' <span class="blank"></span>' : ""}</b>`,
    "</li>",
  ].join("");
}

function lengthOf(
  { name, remark = "", level, figure = "", isOpen }: RuledLine,
  widestFigure: number,
): number {
  const figures = level === undefined ? 1.1 * figure.length : 4 + 1.1 * widestFigure;
  return name.length + 0.8 * remark.length + figures + (isOpen ? 6 : 2);
}

/** Short rows stand two abreast where that saves room. `spare` more lines are left empty. */
export function rows(list: readonly RuledLine[], spare = 0): SheetPart {
  const html = list.map(rowHtml).join("");
  // Levels line up only where the figures after them are of one width.
  const widest = Math.max(
    0,
    ...list.map(({ level, figure = "" }) => (level === undefined ? 0 : figure.length)),
  );
  const lengths = list.map((row) => lengthOf(row, widest));
  const figureWidth = widest > 0 ? ` style="--figure:${widest}ch"` : "";
  return (points) => {
    const wraps = (abreast: number): number =>
      sum(lengths.map((length) => linesOf(abreast * length, points) - 1));
    const mayPair = list.length > (points > ROOMY_POINTS ? LONGEST_UNPAIRED_LIST : 1);
    const isPaired = mayPair && wraps(2.1) <= list.length / 4;
    const count = (isPaired ? roundUp(list.length / 2) : list.length) + spare;
    const blanks = "<li></li>".repeat((isPaired ? 2 * count : count) - list.length);
    return {
      html: `<ul${isPaired ? ' class="paired"' : ""}${figureWidth}>${html}${blanks}</ul>`,
      lines: count + TEXT_LINES * wraps(isPaired ? 2.1 : 1),
    };
  };
}

/** A number, with the roll that goes by its name. */
export interface Figure extends Fact {
  readonly roll?: RollFacts;
}

export function factRows(figures: readonly Figure[]): SheetPart {
  return rows(
    figures.map(({ label, value, roll }) => {
      const isInRoll = [roll?.plus, roll?.under].includes(parseFloat(value));
      const name = capitalized(label);
      return roll
        ? { name, level: isInRoll ? undefined : value, figure: rollText(roll) }
        : { name, figure: value };
    }),
  );
}

export function rollRow(roll: RollFacts): RuledLine {
  const { name, note, level, under } = roll;
  if (isUnrated(roll)) return { name, remark: note, figure: rollText(roll), isOpen: true };
  const isLevelNews = level !== undefined && level !== under;
  return { name, remark: note, level: isLevelNews ? String(level) : undefined, figure: rollText(roll) };
}

function boxHtml({ label, value }: Fact, below = ""): string {
  return `<div><dt>${asHtml(label)}</dt><dd>${asHtml(value)}</dd>${below && `<dd class="roll">${asHtml(below)}</dd>`}</div>`;
}

/** A narrow box has no room to repeat the dice of a roll under. */
export function boxRow(list: readonly Figure[]): SheetPart {
  const below = (roll: RollFacts): string =>
    list.length > MOST_WIDE_BOXES ? rollText(roll).replace(/^.*≤/, "≤") : rollText(roll);
  const html = list.map((figure) => boxHtml(figure, figure.roll && below(figure.roll))).join("");

  return fixed(
    `<dl class="boxes" style="--abreast:${boxesAbreast(list.length)}">${html}</dl>\n`,
    list.some(({ roll }) => roll) ? 3.6 : 2.9,
  );
}

/** Boxes with today's figure in a corner, and room to pencil in the next. */
export function tallies(facts: readonly Fact[]): SheetPart {
  return fixed(`<dl class="tallies">${facts.map((fact) => boxHtml(fact)).join("")}</dl>`, 2);
}

/** `widthOf` is a row's length, in characters across the whole column. */
export function tablePart(
  headings: readonly string[],
  cells: readonly (readonly string[])[],
  widthOf = (row: readonly string[]): number => row.join("    ").length,
): SheetPart {
  const row = (tag: string, texts: readonly string[]): string =>
    `<tr${texts.some(Boolean) ? "" : ` class="${FOR_PENCIL}"`}>${texts.map((text) => `<${tag}>${asHtml(text)}</${tag}>`).join("")}</tr>`;
  const html = `<table>${row("th", headings)}${cells.map((each) => row("td", each)).join("")}</table>`;
  return (points) => ({
    html,
    lines: 0.9 + sum(cells.map((each) => 0.16 + TEXT_LINES * linesOf(widthOf(each), points))),
  });
}

export function weaponsPart(weapons: readonly ShownWeapon[]): SheetPart {
  const cells = weapons.map(({ name, attack, damage, range, notes }) => [
    notes ? `${name} (${notes})` : name,
    attack && !isUnrated(attack) ? rollText(attack) : "",
    damage,
    range,
  ]);
  const spare = Array.from({ length: Math.max(1, WEAPON_ROWS - cells.length) }, () => ["", "", "", ""]);
  return section(
    "Weapons",
    [
      tablePart(
        ["Weapon", "Roll", "Damage", "Range"],
        [...cells, ...spare],
        ([name = ""]) => name.length / WEAPON_NAME_SHARE,
      ),
    ],
    "",
    weapons.length > 0 ? "weapons" : `weapons ${FOR_PENCIL}`,
  );
}

export const PORTRAIT = section("Portrait", [fixed('<div class="portrait"></div>', 7.3)], "", FOR_PENCIL);

/** Ruled lines that take up whatever is left of their column. Those that find no room are out of sight. */
export const ROOM_TO_WRITE = fixed(`<div class="room"><div>${"<hr>".repeat(40)}</div></div>`, 3.1);
