import {
  counted,
  type PlayDeclaration,
  pool,
  type Pool,
  rule,
  table,
  type Use,
} from "../../../engine/declare/index.js";
import { amountOf, lose, tallyUses } from "../../../play/index.js";
import { healing } from "../rules/effects.js";

export const structurePoints = rule({
  key: "structure_points",
  summary: "The damage that the body can take, as a fan campaign reckons it.",
  borrowed: true,
  formula: "str * con + 100",
});

const PARTS = { Torso: 38, Leg: 19, Arm: 9, Head: 6 };

export const bodyParts = table({
  key: "body_parts",
  summary: "The percentage of Structure Points in each part of the body, as a fan campaign has it.",
  columns: { part: "", percent: 0 },
  rows: Object.entries(PARTS),
  aliases: { "Left leg": "Leg", "Right leg": "Leg", "Left arm": "Arm", "Right arm": "Arm" },
  borrowed: Object.keys(PARTS),
});

/** A half rounds down, and six tenths up. */
export function pointsIn(percent: number, structure: number): number {
  return Math.floor((structure * percent + 40) / 100);
}

export const structure = pool({
  maximum: structurePoints,
  name: "Structure",
  key: "structure",
  takesHits: true,
  rest: { percent: 0 },
});

/** A part has no tally of its own. The working says how much it can take. */
const hitPart: Use = {
  options: (actor) => (actor.has(structurePoints) ? actor.table(bodyParts).names : []),
  find: (actor, name) => actor.table(bodyParts).find(name)?.part,
  apply(actor, demand) {
    const effect = tallyUses(structure.tally).hit.apply(actor, demand);
    const points = pointsIn(
      actor.row(bodyParts, demand.option ?? "")?.percent ?? 0,
      actor.need(structurePoints),
    );
    return { ...effect, working: `${demand.option ?? ""}, which holds ${points}: ${effect.working}` };
  },
};

/** The amount is in hours. */
const healSelf: Use = {
  options: (actor) => (actor.has(healing.column) ? [healing.ability] : []),
  apply(actor, demand) {
    const [hours, rate] = [amountOf(demand, "the hours of healing"), actor.need(healing.column)];
    const effect = lose(actor, structure.tally, -hours * rate);
    return { ...effect, working: `${counted(hours, "hour")} at ${rate} an hour; ${effect.working}` };
  },
};

const otherWays: Pool = { fields: [], rules: [], states: [], hit: hitPart, heal: healSelf };

export const harm: PlayDeclaration = {
  pools: [{ ...structure, rules: [structurePoints, structure.tally.left] }, otherWays],
  tables: [bodyParts],
};
