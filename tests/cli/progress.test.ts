import { afterEach, expect, it, vi } from "vitest";
import { withProgress } from "../../cli/io/progress.js";

const { isTTY } = process.stderr;

afterEach(() => {
  process.stderr.isTTY = isTTY;
  vi.restoreAllMocks();
});

it.each([
  ["long work on a terminal", true, 1_000, true],
  ["short work on a terminal", true, 1, false],
  ["long work in a pipe", false, 1_000, false],
])("for %s, a bar is shown or not", async (_, onTerminal, millisecondsEach, isShown) => {
  let [clock, written] = [0, ""];
  process.stderr.isTTY = onTerminal;
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  vi.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((written += text)));

  const passedOn = [];
  for await (const batch of withProgress([1, 2, 3], "Checking", () => 0.5)) {
    passedOn.push(batch);
    clock += millisecondsEach;
  }
  expect(passedOn).toEqual([1, 2, 3]);
  expect(/Checking \[.+\] \d+%/.test(written)).toBe(isShown);
});
