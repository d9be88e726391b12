import { setting } from "../../engine/setting.js";

export const attributePoints = setting({
  key: "attribute_points",
  summary: "The points that a new character shares among the eight attributes.",
  min: 0,
  default: 85,
});
export const minAttribute = setting({
  key: "min_attribute",
  summary: "The lowest attribute, going by a roll of 4d6−4.",
  standIn: true,
  default: 0,
});
export const maxAttribute = setting({
  key: "max_attribute",
  summary: "The highest attribute of a new character, going by a roll of 4d6−4.",
  standIn: true,
  default: 20,
});
export const minForce = setting({
  key: "min_force",
  summary: "The least Force that an ability can have.",
  min: 0,
  default: 1,
});

export const settings = [
  attributePoints,
  minAttribute,
  maxAttribute,
  minForce,
  setting({
    key: "teleport_metres",
    summary: "Metres teleported for each point of Force.",
    min: 0,
    default: 10,
  }),
  setting({
    key: "mishap_damage",
    summary: "Damage for teleporting into an object, before Control is taken off.",
    min: 0,
    default: 100,
  }),
  setting({
    key: "control_step",
    summary: "The Control that earns Biokinesis a round of boost a day, and a point healed an hour.",
    min: 1,
    default: 10,
  }),
  setting({
    key: "limb_days",
    summary: "Days to regrow a limb, before Force is taken off.",
    min: 0,
    default: 25,
  }),
];
