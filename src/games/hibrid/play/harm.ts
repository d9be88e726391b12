import {
  type PlainPool,
  type PlayDeclaration,
  pool,
  type Pool,
  type PoolDeclaration,
  setting,
  type Use,
} from "../../../engine/declare/index.js";
import { tallyUses } from "../../../play/index.js";
import { armvAgainst } from "../armor.js";
import { armv, armvByHazard } from "../fields.js";
import { phys, stun } from "../rules.js";

const stunOverflow = setting({
  key: "stun_overflow",
  summary: "1 if damage goes on to PHYS once STUN is gone, and 0 if not.",
  standIn: true,
  min: 0,
  max: 1,
  default: 1,
});
const armvShare = setting({
  key: "armv_share",
  summary: "The damage that each point of ARMV takes off a hit.",
  borrowed: true,
  decimal: true,
  min: 0,
  default: 1,
});

/** The brackets of a hit, or the labels of its damage, name its hazard. */
const armor: PoolDeclaration["armor"] = (actor, hazards) => {
  const [general, byHazard] = [actor.need(armv), actor.get(armvByHazard)];
  const rating = Math.max(general, ...hazards.map((hazard) => armvAgainst(hazard, byHazard, general)));
  return { label: "ARMV", amount: rating && rating * actor.need(armvShare) };
};

const physPool = pool({
  maximum: phys,
  takesHits: true,
  says: ["Injured", "Down"],
  armor,
  rest: { percent: 0 },
});
const stunPool = pool({
  maximum: stun,
  takesHits: true,
  says: ["Hurt", "Sidelined"],
  armor,
  overflow: { into: () => physPool.tally, setting: stunOverflow },
  rest: { percent: 100, isBooks: true },
});

/** Offers the hazards that the character has protection against. */
function withHazards(plain: PlainPool): Pool {
  const { hit } = tallyUses(plain.tally);
  const remarks: Use["remarks"] = (actor) => [
    ...(hit.remarks?.(actor) ?? []),
    ...(actor.get(armvByHazard) ?? []).map(({ name }) => name),
  ];
  return { ...plain, hit: { ...hit, remarks } };
}

export const harm: PlayDeclaration = {
  pools: [stunPool, physPool].map(withHazards),
  settings: [armvShare, stunOverflow],
};
