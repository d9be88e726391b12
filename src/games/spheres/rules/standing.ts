// Rank and Reputation.

import {
  bestFirst,
  clamp,
  Fault,
  optional,
  quoted,
  round,
  rule,
  signed,
  sum,
  textRule,
  tidy,
  type InputValues,
  type Steps,
} from "../../../engine/declare/index.js";
import { adjustments } from "../fields.js";
import { maxRank, maxReputation, topRank } from "../settings.js";
import { isKind, type Option } from "../tables/options.js";
import { adjustmentsTo, amountOf } from "./adjustments.js";
import {
  backgroundInputs,
  changedOnlyBy,
  purchasesOf,
  spheresIn,
  withoutLists,
  type Purchase,
} from "./background.js";
import { multiply, reputationAdjustment, totalFormula } from "./totals.js";

export const rankInputs = { ...backgroundInputs, adjustments: optional(adjustments), maxRank, topRank };

function rankIn(
  sphere: string,
  served: number,
  purchases: readonly Purchase[],
  most: number,
  steps: Steps,
): number {
  let rank = served;
  let working = `${sphere} ${served}`;
  for (const { option, spheres } of purchases) {
    if (!spheres.includes(sphere)) continue;
    const { rank_multiplier: multiplier, rank_change: change } = option;
    const exact = tidy(rank * multiplier + change);
    rank = round(exact);
    working += `${multiplier === 1 ? "" : ` × ${multiplier}`}${change === 0 ? "" : ` ${signed(change)}`}`;
    working += ` (${option.option}) = ${rounding(exact)}`;
  }
  const held = clamp(rank, 0, most);
  steps?.push(held === rank ? working : `${working}, held at ${held}`);
  return held;
}

/** `RANK +1 (Military)` changes that sphere, served or not. With no brackets it changes the highest Rank. */
function adjustRanks(ranks: Map<string, number>, inputs: InputValues<typeof rankInputs>, steps: Steps): void {
  for (const listed of inputs.adjustments ?? []) {
    if (listed.name !== "RANK") continue;
    const named = spheresIn(listed, inputs.options, adjustments);
    const [highest] = bestFirst([...ranks.keys()], (sphere) => ranks.get(sphere) ?? 0);
    if (named.length === 0 && highest === undefined) {
      const fix = "Put the sphere in brackets, as in RANK +1 (Military).";
      throw new Fault(`${quoted(listed.text)} names no sphere, and none was served`, fix, adjustments.key);
    }
    for (const sphere of named.length > 0 ? named : [highest ?? ""]) {
      const [before, amount] = [ranks.get(sphere) ?? 0, amountOf(listed)];
      const after = clamp(before + amount, 0, Math.max(before, inputs.topRank));
      const held = after === before + amount ? "" : `, held at ${after}`;
      steps?.push(`${sphere} ${before} ${plus(amount)} (Adjustments) = ${before + amount}${held}`);
      ranks.set(sphere, after);
    }
  }
}

function plus(amount: number): string {
  return `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}`;
}

/** Rank in each sphere served, in the order listed. */
export function ranksOf(inputs: InputValues<typeof rankInputs>, steps: Steps): Map<string, number> {
  const purchases = purchasesOf(inputs);
  const ranks = new Map<string, number>();
  for (const { option, times } of purchases)
    if (isKind(option, "sphere")) ranks.set(option.option, (ranks.get(option.option) ?? 0) + times);
  for (const [sphere, served] of ranks)
    ranks.set(sphere, rankIn(sphere, served, purchases, inputs.maxRank, steps));
  adjustRanks(ranks, inputs, steps);
  if (ranks.size === 0) steps?.push("no sphere served");
  return ranks;
}

const givesRank = (option: Option): boolean => isKind(option, "sphere") || isKind(option, "rank");
const ADJUSTS_RANK = 'HAS(adjustments, "RANK")';

export const ranks = textRule({
  key: "ranks",
  summary: "Rank in each sphere served.",
  inputs: rankInputs,
  withoutLists,
  equivalent: changedOnlyBy("ranks", givesRank, ADJUSTS_RANK),
  compute: (inputs, steps) =>
    [...ranksOf(inputs, steps)].map(([sphere, rank]) => `${sphere} ${rank}`).join("; "),
});
export const highestRank = rule({
  key: "highest_rank",
  summary: "The highest Rank in any sphere.",
  inputs: rankInputs,
  withoutLists,
  equivalent: changedOnlyBy("highest_rank", givesRank, ADJUSTS_RANK),
  compute: (inputs, steps) => Math.max(0, ...ranksOf(inputs, steps).values()),
});

const sumInputs = { ...backgroundInputs, adjustments: optional(adjustments) };

function addUp(inputs: InputValues<typeof sumInputs>, steps: Steps): number {
  const bought = purchasesOf(inputs).filter(({ option }) => option.reputation !== 0);
  const decided = adjustmentsTo("BASE REP", inputs.adjustments);
  steps?.push(
    [
      ...bought.map(
        ({ option, times, text }) => `${text} (${times > 1 ? `${times} × ` : ""}${option.reputation})`,
      ),
      ...decided.map(({ text, amount }) => `${text} (${amount})`),
    ].join(" + ") || "nothing that counts",
  );
  return tidy(
    sum(bought.map(({ option, times }) => option.reputation * times)) +
      sum(decided.map(({ amount }) => amount)),
  );
}

export const reputationSum = rule({
  key: "reputation_sum",
  summary: "The plus and minus entries of Reputation, added up.",
  decimal: true,
  inputs: sumInputs,
  withoutLists,
  equivalent: totalFormula("reputation", ' + LEVEL(adjustments, "BASE REP")'),
  compute: addUp,
});
export const reputationMultiplier = rule({
  key: "reputation_multiplier",
  summary: "What technology and wealth together multiply Reputation by.",
  decimal: true,
  inputs: backgroundInputs,
  withoutLists,
  equivalent: changedOnlyBy("reputation_multiplier", (option) => option.reputation_multiplier !== 1),
  compute: (inputs, steps) => multiply(purchasesOf(inputs), "reputation_multiplier", steps),
});

function rounding(exact: number): string {
  return Number.isInteger(exact) ? String(exact) : `${exact}, rounded to ${round(exact)}`;
}

/** The working behind another column's value, unless a house rule has given that column a different one. */
function retold(value: number, work: (steps: Steps) => number, label: string): string {
  const steps: string[] = [];
  return tidy(work(steps)) === value ? steps.join("; ") : `${label} ${value}`;
}

const baseInputs = {
  ...sumInputs,
  added: reputationSum,
  multiplier: reputationMultiplier,
  adjustment: reputationAdjustment,
};

/** Base reputation, before REP in Adjustments. */
function workBase(inputs: InputValues<typeof baseInputs>, steps: Steps): number {
  const { added, multiplier } = inputs;
  const product = tidy(round(added) * multiplier);
  if (steps) {
    const entries = retold(added, (inner) => addUp(inputs, inner), "sum");
    const factors = retold(
      multiplier,
      (inner) => multiply(purchasesOf(inputs), "reputation_multiplier", inner),
      "multiplier",
    );
    steps.push(`${entries} = ${rounding(added)}`, `${round(added)} × ${factors} = ${rounding(product)}`);
  }
  return round(product);
}

function adjusted(value: number, adjustment: number, steps: Steps): number {
  if (adjustment !== 0) steps?.push(`${value} ${plus(adjustment)} (Adjustments) = ${value + adjustment}`);
  return value + adjustment;
}

export const baseReputation = rule({
  key: "base_reputation",
  summary: "Reputation before Rank: add, round, multiply, round, then add REP from Adjustments.",
  signed: true,
  inputs: baseInputs,
  withoutLists,
  equivalent: "ROUND(ROUND(reputation_sum) * reputation_multiplier) + reputation_adjustment",
  compute: (inputs, steps) => adjusted(workBase(inputs, steps), inputs.adjustment, steps),
});

// REP in Adjustments is taken out and added last, so that it changes Reputation by just its amount.
const EARNED = "(base_reputation - reputation_adjustment)";
const withinLimit = (formula: string): string => `MAX(-max_reputation, MIN(max_reputation, ${formula}))`;

export const reputation = rule({
  key: "reputation",
  aliases: ["REP"],
  summary: "Fame or infamy: base reputation, moved away from 0 by the highest Rank.",
  signed: true,
  inputs: { ...baseInputs, base: baseReputation, rank: highestRank, most: maxReputation },
  withoutLists,
  equivalent: withinLimit(
    `${withinLimit(`${EARNED} + highest_rank * ((${EARNED} > 0) - (${EARNED} < 0))`)} + reputation_adjustment`,
  ),
  compute(inputs, steps) {
    const { rank, most, adjustment } = inputs;
    const earned = inputs.base - adjustment;
    const moved = earned + Math.sign(earned) * rank;
    const held = clamp(moved, -most, most);
    steps?.push(
      retold(earned, (inner) => workBase(inputs, inner), "base reputation"),
      earned === 0
        ? "Rank does not move 0"
        : `${earned} ${earned > 0 ? "+" : "−"} highest rank ${rank} = ${moved}${held === moved ? "" : `, held at ${held}`}`,
    );
    const final = clamp(adjusted(held, adjustment, steps), -most, most);
    if (final !== held + adjustment) steps?.push(`held at ${final}`);
    return final;
  },
});
