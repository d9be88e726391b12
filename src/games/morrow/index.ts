import { defineGame, type CardItem } from "../../engine/game.js";
import { checks } from "./checks.js";
import { effects } from "./effects.js";
import { attributes, con, fieldGroups, psi } from "./fields.js";
import { formulas } from "./formulas.js";
import { generator } from "./generator.js";
import { powerColumns, ruleGroups, sight } from "./rules.js";
import { settings } from "./settings.js";
import { abilities, abilityTypes, uniqueness } from "./tables.js";

export const morrow = defineGame({
  id: "morrow",
  title: "Morrow Project psionics",
  credit: "These psionics rules are by the author of hujraadjohaansen.blogspot.com, for The Morrow Project.",
  fieldGroups,
  ruleGroups,
  settings,
  tables: [abilityTypes, uniqueness, abilities],
  checks,
  formulas,
  generator,
  card: {
    identity: powerColumns.map(({ ability }): CardItem => ["", ability]),
    thresholds: [con, psi, sight, ...powerColumns.map(({ ability, damage }): CardItem => [ability, damage])],
    sections: {
      Attributes: attributes,
      ...Object.fromEntries(
        powerColumns.map(({ ability, force, control, range, dominance, use }): [string, CardItem[]] => [
          ability.label,
          [
            ["", ability],
            ["Force", force],
            ["Control", control],
            ["range", range],
            ["rounds of dominance", dominance],
            ["", use],
          ],
        ]),
      ),
      Effects: effects.map(({ caption, column }): CardItem => [caption, column]),
    },
  },
  // prettier-ignore
  sample: {
    name: "Ruth Calloway", archetype: "Recon Scout",
    int: 10, str: 8, psi: 14, perc: 13, luck: 11, dex: 11, con: 10, char: 8,
    ability1: "Telekinesis",
  },
  likelyHouseRules: {
    psychic_chance: "How likely a generated NPC is to be psychic. For example: 2 * (psi + luck)",
    control: "How starting Control is worked out. For example: 2 * (luck + perc)",
    "ability_types.Unique Ability.chance":
      "How often Table 1 leads to Table 2, against 25 and 74 for its other rows.",
    "abilities.Biokinesis.damage": "Damage by touch for each point of Force. 0 makes Biokinesis harmless.",
    "abilities.Precognition": "A new ability. For example: like Dreams",
    "check.ability-mix": "How to treat Place or Time beside another ability: off, warning or error.",
    "add.initiative": "A column of your own. For example: dex + perc",
    "archetypes.Warlord": "A new kind of NPC. For example: like Raider",
  },
});
