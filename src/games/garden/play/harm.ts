import {
  type Actor,
  counted,
  type Entries,
  entry,
  Fault,
  fold,
  type Gauge,
  joinWords,
  listField,
  oneOf,
  optional,
  type PlayDeclaration,
  type Pool,
  type PoolChange,
  quoted,
  Refusal,
  setting,
  signed,
  sum,
  textRule,
  type Use,
  withEntry,
} from "../../../engine/declare/index.js";
import { amountOf, tooLittle } from "../../../play/index.js";
import { plotEffects, plotPointsGained } from "../fields.js";
import { armoredWounds, plotPoints, plotPointsLeft, wounds } from "../rules/index.js";
import { modifiers } from "../rules/lists.js";
import { itemsOf, levelOf, plotPrice } from "../rules/prices.js";
import { plotTable } from "../tables/index.js";

const woundMargin = setting({
  key: "wound_margin",
  summary: "By how much damage must beat a wound level to be that wound. At 0, equalling it is enough.",
  default: 1,
});

const LEVELS = ["Flesh", "Deep", "Critical"];

const levelNames = oneOf(LEVELS, {
  ...Object.fromEntries(
    LEVELS.flatMap((level) => ["wound", "wounds"].map((word) => [`${level} ${word}`, level] as const)),
  ),
  Death: "Critical",
});

export const woundsTaken = listField({
  key: "wounds_taken",
  summary: "Wounds, each with how many there are, as in Flesh 2; Deep.",
  options: levelNames,
  optional: true,
});

function countOf(level: string, list: Entries | null): number {
  let count = 0;
  for (const wound of list ?? []) {
    const many = levelOf(wound);
    if (!Number.isInteger(many) || many < 0)
      throw new Fault(
        `${quoted(wound.text)} is not a count of wounds`,
        `Type ${wound.name} 2 for two.`,
        woundsTaken.key,
      );
    if (wound.name === level) count += many;
  }
  return count;
}

const takenLevels = (list: Entries | null): string[] => LEVELS.filter((level) => countOf(level, list) > 0);

const worstWound = textRule({
  key: "worst_wound",
  summary: "The level of the worst wound taken.",
  isNeverTyped: true,
  inputs: { list: optional(woundsTaken) },
  equivalent: LEVELS.reduce(
    (lesser, level) => `IF(LEVEL(wounds_taken, "${level}") > 0, "${level}", ${lesser})`,
    '""',
  ),
  compute({ list }, steps) {
    steps?.push("the worst in Wounds Taken");
    return takenLevels(list).pop() ?? null;
  },
});

/** The list with more or fewer wounds of one level. What the GM has noted in brackets stays with that level. */
function withWounds(list: Entries | null, level: string, change: number): Entries | null {
  const count = Math.max(0, countOf(level, list) + change);
  const [first, ...others] = (list ?? []).filter(({ name }) => name === level);
  const notes = (first ? [first, ...others] : []).flatMap(itemsOf);
  const rest = (list ?? []).filter((wound) => !others.includes(wound));
  return withEntry(rest, first, count === 0 ? undefined : entry(level, count === 1 ? null : count, notes));
}

const findLevel: Use["find"] = (_, name) => LEVELS.find((level) => level === levelNames.find(name)?.name);
const DAMAGE = "Damage";

/** Damage against the wound levels, with armor unless the brackets say `no armor`; or a wound that the GM names. */
const hit: Use = {
  options: () => [DAMAGE, ...LEVELS],
  find: findLevel,
  remarks: () => ["no armor"],
  apply(actor, demand) {
    const { option, details, amount } = demand;
    if (details.some((detail) => !/^noarmou?r$/.test(fold(detail))))
      throw new Refusal("Only the words no armor may stand in a hit's brackets.");
    const wounded = (level: string, count: number, total: number, working: string): PoolChange => {
      const edits = [[woundsTaken, withWounds(actor.get(woundsTaken), level, count)]] as const;
      return { edits, total, outcome: `${level} wound`, working };
    };
    if (option !== null && option !== DAMAGE)
      return wounded(
        option,
        whole(amount ?? 1),
        amount ?? 1,
        `Takes ${counted(amount ?? 1, `${option} wound`)}`,
      );

    const total = amountOf(demand, "the damage, as a number or dice");
    const levels = (details.length > 0 ? wounds : armoredWounds).map((level) => actor.need(level));
    const margin = actor.need(woundMargin);
    const worst = levels.map((level) => total - level >= margin).lastIndexOf(true);
    const working = `${total} damage against wound levels ${levels.join("/")}`;
    const level = LEVELS[worst];
    if (level) return wounded(level, 1, total, `${working}: ${level} wound`);
    return { edits: [], total, outcome: "No wound", working: `${working}: No wound` };
  },
};

function whole(amount: number): number {
  if (Number.isInteger(amount) && amount > 0) return amount;
  throw new Refusal(`The amount is ${amount}. Give a whole number, 1 or more.`);
}

const healingModifier = modifiers.filter(({ key }) => key === "healing_modifier");

const heal: Use = {
  options: (actor) => takenLevels(actor.get(woundsTaken)),
  find: findLevel,
  apply(actor, { option, amount }) {
    const list = actor.get(woundsTaken);
    const levels = option === null ? takenLevels(list) : [option];
    if (levels.length > 1 && amount !== null)
      throw new Refusal(`Name the wound to heal: ${joinWords(levels, "or")}.`);
    const healed = levels.map(
      (level) => [level, Math.min(countOf(level, list), amount === null ? Infinity : whole(amount))] as const,
    );
    const after = healed.reduce((left, [level, count]) => withWounds(left, level, -count), list);
    const [pace = 0] = healingModifier.map((column) => actor.get(column) ?? 0);
    const what = joinWords(healed.map(([level, count]) => counted(count, `${level} wound`)));
    const total = sum(healed.map(([, count]) => count));
    if (total === 0) return { edits: [], total, working: `No ${option ? `${option} ` : ""}wound to heal` };
    return {
      edits: [[woundsTaken, after]],
      total,
      working: `Heals ${what}${pace === 0 ? "" : `, with ${signed(pace)}% to the time`}`,
    };
  },
};

const woundPool: Pool = {
  fields: [woundsTaken],
  rules: [worstWound],
  isHarm: true,
  states: [
    { when: 'IF(worst_wound = "", 0, worst_wound = "Critical")', says: '"Critical wound"', isDown: true },
    { when: 'worst_wound <> ""', says: 'worst_wound & " wound"' },
  ],
  gauges: (actor) =>
    armoredWounds.map((level, i): Gauge => {
      const label = LEVELS[i] ?? "";
      return {
        kind: "wound",
        label,
        threshold: actor.need(level),
        taken: countOf(label, actor.get(woundsTaken)),
      };
    }),
  hit,
  heal,
};

export const EMERGENCY_DICE = "Emergency Dice";
const DOWNGRADE = "Downgrade Wound";
const PLOT_POINTS = "Plot Points";

/** Pays for a plot effect by adding it to the list, where it joins an earlier entry if that costs the same. */
export function spendOn(actor: Actor, name: string, amount: number): PoolChange {
  const row = actor.row(plotTable, name) ?? actor.table(plotTable).get(name);
  if (amount > row.most) throw new Refusal(`${row.effect} stops at ${row.most}.`);
  const [total, held, list] = [plotPrice(row, amount), actor.need(plotPointsLeft), actor.get(plotEffects)];
  if (total > held)
    throw tooLittle(actor, `${counted(total, "Plot Point")} on ${row.effect}`, String(Math.max(0, held)));
  const earlier = list?.find(
    (effect) =>
      effect.name === row.effect &&
      effect.details.length === 0 &&
      row.fee === 0 &&
      levelOf(effect) + amount <= row.most,
  );
  const count = amount + (earlier ? levelOf(earlier) : 0);
  return {
    edits: [[plotEffects, withEntry(list, earlier, entry(row.effect, count === 1 ? null : count))]],
    total,
    working: `${entry(row.effect, amount === 1 ? null : amount).text} costs ${total}; ${PLOT_POINTS} ${held} − ${total} = ${held - total}`,
  };
}

/** It lessens the wound that its brackets name, or else the worst. With none recorded, the GM has yet to deal it. */
function downgraded(actor: Actor, spent: PoolChange, levels: number, named: string | undefined): PoolChange {
  const list = actor.get(woundsTaken);
  const from = named === undefined ? takenLevels(list).pop() : findLevel?.(actor, named);
  if (named !== undefined && countOf(from ?? "", list) === 0)
    throw new Refusal(`${actor.name} has no ${named} wound.`);
  if (from === undefined) return spent;
  const place = LEVELS.indexOf(from);
  if (levels > place + 1)
    throw new Refusal(`A ${from} wound is gone after ${counted(place + 1, "level")}. Give no more.`);
  const to = LEVELS[place - levels];
  const without = withWounds(list, from, -1);
  return {
    ...spent,
    edits: [...spent.edits, [woundsTaken, to ? withWounds(without, to, 1) : without]],
    working: `${spent.working}; a ${from} wound ${to ? `becomes a ${to} wound` : "is gone"}`,
  };
}

const plotPool: Pool = {
  fields: [],
  rules: [],
  states: [],
  gauges(actor) {
    const left = actor.need(plotPointsLeft);
    return [{ kind: "resource", label: PLOT_POINTS, maximum: Math.max(left, actor.need(plotPoints)), left }];
  },
  spend: {
    options: (actor) => actor.table(plotTable).names,
    find: (actor, name) => actor.table(plotTable).find(name)?.effect,
    remarks: (actor) => takenLevels(actor.get(woundsTaken)),
    apply(actor, { option, details, amount }) {
      if (option === null)
        throw new Refusal(`Name the plot effect: ${joinWords(actor.table(plotTable).names, "or")}.`);
      if (details.length > Number(option === DOWNGRADE))
        throw new Refusal(
          `Only ${DOWNGRADE} takes brackets, with one wound in them. Move the rest to the note.`,
        );
      const count = whole(amount ?? 1);
      const spent = spendOn(actor, option, count);
      return option === DOWNGRADE ? downgraded(actor, spent, count, details[0]) : spent;
    },
  },
  award: {
    options: () => [PLOT_POINTS],
    find: (_, name) => (["plotpoint", "plot", "pp"].includes(fold(name)) ? PLOT_POINTS : undefined),
    apply(actor, demand) {
      const [total, held] = [whole(amountOf(demand, "how many are awarded")), actor.need(plotPointsLeft)];
      const edits = [[plotPointsGained, actor.need(plotPointsGained) + total]] as const;
      return {
        edits,
        total,
        outcome: "Awarded",
        working: `${PLOT_POINTS} ${held} + ${total} = ${held + total}`,
      };
    },
  },
};

export const harm: PlayDeclaration = { pools: [woundPool, plotPool], settings: [woundMargin] };
