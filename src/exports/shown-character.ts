// One character as a view shows them. Cards, sheets and exports read a character only through this.

import { memoizedFor } from "../engine/basics/memoized.js";
import { withThousands } from "../engine/basics/words.js";
import { name, overrides } from "../engine/declare/common-fields.js";
import type { CardItem } from "../engine/declare/handouts.js";
import type { Stat } from "../engine/declare/stat.js";
import { show, type Slot } from "../engine/declare/value.js";
import { cellText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Character } from "../roster/character.js";
import { restsOnTyped, signedEntriesOf } from "../roster/stat-blocks.js";
import { statOf } from "./card-plan.js";
import { shownCell } from "./table.js";
import { inForce, type ShownColumn, type View } from "./view.js";

export interface Fact {
  /** Empty where the value speaks for itself. */
  readonly label: string;
  readonly value: string;
}

export interface Section {
  readonly heading: string;
  /** It is one of the game's planned sections, which any character may have. */
  readonly isPlanned?: boolean;
  readonly facts: readonly Fact[];
}

export function factText({ label, value }: Fact): string {
  return label === "" ? value : `${label} ${value}`;
}

export function factsText(facts: readonly Fact[]): string {
  return facts.map(factText).join(", ");
}

function withUnit(value: Slot, { format }: Stat): string {
  const unit = typeof value === "number" && format.type === "number" ? format.unit : undefined;
  if (unit === "$") return `$${withThousands(Number(value))}`;
  return `${show(value, format)}${!unit ? "" : unit === "%" ? unit : ` ${unit}`}`;
}

const playInputsOf = memoizedFor(({ game: { play }, calculator }: Ruleset) => {
  const inputsOf = (rule: Stat): Stat[] =>
    play.fields.filter((field) => calculator.sourcesOf(rule).has(field));
  return new Map<Stat, Stat[]>(play.rules.map((rule) => [rule, inputsOf(rule)]));
});

/** Without a `view`, all of the game's columns are shown and none of the GM's own. */
export class ShownCharacter {
  /** The columns that have been given a place so far. */
  private readonly placed = new Set<Stat>([name]);
  readonly isStatBlock: boolean;

  constructor(
    readonly ruleset: Ruleset,
    private readonly character: Character,
    readonly view?: View,
  ) {
    this.isStatBlock = ruleset.isStatBlock(character.values);
  }

  get name(): string {
    // A card needs a name, even where the GM has asked for other columns only.
    const isShown = this.view?.name === "gm" || this.shows(name);
    return (isShown && this.character.name) || "Unnamed";
  }

  /** For the rules of play to read. Absent where the view has no pools or rolls. */
  get inPlay(): Character | undefined {
    const { view, character, ruleset } = this;
    if (!view || view.isWhole) return character;
    if (view.name !== "player") return undefined;
    // A secret counts as unreadable, so that no pool or roll is worked out from it.
    const values = [...character.values];
    for (const stat of view.secrets) values[ruleset.calculator.slotOf(stat)] = undefined;
    return { ...character, values };
  }

  place(stat: Stat): void {
    this.placed.add(inForce(stat, this.ruleset));
  }

  isPlaced(stat: Stat): boolean {
    return this.placed.has(inForce(stat, this.ruleset));
  }

  isKnown(stat: Stat): boolean {
    return this.character.values[this.ruleset.calculator.slotOf(stat)] !== undefined;
  }

  /** Whether the view shows an input, and the GM has typed something in it. */
  isFilledIn(field: Stat): boolean {
    return this.shows(field) && this.isTyped(inForce(field, this.ruleset));
  }

  shows(declared: Stat): boolean {
    return this.view?.shows(declared) ?? true;
  }

  /** `null` where it is blank or hidden. */
  value(declared: Stat): Slot {
    const stat = inForce(declared, this.ruleset);
    this.placed.add(stat);
    return this.shows(stat) ? this.character.values[this.ruleset.calculator.slotOf(stat)] : null;
  }

  text(declared: Stat): string {
    const value = this.value(declared);
    return value === undefined ? "?" : withUnit(value, inForce(declared, this.ruleset));
  }

  /** A word that is only a blank cell's default says nothing of who somebody is. */
  isAssumed(item: CardItem): boolean {
    const stat = inForce(statOf(item), this.ruleset);
    return stat.kind === "field" && typeof stat.default === "string" && !this.isTyped(stat);
  }

  /** An item's label and value, though the value may be blank. */
  fact(item: CardItem): Fact {
    const [label, stat] = "kind" in item ? [item.label, item] : item;
    return {
      label: typeof label === "string" ? label : this.text(label) || stat.label,
      value: this.text(stat),
    };
  }

  facts(items: readonly CardItem[]): Fact[] {
    return items
      .filter((item) => !this.isUnstarted(statOf(item)) && !this.isLacking(statOf(item)))
      .map((item) => this.fact(item))
      .filter(({ value }) => value !== "");
  }

  /** What no layout has given a place: inputs that were filled in, and columns that were asked for by name. */
  unplaced(): Section[] {
    const { game } = this.ruleset;
    const isWanted = (stat: Stat): boolean =>
      this.view?.named.has(stat) === true ||
      (stat.kind === "field" && game.laterColumns.has(stat) && stat !== overrides && this.isTyped(stat));
    const columns = [...this.ruleset.fields, ...this.ruleset.rules];
    return this.asSections(
      this.facts(columns.filter((column) => !this.placed.has(column) && isWanted(column))),
    );
  }

  /** Blank unless the view shows that column of the GM's own. */
  ownText(column: ShownColumn): string {
    const { view, character } = this;
    const isShown = view?.columns.some(({ key }) => key === column.key);
    return view && isShown ? cellText(shownCell(view, character, column)).trim() : "";
  }

  ownColumns(): Section[] {
    const own = this.view?.columns.filter(({ column }) => !column) ?? [];
    return this.asSections(own.map((column) => ({ label: column.key, value: this.ownText(column) })));
  }

  /** A tally of play, such as what is left of a pool, says nothing until something has been entered for it. */
  private isUnstarted(stat: Stat): boolean {
    const inputs = playInputsOf(this.ruleset).get(stat) ?? [];
    return inputs.length > 0 && !inputs.some((field) => this.isTyped(field)) && !this.view?.named.has(stat);
  }

  /** A stat block shows what it has: no default, and not every skill at the bonus that anyone would get. */
  private isLacking(declared: Stat): boolean {
    const { ruleset, character } = this;
    if (!this.isStatBlock || this.view?.named.has(declared)) return false;
    const stat = inForce(declared, ruleset);
    if (stat.kind !== "rule") return !restsOnTyped(ruleset, character, stat);
    const isVital = ruleset.game.card.thresholds.some((item) => statOf(item) === stat);
    const isOfList =
      stat.houseRule && [...ruleset.calculator.sourcesOf(stat)].some(({ format }) => format.type === "list");
    if (isVital || !isOfList) return !restsOnTyped(ruleset, character, stat);
    // One that a list sets is shown in that list.
    return (
      !ruleset.calculator.isHeld(stat, character.values) ||
      signedEntriesOf(ruleset, character.inputs).has(stat)
    );
  }

  private isTyped(field: Stat): boolean {
    return this.character.inputs[this.ruleset.calculator.slotOf(field)] !== null;
  }

  private asSections(facts: readonly Fact[]): Section[] {
    return facts
      .filter(({ value }) => value !== "")
      .map(({ label, value }) => ({ heading: label, facts: [{ label: "", value }] }));
  }
}
