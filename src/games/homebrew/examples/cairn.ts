// Cairn, first edition, by Yochai Gal. The figures and names are his, under CC BY-SA 4.0, as is this file.

import type { ExampleGame } from "../../../engine/declare/index.js";
import { cellRows, textRows } from "./rows.js";

const RULES = `
rule | value | message
game.title | Cairn
game.credit | Cairn is by Yochai Gal (github.com/yochaigal/cairn). These rules adapt the figures and names of its first edition, and like it are licensed under CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).
# A row with HP and no background is a monster, whose numbers are taken as typed.
game.stat_block | AND(background = "", hp <> "")
column.Background | choice Alchemist|Blacksmith|Burglar|Butcher|Carpenter|Cleric|Gambler|Gravedigger|Herbalist|Hunter|Magician|Mercenary|Merchant|Miner|Outlaw|Performer|Pickpocket|Smuggler|Servant|Ranger
column.Age | number; roll 2d20+10; optional

# ABILITIES. Each can be worn down, and a save is against what is left. A monster's blank is 10.
table.abilities | full_name
abilities.STR | Strength
abilities.DEX | Dexterity
abilities.WIL | Willpower
column.{abilities} | number; 3..18; roll 3d6; default 10; alias {abilities.full_name}
column.HP | number; 0..; roll 1d6; alias Hit Protection
pool.HP | hp; hits; armor armor; overflow STR; says Hurt, No HP
pool.STR | str; says Wounded, Down; down HAS(active_effects, "Critical Damage") + HAS(active_effects, "Dead") > 0
pool.DEX | dex; says Slowed, Paralyzed; down dex_left = 0
pool.WIL | wil; says Shaken, Delirious
dice.{abilities} | d20 <= {abilities}_left
outcomes.default | Success when OR(natural = 1, AND(natural < 20, total <= target)); Failure

# ARMOR. A helmet, a shield and a gambeson each add 1 while they are in the inventory.
table.armors | points; price; weight
armors.None | 0; 0; 3
armors.Brigandine | 1; 20; 11
armors.Chainmail | 2; 40; 5
armors.Plate | 3; 60; 1
column.Body Armor | choice armors; default None
column.Extra Armor | number; 0..; optional; gets none
add.Armor | MIN(3, LOOKUP(armors.points, body_armor) + HAS(inventory, "Helmet") + HAS(inventory, "Shield") + HAS(inventory, "Gambeson") + IF(extra_armor = "", 0, extra_armor)); typed

# WEAPONS. Weight is how often an NPC has one.
table.arms | die; price; bulky; weight
arms.Dagger | d6; 5; 0; 5
arms.Cudgel | d6; 5; 0; 5
arms.Staff | d6; 5; 0; 5
arms.Sickle | d6; 5; 0; 0
arms.Sword | d8; 10; 0; 9
arms.Mace | d8; 10; 0; 9
arms.Axe | d8; 10; 0; 9
arms.Spear | d8; 10; 0; 0
arms.Flail | d8; 10; 0; 0
arms.Sling | d4; 5; 0; 5
arms.Bow | d6; 20; 1; 5
arms.Crossbow | d8; 30; 1; 5
arms.Halberd | d10; 20; 1; 1
arms.War Hammer | d10; 20; 1; 1
arms.Long Sword | d10; 20; 1; 1
weapons.{arms}.damage | {arms.die}
weapons.Unarmed.damage | d4
weapons.Unarmed.npcs | no

# GEAR. Each thing takes one of ten slots, and so does each Fatigue. A bulky thing takes two.
table.gear | price; bulky
gear.{arms} | {arms.price}; {arms.bulky}
gear.{armors} | {armors.price}; 1
gear.None | remove
gear.Ladder | 10; 1
gear.Tent | 20; 1
gear.Air Bladder | 5; 0
gear.Bedroll | 5; 0
gear.Bellows | 10; 0
gear.Bucket | 5; 0
gear.Caltrops | 10; 0
gear.Chain | 10; 0
gear.Chalk | 1; 0
gear.Chisel | 5; 0
gear.Cook Pots | 10; 0
gear.Crowbar | 10; 0
gear.Drill | 10; 0
gear.Fire Oil | 10; 0
gear.Fishing Rod | 10; 0
gear.Glue | 5; 0
gear.Grappling Hook | 25; 0
gear.Grease | 10; 0
gear.Hammer | 5; 0
gear.Holy Water | 25; 0
gear.Hourglass | 50; 0
gear.Lantern | 10; 0
gear.Large Trap | 20; 0
gear.Lockpicks | 25; 0
gear.Manacles | 10; 0
gear.Metal File | 5; 0
gear.Mirror | 5; 0
gear.Net | 10; 0
gear.Pick | 10; 0
gear.Pole | 5; 0
gear.Pulley | 10; 0
gear.Rations | 10; 0
gear.Rope | 5; 0
gear.Sack | 5; 0
gear.Saw | 5; 0
gear.Shovel | 5; 0
gear.Spyglass | 40; 0
gear.Torch | 1; 0
gear.Wolfsbane | 10; 0
gear.Helmet | 10; 0
gear.Shield | 10; 0
gear.Gambeson | 15; 0
table.guards | weight
guards.None | 13
guards.Helmet | 3
guards.Shield | 3
column.Inventory | items gear; money gold; gets Rations, Torch, arms, guards, Air Bladder|Chain|Fire Oil|Grappling Hook|Large Trap|Lockpicks|Manacles|Pick|Pole|Pulley|Rope|Sack|Spyglass|Wolfsbane, Bellows|Bucket|Caltrops|Chalk|Chisel|Cook Pots|Crowbar|Drill|Fishing Rod|Glue|Grease|Hammer|Hourglass|Metal File|Net|Saw|Shovel
column.Gold | number; 0..; roll 3d6; optional
column.Fatigue | number; 0..10; optional; gets none
add.Slots | TOTAL(inventory) + TOTAL(inventory, gear.bulky) + IF(OR(body_armor = "None", HAS(inventory, body_armor)), 0, 2) + IF(fatigue = "", 0, fatigue)
require.slots | slots <= 10 | Nobody can carry more than ten slots
require.full-inventory | slots <> 10 | With all ten slots filled, HP counts as 0
check.full-inventory | warning

# FIGHTING. There is no roll to hit. Harm past HP comes off STR, and then takes a STR save.
table.attacks | die
attacks.Attack | damage
attacks.Impaired Attack | d4
attacks.Enhanced Attack | d12
action.{attacks} | if (target.slots >= 10) then target spend HP: target.hp_left; target hit: {attacks.die}; if (AND(spilled > 0, target.str_left > 0)) then target roll STR; if Failure then target effect Critical Damage
action.When Hit | if (str_left = 0) then effect Dead
action.Give Aid | targets 1; target effect -Critical Damage
action.Cast a Spell | gain Fatigue: 1

# RESTING does nothing for a character with the effect Deprived.
game.no_recovery | HAS(active_effects, "Dead") | dead, until you end the effect Dead
action.Rest | if (NOT(HAS(active_effects, "Deprived"))) then heal HP
action.Night Rest | if (NOT(HAS(active_effects, "Deprived"))) then heal HP; if (AND(fatigue > 0, NOT(HAS(active_effects, "Deprived")))) then set Fatigue: 0
action.Week Rest | if (NOT(HAS(active_effects, "Deprived"))) then heal HP; if (NOT(HAS(active_effects, "Deprived"))) then heal STR; if (NOT(HAS(active_effects, "Deprived"))) then heal DEX; if (NOT(HAS(active_effects, "Deprived"))) then heal WIL
@PLAY
# THE FORM, THE CARDS AND THE SCREEN
group.Identity | background, age
group.Vitals | hp, armor
group.Abilities | {abilities}
group.Gear | body_armor, extra_armor, gold, fatigue, slots, inventory
group.Screen | armor, str, dex, wil, slots, gold
names | Agune; Beatrice; Breagan; Bronwyn; Cannora; Drelil; Elgile; Esme; Griya; Henaine; Lirann; Lirathil; Lisabeth; Moralil; Morgwen; Sybil; Theune; Wenain; Ygwal; Yslen; Arwel; Bevan; Boroth; Borrid; Breagle; Breglor; Canhoreal; Emrys; Ethex; Gringle; Grinwit; Gruwid; Gruwth; Gwestin; Mannog; Melnax; Orthax; Triunein; Wenlan; Yirmeor
surnames | Abernathy; Addercap; Burl; Candlewick; Cormick; Crumwaller; Dunswallow; Getri; Glass; Harkness; Harper; Loomer; Malksmilk; Smythe; Sunderman; Swinney; Thatcher; Tolmen; Weaver; Wolder
`;

const PARTY = `
Name | Background | Age | STR | DEX | WIL | HP | Body Armor | Armed With | Inventory | Gold
Esme Glass | Hunter | 27 | 9 | 13 | 12 | 5 | Brigandine | Bow | Bow; Rations; Torch x2; Rope | 11
Bevan Thatcher | Mercenary | 34 | 14 | 10 | 8 | 3 | Chainmail | Sword | Sword; Shield; Rations; Torch; Crowbar | 8
Sybil Burl | Magician | 45 | 8 | 11 | 15 | 4 | None | Staff | Staff; Spellbook; Rations; Torch; Chalk | 14
`;

const REQUEST = `
Count | Name | Background | Favor | STR | Armor | Notes | NPC Looks | NPC Manner | NPC Wants | NPC Secret
8 | | Outlaw|Smuggler | DEX | | <=1 | The gang at the ford
4 | | Mercenary | | >=12 | >=2 | The toll keeper's guards
1 | Old Wolder | Herbalist | WIL | | 0 | Knows the way through the wood
`;

const MONSTERS = `
Name | HP | Armor | STR | DEX | WIL | Armed With
Bandit | 4 | 1 | 12 | 12 | 9 | Shortsword (d6); Short Bow (d6)
Cobblehound | 12 | 2 | 14 | 1 | 8 | Bite (d10)
Frost Elf | 14 | 1 | 8 | 13 | 14 | Icicle Dagger (d6)
Ghoul | 6 | 0 | 14 | 8 | 3 | Claws (2d6kh1)
Goblin | 4 | 0 | 8 | 12 | 8 | Dagger (d6); Sling (d6)
Kobold | 3 | 0 | 8 | 13 | 4 | Bite (d6); Spear (d8)
Ogre | 6 | 1 | 16 | 8 | 6 | Club (d10)
Root Goblin | 4 | 0 | 8 | 14 | 8 | Spear (d6)
Wolf | 6 | 0 | 12 | 14 | 8 | Bite (d8)
Zombie | 2 | 0 | 12 | 6 | 3 | Nails (d6)
`;

export const cairn: ExampleGame = {
  title: "Cairn",
  rules: () => textRows(RULES),
  party: () => cellRows(PARTY),
  request: () => cellRows(REQUEST),
  monsters: () => cellRows(MONSTERS),
};
