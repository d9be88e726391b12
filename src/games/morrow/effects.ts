// The figures that belong to one ability. Each is written once, in terms of that ability's `force` or `control`.

import { rule } from "../../engine/rule.js";
import type { Rule } from "../../engine/stat.js";

interface EffectDeclaration {
  readonly ability: string;
  readonly key: string;
  /** Goes before the figure on a card. */
  readonly caption: string;
  readonly summary: string;
  readonly unit?: string;
  readonly formula: string;
}

export interface Effect extends EffectDeclaration {
  /** Blank for a character without the ability. */
  readonly column: Rule<number>;
}

function effect(declaration: EffectDeclaration): Effect {
  const { ability, formula } = declaration;
  const source = /\b(force|control)\b/.exec(formula)?.[0] ?? "";
  const ifHeld = (n: number, otherwise: string): string =>
    `IF(ability${n} = "${ability}", ${formula.replace(/\b(force|control)\b/, `$&${n}`)}, ${otherwise})`;
  const eitherAbility = ifHeld(1, `IF(OR(ability2 = "", ${source}2 = ""), "", ${ifHeld(2, '""')})`);
  return { ...declaration, column: rule({ ...declaration, formula: eitherAbility }) };
}

const telekinesisMass = effect({
  ability: "Telekinesis",
  key: "telekinesis_mass",
  caption: "moves without a roll",
  summary: "Kilograms that Telekinesis moves without a roll.",
  unit: "kg",
  formula: "force",
});

const volts = effect({
  ability: "Electrokinesis",
  key: "electrokinesis_volts",
  caption: "generates",
  summary: "Volts that Electrokinesis generates.",
  unit: "V",
  formula: "force",
});
const iron = effect({
  ability: "Electrokinesis",
  key: "electrokinesis_iron",
  caption: "iron affected",
  summary: "Kilograms of iron that Electrokinesis rusts or magnetizes in ten minutes.",
  unit: "kg",
  formula: "force",
});

const boost = effect({
  ability: "Biokinesis",
  key: "biokinesis_boost",
  caption: "attribute boost",
  summary: "Points that Biokinesis adds to attributes.",
  formula: "force",
});
export const boostRounds = effect({
  ability: "Biokinesis",
  key: "biokinesis_rounds",
  caption: "boosted rounds a day",
  summary: "Rounds a day for which Biokinesis keeps attributes raised.",
  formula: "ROUNDDOWN(control / control_step)",
});
export const healing = effect({
  ability: "Biokinesis",
  key: "biokinesis_healing",
  caption: "Sp/Bp healed an hour",
  summary: "Sp/Bp of the psychic's own that Biokinesis heals in an hour of meditation.",
  formula: "ROUNDDOWN(control / control_step)",
});
export const absorb = effect({
  ability: "Biokinesis",
  key: "biokinesis_absorb",
  caption: "Sp/Bp absorbed a round",
  summary: "Sp/Bp of another's wounds that Biokinesis takes on in a round.",
  formula: "control",
});
export const regrowDays = effect({
  ability: "Biokinesis",
  key: "biokinesis_regrow_days",
  caption: "days to regrow a limb",
  summary: "Days that Biokinesis takes to regrow a limb.",
  formula: "MAX(0, limb_days - force)",
});

export const teleportRange = effect({
  ability: "Place",
  key: "place_range",
  caption: "teleports",
  summary: "Metres that Place teleports.",
  unit: "m",
  formula: "teleport_metres * force",
});
export const teleportMishap = effect({
  ability: "Place",
  key: "place_mishap",
  caption: "hitting an object",
  summary: "Damage taken for trying to teleport into an object.",
  unit: "damage",
  formula: "MAX(0, mishap_damage - control)",
});

const timeRounds = effect({
  ability: "Time",
  key: "time_rounds",
  caption: "rounds travelled",
  summary: "Rounds that Time travels.",
  formula: "control",
});
const timeHours = effect({
  ability: "Time",
  key: "time_hours",
  caption: "hours of stay",
  summary: "Hours that a traveller can stay in the other time.",
  formula: "force",
});

// prettier-ignore
export const effects = [
  telekinesisMass, volts, iron, boost, boostRounds, healing, absorb, regrowDays,
  teleportRange, teleportMishap, timeRounds, timeHours,
];
