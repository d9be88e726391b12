// For the Fantasy Statblocks plugin: a character's block, and the layout that draws it.

import type { CardItem } from "../../engine/declare/handouts.js";
import { plannedSections, statOf, type PlannedSection } from "../card-plan.js";
import { cardFor, factsUnder } from "../card.js";
import { withoutEscapedHash, withoutLinks } from "../escapes.js";
import { asMarkdownLine } from "../markdown.js";
import { factsText, type ShownCharacter } from "../shown-character.js";
import type { View } from "../view.js";

/** A card's section, as the plugin draws it. */
interface Block {
  readonly heading: string;
  readonly items: readonly CardItem[];
  /** Where the block's value is. It ends in a way that none of the plugin's own keys does. */
  readonly key: string;
  /** Set where the section is a table of numbers. */
  readonly headers?: readonly string[];
}

const TABLE_WIDTH = { least: 4, most: 9 };
const LONGEST_TABLE_HEADER = 12;

function headersOf(items: readonly CardItem[]): string[] | undefined {
  const labels = items.map((item) => ("kind" in item ? item.label : item[0]));
  const headers = labels.filter((label) => typeof label === "string");
  const isTable =
    headers.length >= TABLE_WIDTH.least &&
    headers.length === items.length &&
    headers.every((header) => header !== "" && header.length <= LONGEST_TABLE_HEADER) &&
    items.every((item) => statOf(item).format.type === "number");
  return isTable ? headers : undefined;
}

/** A wide table is split into rows of about the same length. */
function rowsOf(items: readonly CardItem[]): CardItem[][] {
  const rows = Math.ceil(items.length / TABLE_WIDTH.most);
  const width = Math.ceil(items.length / rows);
  return Array.from({ length: rows }, (_, row) => items.slice(row * width, (row + 1) * width));
}

/** For what the plugin draws as Markdown. It finds links, and unescapes `#`, before that, so those are entities. */
function asBlockText(text: string): string {
  return asMarkdownLine(text).replace(/\\([[\]#])/g, (_, mark: string) => `&#${mark.charCodeAt(0)};`);
}

/** For what the plugin draws as it stands. */
function asPlainText(text: string): string {
  return withoutEscapedHash(withoutLinks(text));
}

export class Statblocks {
  readonly layoutName: string;
  private readonly blocks: Block[] = [];

  constructor(view: View) {
    const { ruleset } = view.layout;
    this.layoutName = asPlainText(`${ruleset.game.title}${view.name === "gm" ? "" : ` (${view.name})`}`);
    // Even the heading of a hidden column is left out.
    const visible = plannedSections(ruleset)
      .map(([heading, items]): PlannedSection => [heading, items.filter((item) => view.shows(statOf(item)))])
      .filter(([, items]) => items.length > 0);
    for (const [heading, items] of visible) {
      if (!headersOf(items)) this.add({ heading, items }, "line");
      else
        for (const row of rowsOf(items)) this.add({ heading, items: row, headers: headersOf(row) }, "table");
    }
  }

  /** What the GM imports once, in the plugin's settings. */
  layout(): object {
    const blocks = [
      { type: "heading", properties: ["name"], size: 1 },
      { type: "subheading", properties: ["identity_line"], separator: ", ", hasRule: true },
      { type: "text", properties: ["thresholds_line"], text: "", hasRule: true },
      ...this.blocks.map(({ heading, key, headers }) =>
        headers
          ? // Left to itself, a table prints a d20 game's modifier beside each number.
            { type: "table", properties: [key], headers, calculate: false, hasRule: true }
          : { type: "property", properties: [key], display: heading },
      ),
      { type: "traits", properties: ["more_lines"] },
    ];
    return {
      name: this.layoutName,
      id: this.layoutName,
      diceParsing: [],
      blocks: blocks.map((block) => ({ id: block.properties[0], conditioned: true, ...block })),
    };
  }

  /** A character's block, under the name by which the bestiary knows them. */
  titled(block: ReadonlyMap<string, unknown>, title: string): Map<string, unknown> {
    return new Map([["layout", this.layoutName], ["name", asPlainText(title)], ...block]);
  }

  blockOf(shown: ShownCharacter): Map<string, unknown> {
    const { identity, thresholds, sections } = cardFor(shown);
    const figures = thresholds.map(({ label, value }) => `**${asBlockText(label)}** ${asBlockText(value)}`);
    const more = sections
      .filter(({ isPlanned }) => !isPlanned)
      .map(({ heading, facts }) => ({ name: asBlockText(heading), desc: asBlockText(factsText(facts)) }));
    const entries: [string, string | unknown[]][] = [
      ["identity_line", asPlainText(factsText(identity))],
      ["thresholds_line", figures.join(" · ")],
      ...this.blocks.map(({ heading, key, items, headers }): [string, string | string[]] => {
        const facts = shown.facts(items);
        const isTable = headers && facts.length > 0;
        return [
          key,
          isTable
            ? items.map((item) => shown.fact(item).value || "–")
            : asBlockText(factsText(factsUnder(heading, facts))),
        ];
      }),
      ["more_lines", more],
    ];
    return new Map(entries.filter(([, value]) => value.length > 0));
  }

  private add(block: Omit<Block, "key">, kind: string): void {
    const stem = block.heading.toLowerCase().replace(/[^a-z\d]+/g, "_");
    let key = `${stem}_${kind}`;
    const taken = ["identity_line", "thresholds_line", ...this.blocks.map((each) => each.key)];
    for (let count = 2; taken.includes(key); count++) key = `${stem}_${count}_${kind}`;
    this.blocks.push({ ...block, key });
  }
}
