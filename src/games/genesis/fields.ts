import {
  choiceField,
  listField,
  numberField,
  oneOf,
  percentileField,
  type Field,
} from "../../engine/declare/index.js";
import { cultures } from "./tables/cultures.js";
import { languageTable } from "./tables/languages.js";
import { branches, occupations } from "./tables/occupations.js";
import { physiques, races, varieties } from "./tables/races.js";
import { skills } from "./tables/skills.js";

export const race = choiceField({
  key: "race",
  aliases: ["Species"],
  summary: "One of the 13 races.",
  options: races,
});
export const variety = choiceField({
  key: "variety",
  summary: "An Aracnian's colour.",
  options: varieties,
  optional: true,
});
export const sex = choiceField({
  key: "sex",
  aliases: ["Gender", "npc_gender"],
  summary: "It sets average size, and a Krane's upbringing.",
  options: oneOf(["male", "female", "neuter"], { m: "male", f: "female", man: "male", woman: "female" }),
  optional: true,
});
export const culture = choiceField({
  key: "culture",
  aliases: ["Foster Culture"],
  summary: "The culture that raised the character, if not the race's own.",
  options: cultures,
  // Plain "Krane" is in no row, since sex decides between the two.
  open: true,
  defaultFormula: 'IF(variety = "", LOOKUP(races.culture, race), LOOKUP(varieties.culture, variety))',
});
export const method = choiceField({
  key: "method",
  summary: "Whether attributes are rolled, or quick: the racial averages.",
  options: oneOf(["rolled", "quick"], { detailed: "rolled" }),
  default: "rolled",
});

/** A quick character may leave the cell blank, or have no such column. */
function quickly(countsAs: string): Pick<Field, "exemption" | "unlessTyped"> {
  return { exemption: { when: method, is: "quick", countsAs }, unlessTyped: method.key };
}

function physical(key: string, summary: string, ...aliases: string[]): Field<number> {
  return numberField({ key, aliases, summary, min: 0, ...quickly(`LOOKUP(races.${key}_average, race)`) });
}

function mental(key: string, summary: string, ...aliases: string[]): Field<number> {
  return numberField({ key, aliases, summary, min: 0, ...quickly("mental_average") });
}

export const strength = physical("strength", "Muscle.", "PS", "Physical Strength");
export const agility = physical("agility", "Quickness and coordination.", "AG");
export const constitution = physical("constitution", "Toughness. It scales damage points.", "CO");
const perception = physical("perception", "Keenness of the senses.", "PR");
const wisdom = mental("wisdom", "Judgement.", "WS");
export const intellect = mental("intellect", "Reasoning. It sets how long a course takes.", "IT");
export const mentalControl = mental("mental_control", "Concentration and self-command.", "MC");
export const influence = mental("influence", "Sway over others, before Appearance adjusts it.", "IN");
export const appearance = percentileField({
  key: "appearance",
  aliases: ["AP"],
  summary: "Looks, as one's own race sees them: a d100.",
  ...quickly("appearance_average"),
});
export const physicalAttributes = [strength, agility, constitution, perception];
export const mentalAttributes = [wisdom, intellect, mentalControl, influence];
export const attributes = [...physicalAttributes, ...mentalAttributes];

export const occupation = choiceField({
  key: "occupation",
  summary: "What the character trained as.",
  options: occupations,
  optional: true,
});
export const branch = choiceField({
  key: "branch",
  summary: "The branch of the occupation, where it has any.",
  options: branches,
  optional: true,
});

const skillList = { options: skills, open: true, optional: true };

export const occupationSkills = listField({
  key: "occupation_skills",
  aliases: ["Prerequisite Skills"],
  summary: "Skills that come with the occupation and take no academy time, as in Grenades 38.",
  ...skillList,
});
export const courses = listField({
  key: "courses",
  aliases: ["IGAL Skills"],
  summary: "Academy courses, each with the aptitude reached and its area, as in Stealth 42 (non-technical).",
  ...skillList,
});
export const languages = listField({
  key: "languages",
  summary: "Languages with their aptitudes, as in Oxford English 62 (native, read 48).",
  options: languageTable,
  optional: true,
});
export const xenoAptitude = numberField({
  key: "xeno_aptitude",
  aliases: ["Latagrea"],
  summary: "Aptitude in Latagrea, for the few who know it.",
  min: 0,
  optional: true,
});
export const xenoExperience = numberField({
  key: "xeno_experience",
  summary: "Experience in the xeno-disciplines.",
  min: 0,
  default: 1,
});

const measure = { decimal: true, min: 0, optional: true };

export const handedness = choiceField({
  key: "handedness",
  aliases: ["Sidedness"],
  summary: "The favoured side of the body.",
  options: oneOf(["right", "left"], {
    r: "right",
    l: "left",
    "right-handed": "right",
    "left-handed": "left",
  }),
  optional: true,
});
export const height = numberField({
  key: "height",
  aliases: ["Length"],
  summary: "Height or length in cm.",
  unit: "cm",
  ...measure,
});
export const physique = listField({
  key: "physique",
  summary: "Words that change mass: tall or short; strong or weak; skinny, lean, plump or fat.",
  options: physiques,
  optional: true,
});
export const mass = numberField({
  key: "mass",
  aliases: ["Weight"],
  summary: "Mass in kg.",
  unit: "kg",
  ...measure,
});
export const age = numberField({ key: "age", summary: "Age in years.", ...measure });
export const dits = numberField({ key: "dits", aliases: ["Credit"], summary: "Money in hand.", ...measure });

export const fieldGroups = {
  Origin: [race, variety, sex, culture, method],
  Attributes: [...attributes, appearance],
  Training: [occupation, branch, occupationSkills, courses, languages, xenoAptitude, xenoExperience],
  Details: [handedness, height, physique, mass, age, dits],
};
