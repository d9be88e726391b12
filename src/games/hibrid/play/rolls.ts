import {
  type Actor,
  type Contest,
  FAILURE,
  type Field,
  fold,
  part,
  type PlayDeclaration,
  type Roll,
  type Rolls,
  type Rule,
  setting,
  SUCCESS,
  usualAttackTarget,
  usualDamage,
  usualDamageDie,
  weaponTable,
} from "../../../engine/declare/index.js";
import { rollOver, statRolls } from "../../../play/index.js";
import { attributes, commonGrades, concepts } from "../fields.js";
import { commonModifiers, conceptModifiers } from "../rules.js";
import { commonSkills } from "../tables.js";

const taskDie = setting({
  key: "task_die",
  summary: "The sides of the die that is added to a modifier, to meet the Director's target.",
  standIn: true,
  min: 2,
  max: 1000,
  default: 20,
});
const initiatorWins = setting({
  key: "initiator_wins",
  summary: "1 if a tie in an opposed roll goes to whoever began it, and 0 if it goes to the other.",
  borrowed: true,
  min: 0,
  max: 1,
  default: 1,
});

const attackTarget = usualAttackTarget(15);

function task(
  actor: Actor,
  name: string,
  group: string,
  modifier: Field<number> | Rule<number>,
  grade?: Field<number>,
): Roll {
  const plus = actor.need(modifier);
  const parts = part(grade ? "action modifier" : modifier.label, plus);
  return rollOver({
    name,
    group,
    level: (grade && actor.get(grade)) ?? undefined,
    dice: `d${actor.need(taskDie)}`,
    plus,
    parts,
  });
}

const conceptRolls: Rolls = {
  names: (actor) => concepts.flatMap(({ skill }) => actor.get(skill) ?? []),
  find(actor, what) {
    const wanted = fold(what);
    const i = concepts.findIndex(
      ({ skill }) => wanted === fold(skill.key) || wanted === fold(actor.get(skill) ?? "?"),
    );
    const [concept, modifier] = [concepts[i], conceptModifiers[i]];
    return (
      concept && modifier && task(actor, actor.need(concept.skill), "Concept skills", modifier, concept.grade)
    );
  },
};

const commonRolls: Rolls = {
  names: () => commonSkills.names,
  find(actor, what) {
    const name = commonSkills.find(what)?.skill ?? "";
    const i = commonSkills.names.indexOf(name);
    const modifier = commonModifiers[i];
    return modifier && task(actor, name, "Common skills", modifier, commonGrades[i]);
  },
};

const contest: Contest = {
  remark: "same count",
  judge({ actor, result: { total } }, rival, isSameCount) {
    if (total !== rival.result.total) return { outcome: total > rival.result.total ? SUCCESS : FAILURE };
    const wins = actor.need(initiatorWins) === 1;
    if (isSameCount) return { outcome: SUCCESS, effect: "A tie on the same count, so both succeed" };
    return {
      outcome: wins ? SUCCESS : FAILURE,
      effect: `A tie goes to ${(wins ? actor : rival.actor).name}`,
    };
  },
};

const firearm = (name: string, dice: number, notes = ""): string[] => [
  name,
  `${dice}d10`,
  "Combat",
  "",
  notes,
  `${5 * dice}`,
];

const UNARMED = "Harmless weapon";

const WEAPONS = [
  [UNARMED, "1 + STR", "Combat", "", "", "1 + STR"],
  ["One-handed weapon", "1d6 + STR", "Combat", "", "", "4 + STR"],
  ["Two-handed weapon", "2d6 + STR", "Combat", "", "", "7 + STR"],
  firearm("Small handgun", 1),
  firearm("Medium handgun", 2),
  firearm("Submachine gun", 2),
  firearm("Large handgun", 3),
  firearm("Sport rifle", 3),
  firearm("Carbine", 3),
  firearm("Assault rifle", 3),
  firearm("Shotgun slug", 3),
  firearm("Shotgun", 3, "a die less for each 10 m"),
  firearm("Light machine gun", 3),
  firearm("Medium machine gun", 4),
  firearm("Heavy machine gun", 5),
  firearm("Sniper rifle", 6),
];

export const rolls: PlayDeclaration = {
  rolls: [
    conceptRolls,
    commonRolls,
    statRolls(attributes, (actor, stat) => task(actor, stat.label, "Attributes", stat)),
  ],
  initiative: { roll: { formula: "d20 + rflx" }, source: "stand-in" },
  contest,
  weapons: weaponTable({ rows: WEAPONS, borrowed: WEAPONS.map(([name = ""]) => name) }),
  attacks: {
    skill: { name: "Combat" },
    rated: (actor, plus) =>
      rollOver({
        name: "",
        group: "",
        dice: `d${actor.need(taskDie)}`,
        plus,
        parts: part("action modifier", plus),
      }),
    target: attackTarget,
    innate: () => [UNARMED],
    damage: usualDamage,
  },
  settings: [taskDie, initiatorWins, attackTarget, usualDamageDie],
};
