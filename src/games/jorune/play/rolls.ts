import {
  type Actor,
  type Entries,
  entryCalled,
  FAILURE,
  type Field,
  INITIATIVE,
  type Initiative,
  listedName,
  part,
  type PlayDeclaration,
  type Roll,
  type Rolls,
  setting,
  SUCCESS,
  table,
  usualDamage,
  usualDamageDie,
} from "../../../engine/declare/index.js";
import { type Grader, rolledInitiative, rollOver, rollUnder, statRolls } from "../../../play/index.js";
import { agilitySkills, characteristics, moons, skills } from "../fields.js";
import { advantage, agilityRank, etiquette, hit, interaction } from "../rules/index.js";

const hitShare = setting({
  key: "hit_share",
  summary: "What each point of Hit adds to the rank that an attack is rolled under.",
  standIn: true,
  default: 1,
});
const characteristicShare = setting({
  key: "characteristic_share",
  summary: "The rank that each point of a characteristic counts as, when it is rolled by itself.",
  standIn: true,
  decimal: true,
  min: 0,
  default: 1,
});

export const advantageBands = table({
  key: "advantage_bands",
  summary: "What each Advantage allows in a round. The size of the bonus at 20 is in no source.",
  columns: { from: 0, allows: "" },
  band: { from: "from" },
  rows: [
    [1, "Evade"],
    [6, "Evade, defend or shoot"],
    [11, "Attack, defend or evade"],
    [16, "Attack and defend, or evade"],
    [20, "Attack and defend, or evade, with a bonus"],
  ],
});

const SIDES = 20;
const OUTCOMES = ["Great Success", SUCCESS, FAILURE, "Abysmal Failure"];

function succeeds(rank: number, roll: number): boolean {
  return roll === 1 || (roll <= rank && roll !== SIDES);
}

function wantsSecondRoll(roll: number): boolean {
  return roll === 1 || roll === SIDES;
}

/** A 1 or a 20 is rolled again, and counts for more if the second roll goes the same way. */
export function outcomeOf(rank: number, roll: number, second: number | null): string {
  const isSuccess = succeeds(rank, roll);
  const isConfirmed = wantsSecondRoll(roll) && second !== null && succeeds(rank, second) === isSuccess;
  return isSuccess ? (isConfirmed ? "Great Success" : SUCCESS) : isConfirmed ? "Abysmal Failure" : FAILURE;
}

const grade: Grader = (rolled, rank, throws) => {
  const [second = null] = wantsSecondRoll(rolled) ? throws.faces(1, SIDES) : [];
  const more = second === null ? "" : `, then ${second}`;
  return { outcome: outcomeOf(rank, rolled, second), isSuccess: succeeds(rank, rolled), more };
};

/** A number to roll under, and its name in the working. `null` for a skill with no ranks. */
interface Rated {
  readonly name: string;
  readonly group: string;
  readonly rating: { readonly value: number; readonly working: string } | null;
}

function check(rated: Rated, hitBonus = 0): Roll {
  const shift = { amount: hitBonus, parts: part("Hit", hitBonus) };
  return rollUnder({
    ...rated,
    level: rated.rating?.value,
    dice: `d${SIDES}`,
    shift,
    grade,
    outcomes: OUTCOMES,
  });
}

const SOCIAL_SKILL = /(etiquette|interaction)$/i;

/** An etiquette or interaction skill adds its ranks to that side of Social. */
function rated(actor: Actor, field: Field<Entries>, what: string): Rated | undefined {
  const name = listedName(actor, field, what);
  if (name === undefined) return undefined;
  const ranks = entryCalled(actor.get(field), name)?.number ?? null;
  const side = SOCIAL_SKILL.exec(name)?.[0].toLowerCase();
  const social = side && (side === etiquette.key ? etiquette : interaction);
  const value = social ? actor.need(social) + (ranks ?? 0) : ranks;
  const working = social
    ? `${social.label} ${actor.need(social)}${part("rank", ranks ?? 0)}`
    : `rank ${value ?? ""}`;
  return { name, group: field.label, rating: value === null ? null : { value, working } };
}

function listRolls(field: Field<Entries>): Rolls {
  return {
    names: (actor) => (actor.get(field) ?? []).map(({ name }) => name),
    find(actor, what) {
      const found = rated(actor, field, what);
      return found && check(found);
    },
  };
}

const agilityRolls: Rolls = {
  ...statRolls(agilitySkills, (actor, stat) => {
    const value = actor.get(stat) ?? actor.need(agilityRank);
    return check({ name: stat.label, group: skills.label, rating: { value, working: `rank ${value}` } });
  }),
  names: () => agilitySkills.map(({ label }) => label),
};

const socialRolls = statRolls([etiquette, interaction], (actor, stat) => {
  const value = actor.need(stat);
  return check({
    name: stat.label,
    group: "Persuasion",
    rating: { value, working: `${stat.label} ${value}` },
  });
});

const characteristicRolls = statRolls(characteristics, (actor, stat) => {
  const [level, share] = [actor.need(stat), actor.need(characteristicShare)];
  const working = `${stat.label} ${level}${share === 1 ? "" : ` × ${share}`}`;
  return check({ name: stat.label, group: "Characteristics", rating: { value: level * share, working } });
});

const initiative: Initiative = {
  alias: advantage.label,
  everyRound: true,
  roll(actor) {
    const plus = actor.need(advantage);
    const parts = part("bonus", plus);
    const roll = rolledInitiative(
      rollOver({ name: advantage.label, group: INITIATIVE, dice: `d${SIDES}`, plus, parts }),
    );
    const make: Roll["make"] = (throws, terms) => {
      const { total: rolled, working } = roll.make(throws, terms);
      const total = Math.max(1, rolled);
      const outcome = actor.row(advantageBands, total)?.allows ?? "";
      return { total, outcome, working: total === rolled ? working : `${working}, which counts as ${total}` };
    };
    return { ...roll, make };
  },
};

export const rolls: PlayDeclaration = {
  rolls: [listRolls(skills), agilityRolls, socialRolls, listRolls(moons), characteristicRolls],
  initiative,
  attacks: {
    skill: { name: "Agility", standIn: true },
    roll(actor, skill) {
      const found = rated(actor, skills, skill);
      return found
        ? check(found, actor.need(hit) * actor.need(hitShare))
        : characteristicRolls.find(actor, skill);
    },
    rated: (_, value) => check({ name: "", group: "", rating: { value, working: `rank ${value}` } }),
    damage: usualDamage,
  },
  settings: [hitShare, characteristicShare, usualDamageDie],
  tables: [advantageBands],
};
