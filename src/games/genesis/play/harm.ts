import {
  type Actor,
  all,
  capitalized,
  type Entries,
  entry,
  entryFormula,
  Fault,
  type Gauge,
  listField,
  oneOf,
  type PlayDeclaration,
  pool,
  type Pool,
  type PoolChange,
  quoted,
  Refusal,
  rule,
  type Rule,
  type SheetLayout,
  sum,
  tidy,
  type Use,
} from "../../../engine/declare/index.js";
import { amountOf, lose, shareOf, tooLittle } from "../../../play/index.js";
import { bodyParts, powerPoints } from "../rules/index.js";
import { spells } from "../tables/latagrea.js";

/** Somewhere to be hit. Arms and legs have a left and a right, each with the segment's full points. */
interface Place {
  readonly name: string;
  readonly segment: Rule<number>;
  readonly side?: "left" | "right";
  readonly isVital: boolean;
}

const places = bodyParts.flatMap(([part, segments]) =>
  segments.flatMap((segment): Place[] => {
    const name = segment.label.toLowerCase();
    if (part !== "arm" && part !== "leg") return [{ name, segment, isVital: part !== "tail" }];
    return (["left", "right"] as const).map((side) => ({
      name: `${side} ${name}`,
      segment,
      side,
      isVital: false,
    }));
  }),
);

const placeNames = oneOf(
  places.map(({ name }) => name),
  Object.fromEntries(
    places.flatMap(({ name, segment: { label }, side }) => {
      const forms = side
        ? [`${side.charAt(0)} ${label}`, `${label} ${side}`, label.replace(" ", ` ${side} `)]
        : [];
      return forms.filter((form) => form !== label).map((form) => [form, name] as const);
    }),
  ),
);

export const injuriesTaken = listField({
  key: "injuries_taken",
  summary: "The damage in each segment, as in left hand 4; upper torso 10.",
  options: placeNames,
  optional: true,
});

function damageIn({ name }: Place, injuries: Entries | null): number {
  let damage = 0;
  for (const injury of injuries ?? []) {
    if (injury.number === null || injury.number < 0) {
      const fix = `Put the damage after it, as in ${injury.name} 4.`;
      throw new Fault(`${quoted(injury.text)} has no usable damage`, fix, injuriesTaken.key);
    }
    if (injury.name === name) damage += injury.number;
  }
  return damage;
}

/** Formula text for the damage points left in a place. */
function leftIn({ name, segment }: Place): string {
  return `${segment.key} - ${entryFormula("LEVEL", injuriesTaken, name)}`;
}

/** The trunk first, and then each left part beside its right. */
export const bodyMeters: SheetLayout["bodyParts"] = [
  ...places.filter(({ isVital }) => isVital),
  ...places.filter(({ side }) => side),
  ...places.filter(({ isVital, side }) => !isVital && !side),
].map((place) => ({ label: capitalized(place.name), maximum: place.segment.key, left: leftIn(place) }));

const vitals = places.filter(({ isVital }) => isVital);

function vitalsFormula(): string {
  const isHurt = ({ name }: Place): string => entryFormula("HAS", injuriesTaken, name);
  const left = vitals.map((place) => `IF(${isHurt(place)}, ${leftIn(place)}, 10 ^ 9)`);
  return `IF(OR(${vitals.map(isHurt).join(", ")}), MIN(${left.join(", ")}), "")`;
}

const vitalsLeft = rule({
  key: "vitals_left",
  summary:
    "The fewest damage points left in any injured segment of the head, neck or torso. At 0 the character is down.",
  standIn: true,
  isNeverTyped: true,
  decimal: true,
  inputs: { injuries: injuriesTaken, points: all(vitals.map(({ segment }) => segment)) },
  equivalent: vitalsFormula,
  compute({ injuries, points }, steps) {
    const left = vitals.flatMap((place, i) => {
      const [most, damage] = [points[i] ?? 0, damageIn(place, injuries)];
      if (damage > 0) steps?.push(`${place.name} ${most} − ${damage}`);
      return damage > 0 ? most - damage : [];
    });
    return left.length > 0 ? Math.min(...left) : null;
  },
});

/** Changes the damage in some places, each by its own amount, and leaves the other entries as they are typed. */
function injured(actor: Actor, changes: readonly (readonly [Place, number])[]): PoolChange {
  let injuries = actor.get(injuriesTaken) ?? [];
  const parts = changes.map(([place, amount]) => {
    const [most, before] = [actor.need(place.segment), damageIn(place, injuries)];
    const after = tidy(Math.max(0, before + amount));
    const own = injuries.filter(({ name }) => name === place.name);
    const next =
      after > 0
        ? [
            entry(
              place.name,
              after,
              own.flatMap(({ details }) => details),
            ),
          ]
        : [];
    injuries =
      own.length > 0
        ? injuries.flatMap((each) => (each === own[0] ? next : own.includes(each) ? [] : each))
        : [...injuries, ...next];
    const total = tidy(Math.abs(after - before));
    const change = total === 0 ? "" : `${tidy(most - before)} ${amount < 0 ? "+" : "−"} ${total} = `;
    return { total, working: `${capitalized(place.name)} ${change}${tidy(most - after)} of ${most}` };
  });
  return {
    edits: [[injuriesTaken, injuries.length > 0 ? injuries : null]],
    total: sum(parts.map(({ total }) => total)),
    working: parts.map(({ working }) => working).join("; ") || "No injury",
  };
}

const placesOf = (actor: Actor): Place[] => places.filter(({ segment }) => (actor.get(segment) ?? 0) > 0);
const hurtPlaces = (actor: Actor): Place[] =>
  places.filter((place) => damageIn(place, actor.get(injuriesTaken)) > 0);
const find: Use["find"] = (_, name) => placeNames.find(name)?.name as string | undefined;

const hit: Use = {
  options: (actor) => placesOf(actor).map(({ name }) => name),
  find,
  apply(actor, demand) {
    const place = places.find(({ name }) => name === demand.option);
    if (!place) throw new Refusal("Name the segment that is hit, such as upper torso or left hand.");
    if (actor.need(place.segment) === 0) throw new Refusal(`${actor.name} has no ${place.name}.`);
    if (place.isVital) actor.credit("stand-in", vitalsLeft.key);
    return injured(actor, [[place, amountOf(demand, "the damage, as a number or dice")]]);
  },
};

const heal: Use = {
  options: (actor) => hurtPlaces(actor).map(({ name }) => name),
  find,
  apply(actor, { option, amount }) {
    const chosen = option === null ? hurtPlaces(actor) : places.filter(({ name }) => name === option);
    if (chosen.length > 1 && amount !== null)
      throw new Refusal(`${actor.name} has several injuries. Name the one to heal.`);
    return injured(
      actor,
      chosen.map((place) => [place, -(amount ?? Infinity)]),
    );
  },
};

const body: Pool = {
  fields: [injuriesTaken],
  rules: [vitalsLeft],
  isHarm: true,
  states: [
    { when: 'IF(vitals_left = "", 0, vitals_left <= 0)', says: '"Down"', isDown: true },
    { when: 'injuries_taken <> ""', says: '"Hurt"' },
  ],
  gauges: (actor) =>
    placesOf(actor).map((place): Gauge => {
      const maximum = actor.need(place.segment);
      const left = tidy(maximum - damageIn(place, actor.get(injuriesTaken)));
      return {
        kind: "harm",
        label: capitalized(place.name),
        maximum,
        left,
        segment: place.segment.label,
        side: place.side,
      };
    }),
  hit,
  heal,
  rest: {
    name: "Injuries",
    percent: 0,
    apply: (actor, percent) =>
      injured(
        actor,
        hurtPlaces(actor).map((place) => [place, -shareOf(actor.need(place.segment), percent)]),
      ),
  },
};

const power = pool({ maximum: powerPoints });

/** The amount is the damage that a Fireball deals or a Heal mends. */
const cast: Use = {
  options: (actor) => (actor.has(powerPoints) ? actor.table(spells).names : []),
  find: (actor, name) => actor.table(spells).find(name)?.spell,
  apply(actor, { option, amount }) {
    const spell = actor.row(spells, option ?? "");
    if (!spell) throw new Refusal("Name the spell.");
    if (amount !== null && spell.priced_by_damage === 0)
      throw new Refusal(`${spell.spell} always costs ${spell.cost}. Clear the amount.`);
    actor.need(powerPoints);
    const [cost, held] = [
      Math.max(spell.cost, (amount ?? 0) * spell.priced_by_damage),
      actor.need(power.tally.left),
    ];
    if (cost > held)
      throw tooLittle(actor, `${cost} Power Points on ${spell.spell}`, String(Math.max(0, held)));
    const effect = lose(actor, power.tally, cost);
    return {
      ...effect,
      working: `${spell.spell}${amount === null ? "" : ` for ${amount}`} costs ${cost}; ${effect.working}`,
    };
  },
};

export const harm: PlayDeclaration = {
  pools: [body, power, { fields: [], rules: [], states: [], spend: cast }],
};
