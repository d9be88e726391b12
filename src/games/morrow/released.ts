// What releases have frozen. GMs' sheets and seeds rest on all of it, so none of it may change.

import type { Released } from "../../engine/declare/index.js";

export const released: Released = {
  inputs: `
    name archetype int str psi perc luck dex con char ability1 force1 control1_gained ability2 force2
    control2_gained equipment notes waive`,
  derived: `
    psychic_chance control sight attribute_points_spent attribute_points_left force_spent force_left
    type1 control1 range1 damage1 dominance1 type2 control2 range2 damage2 dominance2 telekinesis_mass
    electrokinesis_volts electrokinesis_iron photokinesis_laser biokinesis_boost biokinesis_rounds
    biokinesis_healing biokinesis_absorb biokinesis_regrow_days place_range place_mishap time_rounds
    time_hours`,
  comesWith: { structure_points: "structure_lost" },
  statCount: 74,
};
