// Each d100 table lists how many of the hundred rolls give a row, so that a house rule adds a row with one number.

import { oneOf, table, type RowOf } from "../../engine/table.js";

export const TYPES = ["Kinetic", "Mentalic", "Correspondent"];

export const types = oneOf(TYPES, {
  Correspondence: "Correspondent",
  ...Object.fromEntries(TYPES.map((type) => [`One ${type} Ability`, type])),
  "Two Kinetic Abilities": "Kinetic",
  "Two Mentalic Abilities": "Mentalic",
});

const RESULT_COLUMNS = { result: "", chance: 10, kinetic: 0, mentalic: 0, correspondent: 0 };

/** The result of Table 1 that leads on to Table 2. */
export const UNIQUE = "Unique Ability";

export const abilityTypes = table({
  key: "ability_types",
  summary: `Table 1: how many abilities of each type a psychic has. ${UNIQUE} leads to the uniqueness table.`,
  columns: RESULT_COLUMNS,
  rows: [
    ["One Kinetic Ability", 25, 1],
    ["One Mentalic Ability", 74, 0, 1],
    [UNIQUE, 1],
  ],
});

export const uniqueness = table({
  key: "uniqueness",
  summary: "Table 2: the rare psychics, and how many abilities of each type they have.",
  columns: RESULT_COLUMNS,
  rows: [
    ["Two Kinetic Abilities", 45, 2],
    ["Two Mentalic Abilities", 45, 0, 2],
    ["One Kinetic and One Mentalic Ability", 9, 1, 1],
    ["One Correspondent Ability", 1, 0, 0, 1],
  ],
});

// prettier-ignore
export const abilities = table({
  key: "abilities",
  summary: "Tables 3 to 5. Chance is within the ability's type, and damage is for each point of Force.",
  columns: { ability: "", type: "Mentalic", chance: 10, damage: 0, reach: "Sight", use: "" },
  lists: { type: types, reach: oneOf(["Sight", "Touch", "Self"]) },
  aliases: {
    Pyrokinesis: "Thermokinesis", Cryokinesis: "Thermokinesis", Teleport: "Place", Teleportation: "Place",
    Emotion: "Emotions", Thought: "Thoughts", Perception: "Perceptions", Dream: "Dreams", Drive: "Drives",
    Memory: "Memories",
  },
  rows: [
    ["Place", "Correspondent", 75, 0, "Self", "teleports; a failed roll drains the points that it missed by"],
    ["Time", "Correspondent", 25, 0, "Self", "travels in time; a failed roll drains the points that it missed by"],

    ["Emotions", "Mentalic", 25, 0, "Sight", "senses feelings; rolls to stir or change them"],
    ["Thoughts", "Mentalic", 25, 0, "Sight", "reads surface thoughts and sends to the willing; rolls to probe or alter"],
    ["Perceptions", "Mentalic", 25, 0, "Sight", "shares another's senses; rolls to deceive them"],
    ["Dreams", "Mentalic", 10, 0, "Sight", "interprets dreams; rolls to enter or reshape them"],
    ["Drives", "Mentalic", 10, 0, "Sight", "senses urges such as hunger and sleep; rolls to rouse or replace them"],
    ["Memories", "Mentalic", 5, 0, "Sight", "sees what another recalls; rolls to plant, erase or alter memories"],

    ["Telekinesis", "Kinetic", 30, 1, "Sight", "moves things; rolls to harm or to shift a greater mass"],
    ["Thermokinesis", "Kinetic", 30, 1, "Sight", "heats or chills, which fades as fast as it built; rolls to harm"],
    ["Biokinesis", "Kinetic", 25, 1, "Touch", "boosts attributes after a minute's focus; takes on wounds by touch and a PERC check"],
    ["Electrokinesis", "Kinetic", 5, 1, "Sight", "makes current, or rusts or magnetizes iron in 10 minutes; rolls to harm"],
    ["Photokinesis", "Kinetic", 5, 1, "Sight", "shapes light and cloaks; rolls for a laser that cuts 1 mm of metal a round"],
    ["Sonokinesis", "Kinetic", 5, 1, "Sight", "damps or swells sound; rolls to locate it, change it or harm with it"],
  ],
});

export type Ability = RowOf<typeof abilities>;
export type Result = RowOf<typeof abilityTypes>;

/** A house rule may spell the type in any way that `types` accepts. */
export function typeOf({ type }: Ability): string {
  return String(types.find(type)?.name);
}

/** The row that a d100 roll lands on, counting through the rows' chances in order. */
export function rolled<R extends { readonly chance: number }>(
  rows: readonly R[],
  roll: number,
): R | undefined {
  let last = 0;
  return rows.find(({ chance }) => roll <= (last += chance));
}
