// The core of the Blades in the Dark SRD, by John Harper, under CC BY 3.0. The licence does not cover the game's name.

import type { ExampleGame } from "../../../engine/declare/index.js";
import { cellRows, textRows } from "./rows.js";

const RULES = `
rule | value | message
game.title | Scoundrels
game.credit | This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).

# ACTIONS. A new character has seven dots, and at most two in one. Record later dots in Advances.
table.moves | none
moves.Hunt | add
moves.Study | add
moves.Survey | add
moves.Tinker | add
moves.Finesse | add
moves.Prowl | add
moves.Skirmish | add
moves.Wreck | add
moves.Attune | add
moves.Command | add
moves.Consort | add
moves.Sway | add
column.{moves} | number; 0..4; default 0; roll 2 * (LOOKUP(trades.best, trade) = "{moves}") + (LOOKUP(trades.next, trade) = "{moves}")
budget.Dots | hunt + study + survey + tinker + finesse + prowl + skirmish + wreck + attune + command + consort + sway <= 7
require.two-dots | MAX(hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway) <= 2; creation | A new character has at most two dots in an action

# ATTRIBUTES. Each counts its actions that have a dot.
table.attributes | count
attributes.Insight | (hunt > 0) + (study > 0) + (survey > 0) + (tinker > 0)
attributes.Prowess | (finesse > 0) + (prowl > 0) + (skirmish > 0) + (wreck > 0)
attributes.Resolve | (attune > 0) + (command > 0) + (consort > 0) + (sway > 0)
add.{attributes} | {attributes.count}

# ROLLS read the highest die. With no dice it is the lower of two, and never a critical. Add dice as the Modifier: +1d.
table.ratings | dice
ratings.{moves} | {moves}
ratings.{attributes} | {attributes}
ratings.Vice | MIN(insight, prowess, resolve)
ratings.Fortune | 0
dice.{ratings} | IF({ratings.dice} + extra_dice > 0, ({ratings.dice} + extra_dice)d6kh1, 2d6kl1); outcomes {ratings}
outcomes.{ratings} | Critical when AND(FACES(6) >= 2, {ratings.dice} + extra_dice > 0); Full when total = 6; Partial when total >= 4; Bad

# STRESS. Marking the last box is a trauma: out of the scene, and back later with none. The fourth ends a career.
# The SRD does not say how many boxes there are, so nine is Party Sheet's own figure.
pool.Stress | 9; counts up
column.Trauma | number; 0..4; default 0
table.strains | first; cost
strains.Push Yourself | none; 2
strains.Assist | none; 1
strains.Resist with {attributes} | "roll {attributes}; if Critical then heal Stress: 1;"; 6 - total
action.{strains} | {strains.first} gain Stress: MIN({strains.cost}, stress_left); if (stress_left = 0) then gain Trauma: 1; if (stress_left = 0) then effect Out of Action; if (stress_left = 0) then heal Stress
action.Indulge Vice | roll Vice; if (total > stress - stress_left) then effect Overindulged; heal Stress: total

# HARM. What finds its row full moves up one. The Amount of Suffer Harm is its level, 1 to 4.
pool.Lesser Harm | 2; counts up; hits; overflow Moderate Harm; says Lesser Harm, Lesser Harm
pool.Moderate Harm | 2; counts up; overflow Severe Harm; says Moderate Harm, Moderate Harm
pool.Severe Harm | 1; counts up; overflow Fatal Harm; says Severe Harm, Severe Harm
pool.Fatal Harm | 1; counts up; says Dead, Dead
game.no_recovery | fatal_harm_left = 0 | dead, until you clear Fatal Harm Lost
action.Suffer Harm | amount 1; if (amount = 1) then hit Lesser Harm: 1; if (amount = 2) then hit Moderate Harm: 1; if (amount = 3) then hit Severe Harm: 1; if (amount >= 4) then hit Fatal Harm: 1
# When a healing clock fills, each harm falls a level.
action.Recover | heal Lesser Harm; gain Lesser Harm: moderate_harm - moderate_harm_left; heal Moderate Harm; gain Moderate Harm: severe_harm - severe_harm_left; heal Severe Harm
# A scoundrel does not mend by resting.
action.Rest | if (HAS(active_effects, "Out of Action")) then effect -Out of Action

column.Vice | choice Faith|Gambling|Luxury|Obligation|Pleasure|Stupor|Weird
column.Coin | number; 0..; default 0; roll 1d3-1
column.Special Abilities | text; optional

# The trades and the names are Party Sheet's own. An NPC starts with two dots in its trade's best action, and one in the next.
table.trades | best; next
trades.Bruiser | Skirmish; Command
trades.Burglar | Prowl; Finesse
trades.Marksman | Hunt; Survey
trades.Mechanic | Tinker; Wreck
trades.Medium | Attune; Study
trades.Swindler | Sway; Consort
column.Trade | choice trades; optional
names | Abel; Briony; Caspar; Delphine; Ezra; Greta; Hob; Isolde; Jory; Lottie; Mabel; Nico; Orla; Quill; Rafe; Tilda
surnames | Blackwick; Cinder; Dace; Farthing; Gaunt; Lampeter; Marrow; Pell; Sallow; Tarr; Vetch; Wherry

group.Identity | trade, vice
group.Attributes | {attributes}
group.Actions | {moves}
group.Standing | trauma, coin, special_abilities
group.Screen | stress, trauma, {attributes}, coin
`;

const PARTY = `
Name | Trade | Vice | Hunt | Study | Survey | Tinker | Finesse | Prowl | Skirmish | Wreck | Attune | Command | Consort | Sway | Trauma | Coin
Greta Tarr | Bruiser | Stupor | 0 | 0 | 1 | 0 | 0 | 1 | 2 | 1 | 0 | 2 | 0 | 0 | 0 | 2
Nico Pell | Burglar | Gambling | 1 | 0 | 1 | 1 | 2 | 2 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 1
Isolde Vetch | Medium | Weird | 0 | 2 | 0 | 0 | 0 | 1 | 0 | 0 | 2 | 0 | 1 | 1 | 0 | 0
`;

const REQUEST = `
Count | Name | Trade | Favor | Skirmish | Notes | NPC Looks | NPC Manner | NPC Wants | NPC Secret
6 | | Bruiser|Marksman | | >=1 | The gang that holds the docks
6 | | | | | A rival crew
1 | Mother Cinder | Swindler | Command | 0 | The fence
`;

export const blades: ExampleGame = {
  title: "Scoundrels",
  rules: () => textRows(RULES),
  party: () => cellRows(PARTY),
  request: () => cellRows(REQUEST),
};
