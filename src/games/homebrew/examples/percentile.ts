// A game of investigators who roll under their skills. Every figure is Party Sheet's own.

import type { ExampleGame } from "../../../engine/declare/index.js";
import { cellRows, textRows } from "./rows.js";

const RULES = `
rule | value | message
game.title | Percentile
game.credit | Percentile is an example game of Party Sheet's own, and follows no published book.
# A row with hit points and no calling is a monster, whose numbers are taken as typed.
game.stat_block | AND(calling = "", hp <> "")

# ATTRIBUTES
table.attributes | none
attributes.Might | add
attributes.Health | add
attributes.Agility | add
attributes.Wits | add
attributes.Nerve | add
attributes.Charm | add
column.{attributes} | number; 15..90; step 5; roll 3d6x5

# SKILLS. Each starts from its base, and Training adds points: Search 30; Shoot 15.
table.skill_list | base
skill_list.Brawl | INT((might + agility) / 4)
skill_list.Climb | INT((might + agility) / 4)
skill_list.Dodge | INT(agility / 2)
skill_list.Drive | INT(agility / 3)
skill_list.First Aid | INT(wits / 3)
skill_list.Lore | INT(wits / 5)
skill_list.Persuade | INT(charm / 2)
skill_list.Repair | INT((wits + agility) / 8)
skill_list.Research | INT(wits / 2)
skill_list.Search | INT((wits + nerve) / 4)
skill_list.Shoot | INT((agility + nerve) / 6)
skill_list.Sneak | INT(agility / 3)
column.Training | list skill_list; 1..95; gets callings.training
add.{skill_list} | MIN(95, {skill_list.base} + LEVEL(training, "{skill_list}"))
budget.Points | TOTAL(training) <= 150

# ROLLS. A tenth of the number or less is a critical, and half or less is strong.
dice.{attributes} | d100 <= {attributes}
dice.{skill_list} | d100 <= {skill_list}
dice.Initiative | agility + d10
outcomes.default | Critical when total <= target / 10; Strong when total <= target / 2; Success when total <= target; Fumble (failure) when total >= 98; Failure

# IMPROVING. A trained skill that is tried with success is practised. Later, a roll over it adds 1d6.
action.Try {skill_list} | for HAS(training, "{skill_list}"); roll {skill_list}; if Critical|Strong|Success then effect Practised {skill_list}
action.Improve {skill_list} | for HAS(active_effects, "Practised {skill_list}"); effect -Practised {skill_list}; roll 1d100; if (total > {skill_list}) then raise {skill_list}: 1d6

# HARM. A critical does a weapon's most. To let the foe dodge, write Knife vs Cultist: Dodge.
table.builds | bonus
builds...45 | 0
builds.46..65 | 1d2
builds.66..80 | 1d4
builds.81.. | 1d6
add.Damage Bonus | LOOKUP(builds.bonus, might)
column.Armor | number; 0..; default 0
pool.HP | IF(calling = "", "", INT((might + health) / 10)); hits; armor armor; typed; alias Hit Points
table.arms | damage; skill; price
arms.Knife | 1d4 + ROLL(damage_bonus); Brawl; 2
arms.Club | 1d6 + ROLL(damage_bonus); Brawl; 1
arms.Revolver | 1d8 + 1; Shoot; 25
arms.Shotgun | 3d4; Shoot; 40
weapons.{arms} | {arms.damage}; {arms.skill}
weapons.Fists | 1d2 + ROLL(damage_bonus); Brawl
weapons.Fists.npcs | no
# A monster's weapon brings its own number to roll under: Bite (40, 1d6).
dice.Attack | d100 <= weapon.to_hit
action.Attack | roll weapon; if Critical then target hit: damage_max; if Strong|Success then target hit: damage
action.Bandage | targets 1; spend Bandage: 1; roll First Aid; if Critical|Strong|Success then target heal HP: 1d4
action.Rest | heal HP: 1d2

# SANITY. The Amount of a Sanity Check is what a failure costs. A success costs 1.
pool.Sanity | nerve; says Shaken, Lost
dice.Sanity | d100 <= sanity_left
action.Sanity Check | amount 1d6; roll Sanity; if Failure|Fumble then spend Sanity: MIN(amount, sanity_left); if Critical|Strong|Success then spend Sanity: MIN(1, sanity_left); if (sanity_left = 0) then effect Insane

# GEAR
table.gear | price
gear.{arms} | {arms.price}
gear.Bandage | 1
gear.Camera | 15
gear.Flashlight | 2
gear.Notebook | 1
gear.Rope | 3
gear.Toolbox | 8
column.Belongings | items gear; money cash; gets callings.belongings
column.Cash | number; 0..; optional; roll (LOOKUP(callings.wealth, calling))d10

# CALLINGS
table.callings | wealth; favor; training; belongings
callings.Detective | 4; wits, nerve; Search 45, Shoot 35, Persuade 25, Sneak 25|Drive 25, Brawl 20; Revolver, Flashlight
callings.Doctor | 10; wits, charm; First Aid 55, Research 30, Persuade 30, Drive 35|Lore 35; Bandage x4, Notebook
callings.Mechanic | 3; might, agility; Repair 55, Drive 45, Brawl 30, Climb 20|Shoot 20; Club|Shotgun, Toolbox
callings.Reporter | 4; charm, wits; Persuade 45, Research 35, Search 35, Sneak 35|Drive 35; Camera, Notebook
callings.Sailor | 2; might, health; Climb 45, Brawl 40, Dodge 30, Repair 35|Shoot 35; Knife, Rope
callings.Scholar | 6; wits, nerve; Lore 60, Research 45, Search 25, Persuade 20|First Aid 20; Notebook, Flashlight
column.Calling | choice callings

group.Identity | calling
group.Vitals | hp, sanity, armor, damage_bonus
group.Attributes | {attributes}
group.Training | training
group.Skills | {skill_list}
group.Gear | cash, belongings
group.Screen | sanity, armor, dodge, search, cash
`;

const PARTY = `
Name | Calling | Might | Health | Agility | Wits | Nerve | Charm | Training | Armed With | Belongings | Cash
Vera Lindqvist | Detective | 50 | 55 | 60 | 70 | 65 | 45 | Search 40; Shoot 40; Persuade 30; Sneak 20; Brawl 20 | Revolver | Revolver; Flashlight | 22
Amos Okafor | Sailor | 75 | 70 | 55 | 45 | 50 | 50 | Brawl 45; Climb 40; Dodge 30; Repair 35 | Knife | Knife; Rope | 9
Edith Marlowe | Doctor | 40 | 50 | 50 | 80 | 60 | 65 | First Aid 55; Research 40; Lore 25; Persuade 30 | | Bandage x4; Notebook | 58
`;

const REQUEST = `
Count | Name | Calling | Favor | HP | Notes | NPC Looks | NPC Manner | NPC Wants | NPC Secret
6 | | Sailor|Mechanic | Might | >=11 | The crew of the Anna Belle
6 | | | | | Guests at the hotel
1 | Professor Voss | Scholar | Nerve | | Has read too much
`;

export const percentile: ExampleGame = {
  title: "Percentile",
  rules: () => textRows(RULES),
  party: () => cellRows(PARTY),
  request: () => cellRows(REQUEST),
};
