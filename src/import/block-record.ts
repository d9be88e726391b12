// Makes a row of what was found in one block. A value that its column cannot take goes to Notes, as all else does.

import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { tidy } from "../engine/basics/numbers.js";
import { fold, quoted, withThousands } from "../engine/basics/words.js";
import { name, notes, overrides, STAT_BLOCK, waive } from "../engine/declare/common-fields.js";
import { INITIATIVE } from "../engine/declare/play/rolls.js";
import type { Column } from "../engine/declare/stat.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { cellText } from "../engine/reading/cell.js";
import { splitRemark } from "../engine/reading/number.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { cardOf, cardText } from "../exports/card.js";
import { meterText } from "../exports/in-play.js";
import type { Character } from "../roster/character.js";
import { characterOf, findingsOf } from "../roster/record.js";
import { isSignedScore } from "../roster/stat-blocks.js";
import { isUnlikelyBonus } from "../roster/unclear-initiative.js";
import { memoizedFor } from "../engine/basics/memoized.js";
import { attacksIn } from "./attacks.js";
import { entryPrintedAs } from "./card-weapons.js";
import type { ReadBlock } from "./blocks.js";
import { isNumeric, type Found, type Labels } from "./labels.js";
import { piecesOf } from "./numbers.js";

export type ImportedRecord = Record<string, number | string>;

export interface BlockRecord {
  readonly record: ImportedRecord;
  /** The derived columns whose values the rules would not give. */
  readonly own: readonly Column[];
}

/** Each of a card's weapons is tried out on the character, which no more than these are worth. */
const MOST_WEAPONS = 50;

const readersOf = memoizedFor(({ calculator }: Ruleset) =>
  memoizedFor((column: Column) => cellReader(column, calculator.table)),
);

/** `cold; piercing and slashing from nonmagical attacks`: the condition holds for each of its group. */
function entriesIn(text: string): string[] {
  return piecesOf(text, ";").flatMap((group) => {
    const [, list = group, condition] = /^([^()]{1,200}) (from [^()]+)$/.exec(group) ?? [];
    const entries = piecesOf(condition ? list.replace(/ and /g, ",") : list, ",").map((entry) =>
      entry.replace(/^and /, ""),
    );
    return condition ? entries.map((entry) => `${entry} (${condition})`) : entries;
  });
}

class RecordMaker {
  // A GM's column may be called `constructor`.
  readonly record = Object.create(null) as ImportedRecord;
  readonly unread: string[] = [];
  /** What a text says of a pool's state, which is checked against the row and not kept in it. */
  readonly states: Found[] = [];
  private readonly lists = new Map<Column, string[]>();

  constructor(
    private readonly labels: Labels,
    private readonly isCard: boolean,
    private readonly keepsRemarks: boolean,
  ) {}

  add({ column, text }: Found): void {
    const { ruleset } = this.labels;
    if (column.kind === "rule" && ruleset.isState(column)) this.states.push({ column, text });
    else if (column === notes) this.unread.push(text);
    else if (column.format.type === "list") this.addEntries(column, text);
    else if (column.format.type === "number") this.addNumber(column, text);
    else if (readersOf(ruleset)(column)(text) instanceof Unreadable) this.leave(column, text);
    else this.set(column, text, text);
  }

  leave({ label }: Column, text: string): void {
    this.unread.push(`${label}: ${text}`);
  }

  withdraw(column: Column): void {
    this.leave(column, cellText(this.record[column.key]));
    Reflect.deleteProperty(this.record, column.key);
  }

  private set(column: Column, cell: number | string, text: string): void {
    const earlier = (this.record[column.key] ??= cell);
    if (earlier !== cell) this.leave(column, text);
  }

  private addEntries(column: Column, text: string): void {
    const { ruleset } = this.labels;
    const { armedWith } = ruleset.game.play;
    const entries = this.lists.get(column) ?? [];
    this.lists.set(column, entries);
    const known = entries.length;
    for (const typed of column === armedWith ? piecesOf(text, ",;") : entriesIn(text)) {
      const entry =
        column === armedWith && entries.length < MOST_WEAPONS
          ? entryPrintedAs(typed, ruleset, this.record, this.isCard)
          : typed;
      const reading = readersOf(ruleset)(column)(entry);
      if (reading instanceof Unreadable || entries.length >= LIMITS.listEntries) this.leave(column, typed);
      else if (reading !== null) entries.push(entry);
    }
    if (entries.length > known) this.record[column.key] = entries.join("; ");
  }

  /** Hit dice and armor stay beside their numbers. An input is kept a plain number, for sorting and for formulas. */
  private addNumber(column: Column, typed: string): void {
    const { labels } = this;
    const isPool = labels.isPoolMaximum(column);
    // Whichever of the two is the maximum, `84/84` gives it.
    const text = isPool ? typed.replace(/^(\d+)\/\1(?!\d)/, "$1") : typed;
    const number = readersOf(labels.ruleset)(column)(text);
    if (typeof number !== "number" || (isPool && /^\d+\/\d/.test(text)))
      return number === null ? undefined : this.leave(column, text);
    if (isSignedScore(labels.ruleset, column, text)) return this.leave(column, text);
    const remark = splitRemark(text)?.remark ?? "";
    const modifier = /^[+\-−–]?\d+$/.test(remark) ? labels.column(`${column.label} Mod`) : undefined;
    const stays = this.keepsRemarks && /\p{L}/u.test(remark) && (isPool || column.kind === "rule");
    this.set(column, stays ? `${number} (${remark})` : number, text);
    if (isNumeric(modifier)) this.add({ column: modifier, text: remark });
    else if (remark !== "" && !stays) this.leave(column, text);
  }
}

/** `Current HP 6` says what has been lost. Any other state has to be what the row comes to by itself. */
function takeStates(maker: RecordMaker, ruleset: Ruleset, { values }: Character): boolean {
  let hasChanged = false;
  for (const { column, text } of maker.states) {
    const [typed, value] = [readersOf(ruleset)(column)(text), ruleset.get(column, values)];
    if (typed === value || typed === null) continue;
    const tally = ruleset.scope.tallies.find(({ left }) => left === column);
    const most = tally && !(tally.lost.key in maker.record) ? ruleset.get(tally.maximum, values) : null;
    if (tally && most !== null && typeof typed === "number" && typed < most) {
      maker.record[tally.lost.key] = tidy(most - typed);
      hasChanged = true;
    } else maker.leave(column, text);
  }
  return hasChanged;
}

/** What a card prints of the character, folded, to tell what it need not be told again in Notes. */
function printedOn(ruleset: Ruleset, character: Character): string {
  const card = cardOf(ruleset, character);
  const parts =
    card.body?.sides.flatMap((side) => side.parts.map((part) => part.label + meterText(part))) ?? [];
  return fold(cardText(card) + parts.join(""));
}

export function blockRecord(block: ReadBlock, labels: Labels, keepsRemarks: boolean): BlockRecord {
  const { ruleset } = labels;
  const { calculator, rules, game, scope } = ruleset;
  const maker = new RecordMaker(labels, block.isCard === true, keepsRemarks);
  const { record } = maker;
  // What a weapon comes to rests on the rest of the row.
  const isWeapon = ({ column }: Found): boolean => column === game.play.armedWith;
  for (const found of [...block.found.filter((each) => !isWeapon(each)), ...block.found.filter(isWeapon)])
    maker.add(found);
  for (const text of attacksIn(block.unread, ruleset)) maker.add({ column: game.play.armedWith, text });

  let character = characterOf(ruleset, record);
  // Only the whole row shows that an entry of Overrides means nothing.
  if (character.readingFindings.some(({ field }) => field === overrides)) {
    maker.withdraw(overrides);
    character = characterOf(ruleset, record);
  }
  const findings = ruleset.isStatBlock(character.values) ? [] : findingsOf(ruleset, character);
  const isNoCharacter = findings.some(
    ({ code, severity }) =>
      code === "missing" || (!block.isForm && (severity === "error" || code === "typed-value")),
  );
  if (isNoCharacter) {
    record[waive.key] = [record[waive.key], STAT_BLOCK].filter(Boolean).join("; ");
    character = characterOf(ruleset, record);
  }
  if (takeStates(maker, ruleset, character)) character = characterOf(ruleset, record);

  // A sign said that it is a bonus, and a spreadsheet would drop the sign.
  const initiative = block.found.find(
    ({ column, text }) => column === scope.stat(INITIATIVE) && text.startsWith("+"),
  )?.column;
  const bonus = initiative && record[initiative.key];
  if (
    initiative &&
    keepsRemarks &&
    typeof bonus === "number" &&
    isUnlikelyBonus(ruleset, initiative, character.values)
  )
    record[initiative.key] = `${bonus} (bonus)`;

  const printed = block.isCard ? printedOn(ruleset, character) : "";
  const isNews = (text: string): boolean =>
    !block.isCard || !piecesOf(text).every((piece) => printed.includes(fold(piece)));
  const text = [...block.unread.filter(isNews), ...maker.unread].join("\n");
  if (text !== "") record[notes.key] = text;
  if (Object.values(record).some((cell) => typeof cell === "string" && cell.length > LIMITS.cellCharacters)) {
    throw new Refusal(
      `The text for ${quoted(cellText(record[name.key]) || "Unnamed")} is too long for a cell, whose limit is ${withThousands(LIMITS.cellCharacters)} characters. Import only the stat blocks.`,
    );
  }
  const isOwn = (rule: Column): boolean =>
    rule.key in record &&
    (calculator.isHeld(rule, character.inputs) ||
      findings.some(({ field }) => field === rule) ||
      calculator.isBlankFor(rule, character.values));
  return { record, own: rules.filter(isOwn) };
}
