// The rules that walk a list. Each yields a small number or a reminder, and formula text does the rest.

import {
  type Entries,
  entryFormula,
  type Field,
  listed,
  optional,
  rule,
  type Rule,
  sumFormula,
  tally,
  textRule,
} from "../../../engine/declare/index.js";
import { flaws, perks, plotEffects, skills } from "../fields.js";
import { specializationCost } from "../settings.js";
import { plotTable, skillLevels } from "../tables/index.js";
import { RANK, flawTable, kindOf, perkTable, type Trait, type TraitTable } from "../tables/traits.js";
import {
  bracketTables,
  levelOf,
  numberOf,
  optionsOf,
  plotPrice,
  priceInputs,
  priceListOf,
  priceWorking,
  sizeOf,
  skillPrice,
  strengthOf,
  traitPrice,
} from "./prices.js";

export const skillPointsSpent = rule({
  key: "skill_points_spent",
  summary: "What skill levels and specializations cost.",
  inputs: { list: skills, levels: skillLevels, cost: specializationCost },
  compute: ({ list, levels, cost }, steps) => tally(list, (skill) => skillPrice(skill, levels, cost), steps),
});

export const plotPointsSpent = rule({
  key: "plot_points_spent",
  summary: "What the plot effects cost.",
  inputs: { list: optional(plotEffects), effects: plotTable },
  equivalent: (ruled) =>
    sumFormula(
      ruled(plotTable).rows.flatMap(({ effect, cost, fee }) => [
        [cost, `ABS(${entryFormula("LEVEL", plotEffects, effect)})`] as const,
        [fee, entryFormula("COUNT", plotEffects, effect)] as const,
      ]),
    ),
  compute: ({ list, effects }, steps) =>
    tally(list, (effect) => plotPrice(effects.get(effect.name), levelOf(effect)), steps),
});

function traitTotal(key: string, summary: string, field: Field<Entries>, table: TraitTable): Rule<number> {
  return rule({
    key,
    summary,
    inputs: { list: optional(field), traits: table, ...bracketTables },
    compute(inputs, steps) {
      const total = tally(inputs.list, (entry) => traitPrice(entry, inputs), steps);
      steps?.push(...new Set(inputs.list?.flatMap((entry) => priceWorking(entry, inputs) ?? [])));
      return total;
    },
  });
}

export const perkPoints = traitTotal("perk_points", "What the perks cost.", perks, perkTable);
export const flawPoints = traitTotal("flaw_points", "What the flaws are worth.", flaws, flawTable);

/** `strengthOf`, added up over a trait's entries. */
function strengthFormula(list: Field<Entries>, row: Trait): string {
  return kindOf(row) === RANK
    ? `ABS(${entryFormula("LEVEL", list, row.trait)})`
    : entryFormula("COUNT", list, row.trait);
}

function modifier(
  column: "flesh" | "sprint" | "healing" | "toxin" | "radiation",
  target: string,
  unit?: string,
): Rule<number> {
  return rule({
    key: `${column}_modifier`,
    summary: `What traits add to ${target}.`,
    signed: true,
    unit,
    inputs: {
      perkList: optional(perks),
      flawList: optional(flaws),
      ...priceInputs,
    },
    equivalent: (ruled) =>
      sumFormula([
        ...ruled(perkTable).rows.map((perk) => [perk[column], strengthFormula(perks, perk)] as const),
        ...ruled(flawTable).rows.map((flaw) => [flaw[column], strengthFormula(flaws, flaw)] as const),
      ]),
    compute(inputs, steps) {
      const { perkList, flawList, perkRows, flawRows } = inputs;
      return tally(
        perkList && flawList ? [...perkList, ...flawList] : (perkList ?? flawList),
        (entry, place) => {
          const isPerk = place < (perkList?.length ?? 0);
          const amount = (isPerk ? perkRows : flawRows).get(entry.name)[column];
          return amount && amount * strengthOf(entry, priceListOf(isPerk, inputs));
        },
        steps,
      );
    },
  });
}

export const modifiers = [
  modifier("flesh", "the Flesh wound level"),
  modifier("sprint", "Sprint"),
  modifier("healing", "the time that wounds take to heal", "%"),
  modifier("toxin", "Body tests against drugs, toxins and disease"),
  modifier("radiation", "Body tests against radiation"),
];

export function potency(flaw: string): Rule<number> {
  return rule({
    key: `${flaw.toLowerCase()}_potency`,
    summary: `The Potency of the strongest ${flaw}.`,
    inputs: { list: flaws, traits: flawTable, ...bracketTables },
    // Without a number, a habit's Potency rests on the words in its brackets.
    equivalent: `IF(HAS(flaws, "${flaw}"), IFS(AND(COUNT(flaws, "${flaw}") = 1, LEVEL(flaws, "${flaw}") > 1), LEVEL(flaws, "${flaw}")), "")`,
    compute(inputs, steps) {
      const potencies = inputs.list
        .filter(({ name }) => name === flaw)
        .map((habit) => {
          const amount = optionsOf(habit, inputs)[0]?.potency ?? Math.abs(sizeOf(habit, inputs));
          steps?.push(`${habit.text}${numberOf(habit) === null ? `, which counts as ${amount}` : ""}`);
          return amount;
        });
      return potencies.length > 0 ? Math.max(...potencies) : null;
    },
  });
}

function reminders(kind: string, field: Field<Entries>, table: TraitTable): Rule<string> {
  return textRule({
    key: `${kind}_effects`,
    summary: `What each ${kind}'s rank means, and the bonuses and tests that it brings.`,
    inputs: { list: field, traits: table, ...bracketTables },
    equivalent(ruled) {
      const held = ruled(table).rows.map(
        ({ trait, effects }) => [Number(effects !== ""), entryFormula("HAS", field, trait)] as const,
      );
      return `IFS(${sumFormula(held)} = 0, ${kind}_effects)`;
    },
    compute(inputs, steps) {
      const { list, traits } = inputs;
      const lines: string[] = [];
      for (const entry of list) {
        const trait = traits.get(entry.name);
        if (trait.effects === "") continue;
        const prefix = `${sizeOf(entry, inputs)} `;
        const effect = listed(trait.effects).find((text) => text.startsWith(prefix) || !/^\d+ /.test(text));
        if (effect) lines.push(`${entry.name}: ${effect.replace(/^\d+ /, "")}`);
      }
      steps?.push(`each ${kind}'s effects in the ${traits.key} table`);
      return lines.join("; ");
    },
  });
}

export const perkEffects = reminders("perk", perks, perkTable);
export const flawEffects = reminders("flaw", flaws, flawTable);
