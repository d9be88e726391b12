import { clamp, entry, highestFirst, listed, sum, type Entry } from "../../../engine/declare/index.js";
import { eitherOf, INSISTED, type NpcDraft } from "../../../generation/index.js";
import { method, skills, tier } from "../fields.js";
import { itemsOf, levelOf, levelPrice, numberOf, skillPrice } from "../rules/prices.js";
import { quickSkills, specializationCost, unspecializedCap } from "../settings.js";
import { COMPANION, QUICK, skillLevels, skillTable } from "../tables/index.js";
import { ideas } from "./archetypes.js";

const SPECIALIST_CHANCE = 45;
const FIGHTING_SKILLS = ["Firearms", "Melee", "Unarmed"];
/** Skill points for each level of an NPC's best skill. */
const POINTS_A_LEVEL = 12;

interface Training {
  readonly name: string;
  level: number;
  specializations: readonly string[];
}

/** The skills that the NPC does not have yet: its favourites, and then any other by weight. A child has no others. */
function* candidates(npc: NpcDraft, held: readonly string[]): Generator<string> {
  const favored = npc.ranked(npc.favoredRows(skillTable).map(({ skill }) => skill));
  yield* favored.filter((name) => !held.includes(name));
  if (npc.kind === "child") return;
  const barred = [...held, ...favored, ...(npc.isPeaceful ? FIGHTING_SKILLS : [])];
  const others = npc.table(skillTable).names.filter((name) => !barred.includes(name));
  const table = npc.table(ideas);
  const left = others.map((name) => ({ name, weight: table.find(name)?.weight ?? 1 }));
  for (;;) {
    const drawn = npc.dice.pick(left, ({ weight }) => weight);
    if (!drawn) return;
    left.splice(left.indexOf(drawn), 1);
    yield drawn.name;
  }
}

/** One specialization, or none where the tables suggest none. */
function specializationsFor(npc: NpcDraft, skill: string): string[] {
  const suggested = npc.dice.pick(listed(npc.table(skillTable).find(skill)?.specializations ?? ""));
  const chosen = suggested ?? eitherOf(npc.table(ideas).find(skill)?.details ?? "", npc.dice);
  return chosen === "" ? [] : [chosen];
}

function dealLevels(
  npc: NpcDraft,
  fixed: readonly Entry[],
  unlevelled: readonly Training[],
  names: Iterator<string>,
): Training[] {
  const levels = highestFirst(npc.get(quickSkills) ?? []);
  for (const skill of fixed) levels.splice(levels.indexOf(levelOf(skill)), 1);
  const dealt = [...unlevelled];
  levels.forEach((level, i) => {
    const { name, specializations = [] } = dealt[i] ?? { name: names.next().value as string | undefined };
    if (name !== undefined && level > 0) dealt[i] = { name, level, specializations };
  });
  return dealt;
}

/** Keeps the skills that the request gives, and spends the rest on a few strengths and a tail of sidelines. */
export function buySkills(npc: NpcDraft, budget: number, cap: number): void {
  if (!npc.isOpen(skills)) return;
  const levels = npc.table(skillLevels);
  const specialization = npc.get(specializationCost) ?? 0;
  const plainCap = npc.get(unspecializedCap) ?? 0;
  const given = (npc.get(skills) ?? []).map((skill) =>
    levelOf(skill) > plainCap && itemsOf(skill).length === 0
      ? entry(skill.name, levelOf(skill), specializationsFor(npc, skill.name))
      : skill,
  );
  const fixed = given.filter((skill) => numberOf(skill) !== null);
  let trained = given
    .filter((skill) => !fixed.includes(skill))
    .map(({ name, details }): Training => ({ name, level: 1, specializations: details }));
  const names = candidates(
    npc,
    given.map(({ name }) => name),
  );
  let left = budget - sum(given.map((skill) => skillPrice(skill, levels, specialization)));

  function train(skill: Training, target: number): void {
    while (skill.level < Math.min(target, cap) && levels.find(skill.level + 1)) {
      const mustSpecialize = skill.level >= plainCap && skill.specializations.length === 0;
      const price =
        levelPrice(skill.level + 1, levels) -
        levelPrice(skill.level, levels) +
        (mustSpecialize ? specialization : 0);
      if (price > left) return;
      if (mustSpecialize) skill.specializations = specializationsFor(npc, skill.name);
      if (mustSpecialize && skill.specializations.length === 0) return;
      skill.level++;
      left -= price;
    }
  }

  if (npc.get(method) === QUICK) trained = dealLevels(npc, fixed, trained, names);
  else {
    const best = clamp(Math.round(budget / POINTS_A_LEVEL + 0.6 * npc.dice.fraction()), 2, cap);
    const slope = (0.3 + 0.4 * npc.dice.fraction()) * Math.max(1, best / 4);
    for (let place = 0; left > 0; place++) {
      const name = trained[place]?.name ?? (names.next().value as string | undefined);
      if (name === undefined) break;
      const skill = (trained[place] ??= { name, level: 0, specializations: [] });
      train(skill, Math.max(npc.favorFor(name) > INSISTED ? 2 : 1, Math.round(best - place * slope)));
      const maySpecialize =
        npc.kind !== "child" &&
        skill.level >= best &&
        skill.specializations.length === 0 &&
        left >= specialization;
      if (!maySpecialize || !npc.dice.chance(SPECIALIST_CHANCE)) continue;
      skill.specializations = specializationsFor(npc, name);
      left -= specialization * skill.specializations.length;
    }
    // Only a house-ruled budget outlasts the list of skills.
    for (const skill of trained) if (left > 0) train(skill, cap);
  }
  const bought = trained.filter(({ level }) => level > 0);
  // Skills may not be blank, so someone who can afford none has one at level 0.
  const untrained = fixed.length + bought.length === 0 && npc.get(tier) !== COMPANION && names.next();
  if (untrained && !untrained.done) bought.push({ name: untrained.value, level: 0, specializations: [] });
  npc.set(skills, [
    ...fixed,
    ...bought.map(({ name, level, specializations }) => entry(name, level, specializations)),
  ]);
}
