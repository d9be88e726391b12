import {
  capitalized,
  chanceOver,
  choiceField,
  listed,
  numberField,
  oneOf,
  rule,
  signed,
  table,
  textField,
  textRule,
  withFaces,
  type Column,
  type CustomFormula,
  type Example,
  type Field,
  type InputValues,
  type Rule,
  type Table,
  type Throws,
} from "../../engine/declare/index.js";
import { body, flaws, perks, plotPointsBought, skills, tier } from "./fields.js";
import * as rules from "./rules/index.js";
import { flawEffects, perkEffects, skillPointsSpent } from "./rules/lists.js";
import { plotPrice } from "./rules/prices.js";
import {
  diceAt,
  HABITS,
  matchBonus,
  NO_EFFECT,
  resultOf,
  scoreOf,
  SIDES,
  successMargin,
} from "./rules/test.js";
import { quickAttributes, quickSkills } from "./settings.js";
import { plotTable, projects, skillTable, tiers } from "./tables/index.js";
import { FREQUENCIES, HOUSE_SIZES, SEVERITIES, type Levels } from "./tables/levels.js";

const choice = (key: string, summary: string, options: Table): Field<string> =>
  choiceField({ key, summary, options });
const count = (key: string, summary: string, blank?: number): Field<number> =>
  numberField({ key, summary, min: 0, default: blank });

/** The levels of one part of a trait, each found by any of its words. */
function priceList(levels: Levels): Table<{ name: string; cost: number }> {
  const nameOf = (words: string): string => capitalized(listed(words)[0] ?? "");
  return table({
    key: "",
    summary: "",
    columns: { name: "", cost: 0 },
    rows: levels.map(([cost, words]) => [nameOf(words), cost]),
    aliases: Object.fromEntries(
      levels.flatMap(([, words]) => listed(words).map((word) => [word, nameOf(words)])),
    ),
  });
}

const houses = priceList(HOUSE_SIZES);
const frequencies = priceList(FREQUENCIES);
const severities = priceList(SEVERITIES);

const rating = numberField({ key: "rating", summary: "An attribute, from -3 to +5." });
const level = count("level", "A skill level, from 0 to 5.");
const skill = choice("skill", "A skill's name.", skillTable);
const effect = choice("effect", "A plot effect, such as Reroll.", plotTable);
const amount = count("amount", "Dice, points donated, wound levels or uses.", 1);
const sessions = count("sessions", "Sessions played.");
const arcs = count("arcs", "Arcs finished.", 0);
const budget = choice("kind", "attribute, skill or trait.", oneOf(["attribute", "skill", "trait"]));
const set = choice("set", "attributes or skills.", oneOf(["attributes", "skills"]));
const project = choice("project", "Food forest, Establish trust or New friend.", projects);
const size = choice("size", "Small, Average or Large.", houses);
const features = count("features", "How many extras, such as a secret exit.", 0);
const frequency = choice("frequency", "Circumstance, Monthly, Weekly or Daily.", frequencies);
const severity = choice("severity", "Penalty, Flesh wound, Deep wound or Death.", severities);
const potency = numberField({
  key: "potency",
  summary: 'The habit\'s Potency, or "dangerous".',
  min: 0,
  words: { dangerous: 8 },
});
const margin = (fumble: number): Field<number> =>
  numberField({ key: "margin", summary: 'The margin of success, or "fumble".', words: { fumble } });
const [addictionMargin, dependencyMargin] = [
  margin(HABITS.Addiction.fumble),
  margin(HABITS.Dependency.fumble),
];

const price = count("price", "What the item would cost to buy.");
const FUMBLE = -99;
const craftResult = numberField({
  key: "result",
  summary: 'The result of the Craft test, or "fumble".',
  words: { fumble: FUMBLE },
});
const MAKING_TN = 4;

const makingResult = textRule({
  key: "making_result",
  summary: `What comes of a week's making, by a Craft test against TN ${MAKING_TN}.`,
  inputs: { result: craftResult },
  compute({ result }) {
    if (result === FUMBLE) return "Destroyed";
    return result > MAKING_TN ? "Made" : result === MAKING_TN ? "Tie" : "Unfinished";
  },
});

const addictionResult = textRule({
  key: "addiction_result",
  summary: "What a missed dose does.",
  inputs: { mos: addictionMargin },
  compute: ({ mos }) => HABITS.Addiction.effect(mos),
});
const dependencyResult = textRule({
  key: "dependency_result",
  summary: "What it costs to refuse a habit.",
  inputs: { mos: dependencyMargin },
  compute: ({ mos }) => HABITS.Dependency.effect(mos),
});

const testLevel = numberField({
  key: "level",
  summary: "The skill's level, with any specialization and Emergency Dice. An attribute alone is level 2.",
  min: 0,
  max: 20,
});
const attribute = numberField({ key: "attribute", summary: "The attribute, with any modifiers." });
const faces = textField({ key: "dice", summary: "The faces rolled, as text or a range.", takesRange: true });
const target = numberField({ key: "target", summary: "The target number, or the opposing result." });
const testInputs = { level: testLevel, added: attribute, perMatch: matchBonus };

function resultWith(throws: Throws, { level, added, perMatch }: InputValues<typeof testInputs>): number {
  return resultOf(scoreOf(throws.faces(diceAt(level), SIDES), level, perMatch), added);
}

const test = rule({
  key: "test",
  summary: "The result of a test: the highest die, 1 for each repeated face, and the attribute.",
  inputs: { ...testInputs, typed: faces },
  compute: (inputs) => withFaces(inputs.typed, (throws) => resultWith(throws, inputs)),
});
const odds = rule({
  key: "odds",
  summary: "The exact chance, from 0 to 1, that a test beats its target.",
  decimal: true,
  inputs: { ...testInputs, toBeat: target, least: successMargin },
  compute: (inputs) => chanceOver((throws) => resultWith(throws, inputs) - inputs.toBeat >= inputs.least),
});
const plotCost = rule({
  key: "plot_cost",
  summary: "The Plot Points that an effect costs.",
  inputs: { name: effect, times: amount, effects: plotTable },
  compute: ({ name, times, effects }) => plotPrice(effects.get(name), times),
});
const startingPoints = rule({
  key: "budget",
  summary: "A tier's attribute, skill or trait points.",
  inputs: { name: tier, kind: budget, allTiers: tiers },
  compute: ({ name, kind, allTiers }) => allTiers.get(name)[`${kind}_points` as "skill_points"],
});
const quickSet = textRule({
  key: "quick_set",
  summary: "A PC's ready-made attributes or skill levels.",
  inputs: { kind: set, levels: quickSkills, attributes: quickAttributes },
  compute: ({ kind, levels, attributes }) => (kind === "skills" ? levels : attributes.map(signed)).join(", "),
});
const projectCost = rule({
  key: "project_cost",
  summary: "The experience that a downtime project costs.",
  inputs: { name: project, allProjects: projects },
  compute: ({ name, allProjects }) => allProjects.get(name).cost,
});
const safeHouseCost = rule({
  key: "safe_house_cost",
  summary: "The trait points that a Safe House costs.",
  inputs: { name: size, extras: features },
  compute: ({ name, extras }) => houses.get(name).cost + extras,
});
const medicalRefund = rule({
  key: "medical_refund",
  summary: "The trait points that a Medical Condition refunds.",
  inputs: { often: frequency, bad: severity },
  compute: ({ often, bad }) => frequencies.get(often).cost + severities.get(bad).cost,
});

const number = (key: string, formula: string, summary: string): Rule => rule({ key, formula, summary });
const words = (key: string, formula: string, summary: string): Rule => textRule({ key, formula, summary });

/** Off the ratings table a lift's column is blank, and a check says why. A formula has no checks, so it refuses. */
function lift(column: Rule, share: number): Rule {
  return { ...column, method: `${share} * LOOKUP(ratings.deadlift, body)` };
}

function formula(rule: Rule, required: Column[], optional: Column[], ...example: Example): CustomFormula {
  return { rule, required, optional, example };
}

// prettier-ignore
export const formulas: readonly CustomFormula[] = [
  formula(rules.fleshWound, [body], [perks, flaws], [-1], 2),
  formula(rules.deepWound, [body], [perks, flaws], [-1], 4),
  formula(rules.criticalWound, [body], [perks, flaws], [-1], 8),
  formula(rules.sprint, [body], [perks], [2], 40),
  formula(rules.run, [body], [perks], [1], 20),
  formula(lift(rules.deadlift, 1), [body], [], [2], 95),
  formula(lift(rules.overheadLift, 0.5), [body], [], [0], 35),
  formula(lift(rules.drag, 2), [body], [], [2], 190),
  formula(number("attribute_cost", "LOOKUP(ratings.cost, rating)", "The whole price of an attribute."), [rating], [], [2], 20),
  formula(number("attribute_xp", "LOOKUP(ratings.xp, rating)", "The experience to train an attribute up to a rating."), [rating], [], [0], 5),
  formula(words("rating_name", "LOOKUP(ratings.description, rating)", "What a rating means."), [rating], [], [3], "Human Limit"),
  formula(words("level_name", "LOOKUP(skill_levels.description, level)", "What a skill level means."), [level], [], [3], "Veteran"),
  formula(words("skill_attributes", "LOOKUP(skills.attributes, skill)", "The attributes that go with a skill."), [skill], [], ["Melee"], "Agility; Logic"),
  formula(startingPoints, [tier, budget], [], ["Major NPC", "skill"], 50),
  formula(quickSet, [set], [], ["skills"], "3, 2, 2, 2, 1, 1, 1, 1, 1, 1"),
  formula(skillPointsSpent, [skills], [], ["Awareness 2; Firearms 3 (Rifles)"], 12),
  formula(rules.traitPointsSpent, [perks], [flaws], ["Famous 3, Language(Kurdish, Spanish)"], 5),
  formula(perkEffects, [perks], [], ["Wealth 5"], "Wealth: millions"),
  formula(flawEffects, [flaws], [], ["Infamous 4"], "Infamous: nationally"),
  formula(safeHouseCost, [size], [features], ["Large", 2], 6),
  formula(medicalRefund, [frequency, severity], [], ["Daily", "Death"], 7),
  formula(number("habit_tn", rules.habitTarget("potency"), "The target of an Addiction or Dependency test."), [potency], [], [6], 4),
  formula(addictionResult, [addictionMargin], [], [-2], "Action penalty -2"),
  formula(dependencyResult, [dependencyMargin], [], [0], NO_EFFECT),
  formula(rules.plotPoints, [tier], [plotPointsBought], ["PC"], 3),
  formula(plotCost, [effect], [amount], ["Downgrade Wound", 2], 6),
  formula(number("experience", "sessions + arcs", "Experience points earned."), [sessions], [arcs], [6, 1], 7),
  formula(projectCost, [project], [], ["Food forest"], 4),
  formula(number("making_cost", "MAX(0, price - 1)", "What an item costs someone who makes it."), [price], [], [3], 2),
  formula(makingResult, [craftResult], [], [3], "Unfinished"),
  formula(test, [testLevel, attribute, faces], [], [3, 1, "2 4 5"], 6),
  formula(odds, [testLevel, attribute, target], [], [1, 0, 3], 0.5),
];
