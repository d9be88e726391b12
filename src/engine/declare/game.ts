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
import type { CardItem, CardLayout, SheetLayout } from "./handouts.js";
import { detailsTable, type DetailRow, type NpcDeclaration } from "./npcs.js";
import type { Offering } from "./offer.js";
import { xpGained } from "./play/advancement.js";
import { definePlay, type Play, type PlayDeclaration } from "./play/play.js";
import type { Released } from "./released.js";
import type { Column, Field, Rule, Setting, Stat } from "./stat.js";
import type { Table } from "./table.js";

/** Stats under their headings, as forms and docs show them. */
export type Groups<S> = Readonly<Record<string, readonly S[]>>;

/** A whole game written as house rules, for a GM to start from. */
export interface ExampleGame {
  readonly title: string;
  /** Each is a table with a header row. */
  readonly rules: () => string[][];
  readonly party: () => (number | string)[][];
  readonly request: () => (number | string)[][];
  /** Stat blocks of common foes. */
  readonly monsters?: () => (number | string)[][];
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
  readonly released: Released;
  readonly budgets?: readonly Budget[];
  readonly settings: readonly Setting[];
  readonly tables: readonly Table[];
  readonly checks: readonly Check[];
  readonly offerings?: readonly Offering[];
  readonly play?: PlayDeclaration;
  readonly formulas: readonly CustomFormula[];
  readonly npcs: NpcDeclaration;
  readonly card: CardLayout;
  readonly sheet?: SheetLayout;
  /** What the GM screen shows, besides the name, the pools and the status. */
  readonly screen?: readonly CardItem[];
  /** The legal character that a new party starts with, by column key. */
  readonly sample: Readonly<Record<string, number | string>>;
  /** House rules worth a line in the template, with that line. Settings and defaults are always listed. */
  readonly likelyHouseRules: Readonly<Record<string, string>>;
  /** For a game that house rules have added to: the game without them, and the columns and tables that they add. */
  readonly book?: Game;
  readonly added?: {
    readonly fields: readonly Field[];
    readonly rules: readonly Rule[];
    readonly tables: readonly Table[];
  };
}

export interface Game extends Omit<GameDeclaration, "play"> {
  /** As it was declared, without what every game has. */
  readonly declaration: GameDeclaration;
  readonly play: Play;
  readonly budgets: readonly Budget[];
  /** The derived columns that count a veteran as first made, with the advances taken back. */
  readonly asMade: readonly Rule[];
  readonly archetype: Field<string>;
  readonly npcDetails: Table<DetailRow>;
  /** In both, the standard columns come first. */
  readonly fields: readonly Field[];
  readonly rules: readonly Rule[];
  readonly laterColumns: ReadonlySet<Stat>;
  readonly scope: Scope;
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

/** The book's first, so that its own formulas keep their meaning where a house rule has taken one of its names. */
function bookFirst<S extends Stat>(stats: readonly S[]): S[] {
  return [...stats.filter(({ houseRule }) => !houseRule), ...stats.filter(({ houseRule }) => houseRule)];
}

/** Adds the columns that every game has. What house rules add counts as standard, and follows the book's own. */
export function defineGame(declaration: GameDeclaration): Game {
  const { npcs, released, budgets = [], added = { fields: [], rules: [], tables: [] }, book } = declaration;
  const archetype = book?.archetype ?? archetypeField(npcs.archetypes);
  const npcDetails = book?.npcDetails ?? detailsTable(npcs);
  const play = definePlay(declaration.play);
  const fieldGroups = {
    Character: [name, archetype],
    ...declaration.fieldGroups,
    [IN_PLAY]: play.fields,
    Description: npcs.gender ? detailFields : [npcGender, ...detailFields],
    "Equipment and notes": [equipment, notes, waive, overrides],
  };
  const ruleGroups = { ...declaration.ruleGroups, [IN_PLAY]: play.rules };
  const inputs = inOrder<Field>(fieldGroups, released.inputs);
  const derived = inOrder(ruleGroups, released.derived);
  const isOwn = ({ houseRule }: Stat): boolean => houseRule !== undefined;
  const isLater = (stat: Stat): boolean => !isOwn(stat);
  const fields = [...inputs.standard, ...inputs.later.filter(isLater)];
  fields.splice(fields.indexOf(equipment), 0, ...added.fields, ...inputs.later.filter(isOwn));
  const rules = [
    ...derived.standard,
    ...added.rules,
    ...derived.later.filter(isOwn),
    ...derived.later.filter(isLater),
  ];
  const settings = bookFirst([...declaration.settings, ...play.settings]);
  const tables = [...declaration.tables, npcs.archetypes, npcDetails, ...play.tables, ...added.tables];
  return {
    ...declaration,
    declaration,
    released: {
      ...released,
      comesWith: { ...released.comesWith, [play.advancement.xpSpent.key]: xpGained.key },
    },
    play,
    archetype,
    npcDetails,
    fieldGroups,
    ruleGroups,
    fields,
    rules,
    settings,
    tables,
    budgets,
    laterColumns: new Set([...inputs.later, ...derived.later].filter(isLater)),
    asMade: [
      ...budgets.flatMap(({ isForCreation, spent, left }) => (isForCreation ? [spent, left] : [])),
      ...(declaration.play?.asMade ?? []),
    ],
    checks: [...declaration.checks, ...budgets.flatMap(({ checks }) => checks), ...play.checks],
    scope: new Scope(
      bookFirst([...fields, ...rules, ...settings]),
      tables,
      undefined,
      play.pools.flatMap(({ tally }) => tally ?? []),
    ),
  };
}

/** Enough of a game to know its tabs, in a script that was made without it. */
export interface GameOutline extends Pick<Game, "id" | "title" | "isBlank"> {
  /** The keys of the columns that its rosters must have, separated by spaces. */
  readonly required: string;
}

/** Every game. It is called only when one is not enough, since loading them all takes time. */
export interface GameList {
  (): readonly Game[];
  /** Those that this script was made without. */
  readonly leftOut?: readonly GameOutline[];
}
