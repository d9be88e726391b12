import { CREATION, entry, listed, round } from "../../../engine/declare/index.js";
import {
  earthName,
  eitherOf,
  growthAt,
  oneWord,
  rollChildAge,
  type Arms,
  type Generator,
  type NpcDraft,
} from "../../../generation/index.js";
import {
  adjustments,
  age,
  agingRollsMade,
  background,
  height,
  mass,
  points,
  skills,
  species,
  techLevel,
  wealthRoll,
} from "../fields.js";
import { PHYSICAL, picksLeft, raise } from "../rules/adjustments.js";
import { agingPoints, startingAge } from "../rules/aging.js";
import { finals } from "../rules/finals.js";
import { optionPointsLeft } from "../rules/index.js";
import { maxTechLevel } from "../settings.js";
import { technologies } from "../tables/index.js";
import { options } from "../tables/options.js";
import { archetypes, ideas, skillNames } from "./archetypes.js";
import { chooseBody } from "./body.js";
import { careerIn, chooseBackground, purchasesBy, TRAINING } from "./life.js";
import { details } from "./phrases.js";
import { spendChildPoints, spendPoints } from "./points.js";

const CHILD_BODY_MASS_INDEX = 17;
const BATCHES = "Alpha Beta Gamma Delta Zeta Theta Kappa Lambda Sigma Tau Omega";

const arms: Arms = {
  skills: [skills],
  kinds: [
    ["Pistol|Pistol|Rifle|Shotgun", "Firearm", /pistol|rifle|carbine|gun\b|stunner/i],
    ["Machine gun|Grenade launcher", "Heavy Weapons"],
    ["Knife", "Blade", /knife|machete/i],
    ["Bow", "Bow", /\bbow\b/i],
    ["Spear", "Spear", /spear/i],
    ["Baton", "", /baton/i],
  ],
};

function chooseTechLevel(npc: NpcDraft): void {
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
  if (npc.isOpen(background)) return;

  // Only technology's cost can still balance a background that may not change.
  const rolled = npc.get(techLevel);
  const edges = bands.slice(1).flatMap((band) => [band.from - 1, band.from]);
  for (const level of [rolled, ...edges, rolled]) {
    npc.set(techLevel, level);
    if (npc.get(optionPointsLeft) === 0) return;
  }
}

/** High-tech's picks go where the request or the archetype wants most. */
function chooseRaises(npc: NpcDraft): void {
  const purchases = purchasesBy(npc);
  const isAsked = npc.askedOf(adjustments)?.kind === "any";
  if (!isAsked && purchases.every(({ option }) => option.free_raises <= 0)) return;
  const due = Math.max(picksLeft(purchases, npc.get(adjustments)), Number(isAsked));
  const untouched = PHYSICAL.filter(({ label }) => !npc.has(adjustments, label));
  const picks = untouched
    .map(({ key, label }) => ({
      label,
      appeal: Math.max(0, npc.bounds(finals[key])[0]) + npc.favorFor(points[key]) + npc.dice.fraction(),
    }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, due);
  npc.add(adjustments, ...picks.map(({ label }) => raise(label)));
}

function chooseSkills(npc: NpcDraft): void {
  const table = npc.table(ideas);
  const purchases = purchasesBy(npc);
  const favored = npc.favoredRows(skillNames).map(({ skill }) => skill);
  const picks = purchases.flatMap(({ option, times, spheres, entry: bought }) => {
    if (option.option === TRAINING && favored.length > 0) return favored.slice(0, times);
    const profession = spheres.length === 0 ? table.find(bought?.details[0] ?? "") : undefined;
    return listed((profession ?? table.find(option.option))?.skills ?? "").map(
      (choices) => favored.find((skill) => choices.split("|").includes(skill)) ?? eitherOf(choices, npc.dice),
    );
  });
  const known = [
    ...purchases.flatMap(({ option }) => listed(option.skills)),
    ...(npc.get(skills) ?? []).map(({ name }) => name),
  ];
  const learnt = [...new Set(picks)].filter((skill) => skill !== "" && !known.includes(skill));
  npc.add(skills, ...learnt.map((skill) => entry(skill)));
}

/** The book starts at 15 or later, so a child is outside its limits. */
function raiseChild(npc: NpcDraft): void {
  rollChildAge(npc, age);
  const growth = growthAt(npc.get(age) ?? 0);
  npc.set(height, round((npc.get(height) ?? 0) * growth));
  npc.set(mass, round((CHILD_BODY_MASS_INDEX * (npc.get(height) ?? 0) ** 2) / 10_000));
  spendChildPoints(npc);
  npc.waive(CREATION, "too-young");
}

export const generator: Generator = {
  arms,
  details,
  // The young have had no time to spend their Option Points. A background that the GM gave is theirs to fit.
  age: { field: age, excuses: (npc) => (npc.wants(background) ? [] : ["option-unspent", "too-young"]) },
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
    if (npc.kind !== "child") chooseSkills(npc);
    chooseBody(npc);
    if (npc.kind === "child") raiseChild(npc);
    else spendPoints(npc);
    if (npc.wants(wealthRoll) || purchasesBy(npc).some(({ option }) => option.fortune > 0))
      npc.roll(wealthRoll, () => npc.dice.roll(1, 100));
    if (npc.wants(age) && npc.kind !== "child") {
      const [youngest] = npc.bounds(age);
      const grown = npc.get(startingAge) ?? 0;
      npc.set(age, grown >= youngest ? grown : youngest + npc.dice.between(0, 9));
    }
    if (npc.askedOf(agingRollsMade)?.kind === "any") {
      const rolls = npc.diceFor(agingRollsMade).faces(npc.get(agingPoints) ?? 0, 100);
      npc.set(
        agingRollsMade,
        rolls.map((roll) => ({ ...entry(String(roll)), number: roll })),
      );
    }
  },
  name(dice, npc) {
    const name = earthName(dice);
    if (npc.get(species) !== "Drone/Clone") return name;
    return `${name.split(" ")[0] ?? ""} ${oneWord(BATCHES, dice)}-${dice.between(2, 99)}`;
  },
};
