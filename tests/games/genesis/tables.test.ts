import { expect, it } from "vitest";
import { genesis } from "../../../src/games/genesis/index.js";
import { callFormula, sampleWith } from "../../support/rosters.js";
import { APPEARANCE, COURSE_YEARS, CULTURES, DITS, FOCUS, LANGUAGES, RACES, SIZES } from "./figures.js";

const call = (name, ...args) => callFormula(genesis, name, ...args);
const PHYSICAL = ["PS", "AG", "CO", "PR"];
// prettier-ignore
const SEGMENTS = [
  "upper_head", "lower_head", "upper_neck", "lower_neck", "upper_torso", "middle_torso", "central_torso", "lower_torso",
  "tail", "upper_arm", "lower_arm", "hand", "upper_leg", "lower_leg", "foot",
];

it.each(RACES)("has the figures of the $race", ({ race, d100, dice, bases, averages, damage }) => {
  expect(d100.map((roll) => call("RACE_FROM_ROLL", roll))).toEqual([race, race]);
  expect(call("RACIAL_DICE", race)).toBe(dice);
  expect([...PHYSICAL, "WS"].map((key) => call("RACIAL_BASE", race, key))).toEqual([...bases, 30]);
  expect([...PHYSICAL, "MC"].map((key) => call("RACIAL_AVERAGE", race, key))).toEqual([...averages, 50]);
  expect(SEGMENTS.map((segment) => call("DAMAGE", race, averages[2], segment))).toEqual(damage);
  const { stats } = sampleWith(genesis, { race, constitution: 2 * averages[2] });
  expect(SEGMENTS.map((segment) => stats[segment])).toEqual(damage.map((points) => 2 * points));
});

it.each(RACES)("allows a new $race the ages of its dice", ({ race, ages: [least, most] }) => {
  const isFaulted = (age) =>
    sampleWith(genesis, { race, age, courses: "Law (x3)", languages: "" }).codes.includes("age-range");
  expect([least + 2, least + 3, most + 3, most + 4].map(isFaulted)).toEqual([true, false, false, true]);
});

it.each(CULTURES)("has the upbringing of $who", ({ who, rankings, taught }) => {
  const { stats } = sampleWith(genesis, { ...who, courses: "" });
  expect(
    Object.keys(stats)
      .filter((key) => key.endsWith("_ranking"))
      .map((key) => stats[key]),
  ).toEqual(rankings);
  const expected = Object.values(taught)
    .flatMap(Object.entries)
    .map((skill) => skill.join(" "));
  expect(stats.aptitudes ?? "").toBe(expected.join("; "));
  for (const [area, skills] of Object.entries(taught)) {
    const courses = Object.keys(skills)
      .map((skill) => `${skill} (${area})`)
      .join("; ");
    const { codes } = sampleWith(genesis, { courses, waive: "creation" });
    expect(codes).toEqual([]);
  }
});

it.each(SIZES)("has the size of the $race $variety", ({ race, variety, ...sizes }) => {
  for (const [sex, size] of Object.entries(sizes))
    expect([call("AVERAGE_HEIGHT", race, sex, variety), call("AVERAGE_MASS", race, sex, variety)]).toEqual(
      size,
    );
});

it.each([
  [1, "blue"],
  [50, "blue"],
  [51, "green"],
  [85, "green"],
  [86, "brown"],
  ["00", "brown"],
])("makes an Aracnian who rolls %s %s", (roll, variety) =>
  expect(call("VARIETY_FROM_ROLL", roll)).toBe(variety),
);

it.each(APPEARANCE)(
  "adjusts Influence for Appearance %i to %i by %i, but no Tanaian's",
  (from, to, change) => {
    expect(call("ADJUSTED_INFLUENCE", 50, from)).toBe(50 + change);
    expect(call("ADJUSTED_INFLUENCE", 50, to, "Gliff")).toBe(50 + change);
    expect(call("ADJUSTED_INFLUENCE", 50, to, "Tanaian")).toBe(50);
  },
);

it.each(COURSE_YEARS)("times the courses of Intellect %i to %i", (from, to, ...years) => {
  const areas = ["combat", "language", "non_technical", "Social Science", "science", "technical"];
  for (const intellect of [from, to]) {
    expect(areas.map((area) => call("COURSE_YEARS", intellect, area))).toEqual(years);
    const spent = (area) =>
      sampleWith(genesis, { intellect, courses: `Lore (${area})`, languages: "" }).stats.academy_years_spent;
    expect(areas.map(spent)).toEqual(years);
  }
});

it.each(FOCUS)("gives %i to %i power points a focus of %i", (from, to, focus) => {
  expect([call("FOCUS", from), call("FOCUS", to)]).toEqual([focus, focus]);
});

it.each(LANGUAGES)(
  "gives %s simplicity %i, and its speakers 20 more",
  (language, simplicity, ...speakers) => {
    expect(call("LANGUAGE_SIMPLICITY", language)).toBe(simplicity);
    for (const { race } of RACES)
      expect(call("LANGUAGE_SIMPLICITY", language, race, "yes")).toBe(
        simplicity + (speakers.includes(race) ? 30 : 10),
      );
  },
);

it.each(DITS)("starts a %s %s from %i dits", (occupation, branch, base) => {
  expect(call("DITS_BASE", occupation, branch)).toBe(base);
  expect(sampleWith(genesis, { occupation, branch, dits: Number(base) + 1000 }).codes).toEqual([]);
});

it.each([
  ["Accelerate", 10, "1 kg", 2, "Instantaneous"],
  ["Cool", 15, "1 m³", 2, "1"],
  ["Extra Ear", 10, "", 5, "2"],
  ["Extra Eye", 10, "", 5, "2"],
  ["Fireball", 50, "0.1 m³", 5, "Instantaneous"],
  ["Heal", 10, "1 m³", 7, "Permanent"],
  ["Heat", 15, "1 m³", 2, "1"],
  ["Lift", 10, "1 kg", 5, "3"],
  ["Light", 10, "1 m³", 1, "5"],
  ["Long Arm", 20, "", 5, "2"],
  ["Shield", 50, "1 m²", 2, "1"],
])("has the spell %s", (spell, ...figures) => {
  expect(["COST", "AREA", "TIME", "DURATION"].map((what) => call(`SPELL_${what}`, spell))).toEqual(figures);
});

// prettier-ignore
it.each([
  ["tall", 110], ["short", 90], ["strong", 120], ["weak", 80], ["skinny", 60], ["lean", 80], ["plump", 120], ["fat", 140],
  ["tall, strong, lean", 110], ["", 100],
])("turns 100 kg and a physique of '%s' into %i kg", (physique, mass) => {
  expect(call("PHYSIQUE_MASS", 100, physique)).toBe(mass);
});
