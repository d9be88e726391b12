import fc from "fast-check";
import { expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/errors.js";
import { Dice, seedFrom } from "../../src/engine/dice/dice.js";
import { readDice } from "../../src/engine/dice/code.js";
import { rollDice, sharesOf } from "../../src/engine/dice/fall.js";
import { notationOf, thrownText } from "../../src/engine/dice/notation.js";
import { boundsOf, chanceOfAtLeast, percent, waysOf } from "../../src/engine/dice/odds.js";
import { chanceOver, withFaces } from "../../src/engine/dice/throws.js";
import { everyThrow } from "../support/throws.js";
import { bulk } from "../support/soak.js";

const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const rolls = (notation, count) =>
  Array.from({ length: count }, (_, seed) => rollDice(readDice(notation), new Dice(seedFrom(seed))).total);

it.each([
  ["3d6+2", 5, 20, 12.5],
  ["d%", 1, 100, 50.5],
  ["4d6kh3", 3, 18, 15869 / 1296],
  ["2d20kl1", 1, 20, 7.175],
  ["2:10sd", 2, 20, 11],
  ["2D4 − 1", 1, 7, 4],
  ["1d10x10", 10, 100, 55],
  ["4d6dl1", 3, 18, 15869 / 1296],
  ["2d20kh", 1, 20, 13.825],
  ["d00", 1, 100, 50.5],
  ["4dF", -4, 4, 0],
])("rolls %s from %i to %i", (notation, min, max, average) => {
  const results = rolls(notation, 20_000);
  expect([Math.min(...results), Math.max(...results)]).toEqual([min, max]);
  expect(Math.abs(mean(results) - average)).toBeLessThan((max - min) / 100);
});

it("gives neighbouring seeds unrelated rolls", () => {
  const centred = rolls("d%", 20_000).map((roll) => roll - 50.5);
  const correlation =
    mean(centred.slice(1).map((roll, i) => roll * centred[i])) / mean(centred.map((roll) => roll * roll));
  expect(Math.abs(correlation)).toBeLessThan(0.03);
});

it('takes 7 and "7" for the same seed', () => {
  expect(seedFrom(7)).toEqual(seedFrom("7"));
  expect(seedFrom(7)).not.toEqual(seedFrom(8));
});

it("refuses more than 1,000 dice", () => {
  expect(rolls("1000d1", 1)).toEqual([1000]);
  expect(() => readDice("600d6+401d6")).toThrow(/limit is 1,000/);
});

const PIECES =
  '2d6|d4|d66|dF|0|1|3|(|)|{|}|,|+|-|*|/|^|x|!|!!|kh|dl1|ro1|rr<=2|min2|ma3|cs>=3|df1|>| adv| dis| fire|[a b]|MAX(|IF(|ROLL(|"d4"|d'.split(
    "|",
  );

it("answers any text with a roll or a refusal", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."0129dkhl%+-: sfx*!") }),
    fc.array(fc.constantFrom(...PIECES), { maxLength: 9 }).map((pieces) => pieces.join("")),
  );
  const property = fc.property(text, (notation) => {
    try {
      const [code, [total]] = [readDice(notation), rolls(notation, 1)];
      expect(code.handfuls.length > 0 ? Number.isSafeInteger(total) : Number.isFinite(total)).toBe(true);
      const { least, most } = boundsOf(code);
      expect(total >= least && total <= most).toBe(true);
      const written = notationOf(code.term);
      if (written !== "") expect(boundsOf(readDice(written))).toEqual({ least, most });
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  fc.assert(property, { seed: 2, numRuns: bulk(2_000, 20_000) });
});

const totalWith = (notation, faces) => withFaces(faces, (throws) => throws.roll(readDice(notation)).total);

it.each([
  ["1d20+-1", "7", 6],
  ["1d20 - -1", "7", 8],
  ["3d6–1", "1 2 3", 5],
  ["3d6—1", "1,2,3", 5],
  ["3d6‐1", "1; 2; 3", 5],
  ["-1d4", "3", -3],
  ["2d6*10 + 5", "2 3", 55],
  ["10 × 1d6", "4", 40],
  ["4d6dh1", "6 1 2 3", 6],
  ["2d20kl", "17 4", 4],
  ["d%", "00", 100],
  ["2d10", "0 3", 13],
  ["4dF", "+ - 0 1", 1],
  ["3d6!", "6 2 3 6 1", 18],
  ["1d2!", "2 ".repeat(100), 200],
  ["(1d8+3)*2", "5", 16],
  ["3d6/2", "1 2 4", 3],
  ["(2d6+6)x5", "1 2", 45],
  ["1d6x1d6", "2 3", 6],
  ["MAX(d8!, d6!)", "7 6 2", 8],
  ["{d8!,d6!}kh1", "8 1 5", 9],
  ["IF(d20 >= 10, 2d6, d4)", "9 3", 3],
  ["1d3+0d4", "2", 2],
  ["2d6ro<=2", "1 5 2", 7],
  ["2d10rr1", "1 4 1 1 7", 11],
  ["2d6mi3", "1 5", 8],
  ["2d8max6", "8 2", 8],
  ["5d10cs>7", "8 7 10 1 9", 3],
  ["4d10cs>=6df1", "1 1 6 2", -1],
  ["2d10!cs>=8", "10 3 9", 2],
  ["2d6!!cs>=8", "6 6 1 2", 1],
  ["1d8+3 slashing + 1d6 fire", "5 2", 10],
  ["1d20+5 adv", "4 17", 22],
  ["1d20+5 dis", "4 17", 9],
  ["1d20+5 adv dis", "4", 9],
  ["20-1d6 adv", "2 5", 18],
  ["d66", "3 5", 35],
  ["d666", "1 6 2", 162],
  ["d(66)", "60", 60],
])("reads %s with the faces %s as %i", (notation, faces, total) => {
  expect(totalWith(notation, faces)).toBe(total);
});

it.each([
  "",
  "+",
  "1d6+",
  "4d6dl4",
  "2d6kh3",
  "1d1!",
  "4dF!",
  "d66!",
  "1d0",
  "1d6rr<=6",
  "(1d4)d6",
  "1d6/0",
  "1d6x999999999x999999999",
])("refuses %j", (notation) => expect(() => rolls(notation, 1)).toThrow(Refusal));

it.each([
  ["4d6r1", /ro1 .* rr1/],
  ["4d6ro<2", /ro<=2 .* ro<=1/],
  ["6d10>=7", /6d10cs>=7 .* 6d10 with/],
])("refuses %s, on which programs differ, with both ways to say it", (notation, message) => {
  expect(() => readDice(notation)).toThrow(message);
});

const thrownWith = (notation, faces) => withFaces(faces, (throws) => throws.roll(readDice(notation)));

it.each([
  ["d20", "14", "d20 14"],
  ["2d6+4", "3 5", "2d6 8 (3, 5) + 4 = 12"],
  ["(1d8+3)*2", "5", "(1d8 5 + 3) × 2 = 16"],
  ["1d20+5 adv", "4 17", "17 [highest of 1d20 4, 1d20 17] + 5 = 22"],
  ["1d8+3 slashing + 1d6 fire", "5 2", "1d8 5 + 3 slashing + 1d6 2 fire = 10"],
])("shows the working of %s", (notation, faces, working) => {
  expect(thrownText(thrownWith(notation, faces))).toBe(working);
});

it.each([
  ["1d8+3 slashing + 1d6[Fire]", "5 2", { slashing: 8, fire: 2 }],
  ["1d8 fire + 1d6 fire + 1", "5 2", { fire: 7, "": 1 }],
  ["(1d8 cold + 1d6 fire) * 2", "5 2", { cold: 10, fire: 4 }],
  ["MAX(1d8 cold, 1d6 fire)", "1 2", { fire: 2 }],
])("parts %s by its labels", (notation, faces, expected) => {
  const { total, fallen } = thrownWith(notation, faces);
  expect(Object.fromEntries(sharesOf(total, fallen).map(({ label, amount }) => [label, amount]))).toEqual(
    expected,
  );
});

it.each([
  ["3d6", "1 2", /2 faces, but the roll needs 3/],
  ["1d20+2d8", "15", /Add the faces of 2d8/],
  ["1d6", "1 2", /2 faces, but the roll uses 1/],
  ["1d6", "7", /"7", but that die shows 1 to 6/],
  ["1d6", "constructor", /shows 1 to 6/],
  ["4dF", "constructor 0 0 0", /shows -1 to 1/],
  ["5", "3", /nothing is rolled/],
])("refuses %s with the faces %s", (notation, faces, message) => {
  expect(() => totalWith(notation, faces)).toThrow(message);
});

const total = (faces) => faces.reduce((a, b) => a + b, 0);
const sorted = (faces) => faces.toSorted((a, b) => a - b);

it.each([
  ["3d6+2", [6, 6, 6], (faces) => total(faces) + 2],
  ["4d6kh3", [6, 6, 6, 6], (faces) => total(sorted(faces).slice(1))],
  ["5d4kl2", [4, 4, 4, 4, 4], (faces) => total(sorted(faces).slice(0, 2))],
  ["2d20kh", [20, 20], (faces) => Math.max(...faces)],
  ["1d10x10-2d4", [10, 4, 4], ([a, b, c]) => a * 10 - b - c],
  ["3-2d6kh*2+1d8x0", [6, 6], (faces) => 3 - 2 * Math.max(...faces)],
  ["4dF+1", [3, 3, 3, 3], (faces) => total(faces) - 8 + 1],
])("gives %s the odds of a count over every throw", (notation, sides, totalOf) => {
  const totals = everyThrow(sides).map(totalOf);
  const code = readDice(notation);
  const { least, most } = boundsOf(code);
  expect([least, most]).toEqual([Math.min(...totals), Math.max(...totals)]);
  for (let target = least - 1; target <= most + 1; target += 0.5) {
    const counted = totals.filter((each) => each >= target).length / totals.length;
    expect(chanceOfAtLeast(code, target)).toBeCloseTo(counted, 12);
    expect(chanceOver((throws) => throws.roll(code).total >= target)).toBeCloseTo(counted, 12);
  }
});

/** Every way for a roll's dice to fall, found by throwing it. A way that takes more than `mostFaces` is left out. */
function countedWays(code, watch, mostFaces) {
  const ways = new Map();
  function visit(faces, chance) {
    let [used, wanted] = [0];
    const source = {
      faces: (count, sides, lowest) =>
        Array.from({ length: count }, () => faces[used++] ?? ((wanted = { sides, lowest }), failure())),
    };
    const failure = () => {
      throw source;
    };
    try {
      const { total, natural, shown } = rollDice(code, source, watch);
      const key = [total, natural, ...shown].join();
      ways.set(key, (ways.get(key) ?? 0) + chance);
    } catch (error) {
      if (error !== source) throw error;
      if (faces.length < mostFaces)
        for (let i = 0; i < wanted.sides; i++) visit([...faces, wanted.lowest + i], chance / wanted.sides);
    }
  }
  visit([], 1);
  return ways;
}

it("gives random rolls the odds of a count over every throw, with their naturals and faces", () => {
  const maybe = (...texts) => fc.constantFrom("", "", ...texts);
  const handful = fc
    .tuple(
      fc.constantFrom("d3", "2d3", "d4", "dF"),
      maybe("ro1"),
      maybe("min2", "max2"),
      maybe("kh1", "kl1"),
      maybe("cs>=2", "cs=3df1"),
    )
    .map((pieces) => pieces.join(""));
  const shapes = [
    "A",
    "A+B-1",
    "A*B",
    "(A+3)/2-B",
    "MAX(A,B,2)",
    "{A,B,d2}kh2",
    "{A,B}kl1",
    "IF(A>1,B,d2)",
    "A+d2 adv",
    "3-A dis",
    "ABS(A-B)",
    "3d3dl1+A",
    "d3!+A",
    "2d2!cs=2",
    "2d3!!kh1cs>3",
    "2d3rr1",
  ];
  const property = fc.property(
    fc.constantFrom(...shapes),
    handful,
    handful,
    fc.subarray([1, 3]),
    (shape, a, b, faces) => {
      const code = readDice(shape.replace(/\bA\b/, a).replace(/\bB\b/, b));
      const watch = { natural: true, faces };
      const counted = countedWays(code, watch, /!|rr/.test(shape) ? 11 : Infinity);
      const missed = 1 - total([...counted.values()]);
      expect(missed).toBeLessThan(0.01);
      const ways = waysOf(code, watch);
      expect(total(ways.map(({ chance }) => chance))).toBeCloseTo(1, 10);
      for (const way of ways) {
        const gap = way.chance - (counted.get([way.total, way.natural, ...way.shown].join()) ?? 0);
        expect(gap > -1e-12 && gap < missed + 1e-12).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: bulk(80, 500) });
});

it("gives exploding dice their odds", () => {
  // 9 or more is a 6 and then 3 or more; the better of two such dice misses only when both do.
  expect(chanceOfAtLeast(readDice("1d6!"), 9)).toBeCloseTo((1 / 6) * (4 / 6), 12);
  expect(chanceOfAtLeast(readDice("2d6!kh"), 9)).toBeCloseTo(1 - (8 / 9) ** 2, 12);
  expect(chanceOfAtLeast(readDice("1d2!"), 200) * 2 ** 100).toBeCloseTo(1, 9);
});

it("works out large rolls, and refuses those that would take long", () => {
  // The totals mirror each other about their mean, 353.5.
  expect(chanceOfAtLeast(readDice("101d6"), 354)).toBeCloseTo(0.5, 10);
  expect(chanceOfAtLeast(readDice("1000d100kh"), 100)).toBeCloseTo(1 - 0.99 ** 1000, 10);
  // Three sixes among 20 dice: all but the ways to have none, one or two.
  const fewerSixes = (5 ** 20 + 20 * 5 ** 19 + 190 * 5 ** 18) / 6 ** 20;
  expect(chanceOfAtLeast(readDice("20d6kh3"), 18)).toBeCloseTo(1 - fewerSixes, 10);
  expect(chanceOfAtLeast(readDice("3d100!"), 4)).toBeCloseTo(1 - 1e-6, 12);
  expect(chanceOfAtLeast(readDice("1d5000+1d5000"), 10_000) * 5000 ** 2).toBeCloseTo(1, 9);
  for (const notation of ["1000d1000", "500d100kh250", "100d100*100d100"])
    expect(() => waysOf(readDice(notation))).toThrow(/too many results/);
});

it.each([
  ["1d8 STR", /STR is no number here/],
  ["{4d6}kh3", /write as in 4d6kh3/],
  ["{d8,d6}kh3", /hold too few/],
  ["1d20+5>=15", /Write 1d20\+5 with the number as its target/],
  ["5d10cs>=8>=2", /Write 5d10cs>=8 with the number as its target/],
])("refuses %s, and says what to write", (notation, advice) => {
  expect(() => readDice(notation)).toThrow(advice);
});

it("counts every way for a rule that reads each die, or throws again", () => {
  const hasPair = (faces) => new Set(faces).size < faces.length;
  expect(chanceOver((throws) => hasPair(throws.faces(4, 6)))).toBeCloseTo(1 - (6 * 5 * 4 * 3) / 6 ** 4, 12);
  const twoOnes = (throws) => throws.faces(1, 20)[0] === 1 && throws.faces(1, 20)[0] === 1;
  expect(chanceOver(twoOnes)).toBe(1 / 400);
});

it("shows only a certainty as 0% or 100%", () => {
  expect([0, 0.0001, 0.72222, 0.9999, 1].map(percent)).toEqual([
    "0%",
    "under 0.1%",
    "72.2%",
    "over 99.9%",
    "100%",
  ]);
});
