import { describe, expect, it } from "vitest";
import { fold } from "../../src/engine/basics/words.js";
import { HERITAGES } from "../../src/generation/earth-names.js";
import { gameById } from "../../src/games/index.js";
import { generateNpcs, npcHeader } from "../../src/roster/npcs.js";
import { bystanderCells, DETAIL_CELLS, requestOf } from "../../src/roster/request.js";
import { generate, generateTable, rulesetOf } from "../support/rosters.js";

const GAMES = ["hibrid", "morrow", "garden", "spheres", "jorune", "genesis"];
const DETAILS = ["npc_looks", "npc_manner", "npc_wants", "npc_secret"];
const withDetails = Object.fromEntries(DETAILS.map((key) => [key, ""]));

const make = (id, row, houseRules, seed = 1) =>
  generate(gameById(id), [row], seed, houseRules).map(({ stats, codes }) => ({ ...stats, codes }));
const valuesOf = (npcs, key) => npcs.map((npc) => npc[key]);
const mostUses = (values) =>
  Math.max(...values.map((value) => values.filter((other) => other === value).length));
const tableOf = (id) => gameById(id).scope.table("npc_details");
const phrasesOf = (id, row) =>
  ["looks", "manner", "wants", "secret"].flatMap((key) => tableOf(id).get(row)[key].split("|"));
const hasPhraseOf = (id, row) => (npc) => DETAILS.some((key) => phrasesOf(id, row).includes(npc[key]));

describe.each(GAMES)("in %s", (id) => {
  const game = gameById(id);

  it.each(["", "Child", "Bystander"])(
    "forty NPCs of the archetype %j share no detail, and are legal",
    (archetype) => {
      const npcs = make(id, { count: 40, archetype, ...withDetails });
      for (const key of DETAILS) expect(new Set(valuesOf(npcs, key).filter(Boolean)).size, key).toBe(40);
      expect(npcs.flatMap(({ codes }) => codes)).toEqual([]);
    },
  );

  it("no detail goes to more than 25 of 500", () => {
    const [header, ...rows] = generateTable(game, [{ count: 500, ...withDetails }]);
    for (const label of ["NPC Looks", "NPC Manner", "NPC Wants", "NPC Secret"])
      expect(mostUses(valuesOf(rows, header.indexOf(label)))).toBeLessThanOrEqual(25);
  });

  it("naming later columns changes no released one", () => {
    const plain = generateTable(game, 12);
    const named = [...game.laterColumns].map(({ key }) => [key, ""]);
    const asked = { npc_looks: "Tall|Short", npc_secret: "any", npc_wants: "none" };
    const full = generateTable(game, [{ count: 12, ...Object.fromEntries(named), ...asked }]);
    expect(full.map((row) => row.slice(0, plain[0].length))).toEqual(plain);
  });

  it("each row of details suits somebody who can exist", () => {
    const names = [game.archetype, ...game.npcs.generator().details.traits]
      .flatMap(({ format }) => format.options.names)
      .map(fold);
    const own = tableOf(id).rows.slice(tableOf(id).names.indexOf("Setting for children") + 1);
    expect(
      own.flatMap(({ suits }) => suits.split("|")).filter((word) => !names.includes(fold(word))),
    ).toEqual([]);
  });

  it("details follow the best and the worst stats", () => {
    const key = {
      hibrid: "str",
      morrow: "str",
      garden: "body",
      spheres: "str",
      jorune: "strength",
      genesis: "strength",
    }[id];
    const [most, least] = {
      hibrid: [5, 0],
      morrow: [20, 0],
      garden: [3, -3],
      spheres: [22, 2],
      jorune: [20, 1],
      genesis: [75, 30],
    }[id];
    const race = id === "genesis" ? { race: "Human" } : {};
    const [strong, weak] = [most, least].map((value) =>
      make(id, { count: 25, [key]: value, ...race, ...withDetails }),
    );
    expect([strong, weak].map((npcs) => npcs.some(hasPhraseOf(id, "Strong")))).toEqual([true, false]);
    expect([strong, weak].map((npcs) => npcs.some(hasPhraseOf(id, "Weak")))).toEqual([false, true]);
  });

  it("bystanders and children have no weapon, and no skill with one", () => {
    const ARMS =
      /Firearm|Melee|Weapon|Grenade|\(combat|[Pp]istol|[Rr]ifle|[Kk]nife|[Ss]word|[Ss]pear|Blade|\b[Bb]ow\b/;
    const npcs = make(id, { count: 80, archetype: "Bystander|Child" });
    const texts = npcs.flatMap((npc) =>
      ["equipment", "skills", "courses", "concept1", "concept2", "concept3"].map((key) => npc[key] ?? ""),
    );
    expect(texts.filter((text) => ARMS.test(text))).toEqual([]);
  });

  it("lesser folk are made only on request, and a bystander in one step", () => {
    expect(valuesOf(make(id, { count: 150, archetype: "any" }), "archetype").join()).not.toMatch(
      /Bystander|Child|Minion/,
    );
    const ruleset = rulesetOf(game);
    const request = requestOf(ruleset, bystanderCells(ruleset));
    const [row] = generateNpcs(ruleset, request, 1);
    const cell = (label) => row[npcHeader(ruleset, request).indexOf(label)];
    expect([cell("Archetype"), typeof cell("NPC Secret")]).toEqual(["Bystander", "string"]);
  });

  it("a gender can be asked for", () => {
    const key = { garden: "gender", genesis: "sex" }[id] ?? "npc_gender";
    const race = ["genesis", "jorune"].includes(id) ? { race: "Human" } : {};
    const npcs = make(id, { count: 30, npc_gender: "female", ...race });
    const male = HERITAGES.flatMap((heritage) => heritage.male.split(/\s+/));
    expect(new Set(valuesOf(npcs, key))).toEqual(new Set(["female"]));
    expect(npcs.filter(({ name }) => male.includes(name.split(" ")[0]))).toEqual([]);
  });
});

describe("details", () => {
  it("suit age, race and archetype", () => {
    const some = (id, request, row) =>
      make(id, { count: 40, ...request, ...withDetails }).some(hasPhraseOf(id, row));
    expect([some("garden", { age: 9 }, "Child"), some("garden", { age: 9 }, "Grown")]).toEqual([true, false]);
    expect([some("garden", { age: 70 }, "Old"), some("garden", { age: 30 }, "Old")]).toEqual([true, false]);
    expect([
      some("jorune", { race: "Woffen" }, "Woffen"),
      some("jorune", { race: "Woffen" }, "Humanlike"),
    ]).toEqual([true, false]);
    expect([
      some("hibrid", { archetype: "Guard" }, "Guard"),
      some("hibrid", { archetype: "Guard" }, "Hacker"),
    ]).toEqual([true, false]);
    // A Gliff of five has left the academy.
    expect(some("genesis", { race: "Gliff", age: 5 }, "Child")).toBe(false);
  });

  it("keep what is given, and stay blank for none", () => {
    expect(make("hibrid", { npc_looks: "=Bald", npc_wants: "none", npc_manner: "" })[0]).toMatchObject({
      npc_looks: "=Bald",
      npc_wants: null,
      npc_manner: expect.any(String),
      npc_secret: null,
    });
  });

  it("stay put when the count is raised, and avoid those that a roster has", () => {
    const [few, more] = [5, 9].map((count) => make("morrow", { count, ...withDetails }));
    expect(more.slice(0, 5)).toEqual(few);
    const ruleset = rulesetOf(gameById("morrow"));
    const request = requestOf(ruleset, DETAIL_CELLS);
    const [[first], [again]] = [[], [few[0].npc_secret]].map((taken) => [
      ...generateNpcs(ruleset, request, 1, taken),
    ]);
    expect(first.at(-1)).toBe(few[0].npc_secret);
    expect(again.at(-1)).not.toBe(few[0].npc_secret);
    expect(again.slice(0, -1)).toEqual(first.slice(0, -1));
  });

  it("follow house rules", () => {
    const rules = {
      "npc_details.Our town.secret": "Is a lizard",
      "npc_details.Thief.secret": "Stole the moon",
      "npc_details.Veterans.secret": "Was at the dam",
      "npc_details.Veterans.suits": "Guard|Soldier; Old",
      "npc_details.Grown.secret": "none",
      "npc_details.Anyone": "remove",
    };
    const secrets = (request) =>
      valuesOf(make("hibrid", { count: 30, npc_secret: "", ...request }, rules), "npc_secret");
    const own = (request) =>
      ["Is a lizard", "Stole the moon", "Was at the dam"].map((text) => secrets(request).includes(text));
    expect(own({ archetype: "Thief", age: 70 })).toEqual([true, true, false]);
    expect(own({ archetype: "Guard", age: 70 })).toEqual([true, false, true]);
    expect(own({ archetype: "Guard", age: 30 })).toEqual([true, false, false]);
    expect(secrets({})).not.toContain("Saw who started the fire");
    expect(() => make("hibrid", withDetails, { "npc_details.Night.suits": "Gaurd" })).toThrow(
      /"Gaurd".*Did you mean Guard/,
    );
  });
});

describe("a gender left blank", () => {
  it("agrees with the name, and a house rule's formula sees it", () => {
    const rules = { "add.is_female": 'IF(npc_gender = "female", 1, 0)' };
    const npcs = make("hibrid", { count: 60, npc_gender: "" }, rules).filter(
      (npc) => npc.npc_gender !== "nonbinary",
    );
    for (const { name, npc_gender: gender, codes } of npcs) {
      expect(HERITAGES.flatMap((heritage) => heritage[gender].split(/\s+/))).toContain(name.split(" ")[0]);
      expect(codes).toEqual([]);
    }
    expect(make("hibrid", { name: "Sister Vane", npc_gender: "" })[0].npc_gender).toBe("female");
  });
});

describe("age", () => {
  it("gives a Garden baker of nine a child's skills, whatever the archetype", () => {
    for (const npc of make("garden", { count: 20, age: 9, occupation: "baker", archetype: "Guard|Rebel" })) {
      expect(npc.skills).toMatch(/^\w+ 1; \w+ 1; \w+ 1$/);
      expect(`${npc.skills} ${npc.equipment}`).not.toMatch(/Firearms|pistol|rifle/);
      expect(npc.body).toBeLessThanOrEqual(-2);
    }
  });

  it.each([
    ["hibrid", {}, [1, 9, 14, 17, 90, 125]],
    ["garden", {}, [1, 9, 14, 17, 100]],
    ["spheres", {}, [1, 9, 14, 17, 22, 28, 110]],
    ["genesis", { race: "Human" }, [1, 9, 12, 17, 25, 90]],
    ["genesis", {}, [3, 40, 200]],
  ])("may be anything in %s %j, with no finding", (id, row, ages) => {
    for (const age of ages)
      expect(make(id, { count: 4, age, ...row }).map((npc) => [npc.age, npc.codes])).toEqual(
        Array(4).fill([age, []]),
      );
  });

  it("spreads over a range that Genesis's dice cannot reach, and waives only that", () => {
    const npcs = make("genesis", { count: 20, race: "Human", age: "40..60" });
    const ages = valuesOf(npcs, "age");
    expect([Math.min(...ages) >= 40, Math.max(...ages) <= 60, new Set(ages).size > 8]).toEqual([
      true,
      true,
      true,
    ]);
    expect(new Set(valuesOf(npcs, "waive"))).toEqual(new Set(["age-range"]));
  });

  it("is still a warning beside a Spheres background that takes longer", () => {
    expect(make("spheres", { age: 25, background: "only: Military 10", tech_level: 22 })[0].codes).toEqual([
      "too-young",
    ]);
  });
});

it("makes a HiBRiD minion whose STUN is not multiplied", () => {
  for (const { stun, rsil, str, combat, codes } of make("hibrid", { count: 20, archetype: "Minion" })) {
    expect([stun, codes]).toEqual([10 + rsil, []]);
    expect(Math.max(str, combat)).toBeLessThanOrEqual(3);
  }
});

describe("house rules for lesser folk", () => {
  const archetypesUnder = (rules) => make("hibrid", { count: 60 }, rules);

  it("that made a Minion of their own before ours keep their NPCs", () => {
    const rulesFor = (name) => ({ "archetypes.Ninja": "like Thief", [`archetypes.${name}`]: "like Thug" });
    const [minions, goons] = ["Minion", "Goon"].map((name) =>
      JSON.stringify(archetypesUnder(rulesFor(name))),
    );
    expect(goons).toContain('"Goon"');
    expect(minions).toBe(goons.replaceAll('"Goon"', '"Minion"'));
    expect(valuesOf(archetypesUnder({ "archetypes.Minions.weight": 50 }), "archetype")).toContain("Minions");
  });

  it("can have ours drawn, and make more", () => {
    expect(valuesOf(archetypesUnder({ "archetypes.Child.weight": 20 }), "archetype")).toContain("Child");
    expect(
      make("hibrid", { archetype: "Urchin" }, { "archetypes.Urchin": "like Child" })[0].age,
    ).toBeLessThan(13);
  });
});

it("takes the GM's names, and suits them to a gender that it can tell", () => {
  const rules = { names: "Aldo; Berta; Otis; Hazel", surnames: "Moss; Reed; Fern; Burr; Dew" };
  for (const id of ["garden", "jorune"]) {
    for (const { name } of make(id, { count: 8, npc_gender: "female" }, rules))
      expect(name).toMatch(/^(Berta|Hazel) (Moss|Reed|Fern|Burr|Dew)$/);
  }
});

describe("armed_with", () => {
  it.each([
    ["garden", { skills: "Firearms 2 (Rifles)" }, /Rifle/],
    ["garden", { skills: "Firearms 2 (SMGs); Melee 1 (Fencing)" }, /^Machine Pistol; Sword \(Melee\)/],
    ["hibrid", { concept1: "Long-Range Rifle" }, /^S(niper|port) rifle \([^)]*Long-Range Rifle\)/],
    ["hibrid", { equipment: "derringer; rope", archetype: "Scholar" }, /Small handgun \(derringer\)/],
    ["jorune", { skills: "Spear 6" }, /^Spear/],
    ["spheres", { skills: "Bow" }, /^Bow/],
    ["genesis", { courses: "Plasma Weapons" }, /^Plasma \w+ \(Plasma Weapons\)/],
    ["morrow", { equipment: "crossbow; salt" }, /^Crossbow$/],
  ])("in %s suits %j", (id, row, weapon) => {
    for (const npc of make(id, { count: 18, armed_with: "", ...row })) {
      expect(npc.armed_with).toMatch(weapon);
      expect(npc.codes).toEqual([]);
    }
  });

  it.each(GAMES)("in %s is blank for bystanders, and changes no released column", (id) => {
    expect(
      valuesOf(make(id, { count: 20, archetype: "Bystander|Child", armed_with: "" }), "armed_with"),
    ).toEqual(Array(20).fill(null));
    const [plain, armed] = [{}, { armed_with: "any" }].map((row) =>
      generateTable(gameById(id), [{ count: 20, ...row }]),
    );
    expect(armed.map((row) => row.slice(0, -1))).toEqual(plain);
    expect(armed.map((row) => row.at(-1))).not.toContain(null);
  });

  it("keeps what is given, and follows the weapons table", () => {
    expect(make("garden", { archetype: "Guard", armed_with: "Net" })[0].armed_with).toBe("Net");
    const rules = { "weapons.Sling.skill": "Forage", "weapons.Sling.damage": "1d4" };
    expect(make("jorune", { skills: "Forage 3", armed_with: "" }, rules)[0].armed_with).toMatch(/^Sling/);
    const snipers = make(
      "hibrid",
      { count: 10, concept1: "Long-Range Rifle", armed_with: "" },
      { "weapons.Sniper rifle": "remove" },
    );
    expect(valuesOf(snipers, "armed_with").join()).not.toContain("Sniper");
  });
});
