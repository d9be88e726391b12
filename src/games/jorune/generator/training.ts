// Spends an NPC's pools: on Jump, Climb and Swim, on other skills, and on moons and dyshas.

import { entry, type Entry, type Field } from "../../../engine/declare/index.js";
import { eitherOf, type NpcDraft } from "../../../generation/index.js";
import {
  agility,
  agilitySkills,
  color,
  dyshas,
  education,
  moons,
  occupationCost,
  race,
  skills,
} from "../fields.js";
import {
  commonRanksLeft,
  extraRanksLeft,
  knowledgeRanksLeft,
  poolOf,
  skillRanksLeft,
} from "../rules/budgets.js";
import {
  agilityPoints,
  agilityRank,
  commonRanks,
  extraRanks,
  knowledgeRanks,
  moonRanks,
} from "../rules/index.js";
import { moonCount } from "../settings.js";
import { moonNames, pools, skillList } from "../tables.js";
import { archetypes, npcRaces } from "./archetypes.js";
import { accommodate, FIT } from "./characteristics.js";
import {
  entryOf,
  fitOf,
  likesOf,
  newShares,
  shareOf,
  shareOut,
  spentOn,
  weightFor,
  type ListShare,
  type Share,
} from "./shares.js";

const RANKS_A_SKILL = 9;
const RANKS_A_MOON = 7;
const GIVEN_WEIGHT = 3;
const RANKS_A_CHILDISH_SKILL = 4;
const FIGHTING_SKILLS = ["Bow", "Brawl", "Knife", "Shield", "Spear", "Sword", "Tactics"];
const POOLS = Object.entries({ Common: commonRanks, Knowledge: knowledgeRanks, Extra: extraRanks });

function mostRanksFirst(shares: ListShare[]): Entry[] {
  return shares.sort((a, b) => b.ranks - a.ranks).map(entryOf);
}

export function trainAgility(npc: NpcDraft): void {
  /** The shares count the starting rank, and so does the pool. */
  function plan(): { start: number; pool: number; shares: (Share & { field: Field<number> })[] } {
    const start = npc.get(agilityRank) ?? 0;
    const shares = agilitySkills.map((field) => {
      const [ranks, most] = npc.bounds(field, start, npc.isOpen(field) ? Infinity : start);
      return { field, ranks, most, weight: weightFor(npc, npc.favorFor(field)) ** 2 };
    });
    return { start, shares, pool: (npc.get(agilityPoints) ?? 0) + start * shares.length };
  }

  if (agilitySkills.some((field) => npc.wants(field))) {
    accommodate(npc, agility, () => {
      const { start, shares, pool } = plan();
      return shares.some(({ most }) => most < start) ? FIT.illegal : fitOf(npc, shares, pool);
    });
  }
  const { shares, pool } = plan();
  shareOut(shares, pool);
  for (const { field, ranks } of shares) npc.set(field, ranks);
}

function educationFit(npc: NpcDraft): number {
  if ((npc.get(occupationCost) ?? 0) > (npc.get(education) ?? 0)) return FIT.illegal;
  const isOverspent =
    npc.wants(skills) &&
    !npc.isLifted &&
    [knowledgeRanksLeft, commonRanksLeft, extraRanksLeft, skillRanksLeft].some(
      (left) => (npc.get(left) ?? 0) < 0,
    );
  return isOverspent ? FIT.overspent : FIT.exact;
}

export function trainSkills(npc: NpcDraft): void {
  accommodate(npc, education, () => educationFit(npc));
  const known = npc.table(skillList);
  const liked = likesOf(npc, skillList, npc.archetype(archetypes).skills);
  // Ordinary folk have no trade in common, so any of their skills may come first.
  const likes = npc.isPeaceful
    ? new Map(npc.ranked([...liked.keys()]).map((name) => [name, liked.get(name) ?? 0]))
    : liked;
  const given = (npc.get(skills) ?? []).map((skill) => shareOf(skill, GIVEN_WEIGHT));
  const added: ListShare[] = [];
  // Skills of no known pool are paid for as Common ones, and by the later pools where that runs out.
  let debt = 0;
  for (const [pool, rule] of POOLS) {
    const ranks = (npc.get(rule) ?? 0) - debt;
    const own = given.filter(({ entry }) => (poolOf(entry, known) ?? "Common") === pool);
    const spare = Math.floor(ranks - spentOn(own));
    debt = Math.max(0, -spare);
    if (spare <= 0) continue;
    const taken = [
      ...[...given, ...added].map(({ entry }) => entry.name),
      ...(npc.isPeaceful ? FIGHTING_SKILLS : []),
    ];
    const isExtra = pool === "Extra";
    const names = known.rows
      .filter((row) => (isExtra || pools.find(row.pool) === pools.find(pool)) && !taken.includes(row.skill))
      .map(({ skill }) => skill);
    const count = Math.ceil(spare / (npc.kind === "child" ? RANKS_A_CHILDISH_SKILL : RANKS_A_SKILL));
    const fresh = newShares(npc, names, likes, count, isExtra ? ["extra"] : []);
    shareOut([...own, ...fresh], ranks);
    added.push(...fresh);
  }
  npc.set(skills, [...given.map(entryOf), ...mostRanksFirst(added)]);
}

export function trainMoons(npc: NpcDraft): void {
  const given = (npc.get(moons) ?? []).map((moon) => shareOf(moon, GIVEN_WEIGHT));
  const names = npc.table(moonNames).names.filter((name) => !npc.has(moons, name));
  const room = npc.isOpen(moons) ? Math.min(names.length, (npc.get(moonCount) ?? 0) - given.length) : 0;
  if (given.length > 0) {
    const shares = room > 0 ? [...given, { ranks: 0, most: Infinity, weight: 1 }] : given;
    accommodate(npc, color, () => fitOf(npc, shares, npc.get(moonRanks) ?? 0));
  }

  const pool = npc.get(moonRanks) ?? 0;
  const likes = likesOf(npc, moonNames, npc.archetype(archetypes).moons);
  const added = newShares(
    npc,
    names,
    likes,
    Math.min(room, Math.ceil((pool - spentOn(given)) / RANKS_A_MOON)),
  );
  shareOut([...given, ...added], pool);
  npc.set(moons, [...given.map(entryOf), ...mostRanksFirst(added)]);
}

/** One dysha from each of the first few moons. */
export function learnDyshas(npc: NpcDraft): void {
  const usual = npc.table(npcRaces).find(npc.get(race) ?? "")?.dyshas ?? 0;
  const most = Math.max(npc.isPeaceful ? 0 : usual, Number(npc.wants(dyshas)));
  for (const { name } of npc.get(moons) ?? []) {
    if ((npc.get(dyshas)?.length ?? 0) >= most) return;
    const dysha = eitherOf(npc.table(moonNames).find(name)?.dyshas ?? "", npc.dice);
    if (dysha !== "" && !npc.has(dyshas, dysha)) npc.add(dyshas, entry(dysha));
  }
}
