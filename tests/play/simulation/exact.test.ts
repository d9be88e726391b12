// Duels whose exact chances follow from a recurrence over what is left of each fighter. None of it uses the product.

import { describe, expect, it } from "vitest";
import { simulate } from "../../../src/index.js";
import { example } from "../../homebrew/support.js";

const DOWN = "down";
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
/** A distribution is a list of results, each with its chance. */
const die = (sides) => range(1, sides).map((face) => [face, 1 / sides]);
const then = (first, next) =>
  first.flatMap(([result, chance]) => next(result).map(([after, other]) => [after, chance * other]));
const surely = (result) => [[result, 1]];

/** The chance that the victim falls to exactly the nth attack, for n from 1. `attack` gives what a state becomes. */
function fallsAt(start, attack) {
  let states = new Map([[JSON.stringify(start), 1]]);
  return range(1, 100).map(() => {
    const next = new Map();
    for (const [after, chance] of then([...states], (state) => attack(JSON.parse(state))))
      next.set(JSON.stringify(after), (next.get(JSON.stringify(after)) ?? 0) + chance);
    const fallen = next.get(JSON.stringify(DOWN)) ?? 0;
    next.delete(JSON.stringify(DOWN));
    states = next;
    return fallen;
  });
}

/** The first wins by needing fewer attacks than the second, or as many and striking first. */
function duel(firstNeeds, secondNeeds, strikesFirst) {
  let [wins, rounds] = [0, 0];
  firstNeeds.forEach((own, i) =>
    secondNeeds.forEach((other, j) => {
      wins += own * other * (i < j ? 1 : i === j ? strikesFirst : 0);
      rounds += own * other * (Math.min(i, j) + 1);
    }),
  );
  return { wins, rounds };
}

/** With a tie in initiative settled by lot. */
const beats = (sides, lead) =>
  then(die(sides), (own) => then(die(sides), (other) => surely(Math.sign(own + lead - other)))).reduce(
    (all, [sign, chance]) => all + (chance * (sign + 1)) / 2,
    0,
  );
const less = (left, damage) => surely(left > damage ? left - damage : DOWN);

function expectToAgree(game, rules, fighters, exact) {
  const { sides, rounds, characters } = simulate(
    game,
    fighters.map((row) => [row]),
    { seed: 1 },
    rules,
  );
  expect(exact.wins).toBeGreaterThan(0.15);
  expect(exact.wins).toBeLessThan(0.85);
  expect(sides[0].margin).toBeCloseTo(1.96 * Math.sqrt((exact.wins * (1 - exact.wins)) / 10_000), 3);
  expect(Math.abs(sides[0].wins - exact.wins)).toBeLessThanOrEqual(sides[0].margin);
  expect(rounds.mean / exact.rounds).toBeCloseTo(1, 1.5);
  expect(characters.map(({ down }) => down)).toEqual([sides[1].wins, sides[0].wins]);
}

describe("a duel agrees with its exact chances", () => {
  it("in the fifth edition: armor class, criticals, resistance, wounds and initiative", () => {
    const strike = (bonus, ac, sides, plus, takes) => (left) =>
      then(die(20), (natural) => {
        if (natural === 1 || (natural < 20 && natural + bonus < ac)) return surely(left);
        const dice =
          natural === 20 ? then(die(sides), (a) => then(die(sides), (b) => surely(a + b))) : die(sides);
        return then(dice, (rolled) => less(left, takes(rolled + plus)));
      });
    const exact = duel(
      fallsAt(
        9,
        strike(5, 13, 8, 3, (damage) => Math.floor(damage / 2)),
      ),
      fallsAt(20 - 6, strike(4, 16, 6, 2, Number)),
      beats(20, 3 - 1),
    );
    const knight = {
      name: "Knight",
      hp: 20,
      hp_lost: 6,
      ac: 16,
      initiative: "+3",
      armed_with: "Sword (+5, 1d8+3 slashing)",
    };
    const wight = {
      name: "Wight",
      hp: 9,
      ac: 13,
      initiative: "+1",
      resistances: "slashing",
      armed_with: "Claw (+4, 1d6+2)",
    };
    expectToAgree("homebrew", example("d20"), [knight, wight], exact);
  });

  it("in Cairn: no roll to hit, armor, harm that runs on into STR, and a save against it", () => {
    const strike =
      (sides, armor) =>
      ([hp, str]) =>
        then(die(sides), (rolled) => {
          const past = Math.max(0, rolled - armor) - hp;
          if (past <= 0) return surely([-past + 0, str]);
          if (past >= str) return surely(DOWN);
          return then(die(20), (save) => surely(save <= str - past ? [0, str - past] : DOWN));
        });
    const exact = duel(fallsAt([6, 14], strike(8, 0)), fallsAt([4, 12], strike(6, 2)), 1 / 2);
    const guard = { name: "Guard", hp: 4, armor: 2, str: 12, dex: 10, wil: 10, armed_with: "Axe (d8)" };
    const wolf = { name: "Wolf", hp: 6, armor: 0, str: 14, dex: 10, wil: 10, armed_with: "Bite (d6)" };
    expectToAgree("homebrew", example("cairn"), [guard, wolf], exact);
  });

  it("in a percentile game: rolling under a skill, with a critical that deals the most", () => {
    const strike = (skill, sides, armor) => (left) => [
      ...then([[sides, Math.floor(skill / 10) / 100]], (most) => less(left, most - armor)),
      ...then(
        die(sides).map(([face, chance]) => [face, (chance * (skill - Math.floor(skill / 10))) / 100]),
        (rolled) => less(left, Math.max(0, rolled - armor)),
      ),
      [left, 1 - skill / 100],
    ];
    const exact = duel(fallsAt(9, strike(65, 6, 2)), fallsAt(12, strike(45, 8, 0)), beats(10, 50 - 55));
    const sailor = { name: "Sailor", hp: 12, agility: 50, armed_with: "Knife (65, 1d6, Brawl)" };
    const hound = { name: "Hound", hp: 9, armor: 2, agility: 55, armed_with: "Bite (45, 1d8, Brawl)" };
    expectToAgree("homebrew", example("percentile"), [sailor, hound], exact);
  });

  it("in HiBRiD: a usual number to meet, and STUN from RSIL", () => {
    const strike = (plus, damage) => (left) =>
      then(die(20), (rolled) => (rolled + plus >= 14 ? less(left, damage) : surely(left)));
    // STUN is (10 + RSIL) × 5.
    const exact = duel(fallsAt(50, strike(2, 20)), fallsAt(65, strike(5, 17)), beats(20, 5 - 2));
    const ada = {
      name: "Ada",
      str: 4,
      rflx: 5,
      rsil: 3,
      intl: 0,
      perc: 1,
      will: 2,
      armed_with: "Axe (+2, 20)",
    };
    const bram = {
      name: "Bram",
      str: 1,
      rflx: 2,
      rsil: 0,
      intl: 3,
      perc: 4,
      will: 5,
      armed_with: "Pike (+5, 17)",
    };
    expectToAgree("hibrid", { usual_attack_target: 14 }, [ada, bram], exact);
  });
});

it.each(["spread", "focus"])(
  "equal sides win equally often with %s, though every initiative is a tie",
  (tactics) => {
    const rules = { "pool.HP": 6, "dice.initiative": 5 };
    const side = [{ name: "Twin", count: 3, armed_with: "Club (1d6)" }];
    const { sides } = simulate("homebrew", [side, side], { seed: 1, tactics }, rules);
    expect(Math.abs(sides[0].wins - 0.5)).toBeLessThanOrEqual(sides[0].margin);
    expect(sides[0].wins + sides[1].wins).toBeCloseTo(1, 12);
  },
);
