import {
  type Actor,
  bestFirst,
  type Contest,
  entryCalled,
  FAILURE,
  type Field,
  fold,
  listed,
  listedName,
  part,
  plainAttack,
  type PlayDeclaration,
  Refusal,
  type Roll,
  type RollResult,
  type Rolls,
  setting,
  signed,
  subjectOf,
  SUCCESS,
  table,
  usualAttackTarget,
  usualDamage,
  usualDamageDie,
  weaponTable,
} from "../../../engine/declare/index.js";
import { attributes, flaws, perks, skills } from "../fields.js";
import { addictionTn, dependencyTn } from "../rules/index.js";
import { modifiers } from "../rules/lists.js";
import { itemsOf, levelOf } from "../rules/prices.js";
import {
  ATTRIBUTE_LEVEL,
  diceAt,
  HABITS,
  matchBonus,
  resultOf,
  scoreOf,
  SIDES,
  successMargin,
} from "../rules/test.js";
import { skillTable } from "../tables/index.js";
import { flawTable, perkTable } from "../tables/traits.js";
import { EMERGENCY_DICE, spendOn } from "./harm.js";

const traitTests = table({
  key: "trait_tests",
  summary:
    "Traits that modify the tests of a skill or attribute: always, or when the roll names them. One marked unskilled makes the level 0.",
  columns: { trait: "", test: "", modifier: 0, always: 0, unskilled: 0 },
  rows: [
    ["Animal Kinship", "Wrangle", 1, 1],
    ["Influence", "Charisma", 1],
    ["Impaired Sense", "Perception", -1],
    ["Bad Luck", "", 0, 0, 1],
  ],
});

const attackTarget = usualAttackTarget(4);
const marginDamage = setting({
  key: "margin_damage",
  summary:
    "The damage that each point of an attack's margin adds. The book says only that damage grows with it.",
  standIn: true,
  decimal: true,
  min: 0,
  // With much less, no weapon reaches a Critical wound, and so no fight ends.
  default: 4,
});

const FUMBLE = "Fumble";

/** One test, as the terms of `Firearms (Rifles) + Agility + Emergency Dice 2` build it up. */
interface Test {
  skill?: string;
  specialization?: string;
  attribute?: Field<number>;
  /** Each by its name. */
  readonly bonuses: Map<string, number>;
  unskilledBy?: string;
  extraDice: number;
  /** The level that a weapon brings, in place of the character's own. */
  level?: number;
}

function attributeCalled(name: string): Field<number> | undefined {
  return attributes.find(({ key }) => key === fold(name));
}

function hasTrait(actor: Actor, name: string): boolean {
  return (entryCalled(actor.get(perks), name) ?? entryCalled(actor.get(flaws), name)) !== undefined;
}

/** The columns for what traits add against toxins and radiation, which a roll names by the hazard or by the trait. */
const hazards = (["toxin", "radiation"] as const).flatMap((hazard) =>
  modifiers.filter(({ key }) => key === `${hazard}_modifier`).map((column) => ({ hazard, column })),
);

function addTrait(actor: Actor, test: Test, term: string): boolean {
  const trait = actor.table(perkTable).find(term) ?? actor.table(flawTable).find(term);
  const word = /^(toxins?|drugs?|disease|poison)$/.test(fold(term)) ? "toxin" : fold(term);
  const against = hazards.find(({ hazard }) => hazard === word || (trait && trait[hazard] !== 0));
  const row = actor.row(traitTests, term);
  const name = row?.trait ?? trait?.trait;
  if (!row && !against) return false;
  if (name !== undefined && !hasTrait(actor, name)) throw new Refusal(`${actor.name} does not have ${name}.`);
  if (row?.unskilled) test.unskilledBy = row.trait;
  if (row) test.bonuses.set(row.trait, row.modifier);
  else if (against) test.bonuses.set(`${against.hazard} modifier`, actor.need(against.column));
  return true;
}

function specializationCalled(actor: Actor, skill: string, name: string): string | undefined {
  const held = entryCalled(actor.get(skills), skill);
  return held && itemsOf(held).find((item) => fold(item) === fold(name));
}

function addSkill(actor: Actor, test: Test, term: string): boolean {
  const { name, details } = subjectOf(term);
  if (test.skill !== undefined || !(test.skill = listedName(actor, skills, name))) return false;
  const [named] = details;
  if (named === undefined) return true;
  test.specialization = specializationCalled(actor, test.skill, named);
  if (test.specialization !== undefined && details.length === 1) return true;
  throw new Refusal(`${actor.name} has no specialization in ${test.skill} called ${details.join(", ")}.`);
}

function readTest(actor: Actor, what: string): Test | undefined {
  const test: Test = { bonuses: new Map(), extraDice: 0 };
  for (const term of what.split("+").map((each) => each.trim())) {
    const attribute = test.attribute ? undefined : attributeCalled(term);
    const [isDice, before, after] = /^(\d{0,2}) ?emergency di[c]?e ?(\d{0,2})$/i.exec(term) ?? [];
    if (attribute) test.attribute = attribute;
    else if (isDice) test.extraDice += Number(before || after || 1);
    else if (!addSkill(actor, test, term) && !addTrait(actor, test, term)) return undefined;
  }
  const row = actor.table(skillTable).find(test.skill ?? "");
  const [usual = ""] = listed(row?.usual || (row?.attributes ?? ""));
  test.attribute ??= attributeCalled(usual);
  for (const { trait, test: tested, always } of actor.table(traitTests).rows) {
    const applies =
      always !== 0 && [test.skill, test.attribute?.key].some((name) => fold(name ?? "") === fold(tested));
    if (applies && hasTrait(actor, trait)) addTrait(actor, test, trait);
  }
  return (test.skill ?? test.attribute) ? test : undefined;
}

function judged(
  actor: Actor,
  margin: number,
  hasMishap: boolean,
): Pick<RollResult, "outcome" | "isSuccess" | "margin"> {
  const isSuccess = margin >= actor.need(successMargin);
  return {
    margin,
    isSuccess,
    outcome: hasMishap ? FUMBLE : isSuccess ? SUCCESS : margin >= 0 ? "Tie" : FAILURE,
  };
}

function rollOf(
  actor: Actor,
  { skill, specialization, attribute, bonuses, unskilledBy, extraDice, level: given }: Test,
): Roll {
  const held = entryCalled(actor.get(skills), skill ?? "");
  const own = given ?? (skill === undefined ? ATTRIBUTE_LEVEL : held ? levelOf(held) : 0);
  const usualLevel = (unskilledBy ? 0 : own + Number(specialization !== undefined)) + extraDice;
  const added = [...(attribute ? [[attribute.label, actor.need(attribute)] as const] : []), ...bonuses];
  const plus = added.reduce((total, [, amount]) => total + amount, 0);
  const parts = added.map(([label, amount]) => part(label, amount)).join("");
  const spent = extraDice > 0 ? spendOn(actor, EMERGENCY_DICE, extraDice) : undefined;

  const make: Roll["make"] = (throws, { target, modifier }) => {
    const level = Math.max(0, usualLevel + modifier.extraDice);
    const tries = Array.from({ length: modifier.advantage === 0 ? 1 : 2 }, () => {
      const faces = throws.faces(diceAt(level), SIDES);
      return { faces, score: scoreOf(faces, level, actor.need(matchBonus)) };
    });
    const [{ score }] = bestFirst(
      tries,
      (each) => modifier.advantage * (each.score.kept + each.score.bonus),
    ) as [(typeof tries)[number]];
    const added = modifier.added(throws);
    const total = resultOf(score, plus + added.amount);
    const hasMishap = score.isFumble && specialization === undefined;
    const sum = `${part("matches", score.bonus)}${parts}${added.parts}`;
    const floor = score.kept + score.bonus + plus + added.amount < 0 ? ", the least" : "";
    const thrown = tries.map(({ faces }) => `(${faces.join(", ")})`).join(" or ");
    const working = `${diceAt(level)}d6 ${thrown}, ${level > 0 ? "highest" : "lowest"} ${score.kept}${sum && `${sum} = ${total}${floor}`}`;
    const remarks = [
      score.isFumble && !hasMishap && "All 1s, but a specialist has no mishap",
      spent?.working,
    ];
    const made = { total, edits: spent?.edits, effect: remarks.filter(Boolean).join(". ") };
    if (target === null) return { ...made, outcome: hasMishap ? FUMBLE : "", working };
    const margin = total - target;
    return {
      ...made,
      ...judged(actor, margin, hasMishap),
      working: `${working} against ${target}, margin ${margin}`,
    };
  };
  const subject = skill && `${skill}${specialization === undefined ? "" : ` (${specialization})`}`;
  return {
    name: [subject, attribute?.label, unskilledBy].filter(Boolean).join(" + "),
    group: skill === undefined ? "Attributes" : "Skills",
    dice: `${diceAt(usualLevel)}d6${usualLevel > 0 ? "kh" : "kl"}1${plus === 0 ? "" : signed(plus)}`,
    level: skill === undefined ? undefined : own,
    plus,
    note: skill && attribute?.label,
    outcomes: [SUCCESS, "Tie", FAILURE, FUMBLE],
    needsTarget: true,
    make,
  };
}

const tests: Rolls = {
  names(actor) {
    const own = (actor.get(skills) ?? []).flatMap((skill) => [
      skill.name,
      ...itemsOf(skill).map((item) => `${skill.name} (${item})`),
    ]);
    const traits = actor
      .table(traitTests)
      .rows.filter(({ trait, test, always }) => !always && test && hasTrait(actor, trait));
    return [
      ...own,
      ...attributes.map(({ label }) => label),
      ...traits.map(({ trait, test }) => `${test} + ${trait}`),
      ...hazards.flatMap(({ hazard, column }) => (actor.get(column) ? `Body + ${hazard}` : [])),
    ];
  },
  find(actor, what) {
    const test = readTest(actor, what);
    return test && rollOf(actor, test);
  },
};

const habits = [
  { name: "Addiction", attribute: "Body", tn: addictionTn, ...HABITS.Addiction },
  { name: "Dependency", attribute: "Psyche", tn: dependencyTn, ...HABITS.Dependency },
];

const habitRolls: Rolls = {
  names: (actor) => habits.filter(({ tn }) => actor.has(tn)).map(({ name }) => name),
  find(actor, what) {
    const habit = habits.find(({ name }) => fold(name) === fold(what));
    const roll = habit && actor.has(habit.tn) ? tests.find(actor, habit.attribute) : undefined;
    if (!habit || !roll) return undefined;
    const make: Roll["make"] = (throws, { target, modifier }) => {
      const result = roll.make(throws, { target: target ?? actor.need(habit.tn), modifier });
      const isFumble = result.outcome === FUMBLE;
      const effect = habit.effect(isFumble ? habit.fumble : (result.margin ?? 0));
      return { ...result, effect, isSuccess: result.isSuccess && !isFumble };
    };
    return {
      ...roll,
      name: habit.name,
      group: "Flaws",
      note: `TN ${actor.need(habit.tn)}`,
      needsTarget: false,
      make,
    };
  },
};

const contest: Contest = {
  judge({ actor, result: { total, outcome } }, { actor: rival, result: other }) {
    const margin = total - other.total;
    const effect = `Margin ${margin}${other.outcome === FUMBLE ? `, and ${rival.name} fumbles` : ""}`;
    return { ...judged(actor, margin, outcome === FUMBLE), effect };
  },
};

/** A weapon's skill may name a specialization, which counts for those who have it. */
function attack(actor: Actor, skill: string): Roll | undefined {
  const { name, details } = subjectOf(skill);
  const isSpecialist = specializationCalled(actor, name, details.join()) !== undefined;
  return tests.find(actor, isSpecialist ? skill : name);
}

const gun = (name: string, kind: string, damage: number, range: number, notes: string): string[] => [
  name,
  `${damage}`,
  kind === "" ? "Firearms" : `Firearms (${kind})`,
  `${range}`,
  notes,
];

const DRAFT_GUNS = [
  gun("Semi Auto Pistol", "Pistols", 3, 7, "magazine 12+1"),
  gun("Revolver", "Pistols", 4, 9, "magazine 6, Slow Reload"),
  gun("Machine Pistol", "SMGs", 3, 7, "magazine 17+1, RoF 4"),
  gun("Double Barrel", "", 6, 7, "magazine 2, Slow Reload"),
  gun("Pump Action", "", 6, 7, "magazine 5+1, Slow Reload"),
  gun("Auto Shotgun", "", 6, 6, "magazine 12+1, RoF 1"),
  gun("Hunting Rifle", "Rifles", 3, 40, "magazine 10+1"),
];

export const rolls: PlayDeclaration = {
  rolls: [habitRolls, tests],
  contest,
  attacks: {
    skill: { name: "Melee", standIn: true },
    roll: attack,
    rated: (actor, level) => rollOf(actor, { bonuses: new Map(), extraDice: 0, level }),
    target: attackTarget,
    innate: () => ["Unarmed"],
    damage: usualDamage,
  },
  actions: [plainAttack({ damage: `damage + margin * ${marginDamage.key}` })],
  weapons: weaponTable({
    rows: [
      ["Knife", "1 + Body", "Melee (Knives)", "5 + Body"],
      gun("Police Taser", "", 1, 1, "magazine 2, Stun"),
      gun("Assault Rifle", "Rifles", 5, 60, "magazine 30, RoF 3"),
      ...DRAFT_GUNS,
    ],
    borrowed: DRAFT_GUNS.map(([name = ""]) => name),
  }),
  settings: [matchBonus, successMargin, attackTarget, marginDamage, usualDamageDie],
  tables: [traitTests],
};
