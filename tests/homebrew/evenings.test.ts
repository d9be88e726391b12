// An evening of each example game, with the dice as they fell. Every result is worked out from the game's own text.

import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/errors.js";
import { toCell } from "../../src/engine/declare/value.js";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { act, chancesOf } from "../../src/play/action.js";
import { characterOf } from "../../src/roster/record.js";
import { readRoster } from "../../src/roster/roster.js";
import { rulesetOf, tableOf } from "../support/rosters.js";
import { example } from "./support.js";

/** The example's party by their first names, and its monsters. Each can act, and be acted on. */
function evening(name, more = {}) {
  const { party, monsters = () => [[]] } = homebrew.examples[name];
  const ruleset = rulesetOf(homebrew, example(name));
  const recordsIn = ([header, ...rows], nameOf) =>
    rows.map((row) => [
      nameOf(row[0]),
      Object.fromEntries(header.map((label, i) => [ruleset.scope.stat(label).key, row[i]])),
    ]);
  const cast = {
    ...Object.fromEntries([
      ...recordsIn(party(), (full) => full.split(" ")[0]),
      ...recordsIn(monsters(), String),
    ]),
    ...more,
  };
  function now(who) {
    if (who in cast) return characterOf(ruleset, { ...cast[who], name: who });
    throw new Refusal(`Nobody is called ${who}.`);
  }
  return {
    cast,
    play(who, action, what, order) {
      const own = now(who);
      const acted = act(ruleset, own, { action, what, ...order }, rollingDice(1), (other) =>
        other === who ? own : now(other),
      );
      for (const { before, changes } of [acted, ...acted.others]) Object.assign(cast[before.name], changes);

      return acted;
    },
    chances: (who, what, action = "roll") =>
      Object.fromEntries(
        chancesOf(ruleset, now(who), { action, what }, now).map(({ outcome, chance }) => [outcome, chance]),
      ),
    stats(who) {
      const { values } = now(who);
      return Object.fromEntries(
        [...ruleset.fields, ...ruleset.rules].map((column) => [
          column.key,
          toCell(ruleset.get(column, values)),
        ]),
      );
    },
    codes(who) {
      const { reader, characters } = readRoster(tableOf([{ ...cast[who], name: who }]), ruleset);
      return reader.check(characters[1]).map(({ code }) => code);
    },
  };
}

describe("an evening of d20", () => {
  const GOBLIN = "Goblin Warrior";

  it("has a fight on the road", () => {
    const { play, stats } = evening("d20");
    // 900 XP is level 3. A Fighter with CON 14 has 12, and then 8 a level. Chain mail and a shield are 18.
    expect(stats("Marta")).toMatchObject({ level: 3, hp: 28, ac: 18 });

    // STR +3 and proficiency +2, against AC 15.
    expect(play("Marta", "attack", `Longsword vs ${GOBLIN}`, { dice: 9 })).toMatchObject({
      total: 14,
      outcome: "Miss",
    });
    // The working has no word of Bless, exhaustion or Shield, which nobody has.
    expect(play("Marta", "attack", `Longsword vs ${GOBLIN}`, { dice: "10 4" }).working).toMatch(
      /: d20 10 \+ to hit 5 = 15 against target's AC 15: Hit/,
    );
    expect(stats(GOBLIN).hp_left).toBe(10 - (4 + 3));
    // A 20 hits whatever the AC, and throws the dice twice. A 1 misses whatever the AC.
    expect(play("Linnet", "attack", "Rapier vs Ogre", { amount: 30, dice: "20 6 5" }).outcome).toBe(
      "Critical Hit",
    );
    expect(stats("Ogre").hp_left).toBe(68 - (6 + 5 + 3));
    expect(play("Linnet", "attack", "Rapier vs Ogre", { amount: 2, dice: 1 }).outcome).toBe("Miss");
    // A skeleton takes double from a mace, and nothing from poison.
    play("Osric", "attack", "Mace vs Skeleton", { dice: "12 3" });
    play("Hobgoblin Warrior", "attack", "Longbow vs Skeleton", { dice: "15 1 4 4 4" });
    expect(stats("Skeleton").hp_left).toBe(13 - 2 * (3 + 2) - (1 + 1));
    // A wizard has no training with a longsword, so it is STR −1 alone.
    expect(play("Odo", "attack", "Longsword vs Ogre", { dice: 11 })).toMatchObject({
      total: 10,
      outcome: "Miss",
    });
  });

  it("has conditions that change the dice", () => {
    const { play, stats } = evening("d20");
    play("Ogre", "effect", "Prone");
    // The better of two up close, and the worse from afar. Poison then cancels the advantage.
    expect(play("Marta", "attack", "Longsword vs Ogre", { dice: "2 14 1" }).total).toBe(19);
    expect(play("Linnet", "attack", "Shortbow vs Ogre", { dice: "2 14" }).total).toBe(7);
    play("Marta", "effect", "Poisoned");
    expect(play("Marta", "attack", "Longsword vs Ogre", { dice: 3 }).total).toBe(8);
    expect(play("Marta", "roll", "Athletics", { amount: 10, dice: "18 4" })).toMatchObject({
      total: 9,
      outcome: "Failure",
    });
    expect(play("Marta", "roll", "CON Save", { amount: 10, dice: 6 })).toMatchObject({
      total: 10,
      outcome: "Success",
    });
    // Scale mail is noisy, and each level of exhaustion takes off 2.
    play("Osric", "gain", "Exhaustion", { amount: 1 });
    expect(play("Osric", "roll", "Stealth", { amount: 10, dice: "15 11" }).total).toBe(9);

    // Osric's DC is 8 + 3 + 2. A held guard fails DEX saves, and any hit from close by is critical.
    play("Osric", "use", "Hold Person vs Bandit Captain", { dice: 10 });
    expect(play("Bandit Captain", "roll", "DEX Save", { amount: 5, dice: 19 }).outcome).toBe("Failure");
    expect(play("Linnet", "attack", "Rapier vs Bandit Captain", { dice: "3 10 2 2" }).outcome).toBe(
      "Critical Hit",
    );
    expect([stats("Bandit Captain").hp_left, stats("Osric").slots_2_left]).toEqual([52 - 7, 1]);
  });

  it("has spells", () => {
    const { play, stats, cast } = evening("d20");
    expect(stats("Odo")).toMatchObject({
      hp: 7 + 5 + 5,
      ac: 12,
      spell_dc: 13,
      slots_1: 4,
      slots_2: 2,
      slots_3: null,
    });
    play("Odo", "use", "Mage Armor vs Odo");
    expect(stats("Odo").ac).toBe(13 + 2);
    play("Odo", "use", "Shield");
    expect(play("Ogre", "attack", "Greatclub vs Odo", { dice: 13 })).toMatchObject({
      total: 19,
      outcome: "Miss",
    });
    // One throw of 11 for both. The wolf saves with 11 + 2 and takes half, and the zombie fails with 14 − 2.
    play("Odo", "use", "Burning Hands vs Wolf; Zombie", { dice: "6 4 1 11 14" });
    expect([stats("Wolf").hp_left, stats("Zombie").hp_left]).toEqual([11 - 5, 15 - 11]);
    play("Odo", "use", "Magic Missile vs Ogre", { dice: "1 2 4" });
    play("Odo", "use", "Fire Bolt vs Ogre", { dice: "6 9" });
    expect([stats("Ogre").hp_left, stats("Odo").slots_1_left]).toEqual([68 - 10 - 9, 0]);
    expect(() => play("Odo", "use", "Magic Missile vs Ogre")).toThrow(/Slots 1/);
    cast.Odo.spells += "; Fireball";
    expect(() => play("Odo", "use", "Fireball vs Ogre")).toThrow("Odo has no Slots 3. The rules give none.");

    play("Osric", "use", "Bless vs Marta; Linnet");
    expect(play("Marta", "roll", "WIS Save", { amount: 15, dice: "10 4" })).toMatchObject({
      total: 15,
      outcome: "Success",
    });
    // At 6,500 XP he is level 5, with two slots of the third level and a second die for his cantrip.
    play("Odo", "award", "", { amount: 5600 });
    cast.Troll = { hp: 94, ac: 15, dex: 13, resistances: "Fire" };
    play("Odo", "use", "Fireball vs Troll", { dice: "6 6 6 3 3 3 1 1 2" });
    play("Odo", "use", "Fire Bolt vs Troll", { dice: "9 10 5" });
    expect([stats("Troll").hp_left, stats("Odo").slots_3_left]).toEqual([94 - 14 - 7, 1]);
  });

  it.each([
    ["bludgeoning, piercing, and slashing", 5],
    ["cold; piercing and slashing from nonmagical attacks", 5],
    ["Slashing/Piercing", 5],
    ["fire and cold", 10],
    ["all except slashing", 10],
  ])("reads the resistances %j, so that 10 slashing deals %i", (resistances, lost) => {
    const { play, stats, cast } = evening("d20");
    cast.Wight = { hp: 40, ac: 14, resistances };
    play("Wight", "hit", "", { amount: "10 slashing" });
    expect(stats("Wight").hp_lost).toBe(lost);
  });

  it("has blows that fall on the dying", () => {
    const { play, stats } = evening("d20");
    const state = (who) => [stats(who).death_failures || 0, stats(who).active_effects];
    // Odo has 17 HP, and what is left over is 1 short of that.
    play("Odo", "hit", "", { amount: 17 + 16 });
    expect(state("Odo")).toEqual([0, "Unconscious"]);
    // From afar he is helpless but prone, so there is one d20. From close by there are two, and a hit is critical.
    play(GOBLIN, "attack", "Shortbow vs Odo", { dice: "15 2" });
    expect(state("Odo")).toEqual([1, "Unconscious"]);
    play("Marta", "use", "Potion of Healing vs Odo", { dice: "1 1" });
    expect(state("Odo")).toEqual([0, null]);
    play("Odo", "hit", "", { amount: 4 });
    play(GOBLIN, "attack", "Scimitar vs Odo", { dice: "2 15 1 1" });
    expect(state("Odo")).toEqual([2, "Unconscious"]);
    play("Odo", "hit", "", { amount: 1 });
    expect(state("Odo")).toEqual([3, "Unconscious; Dead"]);
    play("Odo", "heal", "");
    expect(stats("Odo").play_status).toBe("Down");

    play("Linnet", "hit", "", { amount: 2 * 24 });
    expect(state("Linnet")).toEqual([0, "Dead"]);

    play("Osric", "hit", "", { amount: 21 });
    for (const dice of [10, 2, 10, 10]) play("Osric", "use", "Death Save", { dice });
    expect(state("Osric")).toEqual([0, "Unconscious; Stable"]);
    expect(() => play("Osric", "use", "Death Save")).toThrow(/not one of Osric's actions/);
    play("Osric", "hit", "", { amount: 1 });
    expect(state("Osric")).toEqual([1, "Unconscious"]);

    play("Wolf", "hit", "", { amount: 99 });
    expect(state("Wolf")).toEqual([0, null]);
  });

  it("has a brush with death, two rests and some shopping", () => {
    const { play, stats, codes, cast } = evening("d20");
    cast.Odo.spells = "False Life";
    play("Odo", "use", "False Life", { dice: "1 2" });
    play("Odo", "hit", "", { amount: 9 });
    expect([stats("Odo").hp_left, stats("Odo").temp_hp || 0]).toEqual([17 - 2, 0]);
    play("Odo", "hit", "", { amount: 20 });
    expect(stats("Odo")).toMatchObject({ hp_left: 0, play_status: "Down" });
    for (const dice of [10, 1]) play("Odo", "use", "Death Save", { dice });
    expect(stats("Odo")).toMatchObject({ death_successes: 1, death_failures: 2 });
    play("Osric", "use", "Healing Word vs Odo", { dice: "1 1" });
    expect([stats("Odo").hp_left, stats("Odo").death_failures || 0]).toEqual([2 + 3, 0]);

    play("Linnet", "hit", "", { amount: 30 });
    for (const dice of [9, 5, 1]) play("Linnet", "use", "Death Save", { dice });
    expect(stats("Linnet").active_effects).toBe("Unconscious; Dead");

    play("Odo", "rest", "Short", { amount: 2, dice: "3 4" });
    expect(stats("Odo")).toMatchObject({ hp_left: 5 + 7 + 2, hit_dice_left: 1, slots_1_left: 3 });
    play("Odo", "rest", "Long");
    expect(stats("Odo")).toMatchObject({ hp_left: 17, hit_dice_left: 3, slots_1_left: 4 });
    // A monster has neither hit dice nor slots, and rests all the same.
    play("Ogre", "hit", "", { amount: 5 });
    play("Ogre", "rest", "Long");
    expect(stats("Ogre").hp_left).toBe(68);

    // Chain mail 55, a shield 6, a longsword 3, four javelins 8, her pack 55 and a potion.
    expect(stats("Marta").load).toBe(127.5);
    play("Marta", "buy", "Rations", { amount: 5 });
    play("Marta", "use", "Potion of Healing vs Marta", { dice: "1 1" });
    expect(stats("Marta")).toMatchObject({ gold: 21.5, load: 137, advances: null });
    expect(() => play("Marta", "buy", "Plate")).toThrow(/Gold/);
    play("Odo", "buy", "Tent", { amount: 5 });
    expect(codes("Odo")).toEqual(["load"]);
  });
});

it("an evening of cairn", () => {
  const { play, stats, codes } = evening("cairn");
  // The book's own example: 5 HP and 1 Armor, and a 4 on a d10.
  play("Ogre", "attack", "Club vs Esme", { dice: 4 });
  expect(stats("Esme")).toMatchObject({ hp_left: 2, str_left: 9 });
  // 7 − 1 is 4 more than she has left. She saves on a 5, against what is now STR 5.
  play("Ogre", "attack", "Club vs Esme", { dice: "7 5" });
  expect(stats("Esme")).toMatchObject({ hp_left: 0, str_left: 5, active_effects: null });
  // Her armor stops a 1, so there is no save. The next blow she fails to save against.
  play("Goblin", "attack", "Dagger vs Esme", { dice: 1 });
  play("Goblin", "attack", "Dagger vs Esme", { dice: "3 4" });
  expect(stats("Esme")).toMatchObject({ str_left: 3, active_effects: "Critical Damage" });

  // Chainmail and a shield stop 3. A ghoul's two claws keep the higher die.
  play("Ghoul", "attack", "Claws vs Bevan", { dice: "2 5" });
  expect(stats("Bevan").hp_left).toBe(1);
  // 12 is 8 past the goblin's HP, which is all its STR, and the dead make no save.
  play("Bevan", "use", "Enhanced Attack vs Goblin", { dice: 12 });
  expect(stats("Goblin")).toMatchObject({ str_left: 0, active_effects: "Dead" });
  play("Sybil", "hit", "WIL", { amount: 15 });
  expect([1, 2].map((dice) => play("Sybil", "roll", "WIL", { dice }).outcome)).toEqual([
    "Success",
    "Failure",
  ]);

  // Five things and five Fatigue fill her slots, so a blow of 2 goes straight to STR.
  for (let spell = 0; spell < 5; spell++) play("Sybil", "use", "Cast a Spell");
  expect(codes("Sybil")).toEqual(["full-inventory"]);
  play("Wolf", "attack", "Bite vs Sybil", { dice: "2 6" });
  expect(stats("Sybil")).toMatchObject({ hp_left: 0, str_left: 6 });

  // With no DEX left, one cannot move.
  play("Zombie", "hit", "DEX", { amount: 6 });
  expect(stats("Zombie").play_status).toBe("Down");

  play("Esme", "rest", "");
  expect(stats("Esme")).toMatchObject({ hp_left: 5, str_left: 3 });
  play("Esme", "rest", "Week");
  play("Sybil", "rest", "Night");
  play("Bevan", "effect", "Deprived");
  play("Bevan", "rest", "");
  expect([stats("Esme").str_left, stats("Sybil").slots, stats("Bevan").hp_left]).toEqual([9, 5, 1]);
  // Brigandine and a bow take two slots each, and then there are rations, two torches and a rope.
  play("Esme", "buy", "Ladder");
  expect(stats("Esme")).toMatchObject({ gold: 1, slots: 8 + 2 });
});

it("an evening of blades", () => {
  const { play, stats, chances } = evening("blades");
  expect(stats("Greta")).toMatchObject({ insight: 1, prowess: 3, resolve: 1 });
  const outcomeOf = (what, dice, modifier) => play("Greta", "roll", what, { dice, modifier }).outcome;
  expect(["6 6", "2 6", "4 1", "3 3"].map((dice) => outcomeOf("Skirmish", dice))).toEqual([
    "Critical",
    "Full",
    "Partial",
    "Bad",
  ]);
  // With no dice it is the lower of two, and two sixes are no critical.
  expect([outcomeOf("Sway", "6 6"), outcomeOf("Sway", "6 2"), outcomeOf("Prowl", "6 3", "-1d")]).toEqual([
    "Full",
    "Bad",
    "Bad",
  ]);
  expect([outcomeOf("Sway", "5", "+1d"), outcomeOf("Fortune", "6 1 6", "+3d")]).toEqual([
    "Partial",
    "Critical",
  ]);
  const odds = chances("Greta", "Skirmish");
  expect(["Critical", "Full", "Partial", "Bad"].map((outcome) => Math.round(36 * odds[outcome]))).toEqual([
    1, 10, 16, 9,
  ]);

  const marked = () => 9 - stats("Greta").stress_left;
  // Resisting costs 6 less the highest die, and a critical clears 1.
  play("Greta", "use", "Resist with Prowess", { dice: "1 2 2" });
  play("Greta", "use", "Push Yourself");
  expect(marked()).toBe(4 + 2);
  play("Greta", "use", "Resist with Prowess", { dice: "6 6 1" });
  expect(marked()).toBe(5);
  play("Greta", "use", "Resist with Insight", { dice: 1 });
  expect([marked(), stats("Greta").trauma, stats("Greta").active_effects]).toEqual([0, 1, "Out of Action"]);

  // A third lesser harm moves up a row, and recovery takes each down one.
  for (const amount of [1, 1, 1, 3]) play("Nico", "use", "Suffer Harm", { amount });
  expect(stats("Nico")).toMatchObject({
    lesser_harm_left: 0,
    moderate_harm_left: 1,
    severe_harm_left: 0,
    play_status: "Severe Harm",
  });
  play("Nico", "use", "Recover");
  expect(stats("Nico")).toMatchObject({ lesser_harm_left: 1, moderate_harm_left: 1, severe_harm_left: 1 });
  // His lowest attribute is 0. A 3 clears more than the 1 that he has marked.
  play("Nico", "use", "Assist");
  play("Nico", "use", "Indulge Vice", { dice: "3 5" });
  expect(stats("Nico")).toMatchObject({ stress_left: 9, active_effects: "Overindulged" });
});

it("an evening of fate", () => {
  const { play, stats, codes, cast, chances } = evening("fate", {
    Ghoul: { high_concept: "Hungry", skills: "Fight 2", physical_stress: 2 },
  });
  expect([
    stats("Dolores").physical_stress,
    stats("Dolores").mental_stress,
    stats("Teo").physical_stress,
  ]).toEqual([6, 4, 3]);
  // Investigate +4 against a difficulty of 3.
  const outcomes = ["-1 -1 0 0", "-1 0 0 0", "1 0 0 0", "1 1 0 0"].map(
    (dice) => play("Teo", "roll", "Investigate", { amount: 3, dice }).outcome,
  );
  expect(outcomes).toEqual(["Failure", "Tie", "Success", "Success with Style"]);
  expect(play("Teo", "roll", "Stealth vs Dolores: Notice", { dice: "0 0 0 0 0 0 0 0" }).outcome).toBe("Tie");

  // Fight +2 against Athletics +1 ties where eight dice come to −1, as 1,016 of their 6,561 throws do.
  expect(chances("Ghoul", "Strike vs Teo", "use").Tie).toBeCloseTo(1016 / 6561, 9);
  // He defends with 1 − 1. The ghoul's 2 + 2, with 2 for an invocation, is six shifts, and he has three boxes.
  play("Ghoul", "use", "Strike vs Teo", { dice: "-1 0 0 0 1 1 0 0", modifier: "+2" });
  expect(stats("Teo")).toMatchObject({ physical_stress_left: 0, play_status: "Taken Out" });
  play("Teo", "use", "Moderate Consequence");
  expect(stats("Teo")).toMatchObject({ moderate_left: 0, play_status: "Stressed" });
  expect(() => play("Teo", "use", "Moderate Consequence")).toThrow(/Moderate/);
  // The ghoul defends with Fight. Two shifts fill its two boxes, and it fights on. One more takes it out.
  play("Dolores", "use", "Strike vs Ghoul", { dice: "0 0 0 0 0 0 0 0" });
  expect(stats("Ghoul").play_status).toBe("Stressed");
  play("Ingrid", "use", "Shot vs Ghoul", { dice: "0 0 0 0 0 0 0 0" });
  expect([stats("Ghoul").play_status, codes("Ghoul")]).toEqual(["Taken Out", []]);

  play("Teo", "rest", "");
  expect(stats("Teo")).toMatchObject({ physical_stress_left: 3, moderate_left: 0 });
  for (let point = 0; point < 3; point++) play("Teo", "use", "Invoke");
  expect(() => play("Teo", "use", "Invoke")).toThrow(/Fate Points/);
  play("Ingrid", "use", "Accept a Compel");
  for (const who of ["Teo", "Ingrid"]) play(who, "use", "New Session");
  expect([stats("Teo").fate_points, stats("Ingrid").fate_points]).toEqual([3, 4]);

  cast.Teo.skills = cast.Teo.skills.replace("Will 1", "Will 4");
  expect(codes("Teo")).toEqual(["pyramid"]);
});

it("an evening of percentile", () => {
  const { play, stats, codes } = evening("percentile", {
    Hound: { hp: 20, armor: 1, agility: 60, armed_with: "Bite (40, 1d6)" },
  });
  // A quarter of Wits 70 and Nerve 65 is 33, and she has trained 40.
  expect(stats("Vera")).toMatchObject({ search: 73, hp: 10, sanity: 65 });
  expect(
    [7, 8, 36, 37, 73, 74, 98].map((dice) => play("Vera", "roll", "Search", { dice }).outcome).join(),
  ).toBe("Critical,Strong,Strong,Success,Success,Failure,Fumble");

  // Brawl is 32 + 45, and Might 75 adds 1d4 to the knife's 1d4. A critical does the most that they can.
  play("Amos", "attack", "Knife vs Hound", { dice: "60 2 3" });
  play("Amos", "attack", "Knife vs Hound", { dice: 7 });
  expect(stats("Hound").hp_left).toBe(20 - (5 - 1) - (8 - 1));
  // His Dodge of 57 is strong at 28, which beats a plain success.
  play("Hound", "attack", "Bite vs Amos: Dodge", { dice: "35 28" });
  play("Hound", "attack", "Bite vs Amos", { dice: "35 6" });
  play("Edith", "use", "Bandage vs Amos", { dice: "81 2" });
  expect([stats("Amos").hp_left, stats("Edith").belongings]).toEqual([14 - 6 + 2, "Bandage x3; Notebook"]);

  // What she has lost makes the next check harder.
  play("Vera", "use", "Sanity Check", { amount: "1d10", dice: "8 66" });
  play("Vera", "use", "Sanity Check", { amount: 4, dice: 58 });
  play("Vera", "use", "Sanity Check", { amount: 4, dice: 53 });
  expect(stats("Vera").sanity_left).toBe(65 - 8 - 4 - 1);

  play("Vera", "use", "Try Search", { dice: 50 });
  play("Vera", "use", "Improve Search", { dice: "74 5" });
  expect([stats("Vera").search, stats("Vera").active_effects, codes("Vera")]).toEqual([78, null, []]);
});
