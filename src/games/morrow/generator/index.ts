import { clamp, CREATION, round, sum, type Field } from "../../../engine/declare/index.js";
import { earthName, spend, type Generator, type NpcDraft } from "../../../generation/index.js";
import { attributes, first, powers, psi, second, str } from "../fields.js";
import { giftsOf, type Gift } from "../rules/gifts.js";
import { psychicChance } from "../rules/index.js";
import { attributePoints, maxAttribute, minAttribute, minForce } from "../settings.js";
import { abilities, abilityTypes, uniqueness } from "../tables.js";
import { arms } from "./archetypes.js";
import { demandsOf } from "./demands.js";
import { details } from "./phrases.js";

type Bounds = readonly [min: number, max: number];

const CHILD_SHARE = 0.75;

const otherAttributes = attributes.filter((field) => field !== psi);

function totalBounds(npc: NpcDraft, fields: readonly Field[], min: number, max?: number): Bounds {
  const bounds = fields.map((field) => npc.bounds(field, min, max));
  return [sum(bounds.map(([least]) => least)), sum(bounds.map(([, most]) => most))];
}

function attributeLimits(npc: NpcDraft): Bounds {
  return [npc.get(minAttribute) ?? 0, npc.get(maxAttribute) ?? 0];
}

/** A boss's high attributes do not come out of the rest, which keep their usual share. */
function budgetFor(npc: NpcDraft, fields: readonly Field[], spent: number): number {
  const points = npc.get(attributePoints) ?? 0;
  if (npc.kind === "child") return round(points * CHILD_SHARE) - spent;
  if (!npc.isLifted) return points - spent;
  return Math.max(points - spent, round(totalBounds(npc, fields, points / attributes.length)[0]));
}

function buyAttributes(npc: NpcDraft, fields: readonly Field<number>[], spent = 0): void {
  if (npc.kind === "child" && fields.includes(str)) {
    const muscle = npc.roll(str, () => npc.dice.between(2, 4)) ?? 0;
    buyAttributes(
      npc,
      fields.filter((field) => field !== str),
      spent + muscle,
    );
    return;
  }
  const [min, max] = attributeLimits(npc);
  const budget = budgetFor(npc, fields, spent);
  // Half an even share each comes first, where the request leaves room, so that few NPCs have a 2 beside a 20.
  const floor = clamp(Math.floor(budget / fields.length / 2), min, max);
  spend(npc, fields, { budget, min: totalBounds(npc, fields, floor)[0] > budget ? min : floor, max });
}

/** The PSI that the request and the budget leave room for. */
function possiblePsi(npc: NpcDraft): Bounds {
  const [min, max] = attributeLimits(npc);
  if (npc.isLifted) return npc.bounds(psi, min);
  const points = npc.get(attributePoints) ?? 0;
  const [least, most] = totalBounds(npc, otherAttributes, min, max);
  return npc.bounds(psi, clamp(points - most, min, max), clamp(points - least, min, max));
}

/** The PSI that this many abilities can share. */
function neededPsi(npc: NpcDraft, count: number): Bounds {
  const forces = powers.slice(0, count).map(({ force }) => force);
  return totalBounds(npc, forces, npc.get(minForce) ?? 0);
}

function narrowed(gifts: readonly Gift[], isBetter: (gift: Gift) => boolean): readonly Gift[] {
  const better = gifts.filter(isBetter);
  return better.length > 0 ? better : gifts;
}

/** Draws at the book's odds from the gifts that meet the request, so that the rarest is as quick as any. */
function drawGift(npc: NpcDraft): Gift | undefined {
  const demands = demandsOf(npc);
  const isRequired = demands.length > 0;
  if (!isRequired && !(npc.isOpen(first.ability) && npc.dice.chance(npc.get(psychicChance) ?? 0)))
    return undefined;

  const rolledPsi = npc.get(psi) ?? 0;
  const [lowest, highest] = isRequired ? possiblePsi(npc) : [rolledPsi, rolledPsi];
  const hasRoomFor = powers.map(({ n, ability }) => {
    const [least, most] = neededPsi(npc, n);
    return least <= highest && most >= lowest && (npc.isOpen(ability) || npc.wants(ability));
  });
  const fits = ({ held }: Gift): boolean => hasRoomFor[held.length - 1] === true;

  const all = giftsOf(npc.table(abilities), npc.table(abilityTypes), npc.table(uniqueness));
  const asked = all.filter(({ held }) => demands.every((isMet) => isMet(held)));
  let gifts = isRequired ? narrowed(asked, fits) : asked.filter(fits);
  for (const favored of npc.favoredRows(abilities))
    gifts = narrowed(gifts, ({ held, odds }) => odds > 0 && held.includes(favored));
  const drawn = npc.dice.pick(gifts, ({ odds }) => odds);
  // Where the tables never give what is asked, the request wins and the checks judge.
  return drawn ?? (isRequired ? npc.dice.pick(narrowed(gifts, ({ held }) => held.length === 1)) : undefined);
}

/** Moves PSI to where the Force Values need it, and spends the rest of the points again. */
function fitPsi(npc: NpcDraft, count: number): number {
  const rolled = npc.get(psi) ?? 0;
  npc.set(psi, clamp(rolled, ...neededPsi(npc, count)));
  const fitted = npc.get(psi) ?? 0;
  if (fitted !== rolled) buyAttributes(npc, otherAttributes, fitted);
  return fitted;
}

/** The first of two abilities' share of PSI. A favoured ability or Force takes the larger part. */
function firstShare(npc: NpcDraft, total: number): number {
  const least = npc.get(minForce) ?? 0;
  const [min, max] = npc.bounds(second.force, least);
  const [from, to] = npc.bounds(first.force, Math.max(least, total - max), total - min);
  if (from >= to) return from;
  const share = npc.dice.between(from, to);
  const [favor1 = 0, favor2 = 0] = powers.map(
    ({ ability, force }) => npc.favorFor(force) + npc.favorFor(npc.get(ability) ?? ""),
  );
  if (favor1 === favor2) return share;
  return (favor1 > favor2 ? Math.max : Math.min)(share, from + to - share);
}

function giveAbilities(npc: NpcDraft): void {
  const held = drawGift(npc)?.held;
  if (!held) return;
  powers.forEach(({ ability }, i) => npc.set(ability, held[i]?.ability));
  const total = fitPsi(npc, held.length);
  const share = held.length === 1 ? total : firstShare(npc, total);
  npc.set(first.force, share);
  if (held.length > 1) npc.set(second.force, total - share);
}

export const generator: Generator = {
  arms,
  details,
  build(npc) {
    buyAttributes(npc, attributes);
    giveAbilities(npc);
    if (npc.kind === "child") npc.waive(CREATION);
  },
  name: (dice) => earthName(dice),
};
