// What releases have frozen. GMs' sheets and seeds rest on all of it, so none of it may change.

import type { Released } from "../../engine/declare/index.js";

export const released: Released = {
  inputs: `
    name archetype str rflx rsil intl perc will academic athletic combat fringe social technical
    concept1 concept1_attribute concept1_grade concept2 concept2_attribute concept2_grade concept3
    concept3_attribute concept3_grade age height mass language armv heroic_factor equipment notes waive`,
  derived: `
    stun phys move run load max_load range max_range academic_mod athletic_mod combat_mod fringe_mod
    social_mod technical_mod concept1_mod concept2_mod concept3_mod`,
  statCount: 81,
};
