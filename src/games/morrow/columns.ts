// GMs' sheets rest on these columns and their order, so neither may change.

export const standardColumns = {
  inputs: `
    name archetype int str psi perc luck dex con char ability1 force1 control1_gained ability2 force2
    control2_gained equipment notes waive`,
  derived: `
    psychic_chance control sight attribute_points_spent attribute_points_left force_spent force_left
    type1 control1 range1 damage1 dominance1 type2 control2 range2 damage2 dominance2 telekinesis_mass
    electrokinesis_volts electrokinesis_iron photokinesis_laser biokinesis_boost biokinesis_rounds
    biokinesis_healing biokinesis_absorb biokinesis_regrow_days place_range place_mishap time_rounds
    time_hours`,
  statCount: 74,
};
