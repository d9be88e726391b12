// What releases have frozen. GMs' sheets and seeds rest on all of it, so none of it may change.

import type { Released } from "../../engine/declare/index.js";

export const released: Released = {
  inputs: `
    name archetype race variety sex culture method strength agility constitution perception wisdom
    intellect mental_control influence appearance occupation branch occupation_skills courses languages
    xeno_aptitude xeno_experience handedness height physique mass age dits equipment notes waive`,
  derived: `
    aim brawl move adjusted_influence attribute_average upper_head lower_head upper_neck lower_neck
    upper_torso middle_torso central_torso lower_torso tail upper_arm lower_arm hand upper_leg lower_leg
    foot damage_record upbringing combat_ranking language_ranking non_technical_ranking science_ranking
    social_science_ranking technical_ranking encultured_skills academy_years_spent academy_years_left
    aptitudes power_points focus castable_spells average_height average_mass physique_percent
    physique_mass academy_age dits_base`,
  statCount: 102,
};
