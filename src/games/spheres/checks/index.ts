import {
  check,
  clamp,
  counted,
  fold,
  joinWords,
  optional,
  quoted,
  rangeCheck,
  rememberingLast,
  type Check,
  type CheckDescription,
} from "../../../engine/declare/index.js";
import {
  adjustments,
  age,
  agingRollsMade,
  background,
  frame,
  pointFields,
  runningIndex,
  skills,
  techLevel,
} from "../fields.js";
import { isRaised, PHYSICAL, picksLeft, raise } from "../rules/adjustments.js";
import { agingPoints, agingRollsCounted, startingAge } from "../rules/aging.js";
import {
  areRivals,
  backgroundInputs,
  purchasesOf,
  type BackgroundInputs,
  type Purchase,
} from "../rules/background.js";
import { characteristicPointsLeft } from "../rules/index.js";
import { isTrained } from "../rules/skills.js";
import { maxFrame, maxMastery, maxPoints, maxTechLevel, minPoints } from "../settings.js";
import { skillBases } from "../tables/index.js";
import { isKind, isRepeatable } from "../tables/options.js";
import { pointLimits, typedFinalChecks } from "./typed-finals.js";

type OptionFinding = readonly [message: string, fix: string];
/** `earlier` is what is listed before the purchase, less repeats, so that a long list is not walked again. */
type Judge = (
  purchase: Purchase,
  earlier: readonly Purchase[],
  inputs: BackgroundInputs,
) => OptionFinding | undefined;

const servedIn = rememberingLast(
  (purchases: readonly Purchase[]) => new Set(purchases.map(({ option }) => option.option)),
);

function isAlike(first: Purchase, second: Purchase): boolean {
  return first.option === second.option && first.spheres.join() === second.spheres.join();
}

/** Puts one question to each option that Background lists. */
function optionCheck(description: Pick<CheckDescription, "code" | "summary">, judge: Judge): Check {
  return check({
    ...description,
    severity: "error",
    inputs: backgroundInputs,
    run(inputs, report) {
      const earlier: Purchase[] = [];
      for (const purchase of purchasesOf(inputs)) {
        const finding = purchase.entry && judge(purchase, earlier, inputs);
        if (finding) report({ field: background, message: finding[0], fix: finding[1] });
        if (!earlier.some((held) => isAlike(held, purchase))) earlier.push(purchase);
      }
    },
  });
}

export const checks: readonly Check[] = [
  rangeCheck({
    ...pointLimits.range,
    fields: pointFields,
    min: minPoints,
    max: maxPoints,
  }),
  ...typedFinalChecks,
  rangeCheck({
    code: "frame-range",
    severity: "error",
    summary: "Frame is at most 38.",
    fields: [frame],
    max: maxFrame,
  }),
  rangeCheck({
    code: "tech-level-range",
    severity: "error",
    summary: "The tech level is at most 27.",
    fields: [techLevel],
    max: maxTechLevel,
  }),
  optionCheck(
    { code: "repeated-option", summary: "A physical or psychosocial option is bought once." },
    ({ option }, earlier) => {
      if (isRepeatable(option) || isKind(option, "rank") || !earlier.some((held) => held.option === option))
        return undefined;
      return [`Background lists ${option.option} again, but it is bought only once.`, "Remove the repeat."];
    },
  ),
  optionCheck(
    { code: "exclusive-options", summary: "There is one option at most of a family, such as wealth." },
    ({ option }, earlier) => {
      const rival = earlier.find((held) => areRivals(held.option, option))?.option.option;
      if (rival === undefined) return undefined;
      return [`${rival} and ${option.option} are both ${option.family} options.`, "Keep one of them."];
    },
  ),
  optionCheck(
    { code: "option-cost", summary: "A major cybernetic enhancement costs 2 Option Points or more." },
    ({ option, cost, text }) => {
      if (!isKind(option, "priced") || cost >= option.cost) return undefined;
      return [`${text} is below the least cost, ${option.cost}.`, `Make it ${option.cost} or more.`];
    },
  ),
  optionCheck(
    { code: "technology-mismatch", summary: "A listed technology option agrees with the tech level." },
    ({ option }, _, { techLevel: level, options, technologies }) => {
      const due = level === null ? undefined : options.find(technologies.match(level)?.option ?? "");
      if (!due || !areRivals(option, due)) return undefined;
      return [
        `Background lists ${option.option}, but tech level ${String(level)} is ${due.option}.`,
        `Remove ${option.option}, or change the tech level.`,
      ];
    },
  ),
  optionCheck(
    { code: "rank-sphere", summary: "High or Low rank is in a sphere served." },
    ({ spheres, text }, _, inputs) => {
      const unserved = spheres.filter((name) => !servedIn(purchasesOf(inputs)).has(name));
      if (unserved.length === 0) return undefined;
      return [
        `Background lists ${text}, but no time in ${joinWords(unserved)}.`,
        "Name a sphere served, or remove it.",
      ];
    },
  ),
  optionCheck(
    { code: "repeated-rank", summary: "A sphere has one rank option at most." },
    ({ spheres }, earlier) => {
      const twice = spheres.find(
        (name, i) => spheres.indexOf(name) < i || earlier.some((held) => held.spheres.includes(name)),
      );
      return twice === undefined
        ? undefined
        : [`${twice} has more than one rank option.`, "Keep one of them."];
    },
  ),
  check({
    code: "too-young",
    severity: "warning",
    summary: "A typed age is at least the starting age.",
    inputs: { years: age, least: startingAge },
    highlights: [{ field: age, formula: "age < starting_age" }],
    run({ years, least }, report) {
      if (years >= least) return;
      report({
        field: age,
        message: `Age is ${years}, but this home and background take until ${least}.`,
        fix: `Set it to ${least} or more, or shorten the background.`,
        replacement: least,
      });
    },
  }),
  check({
    code: "free-raises",
    severity: "warning",
    creation: true,
    summary: "Adjustments names the two physical characteristics that High-tech raises.",
    // With final values typed there are no points, and the picks are taken to be in those values.
    inputs: { ...backgroundInputs, listed: optional(adjustments), spent: characteristicPointsLeft },
    run(inputs, report) {
      const purchases = purchasesOf(inputs);
      const left = picksLeft(purchases, inputs.listed);
      if (left === 0) return;
      const givers = purchases
        .filter(({ option }) => option.free_raises > 0)
        .map(({ option }) => option.option);
      const examples = PHYSICAL.filter(({ label }) => !isRaised(label, inputs.listed)).slice(0, left);
      report({
        field: adjustments,
        message: `${joinWords(givers)} still has +1 to give to ${counted(left, "physical characteristic")}.`,
        fix: `Name your pick in Adjustments, as in ${examples.map(({ label }) => raise(label).text).join("; ")}.`,
      });
    },
  }),
  check({
    code: "aging-rolls",
    severity: "warning",
    summary: "There is no more than one aging roll for each Aging Point.",
    inputs: { made: agingRollsCounted, passed: agingPoints },
    run({ made, passed }, report) {
      if (made <= passed) return;
      report({
        field: agingRollsMade,
        message: `Aging Rolls Made lists ${counted(made, "roll")}, but this age calls for ${passed}.`,
        fix: `Remove the last ${counted(made - passed, "roll")}, or raise Age.`,
      });
    },
  }),
  check({
    code: "skill-mastery",
    severity: "warning",
    summary: "A typed Mastery Level is from 0 to 120, and training has a Skill Base to add.",
    inputs: { list: skills, bases: skillBases, most: maxMastery },
    run({ list, bases, most }, report) {
      for (const skill of list) {
        const { name, number, text } = skill;
        const say = (ending: string, fix: string): void =>
          report({ field: skills, message: `Skills lists ${quoted(text)}, but ${ending}.`, fix });
        if (number !== null) {
          if (number < 0 || number > most)
            say(`mastery runs from 0 to ${most}`, `Make it ${clamp(number, 0, most)}.`);
        } else if (isTrained(skill) && !(bases.find(name)?.characteristics && bases.get(name).multiple > 0)) {
          const rules = `skill_bases.${name}.characteristics and skill_bases.${name}.multiple`;
          say(
            "its opening mastery is not known",
            `Type its mastery after the name, or add the house rules ${rules}.`,
          );
        }
      }
    },
  }),
  check({
    code: "running-index",
    severity: "warning",
    summary: "A character with a mastery of Running has a Running Index.",
    inputs: { list: skills, index: runningIndex },
    run({ list, index }, report) {
      const running =
        index === 0 && list.find(({ name, number }) => (number ?? 0) > 0 && fold(name) === "running");
      if (!running) return;
      report({
        field: runningIndex,
        message: `Skills lists ${quoted(running.text)}, but Mobility counts only Running Index, which is 0.`,
        fix: "Type the skill's index under Running Index. The book works it out in its section 1.4.3.",
      });
    },
  }),
];
