// The fifth edition's System Reference Document 5.2, by Wizards of the Coast. Its figures and names are under CC BY 4.0.

import type { ExampleGame } from "../../../engine/declare/index.js";
import { cellRows, textRows } from "./rows.js";

const RULES = `
rule | value | message
game.title | Fifth Edition
game.credit | This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
# A row with hit points and no class is a monster, whose numbers are taken as typed.
game.stat_block | AND(class = "", hp <> "")

# CLASSES. Training is the heaviest kind of armor, and the highest rank of weapon, that the class can use. An NPC rolls at least 15 for its best ability.
column.Class | choice classes
table.classes | hit_die; first_save; second_save; skills; armor_training; shields; weapon_training; magic; caster; favor; best
classes.Barbarian | 12; STR; CON; 2; 2; Yes; 3; none; 0; str, con, Athletics, Survival, Intimidation; STR
classes.Bard | 8; DEX; CHA; 3; 1; No; 0; CHA; 1; cha, dex, Performance, Persuasion, Deception; CHA
classes.Cleric | 8; WIS; CHA; 2; 2; Yes; 0; WIS; 1; wis, str, Religion, Medicine, Insight; WIS
classes.Druid | 8; INT; WIS; 2; 1; Yes; 0; WIS; 1; wis, con, Nature, Animal Handling, Survival; WIS
classes.Fighter | 10; STR; CON; 2; 3; Yes; 3; none; 0; str, con, Athletics, Perception, Intimidation; STR
classes.Monk | 8; STR; DEX; 2; 0; No; 1; none; 0; dex, wis, Acrobatics, Stealth, Insight; DEX
classes.Paladin | 10; WIS; CHA; 2; 3; Yes; 3; CHA; 0.5; str, cha, Athletics, Persuasion, Religion; STR
classes.Ranger | 10; STR; DEX; 3; 2; Yes; 3; WIS; 0.5; dex, wis, Survival, Stealth, Perception; DEX
classes.Rogue | 8; DEX; INT; 4; 1; No; 2; none; 0; dex, int, Stealth, Sleight of Hand, Acrobatics, Deception; DEX
classes.Sorcerer | 6; CON; CHA; 2; 0; No; 0; CHA; 1; cha, con, Arcana, Persuasion, Deception; CHA
classes.Warlock | 8; WIS; CHA; 2; 1; No; 0; CHA; 0; cha, con, Arcana, Deception, Intimidation; CHA
classes.Wizard | 6; INT; WIS; 2; 0; No; 0; INT; 1; int, con, Arcana, History, Investigation; INT

# LEVELS. A blank Level follows XP Gained. The numbered columns are a full caster's spell slots.
column.Level | number; 1..20; default IF(class = "", "", IF(xp_gained = "", 1, REACHED(xp_gained, levels, xp))); gets 1
table.levels | xp; pact_slots; 1; 2; 3; 4; 5; 6; 7; 8; 9
levels.1 | 0; 1; 2; 0; 0; 0; 0; 0; 0; 0; 0
levels.2 | 300; 2; 3; 0; 0; 0; 0; 0; 0; 0; 0
levels.3 | 900; 2; 4; 2; 0; 0; 0; 0; 0; 0; 0
levels.4 | 2700; 2; 4; 3; 0; 0; 0; 0; 0; 0; 0
levels.5 | 6500; 2; 4; 3; 2; 0; 0; 0; 0; 0; 0
levels.6 | 14000; 2; 4; 3; 3; 0; 0; 0; 0; 0; 0
levels.7 | 23000; 2; 4; 3; 3; 1; 0; 0; 0; 0; 0
levels.8 | 34000; 2; 4; 3; 3; 2; 0; 0; 0; 0; 0
levels.9 | 48000; 2; 4; 3; 3; 3; 1; 0; 0; 0; 0
levels.10 | 64000; 2; 4; 3; 3; 3; 2; 0; 0; 0; 0
levels.11 | 85000; 3; 4; 3; 3; 3; 2; 1; 0; 0; 0
levels.12 | 100000; 3; 4; 3; 3; 3; 2; 1; 0; 0; 0
levels.13 | 120000; 3; 4; 3; 3; 3; 2; 1; 1; 0; 0
levels.14 | 140000; 3; 4; 3; 3; 3; 2; 1; 1; 0; 0
levels.15 | 165000; 3; 4; 3; 3; 3; 2; 1; 1; 1; 0
levels.16 | 195000; 3; 4; 3; 3; 3; 2; 1; 1; 1; 0
levels.17 | 225000; 4; 4; 3; 3; 3; 2; 1; 1; 1; 1
levels.18 | 265000; 4; 4; 3; 3; 3; 3; 1; 1; 1; 1
levels.19 | 305000; 4; 4; 3; 3; 3; 3; 2; 1; 1; 1
levels.20 | 355000; 4; 4; 3; 3; 3; 3; 2; 2; 1; 1
require.level-up | REACHED(xp_gained, levels, xp) <= level | XP Gained is enough for a higher level
check.level-up | warning
column.CR | decimal; 0..30; optional; gets none; alias Challenge, Challenge Rating
add.Proficiency | INT((IF(cr = "", IF(level = "", 1, level), MAX(cr, 1)) + 7) / 4); signed; alias Proficiency Bonus, PB

# ABILITIES. Any scores will do. For a point buy, set point_buy to 27, and record later increases in Advances.
table.abilities | full_name
abilities.STR | Strength
abilities.DEX | Dexterity
abilities.CON | Constitution
abilities.INT | Intelligence
abilities.WIS | Wisdom
abilities.CHA | Charisma
column.{abilities} | number; 1..30; roll IF(LOOKUP(classes.best, class) = "{abilities}", MAX(15, 4d6dl1), 4d6dl1); alias {abilities.full_name}
add.{abilities} Mod | INT(({abilities} - 10) / 2); signed
column.Saves | list; alias Saving Throws
add.{abilities} Save | {abilities}_mod + proficiency * OR(HAS(saves, "{abilities}"), IF(class = "", 0, OR(LOOKUP(classes.first_save, class) = "{abilities}", LOOKUP(classes.second_save, class) = "{abilities}"))); signed
setting.point_buy | 0
table.scores | cost
scores...8 | 0
scores.9 | 1
scores.10 | 2
scores.11 | 3
scores.12 | 4
scores.13 | 5
scores.14 | 7
scores.15.. | 9
budget.Points | LOOKUP(scores.cost, str) + LOOKUP(scores.cost, dex) + LOOKUP(scores.cost, con) + LOOKUP(scores.cost, int) + LOOKUP(scores.cost, wis) + LOOKUP(scores.cost, cha) <= IF(point_buy = 0, points_spent, point_buy)
require.bought-scores | OR(point_buy = 0, AND(MIN(str, dex, con, int, wis, cha) >= 8, MAX(str, dex, con, int, wis, cha) <= 15)); creation | Points buy scores from 8 to 15

# SKILLS. List those that the character is proficient in, with a 2 after any that has expertise.
table.skill_list | ability
skill_list.Acrobatics | dex
skill_list.Animal Handling | wis
skill_list.Arcana | int
skill_list.Athletics | str
skill_list.Deception | cha
skill_list.History | int
skill_list.Insight | wis
skill_list.Intimidation | cha
skill_list.Investigation | int
skill_list.Medicine | wis
skill_list.Nature | int
skill_list.Perception | wis
skill_list.Performance | cha
skill_list.Persuasion | cha
skill_list.Religion | int
skill_list.Sleight of Hand | dex
skill_list.Stealth | dex
skill_list.Survival | wis
column.Skills | list skill_list
add.{skill_list} | {skill_list.ability}_mod + proficiency * MIN(2, LEVEL(skills, "{skill_list}")); signed
add.Passive Perception | 10 + perception
require.skill-levels | COUNT(skills, 1) + COUNT(skills, 2) = COUNT(skills) | A skill takes no number, or 2 for expertise. Put a bonus of your own in Overrides
setting.background_skills | 2
budget.Skills | COUNT(skills) <= LOOKUP(classes.skills, class) + background_skills
check.skills | warning

# ARMOR. Its kind is 0 for none, 1 for light, 2 for medium and 3 for heavy. Noisy armor hampers Stealth.
table.armors | base; kind; noisy; price; pounds
armors.None | 10; 0; 0; 0; 0
armors.Padded | 11; 1; 1; 5; 8
armors.Leather | 11; 1; 0; 10; 10
armors.Studded Leather | 12; 1; 0; 45; 13
armors.Hide | 12; 2; 0; 10; 12
armors.Chain Shirt | 13; 2; 0; 50; 20
armors.Scale Mail | 14; 2; 1; 50; 45
armors.Breastplate | 14; 2; 0; 400; 20
armors.Half Plate | 15; 2; 1; 750; 40
armors.Ring Mail | 14; 3; 1; 30; 40
armors.Chain Mail | 16; 3; 1; 75; 55
armors.Splint | 17; 3; 1; 200; 60
armors.Plate | 18; 3; 1; 1500; 65
column.Armor | choice armors; default None; gets kits.armor
column.Shield | choice No|Yes; default No; gets kits.shield
require.armor-proficiency | AND(LOOKUP(armors.kind, armor) <= LOOKUP(classes.armor_training, class), OR(shield = "No", LOOKUP(classes.shields, class) = "Yes")) | The class has no training with this armor or shield
check.armor-proficiency | warning
add.AC | LOOKUP(armors.base, armor) + IFS(LOOKUP(armors.kind, armor) = 3, 0, LOOKUP(armors.kind, armor) = 2, MIN(dex_mod, 2), TRUE, dex_mod) + IF(shield = "Yes", 2, 0) + IF(armor = "None", MAX(0, 3 * HAS(active_effects, "Mage Armor"), IF(class = "Barbarian", con_mod, 0), IF(AND(class = "Monk", shield = "No"), wis_mod, 0)), 0); typed; alias Armor Class
add.Initiative | dex_mod; signed; alias Initiative Bonus, Init

# HIT POINTS take the fixed value at each level after the first. Type over them if you roll.
pool.HP | MAX(1, LOOKUP(classes.hit_die, class) + con_mod) + (level - 1) * MAX(1, LOOKUP(classes.hit_die, class) / 2 + 1 + con_mod); typed; alias Hit Points; hits; down OR(HAS(active_effects, "Dead"), IF(exhaustion = "", 0, exhaustion) = 6); buffer temp_hp; takes IF(HAS(immunities, damage_type), 0, IF(OR(HAS(resistances, damage_type), HAS(active_effects, "Petrified")), INT(amount / 2), amount) * IF(HAS(vulnerabilities, damage_type), 2, 1))
column.Temp HP | number; 0..; optional; gets none; alias Temporary Hit Points, Temporary HP, THP
column.Resistances | list; alias Damage Resistances
column.Immunities | list; alias Damage Immunities
column.Vulnerabilities | list; alias Damage Vulnerabilities
pool.Hit Dice | level
column.Death Successes | number; 0..3; optional; gets none
column.Death Failures | number; 0..3; optional; gets none
column.Exhaustion | number; 0..6; optional; gets none
column.Size | text; optional
column.Speed | text; optional

# WEAPONS. Rank is 0 for simple, and for martial 1 if light, 2 if finesse and otherwise 3.
table.arms | dice; kind; ability; rank; roll; range; price; pounds
arms.Club | 1d4; bludgeoning; str_mod; 0; Attack; none; 0.1; 2
arms.Dagger | 1d4; piercing; MAX(str_mod, dex_mod); 0; Attack; 20/60 ft; 2; 1
arms.Greatclub | 1d8; bludgeoning; str_mod; 0; Attack; none; 0.2; 10
arms.Handaxe | 1d6; slashing; str_mod; 0; Attack; 20/60 ft; 5; 2
arms.Javelin | 1d6; piercing; str_mod; 0; Attack; 30/120 ft; 0.5; 2
arms.Light Hammer | 1d4; bludgeoning; str_mod; 0; Attack; 20/60 ft; 2; 2
arms.Mace | 1d6; bludgeoning; str_mod; 0; Attack; none; 5; 4
arms.Quarterstaff | 1d6; bludgeoning; str_mod; 0; Attack; none; 0.2; 4
arms.Sickle | 1d4; slashing; str_mod; 0; Attack; none; 1; 2
arms.Spear | 1d6; piercing; str_mod; 0; Attack; 20/60 ft; 1; 3
arms.Dart | 1d4; piercing; MAX(str_mod, dex_mod); 0; Ranged Attack; 20/60 ft; 0.05; 0.25
arms.Light Crossbow | 1d8; piercing; dex_mod; 0; Ranged Attack; 80/320 ft; 25; 5
arms.Shortbow | 1d6; piercing; dex_mod; 0; Ranged Attack; 80/320 ft; 25; 2
arms.Sling | 1d4; bludgeoning; dex_mod; 0; Ranged Attack; 30/120 ft; 0.1; 0
arms.Battleaxe | 1d8; slashing; str_mod; 3; Attack; none; 10; 4
arms.Flail | 1d8; bludgeoning; str_mod; 3; Attack; none; 10; 2
arms.Glaive | 1d10; slashing; str_mod; 3; Attack; none; 20; 6
arms.Greataxe | 1d12; slashing; str_mod; 3; Attack; none; 30; 7
arms.Greatsword | 2d6; slashing; str_mod; 3; Attack; none; 50; 6
arms.Halberd | 1d10; slashing; str_mod; 3; Attack; none; 20; 6
arms.Lance | 1d10; piercing; str_mod; 3; Attack; none; 10; 6
arms.Longsword | 1d8; slashing; str_mod; 3; Attack; none; 15; 3
arms.Maul | 2d6; bludgeoning; str_mod; 3; Attack; none; 10; 10
arms.Morningstar | 1d8; piercing; str_mod; 3; Attack; none; 15; 4
arms.Pike | 1d10; piercing; str_mod; 3; Attack; none; 5; 18
arms.Rapier | 1d8; piercing; MAX(str_mod, dex_mod); 2; Attack; none; 25; 2
arms.Scimitar | 1d6; slashing; MAX(str_mod, dex_mod); 1; Attack; none; 25; 3
arms.Shortsword | 1d6; piercing; MAX(str_mod, dex_mod); 1; Attack; none; 10; 2
arms.Trident | 1d8; piercing; str_mod; 3; Attack; 20/60 ft; 5; 4
arms.Warhammer | 1d8; bludgeoning; str_mod; 3; Attack; none; 15; 5
arms.War Pick | 1d8; piercing; str_mod; 3; Attack; none; 5; 2
arms.Whip | 1d4; slashing; MAX(str_mod, dex_mod); 2; Attack; none; 2; 3
arms.Hand Crossbow | 1d6; piercing; dex_mod; 1; Ranged Attack; 30/120 ft; 75; 3
arms.Heavy Crossbow | 1d10; piercing; dex_mod; 3; Ranged Attack; 100/400 ft; 50; 18
arms.Longbow | 1d8; piercing; dex_mod; 3; Ranged Attack; 150/600 ft; 50; 2
weapons.{arms}.damage | {arms.dice} + {arms.ability} {arms.kind}
weapons.{arms}.to_hit | {arms.ability} + IF(class = "", proficiency, proficiency * ({arms.rank} <= LOOKUP(classes.weapon_training, class)))
weapons.{arms}.skill | {arms.roll}
weapons.{arms}.range | {arms.range}
weapons.Unarmed Strike.damage | 1 + str_mod bludgeoning
weapons.Unarmed Strike.to_hit | str_mod + proficiency
weapons.Unarmed Strike.npcs | no

# GEAR, with prices in gold pieces.
table.gear | price; pounds
gear.{arms} | {arms.price}; {arms.pounds}
gear.{armors} | {armors.price}; {armors.pounds}
gear.None | remove
gear.Shield | 10; 6
gear.Arrow | 0.05; 0.05
gear.Backpack | 2; 5
gear.Bedroll | 1; 7
gear.Blanket | 0.5; 3
gear.Bolt | 0.05; 0.075
gear.Burglar's Pack | 16; 42
gear.Caltrops | 1; 2
gear.Component Pouch | 25; 2
gear.Crowbar | 2; 5
gear.Dungeoneer's Pack | 12; 55
gear.Entertainer's Pack | 40; 58.5
gear.Explorer's Pack | 10; 55
gear.Grappling Hook | 2; 4
gear.Healer's Kit | 5; 3
gear.Holy Symbol | 5; 1
gear.Holy Water | 25; 1
gear.Hooded Lantern | 5; 2
gear.Manacles | 2; 6
gear.Oil | 0.1; 1
gear.Potion of Healing | 50; 0.5
gear.Priest's Pack | 33; 29
gear.Quiver | 1; 1
gear.Rations | 0.5; 2
gear.Rope | 1; 5
gear.Scholar's Pack | 40; 22
gear.Tent | 2; 20
gear.Thieves' Tools | 25; 1
gear.Tinderbox | 0.5; 1
gear.Torch | 0.01; 1
gear.Waterskin | 0.2; 5
column.Pack | items gear; money gold; gets kits.pack
column.Gold | decimal; 0..; optional; roll 3d6; alias GP
# Armor and a shield weigh once, whether or not the pack lists them too. Fifty coins weigh a pound.
add.Load | IF(class = "", "", TOTAL(pack, gear.pounds) + IF(HAS(pack, armor), 0, LOOKUP(armors.pounds, armor)) + IF(AND(shield = "Yes", NOT(HAS(pack, "Shield"))), 6, 0) + IF(gold = "", 0, INT(gold / 50)))
require.load | load <= 15 * str | The load is over 15 pounds for each point of STR
check.load | warning

# MAGIC. A half caster has the slots of a full caster of half the level, rounded up.
table.spell_levels | none
spell_levels.1 | add
spell_levels.2 | add
spell_levels.3 | add
spell_levels.4 | add
spell_levels.5 | add
spell_levels.6 | add
spell_levels.7 | add
spell_levels.8 | add
spell_levels.9 | add
pool.Slots {spell_levels} | IFS(LOOKUP(classes.caster, class) = 0, "", INDEX(levels, ROUNDUP(level * LOOKUP(classes.caster, class)), {spell_levels}) = 0, "", TRUE, INDEX(levels, ROUNDUP(level * LOOKUP(classes.caster, class)), {spell_levels}))
pool.Pact Slots | IF(class = "Warlock", LOOKUP(levels.pact_slots, level), "")
add.Spell Mod | IFS(LOOKUP(classes.magic, class) = "INT", int_mod, LOOKUP(classes.magic, class) = "WIS", wis_mod, LOOKUP(classes.magic, class) = "CHA", cha_mod, TRUE, ""); signed
add.Spell Bonus | spell_mod + proficiency; signed
add.Spell DC | 8 + spell_bonus
column.Spells | list; gets kits.spells

# CONDITIONS are effects. A 1 gives disadvantage on checks; on attacks; advantage to attackers; disadvantage to them; and failure of STR and DEX saves.
table.conditions | checks; attacks; exposed; elusive; helpless
conditions.Blinded | 0; 1; 1; 0; 0
conditions.Dodging | 0; 0; 0; 1; 0
conditions.Frightened | 1; 1; 0; 0; 0
conditions.Guided | 0; 0; 1; 0; 0
conditions.Invisible | 0; 0; 0; 1; 0
conditions.Paralyzed | 0; 0; 1; 0; 1
conditions.Petrified | 0; 0; 1; 0; 1
conditions.Poisoned | 1; 1; 0; 0; 0
conditions.Prone | 0; 1; 0; 0; 0
conditions.Restrained | 0; 1; 1; 0; 0
conditions.Stunned | 0; 0; 1; 0; 1
conditions.Unconscious | 0; 0; 1; 0; 1

# CHECKS AND SAVES
dice.Initiative | d20 + initiative - IF(exhaustion = "", 0, 2 * exhaustion); adv HAS(active_effects, "Invisible"); dis TOTAL(active_effects, conditions.checks) > 0
dice.{abilities} | d20 + {abilities}_mod - IF(exhaustion = "", 0, 2 * exhaustion); dis TOTAL(active_effects, conditions.checks) > 0
dice.{skill_list} | d20 + {skill_list} - IF(exhaustion = "", 0, 2 * exhaustion); dis TOTAL(active_effects, conditions.checks) > 0
dice.Stealth | d20 + stealth - IF(exhaustion = "", 0, 2 * exhaustion); dis TOTAL(active_effects, conditions.checks) + LOOKUP(armors.noisy, armor) > 0
dice.{abilities} Save | d20 + {abilities}_save + IF(HAS(active_effects, "Bless"), 1d4, 0) - IF(exhaustion = "", 0, 2 * exhaustion)
dice.STR Save | d20 + str_save + IF(HAS(active_effects, "Bless"), 1d4, 0) - IF(exhaustion = "", 0, 2 * exhaustion); outcomes bodily
dice.DEX Save | d20 + dex_save + IF(HAS(active_effects, "Bless"), 1d4, 0) - IF(exhaustion = "", 0, 2 * exhaustion); outcomes bodily; adv HAS(active_effects, "Dodging"); dis HAS(active_effects, "Restrained")
outcomes.bodily | Success when AND(total >= target, TOTAL(active_effects, conditions.helpless) = 0); Failure

# ATTACKS. One that is close has advantage on a prone foe, and any other has disadvantage. The unconscious are prone.
table.attacks | bonus; close
attacks.Attack | weapon.to_hit; 1
attacks.Ranged Attack | weapon.to_hit; 0
attacks.Spell Attack | spell_bonus; 0
dice.{attacks} | d20 + {attacks.bonus} + IF(HAS(active_effects, "Bless"), 1d4, 0) - IF(exhaustion = "", 0, 2 * exhaustion) >= target.ac + 5 * HAS(target.active_effects, "Shield") + 2 * HAS(target.active_effects, "Shield of Faith"); outcomes {attacks}; adv TOTAL(target.active_effects, conditions.exposed) + HAS(active_effects, "Invisible") + {attacks.close} * HAS(target.active_effects, "Prone") > 0; dis TOTAL(active_effects, conditions.attacks) + TOTAL(target.active_effects, conditions.elusive) - HAS(target.active_effects, "Dodging") * MIN(1, TOTAL(target.active_effects, conditions.helpless)) + (1 - {attacks.close}) * (HAS(target.active_effects, "Prone") + HAS(target.active_effects, "Unconscious")) > 0
outcomes.{attacks} | Miss when natural = 1; Critical Hit when OR(natural = 20, AND({attacks.close}, total >= target, HAS(target.active_effects, "Paralyzed") + HAS(target.active_effects, "Unconscious"))); Hit when total >= target; Miss
action.Attack | roll weapon; if Hit then target hit: damage; if Critical Hit then target hit: damage + damage_dice; if (HAS(target.active_effects, "Guided")) then target effect -Guided
action.Dodge | effect Dodging: 1

# DYING AND RESTING. A short rest's Amount is the hit dice to spend.
game.no_recovery | OR(HAS(active_effects, "Dead"), IF(exhaustion = "", 0, exhaustion) = 6) | dead, until you end the effect Dead or lower an Exhaustion of 6
dice.Death | d20 + IF(HAS(active_effects, "Bless"), 1d4, 0) - IF(exhaustion = "", 0, 2 * exhaustion) >= 10; outcomes death
outcomes.death | Revival when natural = 20; Double Failure (failure) when natural = 1; Success when total >= target; Failure
action.Death Save | for AND(hp_left = 0, HAS(active_effects, "Stable") + HAS(active_effects, "Dead") = 0); roll Death; if Success then gain Death Successes: 1; if Failure then gain Death Failures: 1; if Double Failure then gain Death Failures: IF(death_failures = "", 2, MIN(2, 3 - death_failures)); if Revival then heal HP: 1; if (death_failures = 3) then effect Dead; if (death_successes = 3) then effect Stable; if (death_successes = 3) then set Death Failures: 0; if (death_successes = 3) then set Death Successes: 0
# Where all of a hit spills, the character was at 0 HP before it. A row with no class is a monster, which is simply down.
action.When Hit | for AND(class <> "", hp_left = 0, NOT(HAS(active_effects, "Dead"))); effect -Stable; if (AND(spilled = amount, IF(death_failures = "", 0, death_failures) < 3)) then gain Death Failures: 1; if Critical Hit then gain Death Failures: IF(spilled = amount, 1, 0); if (OR(spilled >= hp, IF(death_failures = "", 0, death_failures) = 3)) then effect Dead; if (HAS(active_effects, "Dead") + HAS(active_effects, "Unconscious") = 0) then effect Unconscious
action.When Healed | for AND(hp_left > 0, NOT(HAS(active_effects, "Dead"))); if (OR(hp_left <= amount, HAS(active_effects, "Stable"), IF(death_failures = "", 0, death_failures) > 0)) then effect -Unconscious; effect -Stable; set Death Successes: 0; set Death Failures: 0
action.Short Rest | for level > 0; amount AND(hp_left < hp, hit_dice_left > 0); spend Hit Dice: amount; heal HP: MAX(amount, (amount)d(LOOKUP(classes.hit_die, class)) + amount * con_mod); heal Pact Slots
action.Long Rest | heal HP; heal Hit Dice; heal Pact Slots; heal Slots 1; heal Slots 2; heal Slots 3; heal Slots 4; heal Slots 5; heal Slots 6; heal Slots 7; heal Slots 8; heal Slots 9; if (temp_hp > 0) then set Temp HP: 0; if (exhaustion > 0) then spend Exhaustion: 1; effect -Mage Armor
action.Potion of Healing | for HAS(pack, "Potion of Healing"); targets 1; spend Potion of Healing: 1; target heal HP: 2d4 + 2

# SPELLS, each cast at its own level.
action.Fire Bolt | for HAS(spells, "Fire Bolt"); targets 1; roll Spell Attack; if Hit then target hit: (INT((level + 7) / 6))d10 fire; if Critical Hit then target hit: (2 * INT((level + 7) / 6))d10 fire; target effect -Guided
action.Eldritch Blast | for HAS(spells, "Eldritch Blast"); targets 1; roll Spell Attack; if Hit then target hit: 1d10 force; if Critical Hit then target hit: 2d10 force; target effect -Guided
action.Sacred Flame | for HAS(spells, "Sacred Flame"); targets 1; target roll DEX Save: spell_dc; if Failure then target hit: (INT((level + 7) / 6))d8 radiant
action.Guiding Bolt | for HAS(spells, "Guiding Bolt"); targets 1; spend Slots 1: 1; roll Spell Attack; if Hit then target hit: 4d6 radiant; if Critical Hit then target hit: 8d6 radiant; target effect -Guided; if Hit|Critical Hit then target effect Guided: 2
action.Magic Missile | for HAS(spells, "Magic Missile"); targets 1; amount 3; spend Slots 1: 1; if (NOT(HAS(target.active_effects, "Shield"))) then target hit: (amount)d4 + amount force
action.False Life | for HAS(spells, "False Life"); spend Slots 1: 1; set Temp HP: MAX(IF(temp_hp = "", 0, temp_hp), 2d4 + 4)
action.Shield | for HAS(spells, "Shield"); spend Slots 1: 1; effect Shield: 1
action.Mage Armor | for HAS(spells, "Mage Armor"); targets 1; spend Slots 1: 1; target effect Mage Armor
action.Shield of Faith | for HAS(spells, "Shield of Faith"); targets 1; spend Slots 1: 1; target effect Shield of Faith: 100
action.Bless | for HAS(spells, "Bless"); targets 3; spend Slots 1: 1; target effect Bless: 10
action.Hold Person | for HAS(spells, "Hold Person"); targets 1; if (class <> "Warlock") then spend Slots 2: 1; if (class = "Warlock") then spend Pact Slots: 1; target roll WIS Save: spell_dc; if Failure then target effect Paralyzed: 10
action.Inflict Wounds | for HAS(spells, "Inflict Wounds"); targets 1; amount 2d10; spend Slots 1: 1; target roll CON Save: spell_dc; if Failure then target hit: amount necrotic; if Success then target hit: amount / 2 necrotic
table.cures | dice
cures.Cure Wounds | 2d8
cures.Healing Word | 2d4
action.{cures} | for HAS(spells, "{cures}"); targets 1; spend Slots 1: 1; target heal HP: {cures.dice} + spell_mod
table.blasts | level; save; dice; kind
blasts.Burning Hands | 1; DEX; 3d6; fire
blasts.Fireball | 3; DEX; 8d6; fire
blasts.Lightning Bolt | 3; DEX; 8d6; lightning
action.{blasts} | for HAS(spells, "{blasts}"); amount {blasts.dice}; spend Slots {blasts.level}: 1; target roll {blasts.save} Save: spell_dc; if Failure then target hit: amount {blasts.kind}; if Success then target hit: amount / 2 {blasts.kind}

# THE FORM, THE CARDS AND THE SCREEN
group.Identity | class, level, size
group.Vitals | hp, ac, initiative, cr, speed
group.Abilities | {abilities}
group.Modifiers | {abilities} Mod
group.Proficiencies | proficiency, skills, saves
group.Saves | {abilities} Save
group.Skills | {skill_list}, passive_perception
group.Defenses | armor, shield, resistances, immunities, vulnerabilities
group.Health | temp_hp, exhaustion, death_successes, death_failures
group.Magic | spell_mod, spell_bonus, spell_dc, spells
group.Gear | gold, load, pack
group.Screen | ac, temp_hp, initiative, passive_perception, spell_dc, gold

# NPCS. What they favor, wear, carry and are called is Party Sheet's own, and not the SRD's.
table.kits | armor; shield; pack; spells
kits.Barbarian | None|Hide; No; Greataxe|Maul, Handaxe x2, Rations x3; none
kits.Bard | Leather; No; Dagger x2, Light Crossbow, Bolt x20; Healing Word, Cure Wounds
kits.Cleric | Chain Shirt|Scale Mail; Yes; Mace, Holy Symbol, Healer's Kit; Sacred Flame, Cure Wounds|Healing Word, Bless|Shield of Faith, Guiding Bolt|Inflict Wounds
kits.Druid | Leather; Yes|No; Quarterstaff|Sickle, Sling, Waterskin; Cure Wounds, Healing Word
kits.Fighter | Chain Mail|Scale Mail|Ring Mail; Yes|No; Longsword|Battleaxe|Flail|Warhammer, Javelin x3; none
kits.Monk | None; No; Shortsword, Dart x10, Bedroll; none
kits.Paladin | Chain Mail; Yes; Longsword|Warhammer, Javelin x3, Holy Symbol; Cure Wounds, Bless|Shield of Faith
kits.Ranger | Leather|Studded Leather; No; Shortsword|Scimitar, Longbow, Arrow x20, Rope; Cure Wounds
kits.Rogue | Leather|Studded Leather; No; Rapier|Shortsword, Shortbow, Arrow x20, Thieves' Tools; none
kits.Sorcerer | None; No; Dagger, Component Pouch; Fire Bolt, Burning Hands|Magic Missile, Shield|False Life
kits.Warlock | Leather; No; Dagger|Sickle, Component Pouch; Eldritch Blast
kits.Wizard | None; No; Quarterstaff|Dagger, Component Pouch; Fire Bolt, Magic Missile, Mage Armor, Shield|Burning Hands
names | Aldith; Bertran; Cedany; Dunstan; Edony; Fulke; Gisla; Hamon; Idony; Jocelin; Linnet; Merek; Nesta; Osric; Petra; Ranulf; Sabeline; Tancred; Una; Wymond
surnames | Ashdown; Blackmere; Coldwell; Dray; Fenn; Greaves; Hollin; Kestrel; Marl; Nettle; Pike; Rooke; Stroud; Thorne; Vane; Wick
`;

const PARTY = `
Name | Class | XP Gained | STR | DEX | CON | INT | WIS | CHA | Skills | Armor | Shield | Spells | Armed With | Pack | Gold
Marta Rooke | Fighter | 900 | 16 | 12 | 14 | 8 | 12 | 10 | Athletics; Intimidation; Perception; Survival | Chain Mail | Yes | | Longsword; Javelin | Longsword; Javelin x4; Dungeoneer's Pack; Potion of Healing | 24
Linnet Vane | Rogue | 900 | 10 | 16 | 14 | 12 | 13 | 8 | Acrobatics; Deception; Investigation; Perception; Sleight of Hand 2; Stealth 2 | Leather | No | | Rapier; Shortbow | Rapier; Shortbow; Arrow x20; Thieves' Tools; Burglar's Pack | 61
Osric Fenn | Cleric | 900 | 14 | 10 | 13 | 8 | 16 | 12 | Insight; Medicine; Persuasion; Religion | Scale Mail | Yes | Sacred Flame; Bless; Cure Wounds; Guiding Bolt; Healing Word; Hold Person | Mace | Mace; Holy Symbol; Priest's Pack | 12
Odo Marl | Wizard | 900 | 8 | 14 | 13 | 16 | 12 | 10 | Arcana; History; Insight; Investigation | None | No | Fire Bolt; Burning Hands; Mage Armor; Magic Missile; Shield | Dagger | Dagger; Component Pouch; Scholar's Pack; Torch x6 | 18
`;

const REQUEST = `
Count | Name | Class | Level | Favor | AC | Skills | Notes | NPC Looks | NPC Manner | NPC Wants | NPC Secret
12 | | Fighter | 1..2 | | >=16 | | The city watch
6 | | Rogue|Ranger | 3 | DEX | | Stealth | The smugglers
1 | Magister Orn | Wizard | 9 | INT | | Arcana; Deception | Pays both
4 | | | | | | | Rival adventurers
`;

const MONSTERS = `
Name | Size | CR | AC | HP | Initiative | Speed | STR | DEX | CON | INT | WIS | CHA | Armed With | Saves | Skills | Immunities | Vulnerabilities | Notes
Bandit | Medium or Small | 0.125 | 12 | 11 (2d8+2) | 1 | 30 ft | 11 | 12 | 12 | 10 | 10 | 10 | Scimitar (+3, 1d6+1 slashing); Light Crossbow (+3, 1d8+1 piercing)
Bandit Captain | Medium or Small | 2 | 15 | 52 (8d8+16) | 3 | 30 ft | 15 | 16 | 14 | 14 | 11 | 14 | Scimitar x2 (+5, 1d6+3 slashing); Pistol (+5, 1d10+3 piercing, Ranged Attack) | STR +4; DEX +5; WIS +2 | Athletics +4; Deception +4
Brown Bear | Large | 1 | 11 | 22 (3d10+6) | 1 | 40 ft, climb 30 ft | 17 | 12 | 15 | 2 | 13 | 7 | Bite x1 (+5, 1d8+3 piercing); Claw x1 (+5, 1d4+3 slashing) | | Perception +3 | | | Claw: Prone, if Large or smaller
Bugbear Warrior | Medium | 1 | 14 | 33 (6d8+6) | 2 | 30 ft | 15 | 14 | 13 | 8 | 11 | 9 | Grab (+4, 2d6+2 bludgeoning); Light Hammer (+4, 3d4+2 bludgeoning) | | Stealth +6; Survival +2 | | | Abduct. Grab: Grappled, escape DC 12
Commoner | Medium or Small | 0 | 10 | 4 (1d8) | 0 | 30 ft | 10 | 10 | 10 | 10 | 10 | 10 | Club (+2, 1d4 bludgeoning)
Cultist | Medium or Small | 0.125 | 12 | 9 (2d8) | 1 | 30 ft | 11 | 12 | 10 | 10 | 11 | 10 | Ritual Sickle (+3, 1d4+1 slashing + 1 necrotic) | WIS +2 | Deception +2; Religion +2
Dire Wolf | Large | 1 | 14 | 22 (3d10+6) | 2 | 50 ft | 17 | 15 | 15 | 3 | 12 | 7 | Bite (+5, 1d10+3 piercing) | | Perception +5; Stealth +4 | | | Pack Tactics. Bite: Prone, if Large or smaller
Ghoul | Medium | 1 | 12 | 22 (5d8) | 2 | 30 ft | 13 | 15 | 10 | 7 | 10 | 6 | Bite x2 (+4, 1d6+2 piercing + 1d6 necrotic); Claw (+4, 1d4+2 slashing) | | | Poison; Charmed; Exhaustion; Poisoned | | Claw: CON Save DC 10, or Paralyzed
Giant Rat | Small | 0.125 | 13 | 7 (2d6) | 3 | 30 ft, climb 30 ft | 7 | 16 | 11 | 2 | 10 | 4 | Bite (+5, 1d4+3 piercing) | DEX +5 | Perception +2 | | | Pack Tactics
Giant Spider | Large | 1 | 14 | 26 (4d10+4) | 3 | 30 ft, climb 30 ft | 14 | 16 | 12 | 2 | 11 | 4 | Bite (+5, 1d8+3 piercing + 2d6 poison) | | Perception +4; Stealth +7 | | | Spider Climb. Web, recharge 5-6: DEX Save DC 13, or Restrained
Gnoll Warrior | Medium | 0.5 | 15 | 27 (6d8) | 1 | 30 ft | 14 | 12 | 11 | 6 | 10 | 7 | Rend (+4, 1d6+2 piercing); Bone Bow (+3, 1d10+1 piercing, Ranged Attack) | | | | | Rampage, once a day
Goblin Warrior | Small | 0.25 | 15 | 10 (3d6) | 2 | 30 ft | 8 | 15 | 10 | 10 | 8 | 8 | Scimitar (+4, 1d6+2 slashing); Shortbow (+4, 1d6+2 piercing) | | Stealth +6 | | | Nimble Escape. With advantage: 1d4 more damage
Guard | Medium or Small | 0.125 | 16 | 11 (2d8+2) | 1 | 30 ft | 13 | 12 | 12 | 10 | 11 | 10 | Spear (+3, 1d6+1 piercing) | | Perception +2
Hobgoblin Warrior | Medium | 0.5 | 18 | 11 (2d8+2) | 3 | 30 ft | 13 | 12 | 12 | 10 | 10 | 9 | Longsword (+3, 2d10+1 slashing); Longbow (+3, 1d8+1 piercing + 3d4 poison) | | | | | Pack Tactics
Kobold Warrior | Small | 0.125 | 14 | 7 (3d6-3) | 2 | 30 ft | 7 | 15 | 9 | 8 | 7 | 8 | Dagger (+4, 1d4+2 piercing) | | | | | Pack Tactics. Sunlight Sensitivity
Ogre | Large | 2 | 11 | 68 (8d10+24) | -1 | 40 ft | 19 | 8 | 16 | 5 | 7 | 7 | Greatclub (+6, 2d8+4 bludgeoning); Javelin (+6, 2d6+4 piercing)
Owlbear | Large | 3 | 13 | 59 (7d10+21) | 1 | 40 ft, climb 40 ft | 20 | 12 | 17 | 3 | 12 | 7 | Rend x2 (+7, 2d8+5 slashing) | | Perception +5
Skeleton | Medium | 0.25 | 14 | 13 (2d8+4) | 3 | 30 ft | 10 | 16 | 15 | 6 | 8 | 5 | Shortsword (+5, 1d6+3 piercing); Shortbow (+5, 1d6+3 piercing) | | | Poison; Exhaustion; Poisoned | Bludgeoning
Wolf | Medium | 0.25 | 12 | 11 (2d8+2) | 2 | 40 ft | 14 | 15 | 12 | 3 | 12 | 6 | Bite (+4, 1d6+2 piercing) | | Perception +5; Stealth +4 | | | Pack Tactics. Bite: Prone, if Medium or smaller
Zombie | Medium | 0.25 | 8 | 15 (2d8+6) | -2 | 20 ft | 13 | 6 | 16 | 3 | 6 | 5 | Slam (+3, 1d8+1 bludgeoning) | WIS +0 | | Poison; Exhaustion; Poisoned | | Undead Fortitude
`;

export const d20: ExampleGame = {
  title: "Fifth Edition",
  rules: () => textRows(RULES),
  party: () => cellRows(PARTY),
  request: () => cellRows(REQUEST),
  monsters: () => cellRows(MONSTERS),
};
