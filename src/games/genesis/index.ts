import { budget, defineGame, joinPlay } from "../../engine/declare/index.js";
import { checks } from "./checks/index.js";
import { fieldGroups, sex } from "./fields.js";
import { formulas } from "./formulas.js";
import { archetypes } from "./generator/archetypes.js";
import { generator } from "./generator/index.js";
import { card, screen, sheet } from "./handouts.js";
import { offerings } from "./offers.js";
import { advancement } from "./play/advancement.js";
import { harm } from "./play/harm.js";
import { rolls } from "./play/rolls.js";
import { released } from "./released.js";
import * as rules from "./rules/index.js";
import { settings } from "./settings.js";
import { cultures } from "./tables/cultures.js";
import { languageTable } from "./tables/languages.js";
import { focusLevels, spells } from "./tables/latagrea.js";
import { branches, occupations, prerequisites } from "./tables/occupations.js";
import { looks, physiques, races, varieties } from "./tables/races.js";
import { courseTimes, skills } from "./tables/skills.js";

export const genesis = defineGame({
  id: "genesis",
  title: "Genesis",
  credit:
    "Genesis is by Inkeptum Ultra Visio, genesisrpg.com, whose terms (CC BY-NC-ND 4.0) allow non-commercial use only.",
  fieldGroups,
  ruleGroups: rules.ruleGroups,
  released,
  // Years that were not used at first can be used later.
  budgets: [
    budget({
      label: "Academy Years",
      spent: rules.academyYearsSpent,
      left: rules.academyYearsLeft,
      isLifelong: true,
    }),
  ],
  settings,
  tables: [
    races,
    varieties,
    looks,
    physiques,
    cultures,
    skills,
    courseTimes,
    languageTable,
    occupations,
    branches,
    prerequisites,
    focusLevels,
    spells,
  ],
  checks,
  offerings,
  play: joinPlay(rolls, harm, advancement),
  formulas,
  npcs: { archetypes, gender: sex, generator: () => generator },
  card,
  sheet,
  screen,
  // prettier-ignore
  sample: {
    name: "Ines Calloway", race: "Human", sex: "female",
    strength: 48, agility: 60, constitution: 56, perception: 54,
    wisdom: 59, intellect: 55, mental_control: 51, influence: 57, appearance: 85,
    occupation: "Explorer", branch: "Scout",
    courses: "Stealth 42 (non-technical); Personal Weaponry 38 (combat); Navigation 47 (technical); Biology 61 (science)",
    languages: "Oxford English 62 (native, read 48); Sebutuik 51 (read 47); Universal Sign 70",
    handedness: "right", height: 174, mass: 69, age: 23, dits: 1120,
  },
  likelyHouseRules: {
    "races.Martian":
      "A race of your own, with all the figures of another to start from. For example: like Human",
    "races.Human.chance": "How often a race is generated, against the others' chances, which add up to 100.",
    "races.Faborian.agility_base": "Printed as 145, which the average of 75 contradicts.",
    "races.Tanaian.languages":
      "A race's own tongues. Add a new one first: languages.Name, with the value add.",
    "cultures.Gliff.skills":
      "Encultured skills, which the figures lack for the Gliff. For example: Repair 70; Mechanics 65",
    "prerequisites.Mercenary.skills":
      "The skills that come with an occupation. For example: Personal Weaponry; Grenades",
    attribute_average: "What aptitudes rest on. Put adjusted_influence in it to count Appearance.",
    "spells.Fireball.cost": "The least that a spell costs.",
    "check.age-range": "How to treat an age that a new character cannot have: off, warning or error.",
  },
});
