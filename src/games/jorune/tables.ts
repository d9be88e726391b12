import { oneOf, table } from "../../engine/table.js";

// prettier-ignore
export const races = table({
  key: "races",
  summary:
    "The first three columns multiply Color or Isho, and the rest are added. A race with 0 for all_fours cannot run that way.",
  columns: { race: "", color_points: 1, moon_ranks: 1, max_isho: 1, lift: 100, size: 0, run: 0, all_fours: 0 },
  rows: [
    ["Human",   1,   1,   1, 100,  0,  0, 0],
    ["Muadra",  2,   2,   2,   0, -1,  0, 0],
    ["Boccord", 1,   2,   2, 200,  1,  0, 0],
    ["Crugar",  0.5, 1,   1, 100,  0,  0, 6],
    ["Woffen",  0.5, 1,   1, 100,  0, -2, 4],
    ["Bronth",  0.5, 0.5, 1, 300,  2,  0, 0],
  ],
  aliases: { Humans: "Human" },
});

// prettier-ignore
export const raceModifiers = table({
  key: "race_modifiers",
  summary: "What a race adds to the dice of a generated character. A race without a row adds nothing.",
  columns: {
    race: "",
    constitution: 0, social: 0, color: 0, isho: 0, strength: 0, education: 0,
    learn: 0, agility: 0, speed: 0, aim: 0, spot: 0, listen: 0,
  },
  rows: [
    ["Human",   0, 2, -2, 0, 0, 2],
    ["Boccord", 2, 0,  0, 0, 2, 0],
    ["Muadra"], ["Crugar"], ["Woffen"], ["Bronth"],
  ],
  standIn: ["Muadra", "Crugar", "Woffen", "Bronth"],
});

export const occupations = table({
  key: "occupations",
  summary: "What each occupation costs. The text gives no costs, so it is empty until house rules fill it.",
  columns: { occupation: "", cost: 0 },
  rows: [],
});

export const moonNames = table({
  key: "moon_names",
  summary: "The moons that generated NPCs use. The text names none, so a roster may use any names.",
  columns: { moon: "" },
  rows: [["Shal"], ["Ebba"], ["Du"], ["Desti"], ["Gobey"], ["Launtra"], ["Tra"]],
  standIn: true,
});

export const dyshaList = table({
  key: "dysha_list",
  summary: "Dyshas, each with the moon rank that it needs and its cost in color points.",
  columns: { dysha: "", moon: "", rank: 1, cost: 4 },
  lists: { moon: moonNames },
  rows: [
    ["Numbing Touch", "Shal", 3],
    ["Dazing Bolt", "Shal", 7, 8],
    ["Far Nudge", "Ebba", 3],
    ["Hurling Wave", "Ebba", 7, 8],
    ["Hand Lantern", "Du", 3],
    ["Blinding Flare", "Du", 7, 8],
    ["Stinging Spark", "Desti", 3],
    ["Searing Arc", "Desti", 7, 8],
    ["Hard Air", "Gobey", 3],
    ["Sheltering Dome", "Gobey", 7, 8],
    ["Staunch Wound", "Launtra", 3],
    ["Knit Bone", "Launtra", 7, 8],
    ["Feel the Flow", "Tra", 3],
    ["Veil Aura", "Tra", 7, 8],
  ],
  standIn: true,
});

/** What can pay for a skill. Ranks from an occupation are free. */
export const pools = oneOf(["Knowledge", "Common", "Extra", "Occupation"], {
  Practical: "Knowledge",
  "Practical Knowledge": "Knowledge",
});

const KNOWLEDGE_SKILLS =
  "Beast Lore,Crystal Lore,Earth-Tec,Geography,Herb Lore,History,Isho Lore,Languages,Law,Medicine," +
  "Navigation,Reckoning,Street Lore,Tactics,Tales,Weather Lore";
const COMMON_SKILLS =
  "Bargain,Bow,Brawl,Cook,Dance,Dodge,First Aid,Forage,Gamble,Knife,Locks,Mend,Music,Ride,Sail,Search," +
  "Shield,Sneak,Spear,Sword,Track,Write";

export const skillList = table({
  key: "skill_list",
  summary: "Skills, each with the pool that pays for it: Knowledge, Common, Extra or Occupation.",
  columns: { skill: "", pool: "Common" },
  lists: { pool: pools },
  rows: [
    ...KNOWLEDGE_SKILLS.split(",").map((skill) => [skill, "Knowledge"]),
    ...COMMON_SKILLS.split(",").map((skill) => [skill]),
  ],
  standIn: true,
});
