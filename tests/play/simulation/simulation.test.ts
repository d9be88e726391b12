import { describe, expect, it } from "vitest";
import { simulate } from "../../../src/index.js";
import { rulesFrom } from "../../homebrew/support.js";

/** Every attack hits, and the quicker acts first, so most fights here can be followed by hand. */
const RULES = rulesFrom(`
  column.HP: number
  column.Speed: number; optional
  column.Resists: list fire|cold; optional
  pool.HP: hp; takes IF(HAS(resists, damage_type), 0, amount)
  dice.initiative: speed
`);
const hero = (cells = {}) => ({ name: "Ada", hp: 10, speed: 2, armed_with: "Axe (+0, 4)", ...cells });
const orc = (cells = {}) => ({ name: "Orc", hp: 10, speed: 1, armed_with: "Club (+0, 3)", ...cells });
const fight = (party, foes, options = {}, rules = {}) =>
  simulate(
    "homebrew",
    [[party].flat(), [foes].flat()],
    { seed: 1, fights: 200, ...options },
    { ...RULES, ...rules },
  );
const attacksIn = (...args) =>
  fight(args[0], args[1], { replay: "typical", ...args[2] }, args[3]).replay.blows.flatMap(
    ({ name, action, what }) => (name === "Ada" && action === "attack" ? what : []),
  );

describe("a simulation", () => {
  it("gives the winner, the rounds and the harm that the rows would show", () => {
    expect(fight(hero(), orc())).toMatchObject({
      summary: "Ada wins 100 times in 100, in about 3 rounds.",
      fights: 200,
      unfinished: 0,
      rounds: { mean: 3, counts: [0, 0, 0, 200] },
      sides: [
        { name: "Ada", wins: 1 },
        { name: "Orc", wins: 0 },
      ],
      characters: [
        { name: "Ada", side: "Ada", down: 0, damage: 6 },
        { name: "Orc", side: "Orc", down: 1, damage: 10 },
      ],
    });
  });

  it("starts from the wounds that there are", () => {
    expect(fight(hero({ hp_lost: 4 }), orc()).summary).toBe("Ada wins 0 times in 100, in about 2 rounds.");
    expect(fight(hero({ hp_lost: 10 }), orc())).toMatchObject({
      rounds: { counts: [200] },
      notes: expect.arrayContaining(["Ada is down from the start."]),
    });
  });

  it("does not headline someone who is down from the start", () => {
    const party = [hero({ hp_lost: 10 }), hero({ name: "Bram", hp: 99 })].flat();
    expect(fight(party, orc()).summary).toContain("never go down");
  });

  it("says that a row with a count in its name is one combatant", () => {
    expect(fight(hero({ name: "Ada (x3)" }), orc()).notes).toContain(
      "Ada (x3) is one row, and fights as one.",
    );
  });

  it("counts an effect down as its bearer's turn ends", () => {
    const rules = { "action.attack": 'target hit: IF(HAS(active_effects, "Weak"), 0, damage)' };
    expect(fight(hero({ hp: 99, active_effects: "Weak (2 rounds)" }), orc(), {}, rules).rounds.mean).toBe(
      2 + 3,
    );
  });

  it("ends an effect of the bearer's own making as their turn comes round", () => {
    // Each blow leaves its maker Open for a round, and so is struck in full. The one who is Open takes 2 more.
    const attack =
      'target hit: IF(HAS(active_effects, "Open"), 0, damage) + 2 * HAS(target.active_effects, "Open"); effect Open: 1';
    expect(fight(hero({ hp: 99 }), orc({ hp: 4 + 6 + 6 }), {}, { "action.attack": attack })).toMatchObject({
      rounds: { mean: 3 },
      characters: [{ damage: 5 + 5 }, { damage: 16 }],
    });
  });

  it("has the unarmed attack with an action that costs nothing, where the game has no weapons", () => {
    const rules = {
      "action.Jab": "target hit: 2",
      "action.Kick": "target hit: 5",
      "action.Sacrifice": "hit: 1; target hit: 10",
    };
    const unarmed = hero({ armed_with: "" });
    expect(fight(unarmed, orc(), {}, rules)).toMatchObject({
      rounds: { mean: 10 / 5 },
      characters: [{ damage: 3 }, { damage: 10 }],
      notes: expect.arrayContaining([expect.stringMatching(/harm of Jab and Kick\.$/)]),
    });
    expect(fight(unarmed, orc(), {}, { ...rules, "weapons.Axe.damage": "1d6" }).sides[0].wins).toBe(0);
  });

  it("names who falls most often, in a party", () => {
    const party = [
      hero({ hp: 99, armed_with: "Axe (+0, 5)" }),
      hero({ name: "Odo", hp: 1, armed_with: null }),
    ];
    const { summary, notes } = fight(party, orc(), { fights: 5000 });
    expect(summary).toBe(
      "The party wins 100 times in 100, in about 2 rounds. Odo goes down in half of them.",
    );
    expect(notes[0]).toBe("Odo has no attack. Weapons go in a column headed Armed With.");
  });

  it("ends a fight that nobody can win at the limit", () => {
    const { summary, unfinished, rounds, sides } = fight(
      hero({ armed_with: "Net" }),
      orc({ armed_with: null }),
    );
    expect([summary, unfinished, rounds.mean]).toEqual(["Nobody wins within 100 rounds.", 1, 100]);
    expect(sides.map(({ wins }) => wins)).toEqual([0, 0]);
  });

  it("says what it leaves out, and which stand-ins it has used", () => {
    expect(fight(hero({ armed_with: "Net; Axe (+0, 4)" }), orc({ speed: null })).notes).toEqual([
      expect.stringMatching(/^Not used, .*: Ada's Net\./),
      "Orc has no initiative, and acts last. Orc has no Speed. Fill in Speed.",
      expect.stringMatching(/Spells.*healing, movement, morale and flight/),
    ]);
    const scores = { str: 4, rflx: 5, rsil: 3, intl: 0, perc: 1, will: 2, armed_with: "Axe (+2, 20)" };
    const standIns = (rules) => simulate("hibrid", [[scores], [scores]], { fights: 20 }, rules).standIns;
    expect(standIns()).toContain("usual_attack_target");
    expect(standIns({ usual_attack_target: 12 })).not.toContain("usual_attack_target");
    // The bare hands that it tried, and found worse, are no part of the result.
    expect(standIns()).not.toContain("usual_damage_die");
  });

  it("repeats itself for one seed, and not for another", () => {
    const [first, again, other] = [7, "7", 8].map((seed) =>
      fight(hero({ armed_with: "Axe (1d6)" }), orc(), { seed }),
    );
    expect(again).toEqual(first);
    expect(other.rounds).not.toEqual(first.rounds);
  });

  it("numbers copies and namesakes, and takes more than two sides, by name", () => {
    const sides = { Us: [hero()], Them: [orc({ count: 2 }), orc({ name: "Orc 1" })], Others: [hero()] };
    const { characters } = simulate("homebrew", sides, { fights: 1 }, RULES);
    expect(characters.map(({ name, side }) => `${side}: ${name}`)).toEqual([
      "Us: Ada",
      "Them: Orc 2",
      "Them: Orc 3",
      "Them: Orc 1",
      "Others: Ada 1",
    ]);
  });

  it.each([
    [hero(), [], {}, /two sides/],
    [hero(), orc({ count: 200 }), {}, /at most 200 combatants, and this would make 201/],
    [hero(), orc({ count: 0 }), {}, /no number of copies/],
    [hero(), orc({ hp: null }), {}, /Ada cannot attack Orc\. Orc has no HP/],
    [hero(), orc({ hp: "lots" }), {}, /"lots"/],
    [hero(), orc(), { fights: 1_000_001 }, /1,000,000|1000000/],
    [hero(), orc(), { tactics: "fokus" }, /Did you mean focus/],
    [hero(), orc(), { figths: 5 }, /Did you mean fights/],
    [hero(), orc(), { find: 90 }, /such as 0\.9 or 90%/],
  ])("refuses what cannot be played (%#)", (party, foes, options, message) =>
    expect(() => fight(party, foes, options)).toThrow(message),
  );
});

describe("a combatant", () => {
  it("makes every marked attack, and turns to the next foe when one falls", () => {
    const ada = hero({ armed_with: "Claw x2 (+0, 10); Maul (+0, 50); Bite x1 (+0, 10)" });
    expect(attacksIn(ada, orc({ count: 3 })).map((what) => what.split(" ")[0])).toEqual([
      "Claw",
      "Claw",
      "Bite",
    ]);
    expect(fight(ada, orc({ count: 3 })).rounds.mean).toBe(1);
  });

  it("takes the weapon that does each foe the most harm", () => {
    const ada = hero({ hp: 999, armed_with: "Twig (1d4); Ice (1d6 cold); Brand (1d8 fire)" });
    const foes = [orc({ hp: 30 }), orc({ name: "Imp", hp: 30, resists: "fire" })];
    expect(new Set(attacksIn(ada, foes))).toEqual(new Set(["Brand vs Orc", "Ice vs Imp"]));
  });

  it("falls back on the next weapon when the arrows run out", () => {
    const rules = {
      "column.Arrows": "number; 0..; default 2",
      "weapons.Bow.damage": 4,
      "weapons.Bow.to_hit": 1,
      "weapons.Knife.damage": 1,
      "action.attack": "if (weapon.to_hit > 0) then spend Arrows: 1; target hit: damage",
    };
    const duel = [hero({ hp: 99, armed_with: "Knife; Bow" }), orc(), {}, rules];
    expect(attacksIn(...duel)).toEqual(["Bow vs Orc", "Bow vs Orc", "Knife vs Orc", "Knife vs Orc"]);
    expect(fight(...duel).notes[0]).toMatch(
      /^Ada's Bow could not always be used\. Ada cannot spend 1 Arrows/,
    );
  });

  it("with focus, attacks whoever is nearest to falling", () => {
    const foes = [orc({ hp: 8 }), orc({ name: "Ogre", hp: 40, hp_lost: 35 })];
    expect(attacksIn(hero({ hp: 99 }), foes, { tactics: "focus" }).join()).toBe(
      "Axe vs Ogre,Axe vs Ogre,Axe vs Orc,Axe vs Orc",
    );
  });
});

describe("how many?", () => {
  // Ada fells a rat a turn and goes first, so n rats bite her n(n − 1)/2 times: 15 for six, and 21 for seven.
  const rat = orc({ name: "Rat", hp: 1, armed_with: "Bite (+0, 1)" });

  it("finds the most copies, with the chances on either side", () => {
    expect(fight(hero({ hp: 21 }), rat, { find: 0.9 })).toMatchObject({
      summary: "For 90 wins in 100, the most is Rat x6. Ada wins 100 times in 100, in about 6 rounds.",
      found: 6,
      nearby: [
        { copies: 5, wins: 1 },
        { copies: 6, wins: 1 },
        { copies: 7, wins: 0 },
      ],
    });
  });

  it("says where even one is too many, and where a fight is full", () => {
    expect(fight(hero({ hp: 1 }), orc(), { find: "90%" })).toMatchObject({
      found: 0,
      nearby: [{ copies: 1, wins: 0 }],
    });
    const mower = hero({ armed_with: "Scythe x200 (+0, 1)" });
    expect(fight(mower, rat, { find: 1, fights: 3 }).summary).toMatch(
      /Rat x199, since a fight takes no more/,
    );
  });

  it("agrees with asking for that many, and for one more", () => {
    const [ada, wolf] = [hero({ hp: 30, armed_with: "Axe (1d8)" }), orc({ hp: 4, armed_with: "Bite (1d4)" })];
    const { found, sides } = fight(ada, wolf, { find: 0.7, fights: 1000 });
    const [asMany, more] = [found, found + 1].map(
      (count) => fight(ada, { ...wolf, count }, { fights: 1000 }).sides,
    );
    expect(asMany).toEqual(sides);
    expect([asMany[0].wins >= 0.7, more[0].wins >= 0.7]).toEqual([true, false]);
  });
});

it("replays a fight that was lost, if any was", () => {
  const lost = (ada) => fight(ada, orc(), { replay: "lost" }).replay;
  expect(lost(hero({ armed_with: "Axe (1d6)" })).ending).toBe(
    "It is over after 4 rounds. Still standing: Orc.",
  );
  expect(lost(hero())).toBeUndefined();
});
