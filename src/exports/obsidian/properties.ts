// Which of a note's properties an export wrote and may replace, and which are the GM's to keep.

import { isMap, isNode, isScalar, parseDocument, stringify, YAMLMap, type Document, type Pair } from "yaml";
import { Refusal } from "../../engine/basics/errors.js";
import { shortDigest, type EarlierNote } from "./note.js";
import { asYaml } from "./yaml.js";

export type Properties = ReadonlyMap<string, unknown>;

/** These are about the export, and come after the columns. */
export const EXPORT_PROPERTIES = ["game", "statblock", "seed"];

/** Obsidian writes all of a note's properties again when one is edited, and may quote a number. */
export function propertyText(value: unknown): string {
  return JSON.stringify(value ?? "", (_, each: unknown) => (typeof each === "number" ? String(each) : each));
}

function propertyDigest([key, value]: readonly [string, unknown]): string {
  return shortDigest(`${key} ${propertyText(value)}`, 1);
}

function keyOf({ key }: Pair): string {
  return String(isScalar(key) ? key.value : key);
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** The remarks after `#` that the GM has put above a property, or beside it. */
function commentsOn({ key, value }: Pair): (string | null | undefined)[] {
  return [key, value].flatMap((node) => (isNode(node) ? [node.commentBefore, node.comment] : []));
}

/** The properties of a note that is in the folder already. */
export class EarlierProperties {
  /** Those that stand as an export wrote them. */
  readonly written: Properties;
  private readonly document: Document;
  private readonly pairs: readonly Pair[];
  private readonly values: Properties;

  /** `columnKeys` has every property that a column could give. */
  constructor(
    private readonly note: EarlierNote,
    columnKeys: ReadonlySet<string>,
  ) {
    const document = parseDocument(note.frontMatter);
    const { contents, errors } = document;
    if (errors.length > 0 || (contents && !isMap(contents)))
      throw new Refusal(
        `The properties at the top of ${note.path} cannot be read. Put them right, or move the note away.`,
      );
    this.document = document;
    this.pairs = isMap(contents) ? contents.items : [];
    this.values = new Map(
      this.pairs.map((pair) => [keyOf(pair), isNode(pair.value) ? pair.value.toJSON() : null]),
    );

    const entries = [...this.values];
    const digests = new Set(note.record?.digests);
    // A note without a record has its columns above `game`, and Obsidian adds the GM's properties at the end.
    const end = entries.findIndex(([key]) => key === "game");
    const isWritten = (entry: [string, unknown], i: number): boolean =>
      note.record
        ? digests.has(propertyDigest(entry))
        : EXPORT_PROPERTIES.includes(entry[0]) || (columnKeys.has(entry[0]) && (end < 0 || i < end));
    this.written = new Map(entries.filter(isWritten));
  }

  get hasOwn(): boolean {
    return this.written.size < this.values.size;
  }

  /** The properties that the export now writes, and the GM's as YAML. Ours gives way where both have one name. */
  mergedWith(fresh: Properties): { ours: Properties; theirs: string } {
    const isOurs = (key: string): boolean => {
      const value = this.values.get(key);
      if (fresh.has(key) && propertyText(fresh.get(key)) === propertyText(value)) return true;
      // A stat block has the words of the roster, but not each of its numbers.
      const isNewFigure = fresh.has(key) && typeof value !== "string";
      return this.written.has(key) && (isNewFigure || this.isVouchedFor(key));
    };
    const ours = [...fresh].map(([key, value]): [string, unknown] => {
      let free = key;
      while (this.values.has(free) && !isOurs(free)) free += " (roster)";
      return [free, value];
    });
    return {
      ours: new Map(ours),
      theirs: this.yamlWithout(this.pairs.filter((pair) => isOurs(keyOf(pair)))),
    };
  }

  /** Without a record, a property may be the GM's wherever it stands, unless the stat block shows that we wrote it. */
  private isVouchedFor(key: string): boolean {
    if (this.note.record || EXPORT_PROPERTIES.includes(key)) return true;
    const shown = new Set(wordsIn(this.note.body));
    return wordsIn([this.values.get(key)].flat().join(" ")).every((word) => shown.has(word));
  }

  private yamlWithout(removed: readonly Pair[]): string {
    const { commentBefore, comment } = this.document;
    const kept = new YAMLMap();
    kept.items = this.pairs.filter((pair) => !removed.includes(pair));
    const comments = [commentBefore, ...removed.flatMap(commentsOn), comment]
      .flatMap((text) => text?.split("\n") ?? [])
      .map((line) => `#${line}\n`);
    return (kept.items.length > 0 ? stringify(kept, { lineWidth: 0 }) : "") + comments.join("");
  }
}

/** A note's front matter, with the digests to record. */
export function frontMatterOf(
  fresh: Properties,
  earlier?: EarlierProperties,
): { text: string; digests: string[] } {
  const { ours, theirs } = earlier?.mergedWith(fresh) ?? { ours: fresh, theirs: "" };
  return { text: asYaml(ours) + theirs, digests: [...ours].map(propertyDigest) };
}
