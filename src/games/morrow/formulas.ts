import {
  all,
  choiceField,
  numberField,
  optional,
  percentileField,
  rule,
  textRule,
  type CustomFormula,
  type Field,
  type Rule,
} from "../../engine/declare/index.js";
import { con, luck, perc, psi, str } from "./fields.js";
import { bodyParts, pointsIn, structurePoints } from "./play/harm.js";
import { duelLead, duelMargin, duelWinner } from "./play/rolls.js";
import {
  absorb,
  boostRounds,
  healing,
  regrowDays,
  teleportMishap,
  teleportRange,
  type Effect,
} from "./rules/effects.js";
import { control as startingControl, psychicChance, sight } from "./rules/index.js";
import { abilities, abilityTypes, rolled, types, UNIQUE, uniqueness } from "./tables.js";

function controlField(key: string, whose: string): Field<number> {
  return numberField({ key, summary: `${whose} Control.`, unit: "%", min: 0 });
}

function rollField(key: string, whose: string): Field<number> {
  return percentileField({ key, summary: `${whose} d100 roll. 00 is 100.` });
}

const force = numberField({ key: "force", summary: "The ability's Force.", min: 0 });
const control = controlField("control", "The ability's current");
const roll = rollField("roll", "A");
const uniquenessRoll = rollField("uniqueness_roll", "After a roll of 100, a second");
const type = choiceField({ key: "type", summary: "Kinetic, Mentalic or Correspondent.", options: types });
const duelists = ["A", "B"].flatMap((side) => [
  controlField(`control_${side.toLowerCase()}`, `Side ${side}'s`),
  rollField(`roll_${side.toLowerCase()}`, `Side ${side}'s`),
]);

const rolledTypes = textRule({
  key: "ability_types",
  summary: "The number and type of a psychic's abilities.",
  inputs: { firstRoll: roll, secondRoll: optional(uniquenessRoll), first: abilityTypes, second: uniqueness },
  compute({ firstRoll, secondRoll, first, second }) {
    const result = rolled(first.rows, firstRoll)?.result ?? null;
    return result === UNIQUE && secondRoll ? (rolled(second.rows, secondRoll)?.result ?? null) : result;
  },
});
const rolledAbility = textRule({
  key: "ability",
  summary: "The ability that a roll gives on its type's table.",
  inputs: { wanted: type, number: roll, table: abilities },
  compute({ wanted, number, table }) {
    const rows = table.rows.filter((row) => row.type === wanted);
    return rolled(rows, number)?.ability ?? null;
  },
});
const failureDrain = rule({
  key: "failure_drain",
  summary: "Damage taken for a failed roll with Place or Time. A success costs 0.",
  formula: "MAX(0, roll - control)",
});
const duel = textRule({
  key: "duel",
  summary: "Who wins mentalic combat: A, B or Neither.",
  inputs: { numbers: all(duelists), least: duelMargin, lead: duelLead },
  compute({ numbers: [controlA = 0, rollA = 0, controlB = 0, rollB = 0], least, lead }) {
    const winner = duelWinner([controlA - rollA, controlB - rollB], least, lead);
    return winner === undefined ? "Neither" : "AB".charAt(winner);
  },
});
const part = choiceField({ key: "part", summary: "Torso, Leg, Arm or Head.", options: bodyParts });
const partPoints = rule({
  key: "part_points",
  summary: "The Structure Points in one part of the body, as a fan campaign reckons them.",
  borrowed: true,
  inputs: { whole: structurePoints, name: part, parts: bodyParts },
  compute: ({ whole, name, parts }) => pointsIn(parts.get(name).percent, whole),
});

/** An effect for any Force or Control, with no character behind it. */
function alone(key: string, { ability, column, source, formula }: Effect): Rule {
  return rule({ key, summary: `${ability}: ${column.summary}`, formula: formula(source) });
}

export const formulas: readonly CustomFormula[] = [
  { rule: psychicChance, required: [psi, luck], example: [[14, 11], 25] },
  { rule: startingControl, required: [luck, perc], example: [[11, 13], 24] },
  { rule: sight, required: [perc], example: [[10], 50] },
  {
    rule: rolledTypes,
    required: [roll],
    optional: [uniquenessRoll],
    example: [[100, 46], "Two Mentalic Abilities"],
  },
  { rule: rolledAbility, required: [type, roll], example: [["Kinetic", 61], "Biokinesis"] },
  { rule: alone("teleport_range", teleportRange), required: [force], example: [[14], 140] },
  { rule: alone("teleport_mishap", teleportMishap), required: [control], example: [[24], 76] },
  { rule: failureDrain, required: [control, roll], example: [[24, 60], 36] },
  { rule: alone("boost_rounds", boostRounds), required: [control], example: [[24], 2] },
  { rule: alone("healing", healing), required: [control], example: [[24], 2] },
  { rule: alone("absorb", absorb), required: [control], example: [[24], 24] },
  { rule: alone("regrow_days", regrowDays), required: [force], example: [[14], 11] },
  { rule: duel, required: duelists, example: [[24, 10, 30, 25], "A"] },
  { rule: structurePoints, required: [str, con], example: [[12, 10], 220] },
  { rule: partPoints, required: [structurePoints, part], example: [[220, "Torso"], 84] },
];
