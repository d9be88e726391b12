import { archetypeTable, defineGame } from "../../engine/declare/index.js";
import { blades } from "./examples/blades.js";
import { cairn } from "./examples/cairn.js";
import { d20 } from "./examples/d20.js";
import { fate } from "./examples/fate.js";
import { percentile } from "./examples/percentile.js";
import { generator } from "./generator.js";

/** Has only the columns that all games share. A GM's house rules are the rest of it. */
export const homebrew = defineGame({
  id: "homebrew",
  title: "Homebrew",
  credit: "A homebrew game's rules are its GM's own.",
  isBlank: true,
  examples: { d20, cairn, blades, fate, percentile },
  fieldGroups: {},
  ruleGroups: {},
  released: { inputs: "name archetype equipment notes waive", derived: "", statCount: 16 },

  settings: [],
  tables: [],
  checks: [],
  formulas: [],
  npcs: { archetypes: archetypeTable({ columns: {}, rows: [] }), generator: () => generator },
  card: { identity: [], thresholds: [], sections: {} },
  sample: { name: "Sample Character" },
  likelyHouseRules: {
    "game.title": "Your game's name. For example: Lantern and Crow",
    "column.might": "A number to fill in. For example: number; 3..18; roll 3d6",
    "column.wits": "Another. For example: number; 3..18; roll 3d6",
    "add.might_bonus": "A number that is worked out. For example: INT((might - 10) / 2); signed",
    "table.callings": "A table, with its columns. For example: toughness; weight",
    "callings.Soldier": "A row of it, with its values in order. For example: 10; 2",
    "callings.Scholar": "Another. For example: 6; 1",
    "column.calling": "A choice among a table's rows. For example: choice callings",
    "require.strong-soldier": 'A check. For example: OR(calling <> "Soldier", might >= 11)',
    "budget.points": "Points to share out. For example: might + wits <= 24",
    "pool.hp": "What hits come off. For example: LOOKUP(callings.toughness, calling) + might_bonus",
    "dice.attack": "A roll. For example: d20 + might_bonus",
    "group.Abilities": "A heading in the form and on cards. For example: might, wits",
    names: "Names for NPCs. For example: Aldo; Berta; Corin",
  },
});
