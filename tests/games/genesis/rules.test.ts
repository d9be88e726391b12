import { describe, expect, it } from "vitest";
import { genesis } from "../../../src/games/genesis/index.js";
import { assessTable, callFormula, readTemplate, sampleWith } from "../../support/rosters.js";

const call = (name, ...args) => callFormula(genesis, name, ...args);
const ines = (changes = {}, houseRules = {}) => sampleWith(genesis, changes, houseRules);
const said = (changes) => ines(changes).findings.map(({ message, fix }) => `${message} ${fix}`);
const ENGLISH = "Oxford English 62 (native, read 48)";

it("rounds halves up", () => {
  expect(call("BRAWL", 50, 50, 50, 52)).toBe(51);
  expect(call("AIM", 50, 50, 51)).toBe(50);
  expect(call("MOVE", 50, 51, 51)).toBe(51);
  expect(call("DAMAGE", "Human", 75, "lower arm")).toBe(17);
  expect(call("APTITUDE", 50, "00")).toBe(50);
});

it("averages the attributes without Appearance or its adjustment", () => {
  expect(ines({ appearance: 100 }).stats).toMatchObject({ adjusted_influence: 82, attribute_average: 55 });
});

it("prices Fireball and Heal by damage, and no other spell", () => {
  const costs = [
    ["Fireball", 20],
    ["Fireball", 70],
    ["Heal", 4],
    ["Heal", 11],
    ["Shield", 70],
  ];
  expect(costs.map((args) => call("SPELL_COST", ...args))).toEqual([50, 70, 10, 11, 50]);
});

it("gives power points, focus and spells only to those who know Latagrea", () => {
  expect(ines().stats).toMatchObject({ power_points: null, focus: null, castable_spells: null });
  expect(ines({ xeno_aptitude: 49 }).stats).toMatchObject({ power_points: 50, focus: 63 });
  expect(ines({ xeno_aptitude: 49 }).stats.castable_spells).toContain("Fireball 50");
  expect(ines({ xeno_aptitude: 48 }).stats.castable_spells).not.toContain("Fireball");
});

it("leaves the parts that a race lacks out of the damage record", () => {
  expect(ines({ race: "Vjespere", constitution: 130 }).stats.damage_record).toBe(
    "head 15/18, neck 5/5, torso 30/27/23/25, tail 60, arm 17/18/7",
  );
});

it("allows the dice's edges, and a printed average beyond them", () => {
  const faults = (changes) =>
    ines(changes)
      .findings.filter(({ code }) => code === "attribute-range")
      .map(({ field }) => field.key);
  expect(faults({ strength: 30, agility: 75, wisdom: 35, influence: 80 })).toEqual([]);
  expect(faults({ strength: 29, influence: 81 })).toEqual(["strength", "influence"]);
  const vjespere = { race: "Vjesperé", strength: 95, agility: 105, constitution: 130 };
  expect(faults({ ...vjespere, perception: 60 })).toEqual([]);
  expect(faults({ ...vjespere, perception: 61 })).toEqual(["perception"]);
});

it("has a party without a finding", () => {
  expect(assessTable(genesis, readTemplate(genesis, "party.csv")).flatMap(({ codes }) => codes)).toEqual([]);
});

describe("a foster culture", () => {
  it("replaces rankings and skills, and nothing of the body", () => {
    const { stats } = ines({ culture: "aracnian (Blue)" });
    expect(stats).toMatchObject({ science_ranking: 18, upper_torso: 31, average_height: 171 });
    expect(stats.encultured_skills).toContain("Acrobatics 70");
  });

  it("goes by sex among the Krane", () => {
    const combat = (sex) => ines({ culture: "Krane", sex }).stats.combat_ranking;
    expect(["male", "F", ""].map(combat)).toEqual([25, 15, null]);
  });

  it("may give the native tongue", () => {
    expect(ines({ culture: "Faborian", languages: "Hrenarr 60 (native)", courses: "" }).codes).toEqual([]);
  });
});

it("asks an Aracnian for a variety just once", () => {
  const { codes, stats } = ines({ race: "Aracnian", languages: "", waive: "creation" });
  expect(codes).toEqual(["race-variety"]);
  expect(stats).toMatchObject({ combat_ranking: null, average_height: null });
});

describe("the academy", () => {
  const spent = (courses, languages = ENGLISH) => ines({ courses, languages }).stats.academy_years_spent;

  it("shows its working", () => {
    expect(ines({ courses: "Stealth 42; Grenades 40 (x2)" }).explain("academy_years_spent")).toBe(
      "Academy Years Spent 2.05 = Stealth, non-technical (0.65) + Grenades, combat × 2 (0.6) + " +
        "Sebutuik, language (0.8); at the pace of Intellect 55",
    );
  });

  it("allows exactly three years", () => {
    expect(ines({ courses: "Grenades (x10)", languages: ENGLISH }).stats.academy_years_left).toBe(0);
    expect(said({ courses: "Grenades (x10)", languages: ENGLISH })).toEqual([]);
    expect(said({ courses: "Grenades (x11)", languages: ENGLISH })[0]).toContain("3 years by 0.3 years");
  });

  it("charges a skill of two areas by the one named, and guesses at neither", () => {
    expect(
      ["Programming (technical)", "Programming (non-technical)", "Programming"].map((course) =>
        spent(course),
      ),
    ).toEqual([0.35, 0.65, null]);
  });

  it("charges a foreign language once, and a native, universal or self-taught one not at all", () => {
    expect(spent("Grenades", `${ENGLISH}; Universal Sign 70; Gliff 50 (self-taught)`)).toBe(0.3);
    expect(spent("", `${ENGLISH}; Gliff 50`)).toBe(0.8);
    expect(spent("Gliff (language)", `${ENGLISH}; Gliff 50`)).toBe(0.8);
    expect(spent("", "Gliff 50; Terran Creole 60; Oxford English 55")).toBe(1.6);
  });

  it.each([
    ["Stealth 19", true],
    ["Stealth 18", false],
    ["Stealth 52", true],
    ["Stealth 62 (x2)", true],
    ["Stealth 63 (x2)", false],
    ["Stealth 30; Stealth 40", true],
    ["Stealth 30; Stealth 41", false],
    ["Stealth 30; Stealth 30", false],
    ["Biology 56", true],
    ["Biology 65", true],
    ["Biology 55", false],
    ["Biology 66", false],
  ])("finds %s within the dice: %s", (courses, isLegal) => {
    expect(ines({ courses }).codes.includes("aptitude-range")).toBe(!isLegal);
  });

  it("takes a skill of the GM's own", () => {
    expect(ines({ courses: "Hacking 40 (technical)", age: "" }).codes).toEqual([]);
  });

  it("says why an encultured skill is out of reach", () => {
    expect(said({ courses: "Biology 40", age: "" })).toEqual([
      "Biology is 40, but it was known at 55, so training gives 56 to 65. " +
        "Set it to 56, or waive creation for a character who is not new.",
    ]);
  });
});

it("lets Universal Sign exceed the native tongue, and a capped language fall below its dice", () => {
  expect(ines({ languages: "Oxford English 46; Universal Sign 85; Basic Tsoegorthin 46" }).codes).toEqual([]);
});

describe("house rules", () => {
  it.each([
    [{ academy_years: 2 }, {}, "academy-overspent"],
    [{ mental_base: 10 }, { wisdom: 61 }, "attribute-range"],
    [{ mental_dice: 2 }, {}, "attribute-range"],
    [{ "races.Human.agility_base": 5 }, {}, "attribute-range"],
    [{ aptitude_divisor: 4 }, {}, "aptitude-range"],
    [{ upgrade_die: 4 }, {}, "aptitude-range"],
    [{ native_bonus: 0 }, { languages: "Oxford English 78" }, "language-range"],
    [{ own_race_bonus: 0 }, { languages: "Oxford English 78" }, "language-range"],
    [{ courses_per_language: 2 }, {}, "academy-overspent"],
    [{ height_variation: 1, birth_world_variation: 0 }, {}, "height-range"],
    [{ dits_die: 100 }, {}, "dits-range"],
    [{ "races.Human.age_dice": 0.5 }, {}, "age-range"],
    [{ "races.Human.fosters": 0 }, { culture: "Gliff", courses: "", age: "" }, "foster-culture"],
  ])("%j turns a legal character into a finding", (houseRules, changes, code) => {
    expect(ines(changes).codes).not.toContain(code);
    expect(ines(changes, houseRules).codes).toContain(code);
  });

  it("change table entries and formulas", () => {
    const houseRules = {
      "races.Human.notices_looks": 0,
      "races.Human.tail": 50,
      "cultures.Human.skills": "Law 30",
      attribute_average: "wisdom",
    };
    expect(ines({ courses: "" }, houseRules).stats).toMatchObject({
      adjusted_influence: 57,
      tail: 56,
      aptitudes: "Law 30",
      attribute_average: 59,
    });
  });
});

it.each(["Aracnian", "aracnian"])("raises a green Aracnian of culture %s as a green one", (culture) => {
  const { codes, stats } = ines({
    race: "Aracnian",
    variety: "green",
    culture,
    languages: "",
    waive: "creation",
  });
  expect(stats).toMatchObject({
    upbringing: "Aracnian (green)",
    combat_ranking: 12,
    non_technical_ranking: 23,
  });
  expect(codes).toEqual([]);
});

it.each([
  ["Gliff 63", ["language-cap"]],
  ["Latin 63 (language)", ["language-cap"]],
  ["Gliff 62", []],
  ["Universal Sign 75", []],
  ["English 68", []],
])("holds the course %s to a native tongue of 62", (courses, codes) => {
  expect(ines({ courses, languages: ENGLISH, age: "" }).codes).toEqual(codes);
});

it("reads the chapter's words for areas, the sign language and literacy", () => {
  const areas = ["Linguistics", "Sciences", "Social Sciences"];
  expect(areas.map((area) => call("COURSE_YEARS", 55, area))).toEqual([0.8, 0.7, 0.85]);
  expect(call("LANGUAGE_SIMPLICITY", "Galactic pidgin sign language")).toBe(100);
  expect(said({ languages: "English 62 (read and write 48); Gliff 50 (read/write 49)" })).toEqual([
    "Gliff is read at 49, above the native Oxford English at 48. Lower it to 48.",
  ]);
});

it("lets a house rule drop one of the nine occupations", () => {
  const militia = { occupation: "Militia", branch: "" };
  expect(ines(militia).codes).toEqual([]);
  expect(ines(militia, { "occupations.Militia": "remove" }).codes).toEqual(["unknown-name"]);
});
