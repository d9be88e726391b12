import {
  type Actor,
  type Entry,
  type Field,
  type Rule,
  entry,
  fold,
  plainAttack,
  type PlayDeclaration,
  type Roll,
  type Rolls,
  setting,
  usualDamage,
  usualDamageDie,
} from "../../../engine/declare/index.js";
import { rollUnder, statRolls } from "../../../play/index.js";
import { attributes, courses, influence, languages, occupationSkills, xenoAptitude } from "../fields.js";
import { adjustedInfluence, aim, aptitudes, brawl, move, upbringing } from "../rules/index.js";
import { bestOf, taughtBy } from "../rules/schooling.js";
import { cultures } from "../tables/cultures.js";
import { skills } from "../tables/skills.js";

const checkDie = setting({
  key: "check_die",
  summary: "The sides of the die that is rolled at or under an aptitude or an attribute.",
  standIn: true,
  min: 2,
  max: 1000,
  default: 100,
});

function check(actor: Actor, name: string, group: string, level: number | null, label = "aptitude"): Roll {
  const rating = level === null ? null : { value: level, working: `${label} ${level}` };
  return rollUnder({ name, group, level: level ?? undefined, dice: `d${actor.need(checkDie)}`, rating });
}

/** Each skill at its highest, by its folded name. */
export function aptitudesOf(actor: Actor): ReadonlyMap<string, Entry> {
  const taught = taughtBy(actor.table(cultures).find(actor.get(upbringing) ?? ""));
  return bestOf([...(actor.get(occupationSkills) ?? []), ...(actor.get(courses) ?? []), ...taught]);
}

/** The same as the column Aptitudes has them, since a stat block types its skills there. */
function ratedSkills(actor: Actor): ReadonlyMap<string, Entry> {
  const typed = (actor.get(aptitudes) ?? "").split(";").flatMap((text) => {
    const [, name = text.trim(), level] = /^\s*(.*\S) (\d+)\s*$/.exec(text) ?? [];
    return name === "" ? [] : entry(name, level === undefined ? null : Number(level));
  });
  return bestOf(typed);
}

const skillRolls: Rolls = {
  names: (actor) => [...ratedSkills(actor).values()].map(({ name }) => name),
  find(actor, what) {
    const listed = actor.table(skills).find(what)?.skill;
    const held = ratedSkills(actor).get(fold(listed ?? what));
    const name = held?.name ?? listed;
    return name === undefined ? undefined : check(actor, name, "Skills", held?.number ?? null);
  },
};

function rolledFor(actor: Actor, attribute: Field<number>): Field<number> | Rule<number> {
  return attribute === influence && actor.has(adjustedInfluence) ? adjustedInfluence : attribute;
}

const attributeRolls: Rolls = {
  ...statRolls(attributes, (actor, stat) => {
    const rolled = rolledFor(actor, stat);
    return check(actor, stat.label, "Attributes", actor.need(rolled), rolled.label);
  }),
  names: (actor) => attributes.filter((stat) => actor.has(rolledFor(actor, stat))).map(({ label }) => label),
};

const languageRolls: Rolls = {
  names: (actor) => (actor.get(languages) ?? []).map(({ name }) => name),
  find(actor, what) {
    const held = actor.get(languages)?.find(({ name }) => fold(name) === fold(what));
    return held && check(actor, held.name, "Languages", held.number);
  },
};

export const rolls: PlayDeclaration = {
  rolls: [
    statRolls([aim, brawl, move], (actor, stat) =>
      check(actor, stat.label, "Combat", actor.need(stat), stat.label),
    ),
    attributeRolls,
    statRolls([xenoAptitude], (actor, stat) => check(actor, "Latagrea", "Skills", actor.need(stat))),
    languageRolls,
    skillRolls,
  ],
  initiative: { roll: { formula: "move" }, source: "stand-in" },
  attacks: {
    skill: { name: brawl.label, standIn: true },
    rated: (actor, level) => check(actor, "", "", level),
    innate: () => [brawl.label],
    damage: usualDamage,
  },
  // No source says where a blow lands, so it is here unless the GM names a segment.
  actions: [plainAttack({ part: "upper torso", standIn: true })],
  settings: [checkDie, usualDamageDie],
};
