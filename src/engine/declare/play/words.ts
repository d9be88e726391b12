// The names that formulas have only in play, such as `total` and `target.ac`. Each is a stat, so the parser needs no more.

import { memoized, memoizedFor } from "../../basics/memoized.js";
import { fold } from "../../basics/words.js";
import { type Expression, needsOf } from "../../formula/expression.js";
import { type Members, Scope } from "../../formula/scope.js";
import { numberField, textField } from "../field.js";
import { namesOf, type Stat } from "../stat.js";
import type { Table } from "../table.js";

/** Where a formula of play stands, which decides the words that it may read. */
export type FormulaPlace = "roll" | "outcome" | "condition" | "amount" | "takes";

const ROLL_WORDS = ["total", "target", "margin", "natural", "extra_dice"] as const;
const STEP_WORDS = ["amount", "total", "margin", "spilled", "damage_max"] as const;

const WORDS_IN = {
  roll: ["extra_dice"],
  outcome: ROLL_WORDS,
  condition: STEP_WORDS,
  amount: [...STEP_WORDS, "damage", "damage_dice"],
  takes: ["amount", "damage_type"],
} as const satisfies Record<FormulaPlace, readonly string[]>;

export type Word = (typeof WORDS_IN)[FormulaPlace][number];

/** Where such a stat's value comes from. */
export type PlayValue =
  | { readonly of: "word"; readonly word: Word }
  | { readonly of: "target"; readonly stat: Stat }
  | { readonly of: "weapon"; readonly column: string }
  | { readonly of: "faces"; readonly face: number };

export function playValueOf(stat: Stat): PlayValue | undefined {
  return (stat as { readonly source?: PlayValue }).source;
}

function playStat(key: string, label: string, isText: boolean, source: PlayValue): Stat {
  const described = { key, label, summary: "" };
  return Object.assign(isText ? textField(described) : numberField({ ...described, decimal: true }), {
    source,
  });
}

const wordStat = memoized((word) =>
  playStat(word, word.replace("_", " "), word === "damage_type", { of: "word", word: word as Word }),
);
const facesStat = memoized((face) =>
  playStat(`FACES(${face})`, `dice showing ${face}`, false, { of: "faces", face: Number(face) }),
);
const targetStat = memoizedFor((stat: Stat): Stat =>
  Object.assign(
    { ...stat, key: `target.${stat.key}`, label: `target's ${stat.label}` },
    { source: { of: "target", stat } },
  ),
);

/** The columns of a weapon that hold formulas. Each gives a number, whatever text its cell has. */
export const WEAPON_FORMULAS = ["to_hit", "damage"];

/** The table that play takes weapons from: the GM's own where that has damage, or else the game's. */
export function weaponsIn({ scope, play }: { scope: Scope; play: { weapons: Table } }): Table {
  const own = scope.asRuled.table(play.weapons.key);
  return own?.columnCalled("damage") === undefined ? play.weapons : own;
}

function weaponMembers(weapons: Table): Members {
  const columns = {
    ...weapons.declaration.columns,
    ...Object.fromEntries(WEAPON_FORMULAS.map((key) => [key, 0])),
  };
  const stats = Object.entries(columns).map(([column, blank]) => ({
    column,
    stat: playStat(`weapon.${column}`, column.replace(/_/g, " "), typeof blank === "string", {
      of: "weapon",
      column,
    }),
  }));
  return {
    find: (name) => stats.find(({ column }) => fold(column) === fold(name))?.stat,
    names: () => Object.keys(columns),
  };
}

const scopesOf = memoizedFor((game: Parameters<typeof weaponsIn>[0]) => {
  const scope = game.scope.asRuled;
  const target: Members = {
    find(name) {
      const stat = scope.stat(name);
      return stat && targetStat(stat);
    },
    names: () => scope.stats.flatMap(namesOf),
  };
  const members = Object.entries({ target, weapon: weaponMembers(weaponsIn(game)) });
  const faces: [string, Members] = ["faces", { find: facesStat, names: () => [] }];
  return memoized((place) => {
    const words = WORDS_IN[place as FormulaPlace].map(wordStat);
    // In a dice rule a game's own column keeps its name, as it did before there were such words.
    const stats = place === "roll" ? [...scope.stats, ...words] : [...words, ...scope.stats];
    return new Scope(
      stats,
      scope.tables,
      new Map(place === "takes" ? [] : place === "outcome" ? [...members, faces] : members),
    );
  });
});

/** The names that a formula may use in that place. */
export function playScope(game: Parameters<typeof weaponsIn>[0], place: FormulaPlace): Scope {
  return scopesOf(game)(place);
}

/** The sources of all that an expression reads in play. */
export function playValuesIn(expression: Expression): PlayValue[] {
  return needsOf(expression).all.flatMap((stat) => playValueOf(stat) ?? []);
}
