import { entryCalled, type PlayDeclaration, pool, Refusal, type Use } from "../../../engine/declare/index.js";
import { tallyUses } from "../../../play/index.js";
import { dyshas } from "../fields.js";
import { maxIsho, stamina, woundImmune } from "../rules/index.js";

const staminaPool = pool({ maximum: stamina, takesHits: true, standIn: true });
const plainHit = tallyUses(staminaPool.tally).hit;

/** `Stamina (superficial)` is a wound that a high Constitution ignores. */
const hit: Use = {
  ...plainHit,
  remarks: () => ["superficial"],
  apply(actor, demand) {
    const other = demand.details.find((detail) => !/^superficial( wound)?$/i.test(detail));
    if (other !== undefined) throw new Refusal("Only the word superficial may stand in a hit's brackets.");
    if (demand.details.length === 0 || actor.need(woundImmune) !== "Yes")
      return plainHit.apply(actor, demand);
    return { edits: [], total: 0, working: "A superficial wound, which this Constitution ignores" };
  },
};

const ishoPool = pool({ maximum: maxIsho, name: "Isho", key: "isho" });
const plainSpend = tallyUses(ishoPool.tally).spend;

/** A dysha of the character's own is paid for in isho. No source has the prices, so the GM gives the amount. */
const spend: Use = {
  options: plainSpend.options,
  find: (actor, name) => plainSpend.find?.(actor, name) ?? entryCalled(actor.get(dyshas), name)?.name,
  apply(actor, demand) {
    const effect = plainSpend.apply(actor, demand);
    const dysha = entryCalled(actor.get(dyshas), demand.option ?? "");
    return dysha ? { ...effect, working: `${dysha.name}; ${effect.working}` } : effect;
  },
};

export const harm: PlayDeclaration = {
  pools: [
    { ...staminaPool, hit },
    { ...ishoPool, spend },
  ],
};
