import {
  check,
  clamp,
  each,
  fold,
  quoted,
  rangeCheck,
  signed,
  type Check,
} from "../../engine/declare/index.js";
import {
  agilitySkills,
  characteristics,
  education,
  etiquetteShift,
  moons,
  occupationCost,
  skills,
} from "./fields.js";
import { agilityRank } from "./rules/index.js";
import { maxCharacteristic, maxShift, minCharacteristic, moonCount } from "./settings.js";

// As in "Shal 3 Ebba 4", which reads as one entry.
const RUN_TOGETHER = /\d\W+[a-z]/i;

const creationWarning = { severity: "warning", creation: true } as const;
export const checks: readonly Check[] = [
  rangeCheck({
    code: "characteristic-low",
    severity: "error",
    summary: "Each characteristic is at least 1.",
    fields: characteristics,
    min: minCharacteristic,
  }),
  rangeCheck({
    code: "characteristic-high",
    ...creationWarning,
    summary: "No characteristic is above 20.",
    fields: characteristics,
    max: maxCharacteristic,
  }),
  check({
    code: "etiquette-shift",
    severity: "error",
    summary: "The trade between etiquette and interaction is 3 at most.",
    inputs: { shift: etiquetteShift, most: maxShift },
    highlights: [{ field: etiquetteShift, formula: "ABS(etiquette_shift) > max_shift" }],
    run({ shift, most }, report) {
      const replacement = clamp(shift, -most, most) + 0;
      if (replacement === shift) return;
      const message = `Etiquette Shift is ${signed(shift)}, but at most ${most} can be traded either way.`;
      report({ field: etiquetteShift, message, fix: `Set it to ${signed(replacement)}.`, replacement });
    },
  }),
  check({
    code: "occupation-cost",
    severity: "error",
    summary: "The occupation costs no more than Education.",
    inputs: { cost: occupationCost, schooling: education },
    highlights: [{ field: occupationCost, formula: "occupation_cost > education" }],
    run({ cost, schooling }, report) {
      if (cost <= Math.max(0, schooling)) return;
      report({
        field: occupationCost,
        message: `The occupation costs ${cost}, but Education is ${schooling}.`,
        fix: `Choose a cheaper occupation, or raise Education to ${cost}.`,
      });
    },
  }),
  check({
    code: "starting-rank",
    asMade: true,
    severity: "error",
    summary: "Jump, Climb and Swim are each at least the starting rank.",
    inputs: { ranks: each(agilitySkills), start: agilityRank },
    highlights: agilitySkills.map((field) => ({ field, formula: `${field.key} < agility_rank` })),
    run({ ranks, start }, report) {
      agilitySkills.forEach((field, i) => {
        const rank = ranks[i] ?? start;
        if (rank >= start) return;
        const message = `${field.label} is ${rank}, but Agility starts it at ${start}.`;
        report({ field, message, fix: `Set it to ${start} or more.`, replacement: start });
      });
    },
  }),
  ...[skills, moons].map((field) =>
    check({
      code: "unclear-entry",
      severity: "warning",
      summary: "Each skill or moon is one name and its ranks.",
      inputs: { entries: field },
      run({ entries }, report) {
        for (const { name, number, text } of entries) {
          if (number !== null && !RUN_TOGETHER.test(name)) continue;
          const message = `${field.label} lists ${quoted(text)}, which is not one name and its ranks.`;
          report({ field, message, fix: "Type each name, its ranks, then a semicolon." });
        }
      },
    }),
  ),
  check({
    code: "moon-count",
    severity: "error",
    summary: "There are seven moon skills at most.",
    inputs: { entries: moons, most: moonCount },
    run({ entries, most }, report) {
      const count = new Set(entries.map(({ name }) => fold(name))).size;
      if (count <= most) return;
      const message = `Moons lists ${count} moons, but Jorune has ${most}.`;
      report({ field: moons, message, fix: `Keep to ${most}.` });
    },
  }),
];
