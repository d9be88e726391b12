// Fate Condensed, by Evil Hat Productions. Its figures and names are under CC BY 3.0.

import type { ExampleGame } from "../../../engine/declare/index.js";
import { cellRows, textRows } from "./rows.js";

const RULES = `
rule | value | message
game.title | Fate Condensed
game.credit | This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
# A row with a high concept and no trouble is a minor NPC: it may have any skills, and its stress boxes are taken as typed.
game.stat_block | AND(high_concept <> "", trouble = "")

# ASPECTS. Those that NPCs get are Party Sheet's own.
column.High Concept | text; gets Retired Smuggler|Disgraced Professor|Night Shift Detective|Heir to Nothing|Back Street Doctor|Pilot for Hire|Union Firebrand|Reluctant Medium
column.Trouble | text; gets Owes the Wrong People|Cannot Leave It Alone|A Face on Every Poster|Too Proud to Ask|Family Comes First|One More Drink|Never Forgets a Slight
column.Aspects | text; optional

# SKILLS. A new character has a pyramid. Record later changes in Advances.
table.skill_list | none
skill_list.Academics | add
skill_list.Athletics | add
skill_list.Burglary | add
skill_list.Contacts | add
skill_list.Crafts | add
skill_list.Deceive | add
skill_list.Drive | add
skill_list.Empathy | add
skill_list.Fight | add
skill_list.Investigate | add
skill_list.Lore | add
skill_list.Notice | add
skill_list.Physique | add
skill_list.Provoke | add
skill_list.Rapport | add
skill_list.Resources | add
skill_list.Shoot | add
skill_list.Stealth | add
skill_list.Will | add
column.Skills | list skill_list; 1..8; gets skill_list 4, skill_list 3, skill_list 3, skill_list 2, skill_list 2, skill_list 2, skill_list 1, skill_list 1, skill_list 1, skill_list 1
require.pyramid | AND(COUNT(skills, 4) = 1, COUNT(skills, 3) = 2, COUNT(skills, 2) = 3, COUNT(skills, 1) = 4, COUNT(skills) = 10); creation | A new character has one skill at +4, two at +3, three at +2 and four at +1

# ROLLS. Give the difficulty as the Amount, or oppose the roll: Stealth vs Guard: Notice.
dice.{skill_list} | 4dF + LEVEL(skills, "{skill_list}")
outcomes.default | Success with Style when margin >= 3; Success when margin >= 1; Tie when margin = 0; Failure

# STUNTS AND FATE POINTS. An invocation's +2 is the Modifier of the roll.
column.Stunts | list
add.Refresh | 3 - MAX(0, COUNT(stunts) - 3); typed
require.refresh | refresh >= 1 | Each stunt past the third costs a point of refresh, and one has to be left
column.Fate Points | number; 0..; default refresh; alias FP
action.Invoke | spend Fate Points: 1
action.Accept a Compel | gain Fate Points: 1
action.New Session | set Fate Points: MAX(fate_points, refresh)

# STRESS. Shifts that the boxes cannot take are Unabsorbed, and take the character out unless consequences absorb them.
table.boxes | count
boxes...0 | 3
boxes.1..2 | 4
boxes.3.. | 6
pool.Physical Stress | LOOKUP(boxes.count, LEVEL(skills, "Physique")); counts up; hits; overflow Unabsorbed; says Stressed, Stressed
pool.Mental Stress | LOOKUP(boxes.count, LEVEL(skills, "Will")); counts up; hits; overflow Unabsorbed; says Stressed, Stressed
pool.Unabsorbed | 1; counts up; floor none; says Taken Out, Taken Out
table.consequences | shifts
consequences.Mild | 2
consequences.Moderate | 4
consequences.Severe | 6
pool.{consequences} | 1; counts up
action.{consequences} Consequence | gain {consequences}: 1; heal Unabsorbed: {consequences.shifts}
# A rest is the end of a scene. Clear a consequence by healing it.
action.Rest | heal Physical Stress; heal Mental Stress; heal Unabsorbed

# ATTACKS. The target defends, and takes the shifts by which the attack wins.
dice.Melee Defense | 4dF + MAX(LEVEL(skills, "Athletics"), LEVEL(skills, "Fight"))
table.attacks | skill; defense; track
attacks.Strike | Fight; Melee Defense; Physical Stress
attacks.Shot | Shoot; Athletics; Physical Stress
attacks.Taunt | Provoke; Will; Mental Stress
action.{attacks} | target roll {attacks.defense}; roll {attacks.skill}: total; if Success|Success with Style then target hit {attacks.track}: margin

group.Identity | high_concept
group.Aspects | trouble, aspects
group.Vitals | fate_points, refresh
group.Skills | skills
group.Stunts | stunts
group.Screen | trouble, fate_points, {consequences}
`;

const PARTY = `
Name | High Concept | Trouble | Aspects | Skills | Stunts
Dolores Quint | Prizefighter Turned Bodyguard | Never Backs Down | Owes Teo Her Life | Fight 4; Athletics 3; Physique 3; Notice 2; Provoke 2; Will 2; Contacts 1; Drive 1; Empathy 1; Stealth 1 | Second Wind
Teo Marsh | Reporter Without a Paper | Cannot Leave It Alone | Knows Every Doorman | Investigate 4; Contacts 3; Rapport 3; Deceive 2; Notice 2; Stealth 2; Academics 1; Athletics 1; Burglary 1; Will 1 | Press Pass; Nose for a Lie
Ingrid Sao | Keeper of a Banned Library | It Whispers at Night | | Lore 4; Academics 3; Will 3; Empathy 2; Investigate 2; Resources 2; Crafts 1; Notice 1; Provoke 1; Shoot 1 | I Have Read About This
`;

const REQUEST = `
Count | Name | Favor | Skills | Notes | NPC Looks | NPC Manner | NPC Wants | NPC Secret
6 | | Fight; Shoot | | The syndicate's lieutenants
6 | | | | Faces about town
1 | Judge Amory | Resources | Will 4; Deceive 3 | Behind it all
`;

export const fate: ExampleGame = {
  title: "Fate Condensed",
  rules: () => textRows(RULES),
  party: () => cellRows(PARTY),
  request: () => cellRows(REQUEST),
};
