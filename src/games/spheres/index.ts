import { defineGame, joinPlay } from "../../engine/declare/index.js";
import { budgets } from "./budgets.js";
import { checks } from "./checks/index.js";
import { fieldGroups } from "./fields.js";
import { formulas } from "./formulas.js";
import { archetypes, homes, ideas, skillNames } from "./generator/archetypes.js";
import { generator } from "./generator/index.js";
import { card, screen, sheet } from "./handouts.js";
import { offerings } from "./offers.js";
import { advancement } from "./play/advancement.js";
import { harm } from "./play/harm.js";
import { rolls } from "./play/rolls.js";
import { released } from "./released.js";
import * as rules from "./rules/index.js";
import { settings } from "./settings.js";
import { frames, gravities, masses, skillBases, speciesTable, technologies } from "./tables/index.js";
import { options } from "./tables/options.js";

export const spheres = defineGame({
  id: "spheres",
  title: "Spheres",
  credit: "Spheres is by Rachel Kronick, jiawen.net.",
  fieldGroups,
  ruleGroups: rules.ruleGroups,
  released,
  budgets,
  settings,
  tables: [
    speciesTable,
    gravities,
    masses,
    frames,
    technologies,
    options,
    homes,
    ideas,
    skillNames,
    skillBases,
  ],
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
    name: "Imani Okafor", species: "Human", gravity: 1, tech_level: 22, height: 178, frame: 25,
    str_points: 11, end_points: 13, dex_points: 14, agl_points: 10, spd_points: 12,
    cml_points: 10, eye_points: 14, smt_points: 9, tch_points: 11, hrg_points: 13,
    int_points: 12, wil_points: 15, elo_points: 10, log_points: 11, mem_points: 10,
    background: "Military 5; High rank (Military); Law enforcement 3; Good schooling",
  },
  likelyHouseRules: {
    aging_interval:
      "Years between Aging Points. For the printed table's TL 26: IF(tech_level = 26, 5, MAX(1, ROUND(tech_level / 6)))",
    reputation: "How Rank bears on Reputation. To leave it out: base_reputation",
    "species.Stout.frame": "What a genomod adds to a rolled frame, which the book leaves out. For example: 4",
    "species.Drone/Clone.mem": "The book's row is one value short, and MEM is taken as 0. For example: -1",
    "options.Piracy": "A new sphere. For example: like Crime",
    "options.Military.savings": "Money saved for each Option Point. For example: 2500",
    "skill_bases.Piloting.characteristics": "What a Skill Base averages. For example: DEX; EYE; INT",
    "skill_bases.Piloting.multiple": "The multiple of Skill Base at which mastery opens. For example: 2",
    "check.option-unspent": "How to treat unspent Option Points: off, warning or error.",
  },
});
