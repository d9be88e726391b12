// Our own material for generated NPCs.

import { archetypeTable, table } from "../../../engine/declare/index.js";
import type { Arms } from "../../../generation/index.js";
import { skills } from "../fields.js";
import { moonNames, races, skillList } from "../tables.js";

export const npcRaces = table({
  key: "npc_races",
  summary: "How often each race is generated, and the most dyshas that it learns.",
  columns: { race: "", weight: 1, dyshas: 0 },
  rows: [["Human", 4], ["Muadra", 2, 3], ["Boccord", 1.5], ["Crugar"], ["Woffen"], ["Bronth"]],
  standIn: true,
});

// Each characteristic is favoured by three of the twelve, so a mixed roster keeps the odds of the dice.
// prettier-ignore
export const archetypes = archetypeTable({
  columns: { skills: "", moons: "", races: "" },
  lists: { skills: skillList, moons: moonNames, races },
  rows: [
    ["Guard", "Strength; Constitution; Spot", "Sword; Shield; Brawl; Law; Street Lore", "Gobey", "",
      "sword; shield; hide armor|mail shirt; cudgel|horn|lantern"],
    ["Soldier", "Aim; Strength; Constitution", "Spear; Bow; Shield; Tactics; Geography", "Desti", "",
      "spear; bow; shield; hide armor|scale coat"],
    ["Healer", "Education; Learn; Isho", "First Aid; Forage; Medicine; Herb Lore", "Launtra", "",
      "limilate pouch; bandages|bone needles"],
    ["Caji", "Color; Isho; Aim", "Dodge; Isho Lore; Crystal Lore", "Desti; Ebba", "Muadra",
      "isho crystal; staff|travel robe"],
    ["Scholar", "Learn; Education; Color", "Write; Search; History; Earth-Tec; Languages", "Shal", "",
      "notebooks; lens|Earth-tec relic|specimen jars"],
    ["Crystal Seeker", "Isho; Spot; Color; Climb", "Search; Knife; Crystal Lore; Geography", "Tra", "",
      "rock pick; knife; raw crystal|rope"],
    ["Hunter", "Spot; Aim; Speed", "Bow; Track; Sneak; Beast Lore; Weather Lore", "Du", "",
      "bow; snares|pelts|skinning knife"],
    ["Thief", "Agility; Listen; Speed; Climb", "Sneak; Locks; Knife; Street Lore", "Shal", "",
      "knife; lock picks; dark cloak|grapnel"],
    ["Merchant", "Social; Learn; Education", "Bargain; Write; Reckoning; Languages", "", "",
      "scales|ledger; purse of gemlinks; spices|cloth|pack thombo"],
    ["Sailor", "Constitution; Agility; Strength; Swim", "Sail; Brawl; Knife; Navigation; Weather Lore", "Ebba", "",
      "knife; rope|boathook|dice"],
    ["Entertainer", "Listen; Social; Agility; Jump", "Music; Dance; Tales; Languages", "Du", "",
      "drum|reed pipe|lute; masks|bright cloak"],
    ["Courier", "Speed; Social; Listen", "Ride; Dodge; Knife; Geography; Languages", "", "",
      "knife; sealed letters|locked case; maps|riding thombo"],
  ],
  lesser: {
    bystander: ["", "Cook; Mend; Bargain; Forage; Ride; Street Lore; Weather Lore; Tales; Reckoning", "", "", "basket of durlig|water jar|bolt of cloth|broom; a few gemlinks"],
    child: ["Agility; Speed; Listen; Climb", "Sneak; Search; Dance; Tales; Beast Lore; Street Lore", "", "", "toy thombo|reed whistle|pretty stone; lump of durlig|ball of twine"],
  },
});

export const arms: Arms = {
  skills: [skills],
  kinds: [
    ["Sword", "Sword", /sword/i],
    ["Spear", "Spear", /spear/i],
    ["Bow", "Bow", /\bbow\b/i],
    ["Knife", "Knife", /knife/i],
    ["Cudgel", "", /cudgel|staff/i],
  ],
};
