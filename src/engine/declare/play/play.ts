// A game's rules of play, and the columns, tables and checks that they add to it.

import { bestFirst } from "../../basics/numbers.js";
import type { Check } from "../check.js";
import { listField } from "../field.js";
import { textRule } from "../rule.js";
import type { Field, Rule, Setting } from "../stat.js";
import { table, type Table, type TableDeclaration } from "../table.js";
import type { Entries } from "../value.js";
import type { ActionRule, Attacks } from "./actions.js";
import { advancement, type Advancement, advances, costTable, xpGained } from "./advancement.js";
import type { HarmState, Pool } from "./pools.js";
import type { Contest, Initiative, RollRule, Rolls } from "./rolls.js";
import type { Track } from "./tracks.js";

const WEAPON_COLUMNS = { weapon: "", damage: "", skill: "", range: "", notes: "", average: "", to_hit: "" };

export type WeaponTable = Table<typeof WEAPON_COLUMNS>;

export function weaponTable(
  declaration: Pick<TableDeclaration, "rows" | "aliases" | "borrowed"> = { rows: [] },
): WeaponTable {
  return table({
    key: "weapons",
    summary: "Weapons. Skill is what is rolled. Damage and to_hit are formulas, and damage may have dice.",
    columns: WEAPON_COLUMNS,
    ...declaration,
  });
}

export interface PlayDeclaration {
  /** The first that takes hits is the usual one, and each later one is the graver. */
  readonly pools?: readonly Pool[];
  /** Where two have a roll of one name, the earlier has it. */
  readonly rolls?: readonly Rolls[];
  /** Rolls as formula text, which come before those. */
  readonly rollRules?: readonly RollRule[];
  readonly initiative?: Initiative;
  readonly contest?: Contest;
  readonly weapons?: WeaponTable;
  readonly attacks?: Attacks;
  /** Of two with one name, the earlier has it. One called `attack` says what an attack does. */
  readonly actions?: readonly ActionRule[];
  readonly tracks?: readonly Track[];
  /** The xp for one step, by the kind of track. */
  readonly rates?: Readonly<Record<string, number>>;
  /** Derived columns, besides the budgets' own, that are worked out with the advances taken back. */
  readonly asMade?: readonly Rule[];
  /** A raise is recorded with its date, because a check goes by it. */
  readonly datesAdvances?: boolean;
  /** What else the rules of play add to the game. */
  readonly fields?: readonly Field[];
  readonly rules?: readonly Rule[];
  readonly settings?: readonly Setting[];
  readonly tables?: readonly Table[];
  readonly checks?: readonly Check[];
}

/** Several parts of one declaration. Their lists are joined, and of anything else the last one stands. */
export function joinPlay(...parts: readonly PlayDeclaration[]): PlayDeclaration {
  const joined: Record<string, unknown> = {};
  for (const [key, value] of parts.flatMap((part) => Object.entries<unknown>({ ...part })))
    joined[key] = Array.isArray(value) ? [joined[key] ?? [], value].flat() : (value ?? joined[key]);
  return joined;
}

type Filled = "pools" | "rolls" | "rollRules" | "initiative" | "weapons" | "attacks" | "actions";

/** Its fields, rules, settings, tables and checks are all that play adds to the game. */
export interface Play
  extends
    Required<Pick<PlayDeclaration, Filled | "fields" | "rules" | "settings" | "tables" | "checks">>,
    Pick<PlayDeclaration, "contest" | "datesAdvances"> {
  readonly advancement: Advancement;
  readonly armedWith: Field<Entries>;
  readonly status: Rule<string>;
  /** Formula text that is true of a character who is out of the fight. */
  readonly isDown: string;
  readonly recovery: Table<{ readonly pool: string; readonly percent: number }>;
}

export const activeEffects = listField({
  key: "active_effects",
  summary:
    "What is affecting the character, as in Poisoned (3 rounds); Prone. A fight counts the rounds down.",
  isFreeForm: true,
  optional: true,
});

/** The worst first. Harm comes before what a resource says. */
function statesOf(pools: readonly Pool[]): HarmState[] {
  const states = bestFirst([...pools].reverse(), ({ isHarm }) => Number(isHarm === true)).flatMap(
    (pool) => pool.states,
  );
  return [...states.filter(({ isDown }) => isDown), ...states.filter(({ isDown }) => !isDown)];
}

/** A long chain of IFs would pass the limit on a formula's depth, so the states that read alike share one. */
function statusFormula(states: readonly HarmState[]): string {
  const alike = (says: string): string[] =>
    states.filter((state) => state.says === says).map(({ when }) => when);
  return [...new Set(states.map(({ says }) => says))].reduceRight(
    (rest, says) => `IF(${anyOf(alike(says))}, ${says}, ${rest})`,
    states.length > 0 ? '"Unhurt"' : '""',
  );
}

function anyOf(conditions: readonly string[]): string {
  return conditions.length > 1 ? `OR(${conditions.join(", ")})` : (conditions[0] ?? "0");
}

export function definePlay(declaration: PlayDeclaration = {}): Play {
  const { pools = [], rolls = [], tracks = [], rates = {}, weapons = weaponTable() } = declaration;
  const {
    initiative = { source: "stand-in" },
    rollRules = [],
    attacks = {},
    actions = [],
    settings = [],
  } = declaration;
  const advancing = advancement({ tracks, costs: costTable(tracks, rates) });
  const armedWith = listField({
    key: "armed_with",
    summary: "The weapons at hand. One may bring its own numbers, as in Bite (+4, 1d6+2).",
    options: weapons,
    open: true,
    optional: true,
  });
  const states = statesOf(pools);
  const status = textRule({
    key: "play_status",
    summary: "How hurt the character is.",
    formula: statusFormula(states),
  });
  const rests = pools.flatMap(({ rest }) => rest ?? []);
  const recovery = table({
    key: "recovery",
    summary: "The percentage of each pool that a rest gives back.",
    columns: { pool: "", percent: 0 },
    rows: rests.map(({ name, percent }) => [name, percent]),
    standIn: rests.filter(({ isBooks }) => !isBooks).map(({ name }) => name),
  });
  const ofPools = <T>(part: (pool: Pool) => readonly T[] | undefined): T[] => [
    ...new Set(pools.flatMap((pool) => part(pool) ?? [])),
  ];
  return {
    ...declaration,
    pools,
    rolls,
    rollRules,
    initiative,
    weapons,
    attacks,
    actions,
    settings,
    advancement: advancing,
    armedWith,
    status,
    isDown: anyOf(states.filter(({ isDown }) => isDown).map(({ when }) => when)),
    recovery,
    fields: [
      ...ofPools(({ fields }) => fields),
      ...(declaration.fields ?? []),
      activeEffects,
      armedWith,
      xpGained,
      advances,
    ],
    rules: [
      ...ofPools(({ rules }) => rules),
      ...(declaration.rules ?? []),
      status,
      advancing.xpSpent,
      advancing.xpLeft,
    ],
    tables: [weapons, recovery, advancing.costs, ...(declaration.tables ?? [])],
    checks: [...ofPools(({ checks }) => checks), ...advancing.checks, ...(declaration.checks ?? [])],
  };
}
