// All that a game's generator may import of this folder.

export { growthAt, rollChildAge, YEARS } from "./age.js";
export type { Arms } from "./arms.js";
export { eitherOf } from "./builder.js";
export { missBy } from "./condition.js";
export { npcDetails } from "./details/details.js";
export { anyHeritage, earthName, HERITAGES } from "./earth-names.js";
export { genderIn } from "./gender.js";
export type { Generator } from "./generator.js";
export { coinWord, oneWord } from "./namer.js";
export { Clash, INSISTED, type FinishedNpc, type NpcDraft } from "./npc-draft.js";
export { deal, spend } from "./sharing.js";
