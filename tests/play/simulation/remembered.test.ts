// What a simulation remembers must never differ from what the log's own code makes of the same dice.

import { expect, it } from "vitest";
import { toCell } from "../../../src/engine/declare/value.js";
import { homebrew } from "../../../src/games/homebrew/index.js";
import { Party } from "../../../src/play/party.js";
import { RememberedActions } from "../../../src/play/simulation/remembered-actions.js";
import { replayFight } from "../../../src/play/simulation/replay.js";
import { Series } from "../../../src/play/simulation/series.js";
import { Tactician } from "../../../src/play/simulation/tactics.js";
import { characterOf } from "../../../src/roster/record.js";
import { example, rulesFrom } from "../../homebrew/support.js";
import { BOOK_GAMES, rulesetOf } from "../../support/rosters.js";

/** An attack that reads and changes both rows, in every way that a step can. */
const TANGLED = rulesFrom(`
  column.STR: number; default 2
  column.Arrows: number; 0..; default 4
  column.Weak To: list fire|cold; optional
  pool.HP: 25; takes IF(HAS(weak_to, damage_type), amount * 2, amount); down HAS(active_effects, "Dazed")
  outcomes.strike: Crit when FACES(6) >= 2; Hit when total >= target; Miss
  dice.initiative: d6
  dice.attack: 3d6 + str - INT((hp - hp_left) / 8) >= 9 + target.hp_left / 10; outcomes strike; dis HAS(active_effects, "Sick")
  action.attack: if (weapon.to_hit > 0) then spend Arrows: 1; roll weapon; if Hit then target hit: damage + INT(margin / 3); if Crit then target hit: damage + 1d4! + 2d4ro1kh1; if (spilled > 1) then heal HP: spilled; if (total = 14) then target effect Sick: 1d3; if (total = 15) then target effect Dazed: 1; if (total = 7) then effect Sick: 2; if (total = 8) then gain STR: 1
  action.When Hit: if Crit then roll 1d6; if (amount > 8) then heal HP: 1; if Hit then effect Sore
  action.When Healed: if (amount > 2) then gain Arrows: 1d2
  weapons.Bow.damage: 1d6 fire + 1d6 cold
  weapons.Bow.to_hit: 1
  weapons.Knife.damage: 1d4 + str
`);

const CASES = [
  [
    "tangled rules",
    homebrew,
    TANGLED,
    [{ armed_with: "Bow; Knife" }, { armed_with: "Bow; Knife", weak_to: "fire" }],
  ],
  [
    "d20",
    homebrew,
    example("d20"),
    [
      {
        hp: 20,
        ac: 14,
        initiative: "+1",
        temp_hp: 4,
        active_effects: "Bless (2 rounds); Guided",
        armed_with: "Claw x2 (+4, 1d4 slashing + 1d4 fire)",
      },
      {
        hp: 18,
        ac: 12,
        initiative: "+2",
        resistances: "fire",
        active_effects: "Poisoned (1 round)",
        armed_with: "Maul (+5, 2d6+1)",
      },
    ],
  ],
  [
    "cairn",
    homebrew,
    example("cairn"),
    [
      { hp: 3, armed_with: "Axe (d8)" },
      { hp: 5, armor: 1, armed_with: "Bite (d6)" },
    ],
  ],
  ["fate", homebrew, example("fate"), [{ skills: "Fight 3; Will 1" }, { skills: "Provoke 2; Athletics 2" }]],
  ...BOOK_GAMES.map((game) => [
    game.title,
    game,
    {},
    ["2d6+9", "3d4+8"].map((damage) => ({
      ...game.sample,
      armed_with: `Bite (${game.id === "garden" ? 3 : 14}, ${damage})`,
    })),
  ]),
];

it.each(CASES)(
  "under %s, a fight's log ends in the rows that the simulation had",
  (_, game, rules, records) => {
    const ruleset = rulesetOf(game, rules);
    // Numbered namesakes share what is remembered, however unlike they are.
    const sides = records.map((record, i) => ({
      groups: [
        {
          ruleset,
          character: characterOf(ruleset, {
            ...record,
            name: i === 0 || game === homebrew ? `Guard ${i + 1}` : "Thief",
          }),
          count: 2,
        },
      ],
    }));
    const series = new Series(sides, new Tactician(new RememberedActions(ruleset)), {
      seed: "1",
      tactics: "spread",
    });
    while (series.fights < 150) series.playNext();
    expect(series.figures.characters.every(({ damage }) => damage > 0)).toBe(true);

    for (let index = 138; index < 150; index++) {
      const { fight, blows } = replayFight(series.plan, series.seedOf(index));
      const party = new Party("unused");
      const members = fight.combatants.map(({ starter: { character, name } }) =>
        party.add(ruleset, { ...character, name }),
      );
      for (const blow of blows) party.apply(blow);
      expect(party.hasRolled).toBe(false);
      expect(members.map(({ character }) => character.values.map(toCell))).toEqual(
        fight.combatants.map(({ now }) => now.character.values.map(toCell)),
      );
    }
  },
);

it("gives the same fights when it has room to remember almost nothing", () => {
  const [, game, rules, records] = CASES[0];
  const ruleset = rulesetOf(game, rules);
  const sides = records.map((record) => ({
    groups: [{ ruleset, character: characterOf(ruleset, record), count: 2 }],
  }));
  const figures = (most) => {
    const series = new Series(sides, new Tactician(new RememberedActions(ruleset, most)), {
      seed: "2",
      tactics: "focus",
    });
    while (series.fights < 30) series.playNext();
    return series.figures;
  };
  expect(figures(40)).toEqual(figures(Infinity));
});
