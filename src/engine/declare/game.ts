import { COMMON_DETAILS } from "../../generation/details/details.js";
import type { Generator } from "../../generation/generator.js";
import { Scope } from "../formula/scope.js";
import type { Budget } from "./budget.js";
import type { Check } from "./check.js";
import {
  archetypeField,
  detailFields,
  equipment,
  name,
  notes,
  npcGender,
  overrides,
  waive,
} from "./common-fields.js";
import type { CustomFormula } from "./custom-formula.js";
import type { CardLayout, SheetLayout } from "./handouts.js";
import type { Offering } from "./offer.js";
import type { GameOutline } from "./outline.js";
import { definePlay, type Play, type PlayDeclaration } from "./play/play.js";
import type { Column, Field, Rule, Setting, Stat } from "./stat.js";
import type { Table } from "./table.js";

/** Stats under their headings, as forms and docs show them. */
export type Groups<S> = Readonly<Record<string, readonly S[]>>;

/** A whole game written as house rules, for a GM to start from. */
export interface ExampleGame {
  readonly title: string;
  /** Both are tables with a header row. */
  readonly rules: () => string[][];
  readonly request: () => (number | string)[][];
}

export interface GameDeclaration {
  /** Lower case. In capitals it is the prefix of the game's formulas. */
  readonly id: string;
  readonly title: string;
  /** One sentence that names the game's author. */
  readonly credit: string;
  /** It has no rules but its house rules, so its rosters can be known only by those. */
  readonly isBlank?: boolean;
  /** By the name that `--example` takes. */
  readonly examples?: Readonly<Record<string, ExampleGame>>;
  readonly fieldGroups: Groups<Field>;
  readonly ruleGroups: Groups<Rule>;
  /**
   * The keys of the columns that a generated table or a spill has unasked, in their frozen order.
   * Any other is a later column, which a table gets only by naming it.
   */
  readonly standardColumns: { readonly inputs: string; readonly derived: string; readonly statCount: number };
  readonly budgets: readonly Budget[];
  readonly settings: readonly Setting[];
  readonly tables: readonly Table[];
  readonly checks: readonly Check[];
  readonly offerings?: readonly Offering[];
  readonly play?: PlayDeclaration;
  readonly formulas: readonly CustomFormula[];
  readonly generator: Generator;
  readonly card: CardLayout;
  readonly sheet?: SheetLayout;
  /** The legal character that a new party starts with, by column key. */
  readonly sample: Readonly<Record<string, number | string>>;
  /** House rules worth a line in the template, with that line. Settings and defaults are always listed. */
  readonly likelyHouseRules: Readonly<Record<string, string>>;
}

export interface Game extends Omit<GameDeclaration, "play"> {
  /** As it was declared, without what every game has. */
  readonly declaration: GameDeclaration;
  readonly play: Play;
  readonly archetype: Field<string>;
  /** In both, the standard columns come first. */
  readonly fields: readonly Field[];
  readonly rules: readonly Rule[];
  readonly laterColumns: ReadonlySet<Stat>;
  readonly scope: Scope;
  /** For a game that house rules have added to, the game without them. */
  readonly book?: Game;
}

/** The game as it is listed, and as tabs and formulas are named after it. */
export function bookOf(game: Game): Game {
  return game.book ?? game;
}

/** The groups' columns: those that `keys` lists, in its order, and then the others. */
function inOrder<C extends Column>(groups: Groups<C>, keys: string): { standard: C[]; later: C[] } {
  const byKey = new Map(
    Object.values(groups).flatMap((group) => group.map((column) => [column.key, column] as const)),
  );
  const standard = (keys.match(/\S+/g) ?? []).map((key) => {
    const column = byKey.get(key);
    if (!column) throw new Error(`The standard column ${key} is in no group.`);
    byKey.delete(key);
    return column;
  });
  return { standard, later: [...byKey.values()] };
}

const IN_PLAY = "In play";

/** Adds the columns that every game has. */
export function defineGame(declaration: GameDeclaration): Game {
  const { archetypes, gender, details = COMMON_DETAILS } = declaration.generator;
  const archetype = archetypeField(archetypes);
  const play = definePlay(declaration.play);
  const fieldGroups = {
    Character: [name, archetype],
    ...declaration.fieldGroups,
    [IN_PLAY]: play.fields,
    Description: gender ? detailFields : [npcGender, ...detailFields],
    "Equipment and notes": [equipment, notes, waive, overrides],
  };
  const inputs = inOrder<Field>(fieldGroups, declaration.standardColumns.inputs);
  const ruleGroups = { ...declaration.ruleGroups, [IN_PLAY]: play.rules };
  const derived = inOrder(ruleGroups, declaration.standardColumns.derived);
  const fields = [...inputs.standard, ...inputs.later];
  const rules = [...derived.standard, ...derived.later];
  const laterColumns = new Set([...inputs.later, ...derived.later]);
  const settings = [...declaration.settings, ...play.settings];
  const checks = [...declaration.checks, ...play.checks];
  const tables = [...declaration.tables, archetypes, details.table, ...play.tables];
  const scope = new Scope([...fields, ...rules, ...settings], tables);
  const parts = { fieldGroups, ruleGroups, fields, rules, laterColumns, settings, checks, tables };
  return { ...declaration, ...parts, declaration, play, archetype, scope };
}

/** Every game. It is called only when one is not enough, since loading them all takes time. */
export interface GameList {
  (): readonly Game[];
  /** Those that this script was made without. */
  readonly leftOut?: readonly GameOutline[];
}
