import { describe, expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { generate } from "../support/rosters.js";
import { example, npcs, rulesFrom, STARFARER } from "./support.js";

const mean = (people, key) => people.reduce((total, { stats }) => total + stats[key], 0) / people.length;
const share = (people, test) => people.filter(({ stats }) => test(stats)).length / people.length;
const valuesOf = (people, key) => [...new Set(people.map(({ stats }) => stats[key]))].sort();

function legal(rules, request, seed) {
  const people = npcs(rules, request, seed);
  expect(people.flatMap(({ findings }) => findings)).toEqual([]);
  return people;
}

const BASE = rulesFrom(`
  column.str: number; 3..18; roll 3d6
  column.dex: number; 3..18; roll 3d6
  table.classes: hit_die; weight
  classes.Fighter: 10; 3
  classes.Wizard: 6; 1
  classes.Lich: 20; 0
  column.class: choice classes
  add.hp: LOOKUP(classes.hit_die, class) + INT((str - 10) / 2)
`);

describe("drawing", () => {
  it("rolls dice with their own odds, and draws rows by weight", () => {
    const people = legal(BASE, 2_000);
    expect(mean(people, "str")).toBeCloseTo(10.5, 0);
    // 54 of the 216 throws of 3d6 give 10 or 11.
    expect(share(people, ({ dex }) => dex === 10 || dex === 11)).toBeCloseTo(0.25, 1);
    expect(share(people, (stats) => stats.class === "Fighter")).toBeCloseTo(0.75, 1);
    expect(valuesOf(people, "class")).toEqual(["Fighter", "Wizard"]);
  });

  it("draws from a range, keeps a default, and makes nothing up", () => {
    const people = legal(
      rulesFrom(`
        column.luck: number; -1..2
        column.height: decimal; 1.5..1.8
        column.level: number; 1..20; default 1
        column.wounds: number; optional
        column.debt: number
        column.home: text
        column.motto: text; optional
        column.capped: number; 1..3; roll 1d6
        column.knacks: list a|b|c|d; roll 1d2
        table.moods: mood
        moods.1..5: Calm
        moods.6: Wild
        column.mood_roll: choice moods; roll 1d6`),
      300,
    );
    expect(valuesOf(people, "luck")).toEqual([-1, 0, 1, 2]);
    expect(valuesOf(people, "height")).toEqual([
      1.5,
      1.51,
      1.52,
      1.53,
      1.54,
      1.55,
      1.56,
      1.57,
      1.58,
      1.59,
      ...Array.from({ length: 21 }, (_, i) => (160 + i) / 100),
    ]);
    expect(["level", "wounds", "debt", "home", "motto"].map((key) => valuesOf(people, key))).toEqual([
      [1],
      [null],
      [0],
      ["Home?"],
      [null],
    ]);
    expect(mean(people, "capped")).toBeCloseTo(2, 0);
    expect(new Set(people.map(({ stats }) => stats.knacks.split(";").length))).toEqual(new Set([1, 2]));
    expect(share(people, (stats) => stats.mood_roll === "6")).toBeCloseTo(1 / 6, 1);
  });

  it("names NPCs from names and surnames, in any game", () => {
    const rules = { names: "Aldo; Berta, Mary Ann", surnames: "Oak; van Elm" };
    for (const people of [npcs({ ...BASE, ...rules }, 6), generate(hibrid, 6, 1, rules)])
      expect(valuesOf(people, "name")).toEqual([
        "Aldo Oak",
        "Aldo van Elm",
        "Berta Oak",
        "Berta van Elm",
        "Mary Ann Oak",
        "Mary Ann van Elm",
      ]);
    for (const { stats } of generate(hibrid, 3, 1, { surnames: "Oak" }))
      expect(stats.name).toMatch(/^\S+ Oak$/);
  });
});

describe("a seed's NPCs", () => {
  const pick = ({ stats }) => [stats.name, stats.str, stats.dex, stats.class];
  const before = npcs(BASE, 200);

  it("stay as they were when a column, or a budget of other columns, is added", () => {
    const more = {
      "column.aura": "number; 1..6",
      "column.a": "number; 0..9",
      "column.z": "list x|y",
      "budget.b": "a + aura <= 9",
      "require.c": "a > aura",
    };
    expect(legal({ ...more, ...BASE }, 200).map(pick)).toEqual(before.map(pick));
  });

  it("change for a new rule only where it makes them illegal, and only in what it reads", () => {
    const after = legal({ ...BASE, "require.strong": 'OR(class <> "Fighter", str >= 13)' }, 200);
    after.forEach((npc, i) => {
      const [name, str, dex, kind] = pick(before[i]);
      expect(pick(npc)).toEqual([name, kind === "Fighter" && str < 13 ? expect.any(Number) : str, dex, kind]);
    });
  });
});

const POINT_BUY = { ...example("d20"), "setting.point_buy": "27" };

describe("budgets", () => {
  it("are spent to the last point where the costs allow", () => {
    for (const { stats } of legal(POINT_BUY, 150)) {
      const cost = (score) => [0, 1, 2, 3, 4, 5, 7, 9][score - 8];
      expect(
        ["str", "dex", "con", "int", "wis", "cha"].reduce((total, key) => total + cost(stats[key]), 0),
      ).toBe(27);
      expect(stats.skills.split(";").length).toBe(2 + ({ Bard: 3, Ranger: 3, Rogue: 4 }[stats.class] ?? 2));
    }
  });

  it.each([
    [{ "column.a": "number; 0..20", "column.b": "number; 0..20", "budget.p": "4 * a + 6 * b <= 37" }, 1],
    [{ "column.a": "number; 0..20", "column.b": "number; 0..20", "budget.p": "7 * a + 11 * b <= 100" }, 0],
    [{ "column.a": "number; 1..3", "column.b": "number; 1..3", "budget.p": "a + b <= 10" }, 4],
    [{ "column.a": "number", "column.b": "number", "budget.p": "a + b <= 1000000" }, 0],
    [{ "column.a": "decimal; 0..9", "column.b": "decimal; 0..9", "budget.p": "a + b = 4.5" }, 0],
    [
      {
        "table.t": "c",
        "t.X": 9,
        "t.Y": 6,
        "t.Z": 5,
        "t.W": 13,
        "column.a": "list t",
        "budget.p": "TOTAL(a, t.c) <= 21",
      },
      1,
    ],
    [{ "column.a": "list x|y|z", "budget.p": "TOTAL(a) <= 9" }, 0],
    [{ "column.a": "list x|y|z; 1..5", "budget.p": "TOTAL(a) <= 12", "budget.q": "COUNT(a) <= 3" }, 0],
  ])("leave of %j only %d", (rules, left) => {
    expect(valuesOf(legal(rules, 40), "p_left")).toEqual([left]);
  });

  it("stay spent while other rules are met, and never go below 0 to do it", () => {
    const rules = {
      "column.a": "number",
      "column.b": "number",
      "column.c": "number",
      "budget.p": "a + b + c <= 30",
      "require.x": "a >= 2 * b + 15",
    };
    const people = legal(rules, 60);
    expect(valuesOf(people, "p_left")).toEqual([0]);
    expect(share(people, ({ a, b, c }) => Math.min(a, b, c) >= 0)).toBe(1);
  });
});

describe("requests", () => {
  it("meets conditions on inputs and on derived columns, however rare", () => {
    const request = [
      { count: 10, str: "16..17", class: "Wizard" },
      { count: 10, hp: 14, dex: ">=18" },
      { class: "Lich" },
    ];
    const people = legal(BASE, request);
    expect(share(people.slice(0, 10), (stats) => stats.hp === 9)).toBe(1);
    expect(people.slice(10, 20).map(({ stats }) => [stats.class, stats.str, stats.dex])).toEqual(
      Array(10).fill(["Fighter", 18, 18]),
    );
    expect(people[20].stats.class).toBe("Lich");
  });

  it("keeps the entries and levels asked for, and spends the rest", () => {
    for (const { stats } of legal(STARFARER, [
      { count: 30, skills: "Medic 2; Pilot", terms: 4, pilot: ">=2" },
    ])) {
      expect(stats.skills).toMatch(/^Medic 2; Pilot/);
      expect(stats.pilot).toBeGreaterThanOrEqual(2);
      expect(stats.training_left).toBe(0);
    }
  });

  it("favours a roll, a bought score, a row and what an archetype or a class lists", () => {
    expect(mean(legal(BASE, [{ count: 100, favor: "dex" }]), "dex")).toBeGreaterThan(13);
    expect(valuesOf(legal(BASE, [{ count: 20, favor: "Wizard" }]), "class")).toEqual(["Wizard"]);
    expect(mean(legal({ ...BASE, "archetypes.Brute": "str; club" }, 100), "str")).toBeGreaterThan(12);
    const rogues = legal(POINT_BUY, [{ count: 30, class: "Rogue", favor: "wis; Medicine" }]);
    expect(
      share(rogues, (stats) => stats.wis >= Math.max(stats.str, stats.dex, stats.con, stats.int, stats.cha)),
    ).toBe(1);
    expect(share(rogues, ({ skills }) => skills.includes("Medicine"))).toBe(1);
    const wizards = legal(example("d20"), [{ count: 100, class: "Wizard" }]);
    // The best of three throws of 4d6dl1 is about 14.6, and one throw about 12.2. Over 100 wizards the gap varies by 0.35.
    expect(mean(wizards, "int")).toBeGreaterThan(mean(wizards, "str") + 1.4);
  });

  it("tries each alternative, and lets waive lift a budget", () => {
    const rules = {
      ...BASE,
      "require.strong": 'OR(class <> "Fighter", str >= 13)',
      "budget.points": "str + dex <= 22",
    };
    expect(valuesOf(legal(rules, [{ count: 8, class: "Fighter|Wizard", str: 5 }]), "class")).toEqual([
      "Wizard",
    ]);
    expect(legal(rules, [{ str: 18, dex: 18, waive: "creation" }])[0].stats.points_left).toBe(-14);
  });

  it("meets a rule that is only a warning where it can, and keeps the request where it cannot", () => {
    expect(npcs(example("d20"), [{ class: "Wizard", armor: "Plate" }])[0].codes).toEqual([
      "armor-proficiency",
    ]);
  });

  it("steers the book's generator by a column that a house rule adds", () => {
    const rules = {
      "column.grit": "number; 0..3",
      stun: "(10 + rsil + grit) * 5",
      "require.keen": "perc + grit >= 6",
    };
    for (const { stats, codes } of generate(hibrid, [{ count: 20, stun: ">=80" }], 1, rules))
      expect([codes, stats.rsil + stats.grit >= 6, stats.perc + stats.grit >= 6]).toEqual([[], true, true]);
  });
});

describe("what nobody can meet", () => {
  const bystanders = { "require.a-quick": "dex >= 12", "require.b-sound": "hp >= 8" };

  it.each([
    [
      { "require.x": "str > 18" },
      1,
      "No character was found that meets the house rule require.x (row 12), within the range of column.str. Change one of those.",
    ],
    [
      { "require.x": "str >= 15", "require.y": "str + dex <= 25", "require.z": "str < 99" },
      1,
      "the house rules require.a-quick (row 10), require.x (row 12) and require.y (row 13) together",
    ],
    [
      { "budget.p": "str + dex <= 14" },
      1,
      "the house rules require.a-quick (row 10) and budget.p (row 12) together",
    ],
    [
      { "budget.p": "str + dex <= 28" },
      [{ str: 18 }],
      "No character with Str 18 was found that meets the house rules require.a-quick (row 10) and budget.p (row 12) together, within the range of column.dex. Change one of those, or put creation in a waive column",
    ],
    [{ "setting.s": 1, "require.x": "s > 1" }, 1, "the house rule require.x (row 13). Change"],
    [{}, [{ hp: ">=100" }], "No legal character was found with Hp >=100"],
    [{}, [{ str: 19 }], "Str 19 cannot be met: Str is 19, above the most allowed, 18."],
  ])("refuses %j for %j, naming only the rules that clash", (rules, request, message) => {
    expect(() => npcs({ ...BASE, ...bystanders, ...rules }, request)).toThrow(message);
  });

  it("names both rules where they clash over the book's own columns", () => {
    const rules = {
      "require.hardy": "rsil >= 4",
      "require.keen": "perc >= 1",
      "require.frail": "stun <= 55",
    };
    expect(() => generate(hibrid, 1, 1, rules)).toThrow(
      "the house rules require.hardy (row 2) and require.frail (row 4) together",
    );
  });
});
