// What releases have frozen. GMs' sheets and seeds rest on all of it, so none of it may change.

import type { Released } from "../../engine/declare/index.js";

export const released: Released = {
  inputs: `
    name archetype race occupation occupation_cost constitution social color isho strength education
    learn agility speed aim spot listen etiquette_shift jump climb swim skills moons dyshas equipment
    notes waive`,
  derived: `
    stamina wound_immune advantage hit injury_bonus aim_bonus max_lift size run_speed all_fours_speed
    color_points moon_ranks max_isho interaction etiquette friends foci knowledge_ranks common_ranks
    extra_ranks agility_rank agility_points agility_points_spent agility_points_left moon_ranks_spent
    moon_ranks_left knowledge_ranks_spent knowledge_ranks_left common_ranks_spent common_ranks_left
    extra_ranks_spent extra_ranks_left skill_ranks_spent skill_ranks_left`,
  statCount: 84,
};
