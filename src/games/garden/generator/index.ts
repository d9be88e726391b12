import { clamp, entry, equipment, listed } from "../../../engine/declare/index.js";
import {
  earthName,
  eitherOf,
  genderIn,
  rollChildAge,
  YEARS,
  type Generator,
  type NpcDraft,
} from "../../../generation/index.js";
import * as fields from "../fields.js";
import { attributePointsLeft, sparePoints, traitPointsLeft } from "../rules/index.js";
import { fewestValues, mostValues } from "../settings.js";
import { COMPANION, methods, tiers, valueTable } from "../tables/index.js";
import { archetypes, arms, goalIdeas } from "./archetypes.js";
import { buyAttributes } from "./attributes.js";
import { details } from "./phrases.js";
import { buySkills } from "./skills.js";
import { buyTraits } from "./traits.js";

const { age, armor, gender, method, plotPointsBought, race, religion, tier, values } = fields;

const MOREAU = "Moreau";
const CHILD_ATTRIBUTE_POINTS = -15;

/** Our own: a child has fewer attribute points, a hobbyist's skills that grow with age, and no trait unasked. */
function raiseChild(npc: NpcDraft): void {
  rollChildAge(npc, age);
  const years = npc.get(age) ?? 0;
  buyAttributes(npc, CHILD_ATTRIBUTE_POINTS);
  buySkills(npc, 2 * clamp(Math.floor(years / 3), 1, 5), years < YEARS.youth ? 1 : 2);
}

/** Plot Points that the request asks for come out of trait points, and then out of attribute points. */
function spendBudgets(npc: NpcDraft): void {
  const budgets = npc.table(tiers).get(npc.get(tier) ?? "");
  const [bought] = npc.bounds(plotPointsBought, npc.askedOf(plotPointsBought)?.kind === "any" ? 1 : 0);
  const owed = npc.isLifted ? 0 : bought;
  const fromTraits = owed && clamp(npc.get(traitPointsLeft) ?? 0, 0, owed);
  buyAttributes(npc, budgets.attribute_points - owed + fromTraits);
  buySkills(npc, budgets.skill_points, budgets.skill_cap);
  const stillOwed = owed && Math.max(0, owed - (npc.get(attributePointsLeft) ?? 0));
  buyTraits(npc, budgets.trait_points - stillOwed, budgets.most_refund);

  const spare = budgets.plot_points > 0 ? Math.floor(npc.get(sparePoints) ?? 0) : 0;
  if (Math.max(bought, spare) > 0 || npc.wants(plotPointsBought))
    npc.set(plotPointsBought, Math.max(bought, spare));
}

function chooseValues(npc: NpcDraft): void {
  const { dice } = npc;
  const table = npc.table(valueTable);
  const fewest = npc.get(fewestValues) ?? 0;
  const count = Math.min(fewest + Number(dice.chance(25)), npc.get(mostValues) ?? 0);
  const own = dice
    .sample(listed(npc.archetype(archetypes).values), 1)
    .flatMap((name) => table.find(name) ?? []);
  const given = npc.get(values)?.map(({ name }) => name) ?? [];
  const drawn = [...npc.favoredRows(valueTable), ...own, ...dice.sample(table.rows, count)];
  const names = [...new Set([...given, ...drawn.map(({ value }) => value)])];
  npc.add(values, ...names.slice(new Set(given).size, count).map((name) => entry(name)));
}

function chooseBackground(npc: NpcDraft): void {
  const { dice } = npc;
  const archetype = npc.archetype(archetypes);
  const goals = npc.table(goalIdeas).rows.map((row) => eitherOf(row.goals, dice));
  const isChild = npc.kind === "child";
  if (!isChild || npc.wants(fields.goals))
    npc.set(fields.goals, goals.filter((goal) => goal !== "").join("; ") || null);
  const usual = isChild ? "Girl she/her|Boy he/him" : "Woman she/her|Man he/him";
  npc.set(gender, dice.chance(12) ? "Enby they/them" : eitherOf(usual, dice));
  if (!isChild) npc.roll(age, () => archetype.youngest + Math.min(dice.between(0, 45), dice.between(0, 45)));
  npc.set(fields.occupation, eitherOf(archetype.occupation, dice) || archetype.archetype || null);
  if (archetype.archetype === MOREAU)
    npc.set(race, `${MOREAU} (${eitherOf("wolf|bear|tiger|otter|fox", dice)})`);
  else if (npc.wants(race)) npc.set(race, "Human");
  if (npc.wants(religion))
    npc.set(religion, eitherOf("Atheist|Buddhist|Christian|Hindu|Jewish|Muslim|Pagan", dice));
  // The armor is part of the archetype's equipment.
  if (archetype.armor > 0 && npc.isOpen(equipment)) npc.set(armor, archetype.armor);
}

export const generator: Generator = {
  arms,
  details,
  age: { field: age },
  suits(archetype, npc) {
    const given = archetype === MOREAU ? npc.get(race) : null;
    return given === null ? 1 : given.toLowerCase().includes("moreau") ? 20 : 0;
  },
  build(npc) {
    if (npc.wants(method)) npc.choose(method, methods);
    if (npc.wants(tier)) npc.choose(tier, tiers);
    else if (npc.kind) npc.set(tier, npc.table(tiers).find("Average Joe")?.tier);
    if (npc.kind === "child") raiseChild(npc);
    else spendBudgets(npc);
    if (npc.get(tier) === COMPANION) return;
    chooseValues(npc);
    chooseBackground(npc);
    const { extra_plot_points: extra } = npc.table(tiers).get(npc.get(tier) ?? "");
    if (extra >= 1) npc.roll(fields.plotPointsGained, () => npc.dice.between(0, Math.floor(extra)));
  },
  name(dice, npc) {
    const stated = genderIn(npc.get(gender) ?? "");
    return earthName(dice, undefined, stated && stated === "female");
  },
};
