// What releases have frozen. GMs' sheets and seeds rest on all of it, so none of it may change.

import type { Released } from "../../engine/declare/index.js";

export const released: Released = {
  inputs: `
    name archetype species gravity tech_level height frame mass age str_points end_points dex_points
    agl_points spd_points cml_points eye_points smt_points tch_points hrg_points int_points wil_points
    elo_points log_points mem_points background adjustments skills running_index wealth_roll equipment
    notes waive`,
  derived: `
    str end dex agl spd cml eye smt tch hrg int wil elo log mem unconsciousness unconsciousness_quarter
    unconsciousness_half unconsciousness_three_quarters max_damage max_damage_quarter max_damage_half
    max_damage_three_quarters bare_hand_damage kick_damage frame_name frame_mass encumbrance mobility
    physical_condition mental_stability learning afflictions ranks reputation funds technology
    background_skills skill_choices starting_age aging_points aging_target aging_start aging_interval
    next_aging characteristic_points_spent characteristic_points_left option_points_spent
    option_points_left base_mass background_years highest_rank reputation_sum reputation_multiplier
    base_reputation savings funds_multiplier fortune funds_adjustment condition_modifier
    stability_modifier str_adjustment end_adjustment dex_adjustment agl_adjustment spd_adjustment
    cml_adjustment eye_adjustment smt_adjustment tch_adjustment hrg_adjustment int_adjustment
    wil_adjustment elo_adjustment log_adjustment mem_adjustment`,
  laterNeeds: { ranks: "adjustments", highest_rank: "adjustments" },
  statCount: 143,
};
