import { eitherOf } from "../../engine/generation/builder.js";
import type { Draft } from "../../engine/generation/draft.js";
import { earthName } from "../../engine/generation/earth-names.js";
import type { Generator } from "../../engine/generation/generator.js";
import { oneWord } from "../../engine/generation/namer.js";
import { sum } from "../../engine/numbers.js";
import { listed } from "../../engine/reading/list.js";
import { entry } from "../../engine/value.js";
import { archetypes, ideas } from "./archetypes.js";
import { raise } from "./background.js";
import { CHARACTERISTICS } from "./characteristics.js";
import { adjustments, age, background, points, skills, species, techLevel, wealthRoll } from "./fields.js";
import { chooseBody } from "./generation/body.js";
import { careerIn, chooseBackground, purchasesBy } from "./generation/life.js";
import { spendPoints } from "./generation/points.js";
import { options } from "./options.js";
import { finals, startingAge } from "./rules.js";
import { maxTechLevel } from "./settings.js";
import { technologies } from "./tables.js";

const BATCHES = "Alpha Beta Gamma Delta Zeta Theta Kappa Lambda Sigma Tau Omega";

function chooseTechLevel(npc: Draft): void {
  const bands = npc.table(technologies).rows;
  const highest = npc.get(maxTechLevel) ?? 0;
  const favored = npc.favoredRows(technologies)[0];
  const asked = bands.find(({ option }) => npc.has(background, option)) ?? favored;
  const { lowest_tl: from, highest_tl: to } = npc.archetype(archetypes);
  const last = asked ? (bands[bands.indexOf(asked) + 1]?.from ?? Infinity) - 1 : Math.max(from, to);
  const most = Math.min(last, highest);
  // Even the most backward home is seldom in the stone age.
  const least = Math.min(most, asked ? Math.max(asked.from, most - 7) : from);
  npc.roll(techLevel, () => npc.dice.between(Math.floor(least), Math.floor(most)));
}

/** High-tech's picks go where the request or the archetype wants most. */
function chooseRaises(npc: Draft): void {
  const due = sum(purchasesBy(npc).map(({ option }) => option.free_raises)) || Number(npc.wants(adjustments));
  if (due === 0) return;
  const given = npc.get(adjustments) ?? [];
  const physical = CHARACTERISTICS.filter(({ isPhysical }) => isPhysical);
  const made = physical.filter(({ label }) =>
    given.some(({ name, number }) => name === label && (number ?? 0) > 0),
  );
  if (given.length > 0 && !purchasesBy(npc).some(({ option }) => option.free_raises > 0)) return;
  const picks = physical
    .filter(({ label }) => !npc.has(adjustments, label))
    .map(({ key, label }) => ({
      label,
      appeal: Math.max(0, npc.bounds(finals[key])[0]) + npc.favorFor(points[key]) + npc.dice.fraction(),
    }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, Math.max(0, due - made.length));
  npc.add(adjustments, ...picks.map(({ label }) => raise(label)));
}

function chooseSkills(npc: Draft): void {
  const table = npc.table(ideas);
  const purchases = purchasesBy(npc);
  const picks = new Set<string>();
  for (const { option, entry: bought } of purchases) {
    const idea = table.find(bought?.details[0] ?? "");
    // A bracket after a rank option names a sphere, whose picks are already made.
    const isProfession = idea && !npc.table(options).find(idea.option);
    for (const choices of listed((isProfession ? idea : table.find(option.option))?.skills ?? ""))
      picks.add(eitherOf(choices, npc.dice));
  }
  for (const { option } of purchases) for (const granted of listed(option.skills)) picks.delete(granted);
  for (const { name, text } of npc.get(skills) ?? []) for (const given of [name, text]) picks.delete(given);
  picks.delete("");
  npc.add(skills, ...[...picks].map((skill) => entry(skill)));
}

export const generator: Generator = {
  archetypes,
  suits(name, npc) {
    if (!npc.wants(background) && !npc.wants(techLevel)) return 1;
    const { career, lowest_tl: from, highest_tl: to } = npc.table(archetypes).get(name);
    const [least, most] = npc.bounds(techLevel);
    const isOwnCareer = npc.has(background, careerIn(career, npc.table(options))[0]?.option ?? "");
    return (isOwnCareer ? 200 : 1) * (from <= most && to >= least ? 1 : 0.02);
  },
  build(npc) {
    chooseTechLevel(npc);
    chooseBackground(npc);
    chooseRaises(npc);
    chooseSkills(npc);
    chooseBody(npc);
    spendPoints(npc);
    if (npc.wants(wealthRoll) || purchasesBy(npc).some(({ option }) => option.fortune > 0))
      npc.roll(wealthRoll, () => npc.dice.roll(1, 100));
    if (npc.wants(age)) {
      const [youngest] = npc.bounds(age);
      const grown = npc.get(startingAge) ?? 0;
      npc.set(age, grown >= youngest ? grown : youngest + npc.dice.between(0, 9));
    }
  },
  name(dice, npc) {
    const name = earthName(dice);
    if (npc.get(species) !== "Drone/Clone") return name;
    return `${name.split(" ")[0] ?? ""} ${oneWord(BATCHES, dice)}-${dice.between(2, 99)}`;
  },
};
