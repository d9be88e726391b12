import { defineGame, joinPlay } from "../../engine/declare/index.js";
import { budgets } from "./budgets.js";
import { checks } from "./checks/index.js";
import * as fields from "./fields.js";
import { formulas } from "./formulas.js";
import { archetypes, goalIdeas, ideas } from "./generator/archetypes.js";
import { generator } from "./generator/index.js";
import { card, screen, sheet } from "./handouts.js";
import { offerings } from "./offers.js";
import { advancement } from "./play/advancement.js";
import { harm } from "./play/harm.js";
import { rolls } from "./play/rolls.js";
import { released } from "./released.js";
import * as rules from "./rules/index.js";
import { settings } from "./settings.js";
import { plotTable, projects, ratings, skillLevels, skillTable, tiers, valueTable } from "./tables/index.js";
import { traitLevels } from "./tables/levels.js";
import { flawTable, perkTable, traitOptions } from "./tables/traits.js";

export const garden = defineGame({
  id: "garden",
  title: "Autonomous Garden",
  credit:
    "Autonomous Garden's rules are from its chapter two, by squeakypancakes, at git.disroot.org/squeakypancakes/Autonomus_Garden.",
  fieldGroups: fields.fieldGroups,
  ruleGroups: rules.ruleGroups,
  released,
  budgets,
  settings,
  tables: [
    tiers,
    ratings,
    skillLevels,
    skillTable,
    perkTable,
    flawTable,
    traitOptions,
    valueTable,
    plotTable,
    ideas,
    goalIdeas,
    traitLevels,
    projects,
  ],
  offerings,
  checks,
  play: joinPlay(rolls, harm, advancement),
  formulas,
  npcs: { archetypes, gender: fields.gender, generator: () => generator },
  card,
  sheet,
  screen,
  // prettier-ignore
  sample: {
    name: "Juan Romero",
    agility: 0, body: 0, charisma: -1, intuition: 1, logic: 2, manipulation: -1, perception: 1, psyche: 0,
    skills: "Awareness 1; Craft 2; Deception 1; Electronics 3; Humanities 1; Investigation 2; Negotiation 1; Physics 1; Security 2; Stealth 1",
    perks: "Anonymity; Fake Identity",
    values: "Competition; Creativity; Leisure",
  },
  likelyHouseRules: {
    flesh_wound: "Most of the book's examples fit: 3 + ROUNDDOWN(body / 2) + flesh_modifier",
    critical_wound: "The book also says: 3 * deep_wound",
    sprint: "The book also says: 30 + 10 * body + sprint_modifier",
    run: "The book also says: 15 + 5 * body",
    "tiers.PC.skill_points": "A budget. Each tier has attribute_points and trait_points too.",
    "perks.Influence.cost": "A perk's cost. The book's list says 2.",
    "perks.Night Vision.cost": "A perk of your own. For example: 2",
    "skills.Cooking": "A skill of your own. For example: add",
  },
});
