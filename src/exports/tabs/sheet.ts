// The character sheet as a tab, as wide as a phone.
//
// Its rows depend on the rules and not on the character, so that one formatting serves everybody. What only the GM may
// see comes last, so that the same formatting serves both views.

import { capitalized } from "../../engine/basics/words.js";
import { equipment, name } from "../../engine/declare/common-fields.js";
import type { CardItem, SheetLayout } from "../../engine/declare/handouts.js";
import { advances, xpGained } from "../../engine/declare/play/advancement.js";
import type { Stat } from "../../engine/declare/stat.js";
import { DRAWN_WIDTH, SHEET_TAB } from "../../roster/drawn-tabs.js";
import type { Layout } from "../../roster/layout.js";
import {
  boxesAbreast,
  hasExperience,
  hasWeapons,
  identityItems,
  plainSightItems,
  type PlannedSection,
  plannedSections,
  sheetLayoutOf,
  statOf,
  thresholdSection,
} from "../card-plan.js";
import { inForce, type View, type ViewName, viewOf } from "../view.js";
import { poolBar, poolBars, statusColumns, statusPhrase } from "./condition.js";
import { CAPTION, cell, type Drawing, type DrawnRow } from "./drawing.js";
import { joinedPhrase, labelled, labelPhrase, type Phrase, valuePhrase } from "./phrase.js";
import { COLUMN_WIDTH, type Pair, SheetRows } from "./sheet-rows.js";

/** Past this many, the pools that are spent share one cell, since most characters have few of them. */
const MOST_RESOURCE_ROWS = 3;

function pairOf(item: CardItem): Pair {
  const label = labelPhrase(item);
  return [typeof label === "string" ? capitalized(label) : label, valuePhrase(statOf(item))];
}

/** Each part takes its columns once, so nothing is shown twice and nothing is missed. */
class SheetPlan {
  private readonly placed = new Set<Stat>([name]);
  private readonly design: SheetLayout;
  readonly rows: SheetRows;

  constructor(private readonly view: View) {
    this.design = sheetLayoutOf(view.layout.ruleset.game);
    this.rows = new SheetRows(this.design.color);
  }

  body(): DrawnRow[] {
    const { view, design, rows } = this;
    const { game } = view.layout.ruleset;
    const identity = this.take((view.name === "public" ? plainSightItems : identityItems)(game)).map((item) =>
      labelled(labelPhrase(item), valuePhrase(statOf(item), true)),
    );
    // A box is drawn for a pool's maximum too, where that is an attribute.
    const boxes = this.take(design.boxes.flat());
    return [
      ...rows.banner(valuePhrase(name), joinedPhrase(identity, ", ")),
      ...(this.take(statusColumns(view)).length > 0 ? [rows.status(statusPhrase(view))] : []),
      ...this.pools(),
      ...rows.boxes(boxes.map(pairOf), boxesAbreast(boxes.length)),
      ...this.sections(),
    ];
  }

  /** What the view has left out, and the GM's own columns. */
  forGm(): DrawnRow[] {
    const { layout } = this.view;
    const { ruleset } = layout;
    const planned = [
      identityItems(ruleset.game),
      ruleset.game.card.thresholds,
      ...plannedSections(ruleset).map(([, items]) => items),
    ];
    const hidden = new Set(planned.flat().map((item) => inForce(statOf(item), ruleset)));
    const own = viewOf(layout).columns.filter(({ column }) => !column);
    return this.rows.forGm([
      ...[...hidden]
        .filter((stat) => !this.view.shows(stat))
        .map((stat): Pair => [stat.label.replace(/^NPC /, ""), valuePhrase(stat)]),
      ...own
        .filter(({ header }) => header !== "")
        .map((column): Pair => [column.header, { kind: "own", column }]),
    ]);
  }

  /** The items that the view shows, and that have no place yet. */
  private take(items: readonly CardItem[]): CardItem[] {
    return items.filter((item) => {
      const stat = inForce(statOf(item), this.view.layout.ruleset);
      return this.view.shows(stat) && !this.placed.has(stat) && this.placed.add(stat);
    });
  }

  private pools(): DrawnRow[] {
    const bars = poolBars(this.view);
    const ofPools = this.view.layout.ruleset.game.play.pools.flatMap(({ fields, rules }) => [
      ...fields,
      ...rules,
    ]);
    const wounds = this.take(ofPools).filter((item) => statOf(item).format.type === "list");
    this.take(bars.flatMap(({ covers }) => covers));
    const resources = bars.filter(({ isResource }) => isResource);
    const gathered = resources.length > MOST_RESOURCE_ROWS ? resources : [];
    const shared = joinedPhrase(
      gathered.map(({ label, bar }) => labelled(label, bar)),
      "\n",
    );
    return [
      ...wounds.map((item) => this.rows.line(pairOf(item))),
      ...bars.filter((each) => !gathered.includes(each)).map(({ label, bar }) => this.rows.bar([label, bar])),
      ...(gathered.length > 0 ? [this.rows.bars(shared)] : []),
    ];
  }

  private sections(): DrawnRow[] {
    const { view, design, rows } = this;
    const { ruleset } = view.layout;
    const { card, play } = ruleset.game;
    const parts = (design.bodyParts ?? []).flatMap((part) => poolBar(view, part, 0) ?? []);
    this.take([...parts.flatMap(({ covers }) => covers), ...(card.sections[card.bodySection ?? ""] ?? [])]);
    const weapons = this.take([play.armedWith]).length > 0 && hasWeapons(ruleset);
    const experience = this.take([
      xpGained,
      play.advancement.xpLeft,
      advances,
      play.advancement.xpSpent,
    ]).slice(0, -1);

    // The sheet's own sections have first claim on a column, and the card's give the order.
    const own = Object.entries(design.sections ?? {}).map(
      ([heading, items]) => [heading, this.take(items)] as const,
    );
    const planned: PlannedSection[] = [thresholdSection(ruleset.game), ...plannedSections(ruleset)];
    const order = [...planned.slice(0, 1 + Object.keys(card.sections).length), ...own, ...planned];
    const sections = new Map(order.map(([heading]): [string, CardItem[]] => [heading, []]));
    for (const [heading, items] of [
      ...own,
      ...planned.map(([each, items]) => [each, this.take(items)] as const),
    ])
      sections.get(heading)?.push(...items);
    const filled = [...sections].filter(([, items]) => items.length > 0);
    const brief = filled.filter(([, items]) => this.isBrief(items));
    return [
      ...rows.section(card.bodySection ?? "", rows.figures(parts.map(({ label, bar }) => [label, bar]))),
      ...(weapons ? rows.section("Weapons", [rows.text({ kind: "weapons", stat: play.armedWith })]) : []),
      ...filled
        .filter((each) => !brief.includes(each))
        .flatMap(([heading, items]) => this.section(heading, items)),

      ...(hasExperience(ruleset) ? this.section("Experience", experience) : []),
      ...rows.section(
        "Details",
        brief.flatMap(([heading, items]) => items.map((item) => rows.line([heading, pairOf(item)[1]]))),
      ),
    ];
  }

  /** A section that is a few words, and often none, needs no heading of its own. */
  private isBrief([item, other]: readonly CardItem[]): boolean {
    if (!item || other || labelPhrase(item) !== "") return false;
    const stat = statOf(item);
    return stat.format.type !== "list" && stat !== equipment && !this.design.covered?.includes(stat);
  }

  private section(heading: string, items: readonly CardItem[]): DrawnRow[] {
    const { rows, design } = this;
    const pairs = items.map(pairOf);
    if (design.sparse?.includes(heading))
      return rows.section(heading, [
        rows.text(
          joinedPhrase(
            pairs.map((pair) => labelled(...pair)),
            " · ",
          ),
        ),
      ]);
    const isFigure = (item: CardItem): boolean => statOf(item).format.type === "number";
    const asText = ([label, value]: Pair, i: number): DrawnRow =>
      label === "" || (label === heading && i === 0) ? rows.text(value) : rows.line([label, value]);
    const texts = items
      .filter((item) => !isFigure(item))
      .map(pairOf)
      .map(asText);
    const figures = rows.figures(items.filter(isFigure).map(pairOf));
    return rows.section(heading, pairs[0]?.[0] === "" ? [...texts, ...figures] : [...figures, ...texts]);
  }
}

/** The views that its dropdown offers, which share one drawing. */
export const SHEET_VIEWS: readonly ViewName[] = ["player", "gm"];

export function sheetDrawing(layout: Layout, view: ViewName = "player"): Drawing {
  const plan = new SheetPlan(viewOf(layout, { view: view === "public" ? view : "player" }));
  const caption: Phrase[] = [SHEET_TAB.title, layout.ruleset.game.title];
  return {
    widths: Array<number>(DRAWN_WIDTH).fill(COLUMN_WIDTH),
    frozen: { rows: 2, columns: 0 },
    top: [
      {
        height: 18,
        cells: caption.map((says, i) =>
          cell(says, i === 0 ? CAPTION : { ...CAPTION, align: "right" }, DRAWN_WIDTH / 2),
        ),
      },
      plan.rows.dropdowns(),
    ],
    body: [...plan.body(), ...plan.forGm()],
  };
}
