import {
  type Actor,
  type Attacks,
  type Contest,
  type Contestant,
  counted,
  FAILURE,
  fold,
  type PlayDeclaration,
  Refusal,
  type Roll,
  type Rolls,
  setting,
  subjectOf,
  SUCCESS,
  usualDamage,
  usualDamageDie,
} from "../../../engine/declare/index.js";
import { atOrUnder, type Grader, lose, rollUnder, statRolls } from "../../../play/index.js";
import { attributes } from "../fields.js";
import { teleportMishap } from "../rules/effects.js";
import { powerColumns } from "../rules/index.js";
import { abilities, typeOf } from "../tables.js";
import { structure } from "./harm.js";

const attributeMultiple = setting({
  key: "attribute_multiple",
  summary: "What an attribute is multiplied by, to be rolled under on a d100.",
  standIn: true,
  min: 0,
  default: 5,
});
const drainShare = setting({
  key: "drain_share",
  summary: "The damage for each point by which a roll with Place or Time fails.",
  min: 0,
  default: 1,
});
export const duelMargin = setting({
  key: "duel_margin",
  summary: "The least margin of success that wins mentalic combat. At -100 the nearer of two failures wins.",
  default: 0,
});
export const duelLead = setting({
  key: "duel_lead",
  summary: "By how much the winner's margin must beat the other's. At 0 a tie goes to the attacker.",
  min: 0,
  default: 1,
});

type Power = (typeof powerColumns)[number];

function powerCalled(actor: Actor, name: string): Power | undefined {
  const wanted = actor.table(abilities).find(name)?.ability;
  return powerColumns.find(({ ability }) => fold(name) === ability.key || actor.get(ability) === wanted);
}

/** A failure with Place or Time hurts the psychic, and so does arriving inside something. */
function gradeFor(actor: Actor, { ability, damage }: Power, isIntoObject: boolean): Grader {
  const drains = typeOf(actor.table(abilities).get(actor.need(ability))) === "Correspondent";
  const drained = (amount: number): ReturnType<Grader> => {
    const { edits, working } = lose(actor, structure.tally, amount);
    return { outcome: FAILURE, isSuccess: false, effect: `Takes ${amount} damage; ${working}`, edits };
  };
  return (rolled, target) => {
    if (isIntoObject) return drained(actor.need(teleportMishap.column));
    if (rolled > target && drains) return drained((rolled - target) * actor.need(drainShare));
    const dealt = rolled <= target ? actor.get(damage) : null;
    const effect = dealt === null ? undefined : `As an attack, ${dealt} damage a round`;
    return { ...atOrUnder(rolled, target), effect };
  };
}

const abilityRolls: Rolls = {
  names: (actor) => powerColumns.flatMap(({ ability }) => actor.get(ability) ?? []),
  find(actor, what) {
    const { name: typed, details } = subjectOf(what);
    const power = powerCalled(actor, typed);
    if (!power) return undefined;
    const [name, value] = [actor.need(power.ability), actor.need(power.control)];
    const isIntoObject = name === teleportMishap.ability && /object|wall/i.test(details.join());
    if (details.length > 0 && !isIntoObject) return undefined;
    const [rating, grade] = [{ value, working: `Control ${value}` }, gradeFor(actor, power, isIntoObject)];
    return rollUnder({
      name,
      group: "Abilities",
      level: actor.get(power.force) ?? undefined,
      dice: "d100",
      rating,
      grade,
    });
  },
};

const attributeRolls = statRolls(attributes, (actor, stat): Roll => {
  const [level, multiple] = [actor.need(stat), actor.need(attributeMultiple)];
  const rating = { value: level * multiple, working: `${stat.label} ${level} × ${multiple}` };
  return rollUnder({ name: stat.label, group: "Attributes", level, dice: "d100", rating });
});

/** Which of two margins of success wins mentalic combat: 0 for the attacker's, 1 for the other's. */
export function duelWinner(
  [own, other]: readonly [number, number],
  least: number,
  lead: number,
): 0 | 1 | undefined {
  if (Math.max(own, other) < least || Math.abs(own - other) < lead) return undefined;
  return own >= other ? 0 : 1;
}

function dominanceOf({ actor, roll }: Contestant): number {
  const power = powerCalled(actor, roll.name);
  const rounds = power && actor.get(power.dominance);
  if (typeof rounds === "number") return rounds;
  throw new Refusal(
    `Mentalic combat needs a Mentalic ability on both sides, and ${actor.name}'s ${roll.name} is not one.`,
  );
}

/** The abilities that do harm, each with the column of its damage. */
function harmfulPowers(actor: Actor): Power[] {
  return powerColumns.filter(({ damage }) => actor.has(damage));
}

const attacks: Attacks = {
  skill: { name: "DEX", standIn: true },
  rated: (_, value) =>
    rollUnder({ name: "", group: "", dice: "d100", rating: { value, working: String(value) } }),
  innate: (actor) => harmfulPowers(actor).map(({ ability }) => actor.need(ability)),
  damage: (actor, name) =>
    harmfulPowers(actor).find((power) => power === powerCalled(actor, name))?.damage.key ?? usualDamage(),
};

const contest: Contest = {
  covers(actor, { name }) {
    const power = powerCalled(actor, name);
    return power !== undefined && actor.has(power.dominance);
  },
  answer(rival) {
    const power = powerColumns.find(({ dominance }) => rival.has(dominance));
    if (power) return rival.need(power.ability);
    throw new Refusal(`${rival.name} has no Mentalic ability to resist with. Roll without vs.`);
  },
  judge(own, rival) {
    const [sides, { actor }] = [[own, rival] as const, own];
    const rounds = sides.map(dominanceOf);
    const margins = [own.result.margin ?? 0, rival.result.margin ?? 0] as const;
    const winner = duelWinner(margins, actor.need(duelMargin), actor.need(duelLead));
    if (winner === undefined) return { outcome: FAILURE, effect: "Nobody dominates" };
    const effect = `${sides[winner].actor.name} dominates for ${counted(rounds[winner] ?? 0, "round")}`;
    return { outcome: winner === 0 ? SUCCESS : FAILURE, effect };
  },
};

export const rolls: PlayDeclaration = {
  rolls: [abilityRolls, attributeRolls],
  initiative: { roll: { formula: "dex" }, source: "stand-in" },
  attacks,
  contest,
  settings: [attributeMultiple, drainShare, duelMargin, duelLead, usualDamageDie],
};
