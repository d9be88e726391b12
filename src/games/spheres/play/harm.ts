import {
  numberField,
  type PlayDeclaration,
  pool,
  type Pool,
  type Rule,
  type Use,
} from "../../../engine/declare/index.js";
import { lose, restBy, tallyUses } from "../../../play/index.js";
import { maxDamage, maxDamageMarks, unconsciousness, unconsciousnessMarks } from "../rules/index.js";

const DAMAGE = "Damage";

const damageTaken = numberField({
  key: "damage_taken",
  summary: "All the damage taken. It counts against both Unconsciousness and Max Damage.",
  decimal: true,
  min: 0,
  optional: true,
});

const shared = { lost: damageTaken, takesHits: true, standIn: true };
const [waking, living] = [
  pool({ maximum: unconsciousness, ...shared }),
  pool({ maximum: maxDamage, ...shared }),
];

const [onWaking, onLiving] = [tallyUses(waking.tally), tallyUses(living.tally)];

/** Formula text that names the highest of a limit's marks that the damage has reached. */
function markReached(marks: readonly (readonly [string, Rule<number>])[], limit: string): string {
  return marks.reduce(
    (lower, [, { key }], i) =>
      `IF(unconsciousness - unconsciousness_left >= ${key}, ", ${["1/4", "1/2", "3/4"][i] ?? ""} ${limit}", ${lower})`,
    '""',
  );
}

/** It goes by either limit's name, and its working gives what is left of both. */
function onBoth(use: Use): Use {
  return {
    options: (actor) => (actor.has(unconsciousness) ? [DAMAGE] : []),
    find: (actor, name) =>
      (use.find?.(actor, name) ?? onLiving.hit.find?.(actor, name)) ? DAMAGE : undefined,
    apply(actor, demand) {
      const effect = use.apply(actor, demand);
      if (!actor.has(maxDamage)) return effect;
      const { working } = lose(actor, living.tally, use === onWaking.hit ? effect.total : -effect.total);
      return { ...effect, working: `${effect.working}; ${working}` };
    },
  };
}

const damage: Pool = {
  fields: [damageTaken],
  rules: [waking.tally.left, living.tally.left],
  isHarm: true,
  states: [
    { when: "max_damage_left <= 0", says: '"Crippled or dead"', isDown: true },
    { when: "unconsciousness_left <= 0", says: '"Unconscious"', isDown: true },
    {
      when: "unconsciousness_left < unconsciousness",
      says: `"Hurt" & ${markReached(unconsciousnessMarks, "UL")} & ${markReached(maxDamageMarks, "MD")}`,
    },
  ],
  gauges: (actor) => [...onWaking.gauges(actor), ...(actor.has(maxDamage) ? onLiving.gauges(actor) : [])],
  hit: onBoth(onWaking.hit),
  heal: onBoth(onWaking.heal),
  rest: { name: DAMAGE, percent: 0, apply: restBy(waking.tally) },
};

export const harm: PlayDeclaration = { pools: [damage] };
