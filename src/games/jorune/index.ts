import { defineGame, joinPlay } from "../../engine/declare/index.js";
import { checks } from "./checks.js";
import { fieldGroups } from "./fields.js";
import { formulas } from "./formulas.js";
import { archetypes, npcRaces } from "./generator/archetypes.js";
import { generator } from "./generator/index.js";
import { card, screen, sheet } from "./handouts.js";
import { offerings } from "./offers.js";
import { advancement } from "./play/advancement.js";
import { harm } from "./play/harm.js";
import { rolls } from "./play/rolls.js";
import { released } from "./released.js";
import { budgets } from "./rules/budgets.js";
import { statGroups } from "./rules/index.js";
import { settings } from "./settings.js";
import { moonNames, occupations, raceModifiers, races, skillList } from "./tables.js";

export const jorune = defineGame({
  id: "jorune",
  title: "Skyrealms of Jorune",
  credit: "The Skyrealms of Jorune rules are a play-by-post variant, from gamersplane.com/forums/thread/989.",
  fieldGroups,
  ruleGroups: { ...statGroups, Budgets: budgets.flatMap(({ spent, left }) => [spent, left]) },
  released,
  budgets,
  settings,
  tables: [races, raceModifiers, occupations, skillList, moonNames, npcRaces],
  checks,
  offerings,
  play: joinPlay(rolls, harm, advancement),
  formulas,
  npcs: { archetypes, generator: () => generator },
  card,
  sheet,
  screen,
  // prettier-ignore
  sample: {
    name: "Kelia Ashmere", race: "Human", occupation: "Guard", occupation_cost: 8,
    constitution: 15, social: 12, color: 8, isho: 10, strength: 16, education: 12,
    learn: 11, agility: 13, speed: 12, aim: 10, spot: 14, listen: 9,
    etiquette_shift: 2, jump: 7, climb: 9, swim: 6,
    skills: "Sword 10; Shield 8; Law 7; Bow 6 (extra)", moons: "Gobey 5; Du 3",
  },
  likelyHouseRules: {
    "races.Thriddle": "A new race. For example: like Muadra",
    "race_modifiers.Bronth.strength": "Added to the dice. A stand-in, not the book's.",
    "occupations.Guard.cost": "What an occupation costs. For example: 8",
  },
});
