import {
  all,
  check,
  clamp,
  counted,
  each,
  highestFirst,
  knownEntriesCheck,
  rangeCheck,
  signed,
  type Check,
} from "../../../engine/declare/index.js";
import { attributes, flaws, method, plotPointsBought, skills, tier, values } from "../fields.js";
import { sparePoints } from "../rules/index.js";
import { flawPoints } from "../rules/lists.js";
import { levelOf } from "../rules/prices.js";
import { attributeCap, fewestValues, mostValues, quickAttributes, quickSkills } from "../settings.js";
import { QUICK, ratings, skillTable, tiers, valueTable } from "../tables/index.js";
import { listChecks, withSpeltLevel } from "./lists.js";

const newCharacters = { severity: "error", creation: true } as const;
const advice = { severity: "warning", creation: true } as const;

export const checks: readonly Check[] = [
  rangeCheck({
    code: "attribute-cap",
    ...newCharacters,
    summary: "A new character has no attribute above +3.",
    fields: attributes,
    max: attributeCap,
  }),
  check({
    code: "attribute-range",
    severity: "error",
    summary: "Attributes are from −3 to +5.",
    yieldsTo: ["attribute-cap"],
    inputs: { numbers: each(attributes), table: ratings },
    highlights: attributes.map((field) => ({
      field,
      formula: `LOOKUP(ratings.cost, ${field.key}, "") = ""`,
    })),
    run({ numbers, table }, report) {
      attributes.forEach((field, i) => {
        const rating = numbers[i] ?? null;
        if (rating === null || table.find(rating)) return;
        const known = table.names.map(Number);
        const replacement = clamp(rating, Math.min(...known), Math.max(...known));
        const message = `${field.label} is ${signed(rating)}, which is not in the ratings table.`;
        if (replacement === rating) report({ field, message, fix: "Choose another rating." });
        else report({ field, message, fix: `Set it to ${signed(replacement)}.`, replacement });
      });
    },
  }),
  ...listChecks,

  check({
    code: "flaw-limit",
    ...advice,
    summary: "A PC's flaws are worth no more than the 7 points that they can refund.",
    inputs: { points: flawPoints, name: tier, table: tiers },
    highlights: [{ field: flaws, formula: "flaw_points > LOOKUP(tiers.most_refund, tier)" }],
    run({ points, name, table }, report) {
      const most = table.get(name).most_refund;
      if (points <= most) return;
      const message = `Flaws are worth ${points} points, but refund only ${most}.`;
      report({
        field: flaws,
        message,
        fix: `Drop ${counted(points - most, "point")} of flaws, or waive flaw-limit.`,
      });
    },
  }),
  check({
    code: "plot-points-bought",
    ...newCharacters,
    summary: "Plot Points are bought only with spare attribute and trait points.",
    inputs: { bought: plotPointsBought, spare: sparePoints },
    highlights: [{ field: plotPointsBought, formula: "spare_points < 0" }],
    run({ bought, spare }, report) {
      if (spare >= 0) return;
      const replacement = Math.max(0, Math.floor(bought + spare));
      const message = `Plot Points Bought is ${bought}, but spare points pay for ${replacement}.`;
      report({ field: plotPointsBought, message, fix: `Set it to ${replacement}.`, replacement });
    },
  }),

  check({
    code: "quick-set",
    ...advice,
    summary: "A quick character has the quick sets of attributes and skills.",
    inputs: {
      chosen: method,
      numbers: all(attributes),
      list: skills,
      attributeSet: quickAttributes,
      skillSet: quickSkills,
    },
    run({ chosen, numbers, list, attributeSet, skillSet }, report) {
      if (chosen !== QUICK) return;
      const compare = (what: string, typed: readonly number[], set: readonly number[]): void => {
        const [have, want] = [highestFirst(typed).join(", "), highestFirst(set).join(", ")];
        if (have === want) return;
        const message = `The ${what} are ${have}, but the quick set is ${want}.`;
        report({ field: method, message, fix: "Use the set, or clear Method.", replacement: "" });
      };
      compare("attributes", numbers, attributeSet);
      compare("skill levels", list.map(levelOf), skillSet);
    },
  }),
  check({
    code: "value-count",
    ...advice,
    summary: "A character with values has three to five.",
    inputs: { values, fewest: fewestValues, most: mostValues },
    run({ values: { length }, fewest, most }, report) {
      if (length >= fewest && length <= most) return;
      const message = `Values lists ${length}, but a character has ${fewest} to ${most}.`;
      report({
        field: values,
        message,
        fix: length < fewest ? `Add ${fewest - length}.` : `Drop ${length - most}.`,
      });
    },
  }),
  knownEntriesCheck({
    code: "unknown-skill",
    severity: "warning",
    summary: "Each skill is in the book.",
    field: skills,
    table: skillTable,
    // The no-level check has the better advice for Craft II.
    except: (skill, known) => withSpeltLevel(skill, known) !== undefined,
  }),
  knownEntriesCheck({
    code: "unknown-value",
    severity: "warning",
    summary: "Each value is in the book.",
    field: values,
    table: valueTable,
  }),
];
