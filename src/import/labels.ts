// The words by which a text or a form may name a game's columns: their names and aliases, and what its cards call them.

import { memoizedFor } from "../engine/basics/memoized.js";
import { fold } from "../engine/basics/words.js";
import type { CardItem } from "../engine/declare/handouts.js";
import { namesOf, type Column, type Stat } from "../engine/declare/stat.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { identityItems, plannedSections, statOf } from "../exports/card-plan.js";
import { poolHeader, poolNames } from "../roster/header-line.js";
import { columnsOf } from "../roster/record.js";

/** What stood beside or under a column's label. */
export interface Found {
  readonly column: Column;
  readonly text: string;
}

/** The headings over a fifth-edition block's paragraphs. They name no monster and no column. */
export const PROSE_HEADING =
  /^(?:traits|(?:bonus |legendary |lair |mythic )?actions|reactions|description):?$/i;

/** What a table of scores calls its columns. */
export const SCORE_HEADING =
  /^(?:stats?|abilit(?:y|ies)|attributes?|scores?|values?|total|mod|modifiers?|bonus|saves?)$/i;

/** How the line under a fifth-edition name starts. */
export const SIZE = /^(?:(?:^| or )(?:tiny|small|medium|large|huge|gargantuan)\b)+/i;

export function isNumeric(stat: Stat | undefined): stat is Column {
  return stat?.format.type === "number" && stat.kind !== "setting";
}

/** The words that a card puts before an item's value. Another column's text may stand there instead. */
export function cardLabelOf(item: CardItem): string | Stat {
  return "kind" in item ? item.label : item[0];
}

export class Labels {
  readonly identity: readonly CardItem[];
  readonly thresholds: readonly Stat[];
  private readonly columns = new Map<string, Column>();
  private readonly sections: ReadonlyMap<string, readonly CardItem[]>;

  constructor(readonly ruleset: Ruleset) {
    const { card } = ruleset.game;
    const sections = plannedSections(ruleset);
    this.identity = identityItems(ruleset.game);
    this.thresholds = card.thresholds.map(statOf);
    this.sections = new Map(sections.map(([heading, items]) => [fold(heading), items]));

    const worded = (items: readonly CardItem[]): [string, Stat][] =>
      items.flatMap((item) => {
        const label = cardLabelOf(item);
        return typeof label === "string" && /^[A-Z]/.test(label) ? [[label, statOf(item)]] : [];
      });
    const ofSections = worded(sections.flatMap(([, items]) => items));
    // Of two that share a word, the later has it.
    const named = [
      ...ofSections.filter(([label, stat]) =>
        ofSections.every((other) => other[0] !== label || other[1] === stat),
      ),
      ...columnsOf(ruleset).flatMap((column) =>
        namesOf(column).map((each): [string, Stat | undefined] => [each, ruleset.scope.stat(each)]),
      ),
      ...worded(card.thresholds),
    ];
    for (const [label, stat] of named)
      if (stat && stat.kind !== "setting") this.columns.set(fold(label), stat);
  }

  column(label: string): Column | undefined {
    const column = this.columns.get(fold(label));
    const header = column ? null : poolHeader(label);
    const tally = header && this.ruleset.scope.tallies.find((each) => poolNames(each).includes(header.pool));
    if (!tally) return column;
    if (header.isMaximum) return tally.maximum.kind === "setting" ? undefined : tally.maximum;
    return tally.countsUp ? tally.lost : tally.left;
  }

  /** What a card has under that heading. */
  section(heading: string): readonly CardItem[] | undefined {
    return this.sections.get(fold(heading));
  }

  isPoolMaximum(column: Column): boolean {
    return this.ruleset.scope.tallies.some(({ maximum }) => maximum === column);
  }

  /** The spelling that a choice's or a list's table has for the text. */
  optionOf({ format }: Stat, text: string): string | undefined {
    const table = "options" in format ? this.ruleset.calculator.table(format.options) : undefined;
    const row = table?.find(text);
    return row && table?.nameOf(row);
  }
}

export const labelsOf = memoizedFor((ruleset: Ruleset) => new Labels(ruleset));
