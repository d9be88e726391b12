import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/errors.js";
import { garden } from "../../src/games/garden/index.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { sampleWith } from "../support/rosters.js";
import { bulk } from "../support/soak.js";

// The sample has STR 4, RFLX 5, RSIL 3 and INTL 0.
const withColumn = (formula, changes = {}) => sampleWith(hibrid, changes, { "add.x": formula });

describe("values", () => {
  it.each([
    ["1 + 2 * 3", 7],
    ["(1 + 2) * 3", 9],
    ["10 - 3 - 2", 5],
    ["2 ^ 3 ^ 2", 64],
    ["-2 ^ 2", 4],
    ["0.1 + 0.2", 0.3],
    ["1,5", 1.5],
    ["ROUND(7.5)", 8],
    ["ROUND(-7.5)", -8],
    ["ROUND(50 * 115 / 100)", 58],
    ["ROUND(1.005, 2)", 1.01],
    ["ROUND(1250, -2)", 1300],
    ["ROUNDUP(-1.2)", -2],
    ["ROUNDUP(0.1 * 30)", 3],
    ["ROUNDDOWN(-1.8)", -1],
    ["min(str; rflx; 9) + Max(1, 2)", 6],
    ["SUM(str, rflx) / AVERAGE(1, 5)", 3],
    ["ABS(rsil - rflx)", 2],
    ["(str = 4) + (str <> 4) + (str >= 4) + (str < 4)", 2],
    ["IF(AND(str > 3, NOT(OR(intl, 0))), 1, 2)", 1],
    ["IF(intl = 0, 0, str / intl)", 0],
    ['IF(language = "ENGLISH", "yes; sir", "no")', "yes; sir"],
    ['str & "d" & 2 + 4 & (0.1 + 0.2)', "4d60.3"],
    ['"d" & str = "D4"', 1],
    ["INT(7 / 2)", 3],
    ["INT(-1 / 2)", -1],
    ["INT(0.1 * 30)", 3],
    ["INT(4.35 * 100)", 435],
    ["MOD(7, 3)", 1],
    ["MOD(-7, 3)", 2],
    ["MOD(7, -3)", -2],
    ["MOD(0.3, 0.1)", 0],
    ["SQRT(str * 4)", 4],
    ["FLOOR(7.5) + CEILING(7.5)", 15],
    ["FLOOR(17, 5) + CEILING(17, 5)", 35],
    ["FLOOR(-1.5) + CEILING(-1.5)", -3],
    ["IFS(str > 9, 1, str > 3, 2, TRUE, 3)", 2],
    ["DEC2HEX(str + 7) & DEC2HEX(255, 3)", "B0FF"],
    ["200 * 90% + 12.5 %", 180.125],
    ["4 ^ 50%", 2],
    ['"90%"', "90%"],
    ["(str ≤ 4) + (str ≥ 5) + (str ≠ 3)", 2],
    [String.raw`"GM\notes\top"`, String.raw`GM\notes\top`],
    [String.raw`"ends in \" & 1`, String.raw`ends in \1`],
    ['"a""b"', 'a"b'],
    ['""""', '"'],
    [`"it's" & 'a;b'`, "it'sa;b"],
    ["=Strength × 2 ÷ 4 − 1", 1],
    ['LOOKUP(archetypes.weight, "guard")', 2],
    ['LOOKUP(archetypes.weight, "nobody", 9)', 9],
  ])("%s is %j", (formula, value) => {
    expect(withColumn(formula).stats.x).toBe(value);
  });

  it("never takes a blank for zero, unless the formula tests for it", () => {
    expect(withColumn("age + 1", { age: "" }).stats.x).toBeNull();
    expect(withColumn('IF(age = "", 30, age) + 1', { age: "" }).stats.x).toBe(31);
  });

  it.each(["str / intl", "10 ^ 400", "(0 - 8) ^ 0.5", "SQRT(-1)", "MOD(1, intl)"])(
    "makes %s a finding on that cell alone",
    (formula) => {
      const { stats, findings } = withColumn(formula);
      expect(findings.map(({ code, field }) => [code, field.key])).toEqual([["calculation", "x"]]);
      expect(stats).toMatchObject({ x: null, stun: 65 });
    },
  );
});

it.each([
  ["IF((0 - str) ^ 0.5 >= 2, 10, 1)", /takes a root of -4/],
  ["IF(10 ^ 400 > str, 10, 1)", /not give a usable number/],
  ["IFS(str > 9, 1)", /no condition of its IFS holds/],
])("reports %s, which has no answer", (formula, message) => {
  const { stats, findings } = withColumn(formula);
  expect(stats.x).toBeNull();
  expect(findings.map((finding) => finding.message).join()).toMatch(message);
});

it("stops text that doubles from column to column at a stated limit", () => {
  const doubling = Array.from({ length: 40 }, (_, i) => [`add.t${i + 1}`, `t${i} & t${i}`]);
  const { findings } = sampleWith(hibrid, {}, { "add.t0": '"ab"', ...Object.fromEntries(doubling) });
  // 2 × 2^15 is the first length past 50,000.
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^T 15 .*50,000 characters/),
  ]);
});

describe("lists", () => {
  const rules = { "perks.Lucky Hat.cost": 2, "perks.Sixth Toe.cost": 5 };
  const withLists = (formula, cells) => sampleWith(garden, cells, { ...rules, "add.x": formula });
  const cells = { skills: "firearms 3 (Rifles); Survival; Yodelling 2", perks: "Lucky Hat 3; sixth toe" };

  it.each([
    ["COUNT(skills)", 3, "number of skills 3 [Firearms, Survival, Yodelling]"],
    ['LEVEL(skills, "FIREARMS")', 3, "FIREARMS 3"],
    ['LEVEL(skills, "Survival")', 1, "Survival 1"],
    ['LEVEL(skills, "yodel" & "ling")', 2, "yodelling 2"],
    ['LEVEL(skills, "Medicine")', 0, "Medicine 0"],
    ['HAS(skills, "firearms")', 1, "1 [skills has firearms]"],
    ["COUNT(skills, 2)", 1, "number of skills 1 [Yodelling]"],
    ["TOTAL(skills)", 6, "total of skills 6 [firearms 3 (Rifles) (3) + Survival (1) + Yodelling 2 (2)]"],
    ["TOTAL(perks, perks.cost)", 11, "total of perks 11 [Lucky Hat 3 (6) + sixth toe (5)]"],
  ])("%s is %d", (formula, value, working) => {
    const { stats, explain } = withLists(formula, cells);
    expect(stats.x).toBe(value);
    expect(explain("x")).toContain(`X ${value} = ${working}`);
  });

  it("takes a blank list for an empty one, and an unreadable one for unknown", () => {
    expect(withLists("COUNT(perks) + 1", { perks: "" }).stats.x).toBe(1);
    expect(withLists("COUNT(perks) + 1", { perks: "Lucky Hat (" }).stats.x).toBeNull();
  });

  it.each([
    ["skills + 1", /Use COUNT\(skills\), LEVEL/],
    ["COUNT(body)", /COUNT reads a list, and body is not one/],
    ["COUNT(skills, 1, 2)", /Write COUNT\(list\)/],
    ["LEVEL(skills)", /Write LEVEL\(list, "name"\)/],
    ["LEVEL(skills, Firearms)", /Write LEVEL\(skills, "Firearms"\)/],
    ["LEVEL(skills, 3)", /takes an entry's name/],
    ["TOTAL(perks, cost)", /Write TOTAL\(list, table.column\)/],
    ["TOTAL(perks, archetypes.favor)", /archetypes.favor holds text/],
  ])("refuses %s", (formula, message) => {
    expect(() => withLists(formula, {})).toThrow(message);
  });
});

it.each([
  ["INT((str - 9) / 2)", "(STR 4 − 9) ÷ 2 = -2.5, rounded down to -3"],
  ["MOD(str + 1, 3)", "remainder of ((STR 4 + 1) ÷ 3)"],
  ["SQRT(str)", "square root of (STR 4)"],
])("shows the working of %s", (formula, working) => {
  expect(withColumn(formula).explain("x").replace(/[()]/g, "")).toContain(working.replace(/[()]/g, ""));
});

describe("refusals", () => {
  it.each([
    ["B2 + 1", /B2 is a cell's address/],
    ["SUM(C2:H2)", /C2:H2 is a cell's address/],
    ["$B$2 * 2", /\$B\$2 is a cell's address/],
    ["d20 + str", /d20 is a roll/],
    ["3d6 + str", /3d6 is a roll/],
    ["str % 2", /MOD\(number, divisor\)/],
    ["7 % 2", /MOD\(number, divisor\)/],
    ["MOD(str)", /Write MOD\(number, divisor\)/],
    ["rsill + 1", /no column or setting called "rsill"\. Did you mean rsil\?/],
    ["constructor", /no column or setting called "constructor"/],
    ["__proto__", /no column or setting called "__proto__"/],
    ["toString(1)", /no function called "TOSTRING"/],
    ["process.exit(1)", /no function called/],
    ["LOOKUP(constructor.name, 1)", /no table called "constructor"/],
    ["LOOKUP(archetypes.__proto__, 1)", /no column of archetypes/],
    ["ROUNDDWN(1)", /Did you mean ROUNDDOWN\?/],
    ["(1 + 2", /cannot be read/],
    ["str == 4", /compare with = and <>/],
    ["str rflx", /is not one formula/],
    ["IF(str, 1)", /IF\(condition, if true, if false\)/],
    ["language + 1", /uses language where it needs a number/],
    ["MAX(1,5; 2)", /decimal comma/],
    [`1${"+1".repeat(500)}`, /1,000 characters/],
    [`${"(".repeat(31)}1${")".repeat(31)}`, /30 brackets/],
  ])("refuses %s", (formula, message) => {
    expect(() => withColumn(formula)).toThrow(message);
  });

  it("answers any text with a value or a refusal", () => {
    const pieces = fc.constantFrom(
      ..."+-*/^()<>=,;.\"' 01![]?:".split(""),
      "str",
      "language",
      "waive",
      "IF(",
      "ROUND(",
      "LOOKUP(",
      "PICK(",
      "LEVEL(",
      "COUNT(",
      "%",
      '""',
      "x",
    );
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(pieces, { maxLength: 9 }).map((parts) => parts.join("")),
    );
    const property = fc.property(text, (formula) => {
      try {
        const character = withColumn(formula);
        if (character.stats.x !== undefined) expect(character.explain("x")).toMatch(/^X /);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    });
    fc.assert(property, { seed: 3, numRuns: bulk(400, 1_500) });
  });
});
