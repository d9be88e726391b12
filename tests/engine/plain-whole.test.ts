import { expect, test } from "vitest";
import { plainWhole } from "../../src/engine/reading/cell.js";

test("the short cut for small numbers takes each of 0 to 999 as it is usually spelt", () => {
  const wholes = Array.from({ length: 1000 }, (_, i) => i);
  expect(wholes.map((whole) => plainWhole(String(whole)))).toEqual(wholes);
});

test("any other text is left to the full reader", () => {
  const others = ["", "1000", "07", "00", "-1", "+1", " 1", "1 ", "1.5", "1e2", "1/2", "1:2", "½", "３"];
  expect(others.filter((text) => !Number.isNaN(plainWhole(text)))).toEqual([]);
});
