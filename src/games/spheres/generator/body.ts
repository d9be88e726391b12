// An NPC's species, home gravity, height and frame.

import { clamp, listed, round, type Column, type Field, type RowOf } from "../../../engine/declare/index.js";
import type { NpcDraft } from "../../../generation/index.js";
import { frame, gravity, height, mass, species } from "../fields.js";
import { finalRules } from "../rules/finals.js";
import { frameMass } from "../rules/index.js";
import { maxFrame } from "../settings.js";
import { frames, gravities, speciesTable } from "../tables/index.js";
import { archetypes, homes } from "./archetypes.js";
import { shortfall } from "./points.js";

const MOST_ROLLS = 40;
/** How much likelier a species is in an archetype that lists it. */
const AFFINITY = 12;

type Species = RowOf<typeof speciesTable>;

function homeOf(npc: NpcDraft, name: string): RowOf<typeof homes> {
  return npc.table(homes).find(name) ?? homes.declaration.columns;
}

function chooseSpecies(npc: NpcDraft): Species | undefined {
  const table = npc.table(speciesTable);
  const liked = listed(npc.archetype(archetypes).species).map((name) => table.find(name));
  const [least, most] = npc.bounds(gravity);
  return npc.choose(species, speciesTable, (row) => {
    const { weight, lightest, heaviest } = homeOf(npc, row.name);
    const isAtHome = lightest <= most && heaviest >= least;
    const isFavored = liked.includes(row) || npc.favorFor(row.name) > 0;
    return weight * (isFavored ? AFFINITY : 1) * (isAtHome ? 1 : 0.01);
  });
}

function distance(npc: NpcDraft, column: Column, value: number): number {
  return Math.abs(value - clamp(value, ...npc.bounds(column)));
}

/** Rolls as the book does, and returns how far the dice fell from the size asked for. */
function rollBody(npc: NpcDraft): number {
  const { dice } = npc;
  const kind = chooseSpecies(npc);
  const { lightest, heaviest } = homeOf(npc, kind?.name ?? "");
  const pull = npc.roll(gravity, () =>
    round(lightest + ((heaviest - lightest) * (dice.fraction() + dice.fraction())) / 2, 1),
  );
  const band = npc.table(gravities).get(pull ?? 1);
  const centimetres = band.base_height + dice.roll(6, 10);
  const build = clamp(
    dice.roll(3, 6) + band.frame_modifier + (kind?.frame ?? 0),
    1,
    npc.get(maxFrame) ?? Infinity,
  );
  npc.set(height, centimetres);
  npc.set(frame, build);
  const massMiss = npc.wants(mass) ? distance(npc, mass, npc.get(frameMass) ?? 0) : 0;
  return distance(npc, height, centimetres) + distance(npc, frame, build) + massMiss;
}

/** Keeps the body that misses by least, stopping at the first that does not miss. */
function keepBest<T>(npc: NpcDraft, candidates: Iterable<T>, tryOut: (candidate: T) => number): void {
  let best = { miss: Infinity, inputs: npc.inputs };
  for (const candidate of candidates) {
    const miss = tryOut(candidate);
    if (miss === 0) return;
    if (miss < best.miss) best = { miss, inputs: npc.inputs.slice() };
  }
  Object.assign(npc.inputs, best.inputs);
}

/** Gives an open field the first value that brings the characteristics asked for within reach, or the nearest. */
function vary<T extends string | number>(npc: NpcDraft, field: Field<T>, values: readonly T[]): void {
  if (!npc.isOpen(field)) return;
  keepBest(npc, [npc.get(field), ...values], (value) => {
    npc.set(field, value);
    return shortfall(npc);
  });
}

/** Changes the frame as little as will do, and the species only if that is not enough. */
function refit(npc: NpcDraft): void {
  const rolled = npc.get(frame) ?? 0;
  const builds = npc.table(frames).rows.map(({ from }) => from);
  builds.sort((a, b) => Math.abs(a - rolled) - Math.abs(b - rolled));
  vary(npc, frame, builds);
  const kinds = npc.table(speciesTable).names.filter((name) => homeOf(npc, name).weight > 0);
  vary(npc, species, npc.dice.sample(kinds, kinds.length));
  vary(npc, frame, builds);

  // A home where the dice could have given that frame.
  const offBy = (row: RowOf<typeof gravities>): number =>
    Math.abs((npc.get(frame) ?? 0) - row.frame_modifier - 10.5);
  const table = npc.table(gravities);
  if (!npc.isOpen(gravity) || offBy(table.get(npc.get(gravity) ?? 1)) < 8) return;
  const band = table.rows.reduce((a, b) => (offBy(b) < offBy(a) ? b : a));
  const below = table.rows[table.rows.indexOf(band) - 1];
  npc.set(gravity, below ? round(below.up_to + 0.1, 1) : 0);
  npc.set(height, table.get(npc.get(gravity) ?? 1).base_height + npc.dice.roll(6, 10));
}

export function chooseBody(npc: NpcDraft): void {
  keepBest(npc, Array<undefined>(MOST_ROLLS), () => rollBody(npc));
  if (!npc.isLifted && finalRules.some((final) => npc.wants(final)) && shortfall(npc) > 0) refit(npc);
  if (npc.wants(mass)) npc.set(mass, npc.get(frameMass));
}
