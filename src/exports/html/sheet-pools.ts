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
/** On a phone, a pool with more boxes than this has smaller ones. */
const MOST_LARGE_BOXES = 40;

/** For the screen alone. The sheet's script shows whichever sentence is true, and the button. */
export const TICKING_HELP = fixed(
  `<p class="help"><span class="remembers" hidden>Tap a box to tick up to it. Your ticks stay in this browser, and the GM does not see them.</span><span class="forgets">Ticks cannot be remembered here. Try opening the file in another browser.</span> <button type="button" hidden>Clear my ticks</button></p>\n`,
  0,
);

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

function fullOf({ maximum, left }: Meter): number {
  return Math.max(maximum, left);
}

/** One pool's boxes, of which those for the points that are lost are ticked. */
class Boxes {
  readonly count: number;

  constructor(
    private readonly label: string,
    private readonly full: number,
    private readonly left: number,
    private readonly step = 1,
  ) {
    this.count = roundUp(full / step);
  }

  /** For the element that holds them, which is how the sheet's script finds them. */
  get attributes(): string {
    return `data-pool="${asHtml(this.label)}" data-full="${this.full}" data-left="${this.left}" data-step="${this.step}"`;
  }

  /** The points that so many boxes stand for. */
  pointsIn(boxes: number): number {
    return Math.min(boxes * this.step, this.full);
  }

  /** Some of the boxes, in fives. */
  row(from = 0, to = this.count, after = ""): string {
    const ticked = this.count - roundUp(Math.max(0, this.left) / this.step);
    const boxHtml = (i: number): string =>
      `<input type="checkbox" aria-label="${this.pointsIn(i + 1)}"${i < ticked ? " checked" : ""}>`;
    const all = Array.from({ length: to - from }, (_, i) => boxHtml(from + i));
    let html = "";
    for (let i = 0; i < all.length; i += IN_A_GROUP)
      html += `<span>${all.slice(i, i + IN_A_GROUP).join("")}</span>`;
    return `<div class="ticks" role="group" aria-label="${asHtml(this.label)}">${html}${after}</div>`;
  }
}

function boxesOf(meter: Meter, step: number): Boxes {
  return new Boxes(meter.label, fullOf(meter), meter.left, step);
}

/** Each full row of boxes ends in the total so far. */
export function poolPart(meter: Meter, facts: readonly Fact[]): SheetPart {
  const { label, maximum, left } = meter;
  const step = pointsPerBox(fullOf(meter), POOL.mostBoxes);
  const boxes = boxesOf(meter, step);
  const rows: string[] = [];
  for (let from = 0; from < boxes.count; from += POOL.boxesInRow) {
    const to = Math.min(boxes.count, from + POOL.boxesInRow);
    rows.push(
      boxes.row(from, to, boxes.count > POOL.boxesInRow ? `<small>${boxes.pointsIn(to)}</small>` : ""),
    );
  }
  const others = facts.map((fact) => `<span>${asHtml(fact.label)} <b>${asHtml(fact.value)}</b></span>`);
  const now = `<label class="now">Left <input type="number" step="any" placeholder="${left}" value="${left === maximum ? "" : left}"></label>`;
  const html = `<div ${boxes.attributes}><div class="pool"><strong>${maximum}</strong>${others.join("")}${now}</div><div class="rows${boxes.count > MOST_LARGE_BOXES ? " many" : ""}">${rows.join("")}</div></div>`;
  return section(label, [fixed(html, 1.5 + 0.83 * rows.length)], stepRemark(step), "tracked");
}

export function woundsPart(wounds: readonly Wound[], facts: readonly Fact[]): SheetPart {
  const html = wounds.map(({ label, threshold, taken }) => {
    const boxes = new Boxes(`${label} wounds`, WOUND_BOXES, WOUND_BOXES - taken);
    return `<div class="wound" ${boxes.attributes}><span>${asHtml(label)}</span><strong>${threshold}</strong>${boxes.row()}</div>`;
  });
  return section(
    "Wounds",
    [fixed(html.join(""), 1.36 * wounds.length), factRows(facts)],
    "damage to beat, and wounds taken",
    "tracked",
  );
}

/** Across the whole page. */
export function bodyPart(parts: readonly Meter[]): SheetPart {
  const step = pointsPerBox(Math.max(...parts.map(fullOf)), BODY_PART.mostBoxes);
  const rowHtml = (part: Meter): string => {
    const boxes = boxesOf(part, step);
    return `<li ${boxes.attributes}><span>${asHtml(part.segment ?? "")}</span><b>${part.maximum}</b>${boxes.row()}</li>`;
  };
  const sides = bySide(parts);
  const html = `<div class="body">${sides.map((side) => `<div>${side.name && `<h4>${side.name} side</h4>`}<ul>${side.parts.map(rowHtml).join("")}</ul></div>`).join("")}</div>`;
  // These boxes are of one size, whatever the type's.
  const linesOf = (part: Meter, points: number): number =>
    Math.max(1, 0.15 + (5.2 / points) * roundUp(boxesOf(part, step).count / BODY_PART.boxesInRow));
  const content: SheetPart = (points) => ({
    html,
    lines: Math.max(
      ...sides.map((side) => (side.name ? 1 : 0) + sum(side.parts.map((part) => linesOf(part, points)))),
    ),
  });
  return section("Damage", [content], stepRemark(step), "late");
}
