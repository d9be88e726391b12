import {
  advanceEntry,
  fold,
  levelTrack,
  listed,
  numberTrack,
  Refusal,
  withEntry,
  type Actor,
  type Advance,
  type Entries,
  type Entry,
  type PlayDeclaration,
  type StatReader,
  type Track,
} from "../../../engine/declare/index.js";
import { adjustments, points, skills } from "../fields.js";
import { finals } from "../rules/index.js";
import { ranks } from "../rules/standing.js";
import { topRank } from "../settings.js";
import { CHARACTERISTICS } from "../tables/characteristics.js";
import { isKind, options } from "../tables/options.js";
import { masteryOf, skillCalled } from "./rolls.js";

/** A raise goes into the characteristic's points or, where the GM types only final values, into that. */
const characteristicTracks = CHARACTERISTICS.flatMap(({ key, label, fullName }): Track[] => {
  const kind = "Characteristic";
  const typed = numberTrack({ kind, field: finals[key] });
  const bought = numberTrack({
    kind,
    field: points[key],
    names: [label, fullName],
    counts: "points",
  });
  const isTyped = (sheet: StatReader): boolean => sheet.get(points[key]) === null;
  return [
    {
      ...typed,
      reads: [finals[key], points[key]],
      offers: (actor) => (isTyped(actor) ? typed.offers(actor) : []),
      held: (actor) => (isTyped(actor) ? (typed.held?.(actor) ?? []) : []),
      find: (sheet, advance) => (isTyped(sheet) ? typed.find(sheet, advance) : undefined),
    },
    bought,
  ];
});

const RANK = "RANK";

function ranksHeld(actor: Actor): Map<string, number> {
  const pairs = listed(actor.get(ranks) ?? "").map((text) => /^(.+) (\d+)$/.exec(text) ?? []);
  return new Map(pairs.map(([, sphere = "", rank]) => [sphere, Number(rank)]));
}

function sphereIn(sheet: StatReader, { details }: Pick<Advance, "details">): string | undefined {
  const rows = details.map((detail) => sheet.table(options).find(detail));
  return rows.find((row) => row && isKind(row, "sphere"))?.option;
}

/** Adjustments with the sphere's Rank changed by so many steps. */
function adjusted(
  list: Entries | null,
  old: Entry | undefined,
  sphere: string | undefined,
  steps: number,
): Entries | null {
  const total = (old?.number ?? 0) + steps;
  const details = sphere === undefined ? [] : [sphere];
  const next = advanceEntry({ name: RANK, steps: total, details, isLoss: false, cost: null });
  return withEntry(list, old, total === 0 ? undefined : next);
}

function adjustmentFor(sheet: StatReader, sphere: string | undefined): Entry | undefined {
  return sheet.get(adjustments)?.find((entry) => entry.name === RANK && sphereIn(sheet, entry) === sphere);
}

/** `Rank (Military)`, which goes into Adjustments. With no sphere it is the highest Rank. */
const rankTrack: Track = {
  kind: "Rank",
  reads: [adjustments, options],
  offers: (actor) => [...ranksHeld(actor).keys()].map((sphere) => `Rank (${sphere})`),
  find: (_, { name, isLoss }) => (fold(name) === fold(RANK) && !isLoss ? RANK : undefined),
  gain(actor, advance) {
    const [held, steps, top] = [ranksHeld(actor), advance.steps ?? 1, actor.need(topRank)];
    const highest = Math.max(...held.values());
    const sphere = sphereIn(actor, advance) ?? [...held.keys()].find((each) => held.get(each) === highest);
    const remarks = advance.details.filter((detail) => sphereIn(actor, { details: [detail] }) === undefined);
    if (sphere === undefined || (remarks.length > 0 && remarks.length === advance.details.length))
      throw new Refusal("Put the sphere first in brackets, as in Rank (Military).");
    const from = held.get(sphere) ?? 0;
    if (from + steps > top || from + steps < 0)
      throw new Refusal(`${sphere} Rank is ${from}, and Rank runs from 0 to ${top}.`);
    return {
      edits: [[adjustments, adjusted(actor.get(adjustments), adjustmentFor(actor, sphere), sphere, steps)]],
      advance: { ...advance, steps, details: [sphere, ...remarks] },
      working: `${sphere} Rank ${from} → ${from + steps}`,
    };
  },
  takeBack(sheet, advance) {
    const [sphere, steps] = [sphereIn(sheet, advance), advance.steps ?? 1];
    const old = adjustmentFor(sheet, sphere);
    if (steps > 0 && (old?.number ?? 0) < steps) return "Adjustments does not have that much Rank";
    return [[adjustments, adjusted(sheet.get(adjustments), old, sphere, -steps)]];
  },
};

const masteryTrack: Track = {
  ...levelTrack({
    kind: "Mastery",
    field: skills,
    levelOf: ({ number }) => number ?? 0,
    startsAt: masteryOf,
  }),
  find: (sheet, { name, isLoss }) => (isLoss ? undefined : skillCalled(sheet, name)),
};

export const advancement: PlayDeclaration = {
  tracks: [masteryTrack, rankTrack, ...characteristicTracks],
};
