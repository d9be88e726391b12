import { defineGame, joinPlay, offering } from "../../engine/declare/index.js";
import { checks } from "./checks.js";
import { fieldGroups, origin } from "./fields.js";
import { formulas } from "./formulas.js";
import { archetypes, conceptIdeas } from "./generator/archetypes.js";
import { generator } from "./generator/index.js";
import { card, screen, sheet } from "./handouts.js";
import { advancement } from "./play/advancement.js";
import { harm } from "./play/harm.js";
import { rolls } from "./play/rolls.js";
import { released } from "./released.js";
import { ruleGroups } from "./rules.js";
import { settings } from "./settings.js";
import { broadConcepts, HUMAN, origins } from "./tables.js";

export const hibrid = defineGame({
  id: "hibrid",
  title: "HiBRiD",
  credit: "HiBRiD's rules are from the Player's Spielbook, by the author of hujraadjohaansen.blogspot.com.",
  fieldGroups,
  ruleGroups,
  released,
  settings,
  tables: [broadConcepts, conceptIdeas, origins],
  checks,
  offerings: [
    offering({
      field: origin,
      inputs: { known: origins },
      offers: ({ known }) => [...new Set([HUMAN, ...known.names])].map((name) => ({ name })),
    }),
  ],
  play: joinPlay(rolls, harm, advancement),
  formulas,
  npcs: { archetypes, generator: () => generator },
  card,
  sheet,
  screen,
  // prettier-ignore
  sample: {
    name: "Johnny Parkour",
    str: 4, rflx: 5, rsil: 3, intl: 0, perc: 1, will: 2,
    academic: 1, athletic: 5, combat: 0, fringe: 4, social: 3, technical: 2,
    concept1: "Crazy Parkour Skillz", concept1_attribute: "RFLX", concept1_grade: 8,
    concept2: "Tracking and Trailing", concept2_attribute: "WILL", concept2_grade: 7,
    concept3: "Sleuthing and Investigation", concept3_attribute: "WILL", concept3_grade: 6,
    age: 21, height: 170, mass: 70, language: "English",
  },
  likelyHouseRules: {
    stun: "How STUN is worked out. For example: (10 + rsil + will) * heroic_factor",
    move: "How Move is worked out. The book's rounding gives 20 to everyone from 150 to 249 cm.",
    fringe_mod: "A Common skill's related attribute is changed in its modifier. For example: fringe + perc",
    "add.initiative": "A column of your own. For example: rflx + perc",
    "check.broad-concept": "How to treat a Concept skill that may be too broad: off, warning or error.",
    "origins.Elf.max_age": "An origin of your genre, which starts with a human's limits. For example: 750",
    "archetypes.Ninja": "A new kind of NPC. For example: like Thief",
  },
});
