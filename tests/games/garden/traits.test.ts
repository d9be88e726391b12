import { describe, expect, it } from "vitest";
import { garden } from "../../../src/games/garden/index.js";
import { callFormula, sampleWith } from "../../support/rosters.js";

const call = (name, ...args) => callFormula(garden, name, ...args);
const veteran = (changes) => sampleWith(garden, { perks: "", waive: "creation", ...changes });

// Each trait with no number, by its price.
const LOWEST = {
  perks: {
    1: "Familiar, Famous, Immunity, Language, Sense of Direction, Sense of Time, Subordinates",
    2: "Ambidextrous, Animal Companion, Anonymity, Contact, Fast, Inheritance, Military Rank, Perfect Pitch, Radiation Resistance, Safe House, Wraith Sight",
    3: "Ally, Animal Kinship, Cool Under Pressure, Double Jointed, Fake Identity, Forgettable, Helpful, Influence, Photographic Memory, Quick Draw, Strong Immune System, Toughness, Aura sight, Psychokinesis",
    4: "Accelerated Healing, Common Sense, Wealth, Channeling, Hunch, Ghost Sight",
    5: "Animal Communication, Clairsentience, Empathy",
    7: "Precognition, Psychometry",
    8: "Astral Projection, Telepathy",
  },
  flaws: {
    1: "Addiction, Babyface, Beliefs, Code of Honor, Dependency, Faint of Heart, Impaired Sense, Infamous, Medical Condition, Nemesis, Obligation",
    2: "Animal Antipathy, Curse, Mistaken Identity, Secret, Weak Immune System",
    3: "Bigot, Frail, Lofty Goal",
    4: "Absent-minded, Slow healing",
    5: "Bad luck, Guardian, Wanted",
  },
};

function expectPrice(list, typed, price) {
  const { stats, codes } = veteran({ [list]: typed });
  expect([stats[list === "perks" ? "perk_points" : "flaw_points"], codes], typed).toEqual([price, []]);
}

describe("prices", () => {
  it.each(Object.entries(LOWEST))("has all of the book's %s at their lowest", (list, byPrice) => {
    const traits = Object.entries(byPrice).flatMap(([price, names]) =>
      names.split(", ").map((name) => [name, Number(price)]),
    );
    for (const [name, price] of traits) expectPrice(list, name, price);
    expect(garden.scope.table(list).rows).toHaveLength(traits.length);
  });

  it.each([
    ["perks", "Anonymity", 3, 6],
    ["perks", "Famous", 7, 7],
    ["perks", "Fast", 4, 8],
    ["perks", "Influence", 2, 6],
    ["perks", "Inheritance", 8, 16],
    ["perks", "Military Rank", 5, 10],
    ["perks", "Wealth", 10, 40],
    ["perks", "Ally", 7, 7],
    ["perks", "Animal Companion", 8, 8],
    ["perks", "Safe House", 10, 10],
    ["perks", "Astral Projection", 14, 14],
    ["perks", "Ghost Sight", 6, 6],
    ["perks", "Psychokinesis", 5, 5],
    ["perks", "Telepathy", 12, 12],
    ["perks", "Toughness", 3, 3],
    ["flaws", "Beliefs", 3, 3],
    ["flaws", "Code of Honor", 4, 4],
    ["flaws", "Curse", 5, 5],
    ["flaws", "Faint of Heart", 3, 3],
    ["flaws", "Impaired Sense", 8, 8],
    ["flaws", "Infamous", 7, 7],
    ["flaws", "Medical Condition", 7, 7],
    ["flaws", "Obligation", 3, 3],
    ["flaws", "Secret", 3, 3],
  ])("among %s, %s stops at %i, for %i points", (list, name, most, price) => {
    expectPrice(list, `${name} ${most}`, price);
    expect(veteran({ [list]: `${name} ${most + 1}` }).findings).toMatchObject([
      { code: "trait-number", replacement: `${name} ${most}` },
    ]);
  });

  it.each([
    ["perks", "Familiar 5", 1],
    ["perks", "Familiar 6", 2],
    ["perks", "Subordinates 50 (driver)", 10],
    ["flaws", "Nemesis 19", 1],
    ["flaws", "Nemesis 110", 11],
    ["flaws", "Addiction 3", 0],
    ["flaws", "Addiction (opium, potency 11)", 2],
    ["flaws", "Dependency 12", 3],
    ["flaws", "Addiction (dangerous activity)", 2],
    ["flaws", "Dependency (dangerous activity)", 1],
    ["perks", "Contact (a fence, a clerk)", 4],
    ["perks", "Contact 4", 4],
    ["perks", "Contact x3", 6],
    ["perks", "Ally x2", 6],
    ["perks", "Ally x3", 9],
    ["perks", "Subordinates x3 (guards)", 3],
    ["flaws", "Secret x2", 4],
    ["flaws", "Nemesis x2", 2],
    ["flaws", "Addiction x2", 2],
    ["perks", "Fake ID (Ann, Bea)", 6],
    ["perks", "Immunity (flu, mumps, venom)", 3],
    ["perks", "Language (Sign); Language (Urdu)", 2],
    ["perks", "Ally (Ann, Bea)", 3],
    ["perks", "Astral Projection 10", 10],
    ["perks", "Animal Companion (cat, untrainable)", 2],
    ["perks", "Animal Companion (medium, basic training)", 4],
    ["perks", "Animal Companion (bear, advanced training)", 8],
    ["perks", "Animal Companion (large dog, basic)", 6],
    ["perks", "Animal Companion (dog)", 3],
    ["perks", "Animal Companion (Rex)", 2],
    ["perks", "Animal Companion 5 (dog)", 5],
    ["perks", "Wealth 0", 0],
  ])("among %s, %s is %i", expectPrice);

  it.each([
    "Telepathy 10",
    "Astral Projection 9",
    "Ally 2",
    "Fast 1.5",
    "Fast -1",
    "Toughness x2",
    "Psychokinesis x2",
    "Fake Identity 2",
    "Language 1 (Sign, Urdu)",
  ])("refuses %s", (perks) => expect(veteran({ perks }).codes).toEqual(["trait-number"]));

  it("refuses a trait that the book lacks, and offers the nearest", () => {
    expect(veteran({ perks: "Toughnes" }).findings).toMatchObject([
      { severity: "error", replacement: "Toughness" },
    ]);
  });

  it.each([
    [{ perks: "Fast; addiction 8 (tobacco)" }, "It is a flaw. Move it to Flaws."],
    [{ flaws: "Famous 3" }, "It is a perk. Move it to Perks."],
  ])("sends %j to the other column", (changes, fix) => {
    expect(veteran(changes).findings).toMatchObject([{ code: "unknown-name", fix, replacement: undefined }]);
  });

  it("stops a PC's refunds at 7, and no other tier's", () => {
    const traits = { perks: "Telepathy 12", flaws: "Wanted; Guardian" };
    expect(call("TRAIT_POINTS_SPENT", traits.perks, traits.flaws)).toBe(5);
    expect(sampleWith(garden, traits).codes).toEqual(["flaw-limit"]);
    expect(sampleWith(garden, { ...traits, tier: "Major NPC" })).toMatchObject({
      stats: { trait_points_spent: 2 },
      codes: [],
    });
  });

  it("takes the book's own words for a Safe House and a Medical Condition", () => {
    expect(call("SAFE_HOUSE_COST", "Average Size")).toBe(3);
    const frequencies = ["Specific circumstance or environment", "Few times a month", "Few times a week"];
    expect(frequencies.map((often) => call("MEDICAL_REFUND", often, "-1 to actions"))).toEqual([1, 2, 3]);
  });

  it("prices a Safe House and a Medical Condition from their parts", () => {
    expect(["Small", "Average", "Large"].map((size) => call("SAFE_HOUSE_COST", size))).toEqual([2, 3, 4]);
    expect(call("SAFE_HOUSE_COST", "Large", 6)).toBe(10);
    expect(
      ["Circumstance", "Monthly", "Weekly", "Daily"].map((often) => call("MEDICAL_REFUND", often, "Penalty")),
    ).toEqual([1, 2, 3, 4]);
    expect(
      ["Flesh wound", "Deep wound", "Death"].map((bad) => call("MEDICAL_REFUND", "Circumstance", bad)),
    ).toEqual([2, 3, 4]);
  });
});

describe("effects", () => {
  const MONEY = [
    "hundreds",
    "thousands",
    "tens of thousands",
    "hundreds of thousands",
    "millions",
    "tens of millions",
    "hundreds of millions",
    "billions",
  ];
  const REACH = [
    "locally",
    "in the city",
    "in the province",
    "nationally",
    "in several countries",
    "on several continents",
    "worldwide",
  ];

  it.each([
    ["PERK", "Wealth", 0, 1, ["poverty", ...MONEY, "tens of billions", "hundreds of billions"]],
    ["PERK", "Inheritance", 1, 1, MONEY],
    ["PERK", "Famous", 1, 1, REACH],
    ["FLAW", "Infamous", 1, 1, REACH],
    ["PERK", "Military Rank", 1, 1, ["enlisted", "NCO", "junior officer", "senior officer", "flag officer"]],
    ["PERK", "Anonymity", 1, 1, ["-1 to investigate", "-2 to investigate", "-3 to investigate"]],
    ["PERK", "Psychokinesis", 3, 1, ["1 kg", "2 kg", "3 kg"]],
    ["PERK", "Astral Projection", 8, 2, ["near physical", "dreaming", "astral plane", "eternity"]],
    ["FLAW", "Faint of Heart", 1, 1, ["Body TN 3 at gore", "Body TN 4 at gore", "Body TN 5 at gore"]],
    ["FLAW", "Obligation", 1, 1, ["easy or monthly", "moderate or weekly", "hard or frequent"]],
    ["FLAW", "Impaired Sense", 1, 7, ["-1 Perception unaided", "sense lost"]],
  ])("tells what each step of the %s %s means", (kind, name, first, step, meanings) => {
    meanings.forEach((meaning, i) =>
      expect(call(`${kind}_EFFECTS`, `${name} ${first + i * step}`)).toBe(`${name}: ${meaning}`),
    );
  });

  it("changes healing time and Body tests", () => {
    expect(
      veteran({ perks: "Accelerated Healing; Strong Immune System; Radiation Resistance" }).stats,
    ).toMatchObject({
      healing_modifier: -25,
      toxin_modifier: 1,
      radiation_modifier: 1,
    });
    expect(veteran({ flaws: "Slow healing; Weak Immune System" }).stats).toMatchObject({
      healing_modifier: 50,
      toxin_modifier: -1,
      radiation_modifier: 0,
    });
  });
});
