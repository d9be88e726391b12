import fc from "fast-check";
import { expect, test } from "vitest";
import {
  nextRound,
  nextTurn,
  NO_FIGHT,
  withCombatants,
  withInitiative,
  type Fight,
} from "../../src/play/fight.js";

const anyone = () => true;
const step = (fight: Fight, canAct: (id: string) => boolean = anyone) =>
  nextTurn(fight, canAct) ?? nextRound(fight, canAct);
const order = ({ combatants }: Fight) => combatants.map(({ id }) => id).join("");

function gathered(initiatives: Record<string, number | undefined>) {
  const entries = Object.entries(initiatives);
  const fight = withCombatants(NO_FIGHT, Object.keys(initiatives));
  return entries.reduce((each, [id, initiative]) => withInitiative(each, id, initiative), fight);
}

test("the order is set as the fight begins: highest first, ties as they stood, and the unrolled last", () => {
  const fight = gathered({ a: undefined, b: -2, c: 9, d: 9, e: 14 });
  expect(order(fight)).toBe("abcde");
  expect(order(step(fight))).toBe("ecdba");
});

test("turns pass over those who are down, and the last one ends the round", () => {
  let fight = gathered({ a: 3, b: 2, c: 1 });
  const turns = Array.from({ length: 4 }, () => (fight = step(fight, (id) => id !== "b")));
  expect(turns.map(({ round, turn }) => `${round}${turn}`)).toEqual(["1a", "1c", "2a", "2c"]);
  expect(step(fight, () => false)).toMatchObject({ round: 3, turn: undefined });
});

test("a newcomer takes their place in the order, and the turn stays where it is", () => {
  const fight = withInitiative(withCombatants(step(step(gathered({ a: 3, b: 1 }))), ["n"]), "n", 2);
  expect([order(fight), fight.turn]).toEqual(["anb", "b"]);
});

test("everyone has one turn in a round, however initiative changes in it", () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(..."abcd"), fc.nat(9)), { minLength: 4, maxLength: 4 });
  const property = fc.property(changes, (each) => {
    let fight = gathered({ a: 7, b: 5, c: 3, d: 1 });
    const turns = each.map(([id, initiative]) => {
      fight = withInitiative(step(fight), id, initiative);
      return `${fight.round}${fight.turn}`;
    });
    expect([turns.sort(), step(fight).round]).toEqual([["1a", "1b", "1c", "1d"], 2]);
  });
  fc.assert(property, { seed: 5 });
});

test("a fight takes 200 and no more", () => {
  const full = withCombatants(
    NO_FIGHT,
    Array.from({ length: 200 }, (_, i) => String(i)),
  );
  expect(() => withCombatants(full, ["one more"])).toThrow("at most 200 combatants");
});
