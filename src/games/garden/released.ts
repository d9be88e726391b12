// What releases have frozen. GMs' sheets and seeds rest on all of it, so none of it may change.

import type { Released } from "../../engine/declare/index.js";

export const released: Released = {
  inputs: `
    name archetype tier method agility body charisma intuition logic manipulation perception psyche
    skills perks flaws armor plot_points_bought plot_points_gained plot_effects values goals gender race
    age religion occupation equipment notes waive`,
  derived: `
    flesh_wound deep_wound critical_wound armored_flesh_wound armored_deep_wound armored_critical_wound
    crawl walk run sprint deadlift overhead_lift drag plot_points plot_points_spent plot_points_left
    attribute_points_spent attribute_points_left skill_points_spent skill_points_left perk_points
    flaw_points trait_points_spent trait_points_left spare_points flesh_modifier sprint_modifier
    healing_modifier toxin_modifier radiation_modifier addiction_potency addiction_tn dependency_potency
    dependency_tn perk_effects flaw_effects`,
  comesWith: { build_points: "companion_of", companion_cost: "companion_of" },
  statCount: 91,
};
