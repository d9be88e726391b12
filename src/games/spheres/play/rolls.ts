import {
  type Actor,
  entryCalled,
  fold,
  INITIATIVE,
  listedName,
  numberField,
  part,
  type PlayDeclaration,
  type Roll,
  type Rolls,
  rule,
  setting,
  type StatReader,
  subjectOf,
  usualDamage,
  usualDamageDie,
  weaponTable,
} from "../../../engine/declare/index.js";
import { fixedInitiative, type Grader, type Rating, rollUnder } from "../../../play/index.js";
import { background, skills, techLevel } from "../fields.js";
import { type Purchase, purchasesOf } from "../rules/background.js";
import { agingTarget, finalRules, gradeOf } from "../rules/index.js";
import { ratingsOf } from "../rules/skills.js";
import { reputation } from "../rules/standing.js";
import { maxMastery } from "../settings.js";
import { characteristicNames } from "../tables/characteristics.js";
import { AUTOMATIC, skillBases, technologies } from "../tables/index.js";
import { options } from "../tables/options.js";

const characteristicMultiple = setting({
  key: "characteristic_multiple",
  summary: "What a characteristic is multiplied by, to be rolled under, where the GM names no multiple.",
  standIn: true,
  min: 0,
  default: 5,
});

const loadCarried = numberField({
  key: "load_carried",
  summary: "Kilograms carried.",
  unit: "kg",
  decimal: true,
  min: 0,
  optional: true,
});

/** The formula for what a load does to d100 rolls. */
export const penaltyFor = (load: string): string => `-10 * ROUNDDOWN(${load} / encumbrance)`;

const loadPenalty = rule({
  key: "load_penalty",
  summary: "What the load does to d100 rolls: −10 for each whole Encumbrance Level.",
  formula: `IF(load_carried = "", 0, ${penaltyFor(loadCarried.key)})`,
});

const CONDITION = "Physical Condition";

export function skillCalled(sheet: StatReader, name: string): string | undefined {
  return listedName(sheet, skills, name) ?? AUTOMATIC.find((skill) => fold(skill) === fold(name));
}

/** As typed, or as the skill_bases table gives it. */
export function masteryOf(actor: Actor, name: string): number | null {
  const held = entryCalled(actor.get(skills), name);
  if (!held || held.number !== null) return held?.number ?? null;
  const finals = finalRules.map((final) => actor.get(final));
  return ratingsOf(held, { finals, bases: actor.table(skillBases), most: actor.need(maxMastery) }).mastery;
}

/** One kind of thing to roll under. */
interface Rated {
  readonly group: string;
  readonly names: Rolls["names"];
  readonly find: (
    actor: Actor,
    name: string,
  ) => { name: string; rating: Rating | null; level?: number } | undefined;
}

const outcomes = ["Critical Success", "Marginal Success", "Marginal Failure", "Critical Failure"];
const grade: Grader = (rolled, target) => ({ outcome: gradeOf(rolled, target), isSuccess: rolled <= target });

/** The load tells on each roll, unless its brackets say `no load`. Reputation does where they name it. */
function d100Rolls({ group, names, find }: Rated): Rolls {
  const roll = (actor: Actor, name: string, remarks: readonly string[]): Roll | undefined => {
    const found = find(actor, name);
    if (!found || remarks.some((remark) => !["noload", "reputation", "rep"].includes(remark)))
      return undefined;
    const load = remarks.includes("noload") ? 0 : (actor.get(loadPenalty) ?? 0);
    const fame = remarks.some((remark) => remark !== "noload") ? actor.need(reputation) : 0;
    const shift = { amount: load + fame, parts: part("load", load) + part("Reputation", fame) };
    return rollUnder({ ...found, group, dice: "d100", shift, grade, outcomes });
  };
  return {
    names,
    find(actor, what) {
      const { name, details } = subjectOf(what);
      return (details.length > 0 ? roll(actor, name, details.map(fold)) : undefined) ?? roll(actor, what, []);
    },
  };
}

const skillRolls = d100Rolls({
  group: "Skills",
  names: (actor) => [...(actor.get(skills) ?? []).map(({ name }) => name), ...AUTOMATIC],
  find(actor, typed) {
    const name = skillCalled(actor, typed);
    if (name === undefined) return undefined;
    const isUntyped = name === CONDITION && (entryCalled(actor.get(skills), name)?.number ?? null) === null;
    const value = isUntyped ? actor.get(agingTarget) : masteryOf(actor, name);
    return {
      name,
      level: value ?? undefined,
      rating: value === null ? null : { value, working: `mastery ${value}` },
    };
  },
});

function multipleOf(actor: Actor, typed: string, multiple: () => number): ReturnType<Rated["find"]> {
  const label = characteristicNames.find(typed)?.name;
  const final = finalRules.find((each) => each.label === label);
  if (!final) return undefined;
  const [level, times] = [actor.need(final), multiple()];
  return {
    name: final.label,
    level,
    rating: { value: level * times, working: `${final.label} ${level} × ${times}` },
  };
}

/** `END`, or with a multiple of the GM's choosing `END x 3`. */
const characteristicRolls = d100Rolls({
  group: "Characteristics",
  names: () => characteristicNames.names,
  find(actor, typed) {
    const [, name = typed, times] = /^(.+?) ?[x×*] ?(\d{1,2})$/i.exec(typed) ?? [];
    return multipleOf(actor, name, () => (times ? Number(times) : actor.need(characteristicMultiple)));
  },
});

function afflictionsOf(actor: Actor): Purchase["option"][] {
  const inputs = {
    background: actor.get(background),
    techLevel: actor.get(techLevel),
    options: actor.table(options),
    technologies: actor.table(technologies),
  };
  return purchasesOf(inputs).flatMap(({ option }) => (option.resist === "" ? [] : option));
}

const afflictionRolls = d100Rolls({
  group: "Afflictions",
  names: (actor) => afflictionsOf(actor).map(({ option }) => option),
  find(actor, typed) {
    const row = actor.table(options).find(typed);
    const found = row && multipleOf(actor, row.resist, () => actor.row(options, typed)?.resist_multiple ?? 0);
    return found && { ...found, name: row.option };
  },
});

export const rolls: PlayDeclaration = {
  rolls: [skillRolls, characteristicRolls, afflictionRolls],
  initiative: {
    source: "stand-in",
    roll(actor) {
      const value = masteryOf(actor, INITIATIVE);
      return fixedInitiative(value === null ? null : { value, working: `mastery ${value}` });
    },
  },
  weapons: weaponTable({
    rows: [
      ["Punch", "bare_hand_damage", "Unarmed"],
      ["Kick", "kick_damage", "Unarmed"],
    ],
    aliases: { Hand: "Punch" },
  }),
  attacks: {
    skill: { name: "DEX", standIn: true },
    rated: (_, value) =>
      rollUnder({
        name: "",
        group: "",
        dice: "d100",
        grade,
        outcomes,
        rating: { value, working: `mastery ${value}` },
      }),
    innate: () => ["Punch", "Kick"],
    damage: usualDamage,
  },
  fields: [loadCarried],
  rules: [loadPenalty],
  settings: [characteristicMultiple, usualDamageDie],
};
