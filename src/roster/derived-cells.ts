// A derived cell can disagree with the rules because the GM meant it, or because it is out of date.
// Every surface asks here whose a number is.

import { tidy } from "../engine/basics/numbers.js";
import { fold, quoted } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import { overrides } from "../engine/declare/common-fields.js";
import { generalFinding, valueFrom } from "../engine/declare/general-checks.js";
import type { Column, Rule, Stat } from "../engine/declare/stat.js";
import { show, type Slot, toCell, type Value } from "../engine/declare/value.js";
import { NEEDS_UPDATE, type Reading, SPREADSHEET_ERROR } from "../engine/reading/cell-reader.js";
import { type Cell, cellText, isBlank, isBroken, plainWhole } from "../engine/reading/cell.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import type { Values } from "../engine/run/calculator.js";
import { overrideText } from "../engine/run/overrides.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "./character.js";
import type { Layout } from "./layout.js";
import { PresentValues } from "./present-values.js";
import { type ColumnSource, sourcesIn } from "./sources.js";
import { findSignedScores, isLeftBlank, signedEntriesOf } from "./stat-blocks.js";
import { initiativeQuestion } from "./unclear-initiative.js";

/** `unknown` is a plain value that disagrees with the rules, and that the GM has not claimed. */
export type Owner = "rules" | "gm" | "unknown";

/** Whether the cell at an index of the row is one where a live workbook had a formula of ours, and has none now. */
export type IsTypedOver = (index: number) => boolean;

// A spreadsheet shows 12.333 as 12.33, and a GM copies what it shows.
const DISPLAY_ROUNDING = 0.0051;

/** Whether a derived cell holds a value, and not just the traces of a formula that gave none. */
export function holdsValue(cell: Cell | undefined): boolean {
  return !isBlank(cell) && !isBroken(cell) && cell !== NEEDS_UPDATE;
}

/** A GM may have meant `add.` to give them a column to type in. */
export function ownColumnAdvice({ houseRule, key }: Column): string {
  if (!houseRule?.startsWith("add.")) return "";
  return ` The house rule ${houseRule} works it out, and overwrites what is typed. For a column to fill in, write column.${key} instead.`;
}

function agrees(typed: Reading, value: Slot): boolean {
  if (typeof typed === "number" && typeof value === "number")
    return Math.abs(typed - value) < DISPLAY_ROUNDING;
  return typeof typed === "string" && typeof value === "string" && fold(typed) === fold(value);
}

/** Comparing the text first spares reading the cell in nearly every row. */
function plainlyShows(cell: Cell | undefined, value: Slot): boolean {
  if (typeof cell !== "string") return cell === value;
  if (typeof value === "number") return plainWhole(cell) === value || Number(cell) === value;
  return cell === (value ?? "");
}

function isValue(reading: Reading): reading is Value {
  return reading !== null && !(reading instanceof Unreadable);
}

/** The derived columns of one table. */
export class DerivedCells {
  private readonly ruleset: Ruleset;
  /** Each comes after those that it rests on. */
  private readonly sources: readonly ColumnSource<Rule>[];
  private readonly byColumn: ReadonlyMap<Rule, ColumnSource<Rule>>;

  /** Those in which a typed number is the GM's, in any row. */
  private readonly typedSources: readonly ColumnSource<Rule>[];
  private readonly presentValues: PresentValues;

  constructor(private readonly layout: Layout) {
    this.ruleset = layout.ruleset;
    this.sources = sourcesIn<Rule>(layout, "rule").sort((a, b) => a.slot - b.slot);
    this.byColumn = new Map(this.sources.map((source) => [source.column, source]));
    this.typedSources = this.sources.filter(({ column }) => layout.isForTyping(column));
    this.presentValues = new PresentValues(layout, this.sources);
  }

  hasAnyValue(cells: readonly Cell[]): boolean {
    return this.sources.some(({ index }) => holdsValue(cells[index]));
  }

  /** Works a row out from its inputs. Where a rule's inputs are blank, the value in its cell stands in. */
  derive(inputs: readonly Slot[], cells: readonly Cell[], findings: Finding[] = []): Values {
    const [values, earlier] = [inputs.slice(), findings.length];
    const typedValue = (rule: Rule): Slot => {
      const source = this.byColumn.get(rule);
      return source ? valueFrom(rule, this.typedIn(source, cells), findings) : null;
    };
    this.ruleset.derive(values, findings, typedValue);
    if (findings.length === earlier || !this.ruleset.isStatBlock(values)) return values;
    // The rules were not written for stat blocks. What they cannot work out for one is just blank.
    const others = findings.splice(earlier).filter(({ code }) => code !== "calculation");
    const lenient = inputs.slice();
    this.ruleset.derive(lenient, undefined, typedValue);
    findings.splice(earlier, Infinity, ...others);
    return lenient;
  }

  /**
   * The same, once the numbers that are the GM's have been put among `inputs`: those of a stat block or a `typed`
   * column, and what Current HP says has been lost. One that the rules give too stays the rules', and follows them.
   */
  workOut(inputs: Values, cells: readonly Cell[], findings: Finding[] = []): Values {
    const { calculator } = this.ruleset;
    let earlier = findings.length;
    let values = this.derive(inputs, cells, findings);
    const isStatBlock = this.ruleset.isStatBlock(values);
    if (!isStatBlock && this.typedSources.length === 0 && this.presentValues.isEmpty) return values;

    const rework = (found: readonly Finding[] = []): void => {
      findings.splice(earlier, Infinity, ...found);
      earlier = findings.length;
      values = this.derive(inputs, cells, findings);
    };
    const signed = isStatBlock ? findSignedScores(this.layout, cells) : [];
    for (const { field } of signed) inputs[calculator.slotOf(field)] = undefined;
    if ((isStatBlock && this.holdSignedEntries(inputs, values)) || signed.length > 0) rework(signed);
    for (const source of isStatBlock ? this.sources : this.typedSources) {
      const { column, index, slot } = source;
      const typed = this.typedIn(source, cells);
      if (typed === null || calculator.isHeld(column, values) || this.ruleset.isState(column)) continue;
      if (agrees(typed, values[slot]) && !(isStatBlock && calculator.isBlankFor(column, values))) continue;
      if (SPREADSHEET_ERROR.test(cellText(cells[index]))) continue;
      const found: Finding[] = [];
      if (isValue(typed)) calculator.hold(inputs, column, typed);
      else inputs[slot] = valueFrom(column, typed, found);
      rework(found);
    }
    const found: Finding[] = [];
    if (this.presentValues.takeLost(inputs, values, cells, found)) rework(found);
    return values;
  }

  /** The numbers in `typed` columns for which the rules give another. A stat block has no rules to differ from. */
  keptAgainstRules({ inputs, values }: Character): { column: Rule; typed: Slot; ruled: Slot }[] {
    const { calculator } = this.ruleset;
    if (!calculator.holdsAny(inputs) || this.ruleset.isStatBlock(values)) return [];
    return this.typedSources.flatMap(({ column, slot }) => {
      const ruled = calculator.isHeld(column, inputs) ? calculator.byRule(column, values) : null;
      return (ruled ?? null) === null || ruled === values[slot]
        ? []
        : [{ column, typed: values[slot], ruled }];
    });
  }

  /** Puts the numbers that the GM has claimed by where they typed them among the row's inputs. */
  holdClaimed(inputs: Values, cells: readonly Cell[], isTypedOver: IsTypedOver): void {
    for (const source of this.sources) {
      const typed = isTypedOver(source.index) ? this.typedIn(source, cells) : null;
      if (isValue(typed) && !this.ruleset.isState(source.column))
        this.ruleset.calculator.hold(inputs, source.column, typed);
    }
  }

  /** Whose the value in a derived cell is. A blank cell, or an absent one, is the rules' to fill. */
  ownerOf(rule: Rule, character: Character): Owner {
    const source = this.byColumn.get(rule);
    if (!source) return "rules";
    const { calculator } = this.ruleset;
    const typed = this.typedIn(source, character.cells);
    const isRight = agrees(typed, character.values[source.slot]);
    if (isRight && character.asTyped?.has(rule) && !this.ruleset.isState(rule)) return "unknown";
    if (isRight) return calculator.isHeld(rule, character.inputs) ? "gm" : "rules";
    if (typed === null) return "rules";
    // What the rules gave before the GM set a number of their own is ours, and only out of date.
    const isOutdated =
      calculator.holdsAny(character.values) && agrees(typed, this.byRulesAlone(character)[source.slot]);
    return isOutdated ? "rules" : "unknown";
  }

  /** A finding for each value whose owner is not known. It offers both cures. */
  findDisagreements(character: Character): Finding[] {
    return this.disagreeing(character).map((source) => {
      const { column, index, slot } = source;
      const [typed, value] = [this.typedIn(source, character.cells), character.values[slot]];
      const wrong =
        typeof typed === "number" ? show(typed, column.format) : quoted(cellText(character.cells[index]));
      const right = show(value, column.format);
      const isSet = this.ruleset.calculator.isHeld(column, character.values);
      const setter = this.ruleset.calculator.isHeld(column, character.inputs) ? "a list" : overrides.label;
      const claim = isValue(typed) && this.ruleset.overridesWith(character.values, [[column, typed]]);
      const keep = claim ? ` To keep it, put ${overrideText(column, typed)} in Overrides.` : "";
      return generalFinding("typed-value", {
        field: column,
        message: `${column.label} is ${wrong}, but ${isSet ? `${setter} has ${right}` : `the rules ${right ? `give ${right}` : "leave it blank"}`}.`,
        fix: (right ? `Set it to ${right}, or clear it.` : "Clear it.") + keep + ownColumnAdvice(column),
        replacement: toCell(value) ?? "",
        alternatives: claim ? [{ field: overrides, replacement: claim }] : undefined,
      });
    });
  }

  /** The character as play takes them: each value whose owner is not known stands, and what rests on it follows. */
  asItStands(read: Character): Character {
    const character = this.withInitiativeAsked(read);
    const disagreeing = this.disagreeing(character);
    if (disagreeing.length === 0) return character;
    const { cells } = character;
    const inputs = character.inputs.slice();
    const asTyped = new Map<Stat, string>();
    let { values } = character;
    for (const source of disagreeing) {
      const { column, slot } = source;
      const typed = this.typedIn(source, cells);
      if (!isValue(typed) || agrees(typed, values[slot]) || this.ruleset.calculator.isHeld(column, values))
        continue;
      const [own, ruled] = [typed, values[slot]].map((value) => show(value, column.format) || "blank");
      if (this.ruleset.isState(column)) {
        const note = this.takeState(column, typed, inputs, values);
        if (note) asTyped.set(column, note);
      } else {
        this.ruleset.calculator.hold(inputs, column, typed);
        asTyped.set(column, `${column.label} ${own}, where the rules give ${ruled}`);
      }
      values = this.derive(inputs, cells);
    }
    if (this.presentValues.takeLost(inputs, values, cells, [])) values = this.derive(inputs, cells);
    return { ...character, inputs, values, asTyped };
  }

  /** The same, but a value that is what the rules gave stands too, and does not follow the others. */
  keepingTyped(character: Character): Character {
    const standing = this.asItStands(character);
    const behind = this.leftBehind(standing);
    if (behind.length === 0) return standing;
    const inputs = standing.inputs.slice();
    for (const source of behind)
      this.ruleset.calculator.hold(inputs, source.column, this.typedIn(source, character.cells) as Value);
    return { ...standing, inputs, values: this.derive(inputs, character.cells) };
  }

  /** A finding for each value that only `keepingTyped` lets stand. */
  findLeftBehind(character: Character): Finding[] {
    const standing = this.asItStands(character);
    return this.leftBehind(standing).map(({ column, slot }) => {
      const [own, due] = [character, standing].map(({ values }) => show(values[slot], column.format));
      const message = `${column.label} is ${own ?? ""}, but the values kept give ${due ?? ""}.`;
      return generalFinding("typed-value", {
        field: column,
        message,
        fix: "Clear it to have it follow them.",
      });
    });
  }

  /** The Overrides cell that would keep each value that `asItStands` lets stand, if there is any to keep. */
  overridesToKeep(character: Character): string | undefined {
    const { values, asTyped } = this.asItStands(character);
    const kept = this.sources.filter(({ column }) => asTyped?.has(column) && !this.ruleset.isState(column));
    const pairs = kept.map(({ column, slot }) => [column, values[slot] as Value] as const);
    return kept.length > 0 ? this.ruleset.overridesWith(character.values, pairs) : undefined;
  }

  /** The derived cells to rewrite once a character has become `after`: those that were the rules', and are now out of date. */
  following(before: Character, after: readonly Slot[]): Map<Column, number | string | null> {
    const cells = new Map<Column, number | string | null>();
    for (const source of this.sources) {
      const { column, slot } = source;
      const [typed, value] = [this.typedIn(source, before.cells), after[slot]];
      const isOutdated =
        typed === null
          ? value !== before.values[slot] && !isLeftBlank(this.ruleset, after, column)
          : !agrees(typed, value);
      if (isOutdated && value !== undefined && this.isOurs(source, before)) cells.set(column, toCell(value));
    }
    return cells;
  }

  /** The row without the derived cells that are the rules', so that none of them can stand in for a blank input. */
  typedCells(character: Character): Cell[] {
    const { calculator } = this.ruleset;
    const cells = [...character.cells];
    for (const { column, index, slot } of this.sources) {
      const standsIn =
        character.values[slot] === undefined || calculator.isBlankFor(column, character.values);
      if (!standsIn) cells[index] = null;
    }
    return cells;
  }

  /** Says whether there are any. Overrides wins over them. */
  private holdSignedEntries(inputs: Values, values: readonly Slot[]): boolean {
    const { calculator } = this.ruleset;
    const entries = signedEntriesOf(this.ruleset, inputs);
    for (const [rule, number] of entries)
      if (!calculator.isHeld(rule, values) || calculator.isHeld(rule, inputs))
        calculator.hold(inputs, rule, number);
    return entries.size > 0;
  }

  /** An Initiative that may be a place in the order counts as unreadable, so that a roll with it asks. */
  private withInitiativeAsked(character: Character): Character {
    const question = initiativeQuestion(this.layout, character);
    if (!question) return character;
    const inputs = character.inputs.slice();
    inputs[this.ruleset.calculator.slotOf(question.field)] = undefined;
    const readingFindings = [...character.readingFindings, question];
    return { ...character, inputs, values: this.derive(inputs, character.cells), readingFindings };
  }

  /** A row that is hurt by hand still shows what was left, and its status, from when it was unhurt. */
  private isOurs(source: ColumnSource<Rule>, character: Character): boolean {
    const { column, slot } = source;
    if (this.ownerOf(column, character) === "rules") return true;
    if (!this.ruleset.isState(column)) return false;
    const { calculator, game } = this.ruleset;
    const unhurt = calculator.recalculated(
      character.values,
      game.play.fields.map((field) => [field, null]),
    );
    return agrees(this.typedIn(source, character.cells), unhurt[slot]);
  }

  /** A pool's harm is in its Lost column. While that is blank, what is typed as left says the same. Changes `inputs`. */
  private takeState(rule: Rule, typed: Value, inputs: Values, values: readonly Slot[]): string | undefined {
    const { ruleset } = this;
    const tally = ruleset.game.play.pools.find((pool) => pool.tally?.left === rule)?.tally;
    if (!tally || typeof typed !== "number") return undefined;
    const [lost, most] = [ruleset.get(tally.lost, values), ruleset.get(tally.maximum, values)];
    if (lost !== null)
      return typed === most ? undefined : `${tally.lost.label} ${lost}, and not ${rule.label} ${typed}`;
    if (most === null || typed > most)
      return `${tally.maximum.label} ${most ?? "blank"}, and not ${rule.label} ${typed}`;
    inputs[ruleset.calculator.slotOf(tally.lost)] = tidy(most - typed);
    return `${rule.label} ${typed}`;
  }

  private leftBehind(standing: Character): ColumnSource<Rule>[] {
    const { cells, values, asTyped } = standing;
    const restsOnTyped = (rule: Rule): boolean =>
      [...this.ruleset.calculator.sourcesOf(rule)].some((stat) => asTyped?.has(stat));
    return this.sources.filter((source) => {
      const typed = asTyped ? this.typedIn(source, cells) : null;
      const { column, slot } = source;
      return (
        isValue(typed) &&
        !agrees(typed, values[slot]) &&
        !this.ruleset.isState(column) &&
        restsOnTyped(column)
      );
    });
  }

  private disagreeing(character: Character): ColumnSource<Rule>[] {
    const { cells, values } = character;
    return this.sources.filter(({ column, index, slot }) => {
      const [cell, value] = [cells[index], values[slot]];
      return (
        value !== undefined && !plainlyShows(cell, value) && this.ownerOf(column, character) === "unknown"
      );
    });
  }

  private byRulesAlone({ inputs, cells }: Character): Values {
    const { calculator } = this.ruleset;
    const bare = calculator.released(inputs);
    bare[calculator.slotOf(overrides)] = null;
    return this.derive(bare, cells);
  }

  private typedIn({ index, read }: ColumnSource<Rule>, cells: readonly Cell[]): Reading {
    return holdsValue(cells[index]) ? read(cells[index]) : null;
  }
}
