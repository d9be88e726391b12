// A generated NPC's handedness, size, age and money.

import { clamp, entry, round, roundUp, sum, type RowOf } from "../../../engine/declare/index.js";
import { growthAt, rollChildAge, YEARS, type NpcDraft } from "../../../generation/index.js";
import {
  age,
  dits,
  handedness,
  height,
  mass,
  method,
  physique,
  race as raceName,
  strength,
} from "../fields.js";
import * as rules from "../rules/index.js";
import { d10Span, physicalRecipe } from "../rules/reach.js";
import * as settings from "../settings.js";
import { physiques, races, type Race } from "../tables/races.js";

/** How many times the least age the greatest is, where a request gives only the least. */
const OPEN_AGE_RANGE = 1.4;
const OFF_WORLD_CHANCE = 15;
const RIGHT_HANDED_CHANCE = 80;
const PLAIN_FIGURE_CHANCE = 55;
/** The percentage from average height at which one is tall or short. */
const NOTABLE_HEIGHT = 6;
/** The lowest total of physique percentages: skinny, weak and short together would be a skeleton. */
const LEANEST = -30;

/** Words that follow from height and strength, and a figure by chance or to suit the mass asked for. */
function choosePhysique(npc: NpcDraft, race: Race, heightPercent: number): void {
  const table = npc.table(physiques);
  const words = (npc.get(physique) ?? []).map(({ name }) => table.get(name));
  const given = words.length;
  const percent = (): number => sum(words.map((word) => word.percent));
  const add = (word: RowOf<typeof physiques> | undefined): void => {
    if (word && !words.some(({ kind }) => kind === word.kind) && percent() + word.percent >= LEANEST)
      words.push(word);
  };
  const { base, dice } = physicalRecipe(race, strength);
  // Half as much again as the dice's standard deviation.
  const [lead, notable] = [(npc.get(strength) ?? 0) - base - 5.5 * dice, 4.3 * Math.sqrt(dice)];
  if (Math.abs(heightPercent) >= NOTABLE_HEIGHT) add(table.find(heightPercent > 0 ? "tall" : "short"));
  if (npc.get(method) !== "quick" && npc.kind !== "child" && Math.abs(lead) > notable)
    add(table.find(lead > 0 ? "strong" : "weak"));

  const figures = table.rows.filter(({ kind }) => kind === "figure");
  if (npc.wants(mass)) {
    const average = npc.get(rules.averageMass) ?? 0;
    const miss = (extra: number): number => {
      const kilograms = (average * (100 + percent() + extra)) / 100;
      return Math.abs(kilograms - clamp(kilograms, ...npc.bounds(mass)));
    };
    add(
      figures
        .filter((word) => miss(word.percent) < miss(0))
        .sort((a, b) => miss(a.percent) - miss(b.percent))[0],
    );
  } else if (race.attribute_dice > 0 && !npc.dice.chance(PLAIN_FIGURE_CHANCE)) {
    add(npc.dice.pick(figures, (word) => 1 / (1 + word.percent ** 2)));
  }
  npc.add(physique, ...words.slice(given).map((word) => entry(word.physique)));
}

/** The youngest that the book makes a character of the race. */
function youngestOf(race: Race): number {
  return d10Span(race.age_base, race.age_dice)[0];
}

/** The book tells no race's lifespan, so any but a Human who is old enough for the academy counts as an adult. */
export function asHuman(years: number, npc: NpcDraft): number {
  const race = npc.table(races).find(npc.get(raceName) ?? "");
  if (race && years < youngestOf(race)) return (years * YEARS.youth) / youngestOf(race);
  return race?.race === "Human" ? Math.max(years, YEARS.working) : YEARS.adult;
}

/** An age past the dice's reach is anywhere in the range asked for, with dice of its own. */
function rollAge(npc: NpcDraft, race: Race): void {
  const schooled = npc.get(rules.academyAge) ?? 0;
  const ageDice = roundUp(race.age_dice);
  npc.roll(
    age,
    () => race.age_base + schooled + roundUp((npc.dice.roll(ageDice, 10) * race.age_dice) / (ageDice || 1)),
  );
  const [min, max] = npc.bounds(age);
  const reach = d10Span(race.age_base, race.age_dice)[1] + roundUp(npc.get(settings.academyYears) ?? 0);
  const [from, to] = [Math.ceil(min), Math.floor(max < Infinity ? max : min * OPEN_AGE_RANGE)];
  if (from > reach && from < to) npc.set(age, npc.dice.own(age.key).between(from, Math.min(to, from + 1e6)));
}

/** Shrinks an adult's size to a child's. */
export function shrinkToAge(npc: NpcDraft, race: Race): void {
  rollChildAge(npc, age, youngestOf(race));
  const growth = growthAt(asHuman(npc.get(age) ?? 0, npc));
  if (!npc.wants(height)) npc.set(height, round((npc.get(height) ?? 0) * growth) || null);
  if (!npc.wants(mass)) npc.set(mass, roundUp((npc.get(mass) ?? 0) * growth ** 3) || null);
}

export function chooseBody(npc: NpcDraft, race: Race): void {
  const { dice } = npc;
  npc.set(handedness, dice.chance(RIGHT_HANDED_CHANCE) ? "right" : "left");

  const average = npc.get(rules.averageHeight) ?? 0;
  const [usual, byWorld] = [
    npc.get(settings.heightVariation) ?? 0,
    npc.get(settings.birthWorldVariation) ?? 0,
  ];
  const spread = (most: number): number => most * (dice.fraction() - dice.fraction());
  const rollHeight = (): number =>
    round((average * (100 + spread(usual) + (dice.chance(OFF_WORLD_CHANCE) ? spread(byWorld) : 0))) / 100);
  if (average > 0) {
    choosePhysique(npc, race, (100 * (npc.roll(height, rollHeight) ?? average)) / average - 100);
    npc.set(mass, npc.get(rules.physiqueMass));
  }

  rollAge(npc, race);
  const base = npc.get(rules.ditsBase);
  if (base !== null) npc.roll(dits, () => base + dice.between(1, npc.get(settings.ditsDie) ?? 1));
}
