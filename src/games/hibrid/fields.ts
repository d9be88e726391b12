import {
  choiceField,
  listField,
  numberField,
  oneOf,
  textField,
  type Field,
} from "../../engine/declare/index.js";
import { HUMAN, origins } from "./tables.js";

function attribute(label: string, fullName: string, summary: string): Field<number> {
  return numberField({ key: label.toLowerCase(), label, aliases: [fullName], summary, signed: true });
}

export const str = attribute("STR", "Strength", "Strength: sheer muscle.");
const rflx = attribute("RFLX", "Reflexes", "Reflexes: speed, balance and coordination.");
export const rsil = attribute(
  "RSIL",
  "Resilience",
  "Resilience: how well the body stands shock, poison and fatigue.",
);
const intl = attribute("INTL", "Intelligence", "Intelligence: memory and reasoning.");
export const perc = attribute("PERC", "Perception", "Perception: sharp senses and an eye for detail.");
const will = attribute("WILL", "Willpower", "Will: resolve, drive and invention.");
export const attributes = [str, rflx, rsil, intl, perc, will];

export const attributeNames = oneOf(
  attributes.map(({ label }) => label),
  Object.fromEntries(
    attributes.flatMap(({ aliases = [], label }) => aliases.map((alias) => [alias, label] as const)),
  ),
);

function commonGrade(key: string, covers: string): Field<number> {
  return numberField({ key, aliases: [`${key} grade`], summary: `Grade in ${covers}.` });
}

export const commonGrades = [
  commonGrade("academic", "book learning and languages"),
  commonGrade("athletic", "running, climbing and other feats of the body"),
  commonGrade("combat", "weapons and tactics"),
  commonGrade("fringe", "getting by in the wild or on the street"),
  commonGrade("social", "reading and swaying people"),
  commonGrade("technical", "tools, vehicles, computers and the arts"),
];

export interface Concept {
  readonly skill: Field<string>;
  readonly attribute: Field<string>;
  readonly grade: Field<number>;
}

export const concepts = [1, 2, 3].map((n): Concept => ({
  skill: textField({ key: `concept${n}`, summary: "A narrow skill that the player names." }),
  attribute: choiceField({
    key: `concept${n}_attribute`,
    summary: `The attribute related to Concept skill ${n}.`,
    options: attributeNames,
  }),
  grade: numberField({ key: `concept${n}_grade`, summary: `Grade in Concept skill ${n}.` }),
}));
export const conceptGrades = concepts.map(({ grade }) => grade);

export const origin = choiceField({
  key: "genre_origin",
  summary: "Human, or an origin that house rules add.",
  options: origins,
  open: true,
  default: HUMAN,
});

const size = { decimal: true, min: 0 };

export const age = numberField({
  key: "age",
  summary: "Age in years. It changes no stat.",
  ...size,
  optional: true,
});
export const height = numberField({
  key: "height",
  summary: "Height in cm.",
  ...size,
  unit: "cm",
  default: 170,
});
export const mass = numberField({
  key: "mass",
  aliases: ["Weight"],
  summary: "Mass in kg.",
  ...size,
  unit: "kg",
  default: 70,
});
export const language = textField({ key: "language", summary: "The native language.", optional: true });
export const armv = numberField({
  key: "armv",
  label: "ARMV",
  aliases: ["Armor Value", "Armour Value"],
  summary: "Armor value, from whatever protection is worn.",
  min: 0,
  default: 0,
});
export const armvByHazard = listField({
  key: "armv_by_hazard",
  label: "ARMV by Hazard",
  summary: "ARMV against some hazards only, as in Fire 2; Flak vest 4 (bullets, blades).",
  optional: true,
});
export const heroicFactor = numberField({
  key: "heroic_factor",
  summary: "How much larger than life the genre is. It multiplies STUN.",
  ...size,
  default: 5,
});

export const fieldGroups = {
  Attributes: attributes,
  "Common skills": commonGrades,
  "Concept skills": concepts.flatMap(({ skill, attribute, grade }) => [skill, attribute, grade]),
  Origin: [age, height, mass, language, armv, heroicFactor, origin, armvByHazard],
};
