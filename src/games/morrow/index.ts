import { defineGame, joinPlay } from "../../engine/declare/index.js";
import { budgets } from "./budgets.js";
import { checks } from "./checks.js";
import { fieldGroups } from "./fields.js";
import { formulas } from "./formulas.js";
import { archetypes } from "./generator/archetypes.js";
import { generator } from "./generator/index.js";
import { card, screen, sheet } from "./handouts.js";
import { advancement } from "./play/advancement.js";
import { harm } from "./play/harm.js";
import { rolls } from "./play/rolls.js";
import { released } from "./released.js";
import { ruleGroups } from "./rules/index.js";
import { settings } from "./settings.js";
import { abilities, abilityTypes, uniqueness } from "./tables.js";

export const morrow = defineGame({
  id: "morrow",
  title: "Morrow Project psionics",
  credit: "The psionics rules for The Morrow Project are by the author of hujraadjohaansen.blogspot.com.",
  fieldGroups,
  ruleGroups,
  released,
  budgets,
  settings,
  tables: [abilityTypes, uniqueness, abilities],
  checks,
  play: joinPlay(rolls, harm, advancement),
  formulas,
  npcs: { archetypes, generator: () => generator },
  card,
  sheet,
  screen,
  // prettier-ignore
  sample: {
    name: "Ruth Calloway",
    int: 10, str: 8, psi: 14, perc: 13, luck: 11, dex: 11, con: 10, char: 8,
    ability1: "Telekinesis",
  },
  likelyHouseRules: {
    psychic_chance: "How common psychics are. For example: 2 * (psi + luck)",
    control: "Starting Control. For example: 2 * (luck + perc)",
    "abilities.Biokinesis.damage": "0 makes Biokinesis harmless.",
    "abilities.Precognition": "A new ability. For example: like Dreams",
  },
});
