// A sheet's boxes to tick: for a pool, for wounds, and for each part of the body.

import { roundUp, sum } from "../../engine/basics/numbers.js";
import { bySide, type Meter, type Wound } from "../in-play.js";
import type { Fact } from "../shown-character.js";
import { asHtml } from "./page.js";
import { factRows, fixed, section, type SheetPart } from "./sheet-parts.js";

const IN_A_GROUP = 5;
const POOL = { boxesInRow: 25, mostBoxes: 225 };
const BODY_PART = { boxesInRow: 15, mostBoxes: 45 };
const WOUND_BOXES = 10;

/** The smallest of 1, 2, 5, 10, 20 … at which so many points need no more than `most` boxes. */
function pointsPerBox(points: number, most: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [1, 2, 5].map((each) => each * power).find((each) => points / each <= most);
    if (step !== undefined) return step;
  }
}

function stepRemark(step: number): string {
  return step === 1 ? "" : `each box is ${step}`;
}

/** `count` boxes in fives, the first `crossed` of them crossed off. */
function ticks(count: number, crossed: number, after = ""): string {
  const all = Array.from({ length: count }, (_, i) => (i < crossed ? '<i class="x"></i>' : "<i></i>"));
  let html = "";
  for (let i = 0; i < count; i += IN_A_GROUP) html += `<span>${all.slice(i, i + IN_A_GROUP).join("")}</span>`;
  return `<div class="ticks">${html}${after}</div>`;
}

function fullOf({ maximum, left }: Meter): number {
  return Math.max(maximum, left);
}

function boxCounts(meter: Meter, step: number): [all: number, crossed: number] {
  const all = roundUp(fullOf(meter) / step);
  return [all, all - roundUp(Math.max(0, meter.left) / step)];
}

/** Each full row of boxes ends in the total so far. */
export function poolPart(meter: Meter, facts: readonly Fact[]): SheetPart {
  const step = pointsPerBox(fullOf(meter), POOL.mostBoxes);
  const [count, crossed] = boxCounts(meter, step);
  const tickRows: string[] = [];
  for (let from = 0; from < count; from += POOL.boxesInRow) {
    const to = Math.min(count, from + POOL.boxesInRow);
    const total = count > POOL.boxesInRow ? `<small>${Math.min(to * step, fullOf(meter))}</small>` : "";
    tickRows.push(ticks(to - from, crossed - from, total));
  }
  const others = facts.map(({ label, value }) => `<span>${asHtml(label)} <b>${asHtml(value)}</b></span>`);
  const now = `<span class="now">Left <b>${meter.left === meter.maximum ? "" : meter.left}</b></span>`;
  const html = `<div class="pool"><strong>${meter.maximum}</strong>${others.join("")}${now}</div>${tickRows.join("")}`;
  return section(meter.label, [fixed(html, 1.5 + 0.83 * tickRows.length)], stepRemark(step));
}

export function woundsPart(wounds: readonly Wound[], facts: readonly Fact[]): SheetPart {
  const html = wounds.map(
    ({ label, threshold, taken }) =>
      `<div class="wound"><span>${asHtml(label)}</span><strong>${threshold}</strong>${ticks(WOUND_BOXES, taken)}</div>`,
  );
  return section(
    "Wounds",
    [fixed(html.join(""), 1.36 * wounds.length), factRows(facts)],
    "damage to beat, and wounds taken",
  );
}

/** Across the whole page. */
export function bodyPart(parts: readonly Meter[]): SheetPart {
  const step = pointsPerBox(Math.max(...parts.map(fullOf)), BODY_PART.mostBoxes);
  const rowHtml = (part: Meter): string =>
    `<li><span>${asHtml(part.segment ?? "")}</span><b>${part.maximum}</b>${ticks(...boxCounts(part, step))}</li>`;
  const sides = bySide(parts);
  const html = `<div class="body">${sides.map((side) => `<div>${side.name && `<h4>${side.name} side</h4>`}<ul>${side.parts.map(rowHtml).join("")}</ul></div>`).join("")}</div>`;
  // These boxes are of one size, whatever the type's.
  const linesOf = (part: Meter, points: number): number =>
    Math.max(1, 0.15 + (5.2 / points) * roundUp(boxCounts(part, step)[0] / BODY_PART.boxesInRow));
  const setting: SheetPart = (points) => ({
    html,
    lines: Math.max(
      ...sides.map((side) => (side.name ? 1 : 0) + sum(side.parts.map((part) => linesOf(part, points)))),
    ),
  });
  return section("Damage", [setting], stepRemark(step));
}
