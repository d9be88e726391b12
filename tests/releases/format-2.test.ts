// Every file in format-2 was written by the second release, and is never written again.
// A workbook holds two NPCs after a hit and an award, and GAME-played.csv is what that release read in it.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromCsv, workspace } from "../support/command.js";

const FOLDER = new URL("format-2/", import.meta.url);
const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]),
);
const BOOKS = ["hibrid", "morrow", "garden", "spheres", "jorune", "genesis"];
const EXAMPLES = ["d20", "cairn"];

const saved = (name) => fromCsv(String(FILES[name]));

test.each(BOOKS)("a seed gives %s NPCs the same details and weapons", (game) => {
  const { stdout } = workspace(FILES).run("generate", game, "armed-request.csv", "--details", "--seed", "2");
  expect(fromCsv(stdout)).toEqual(saved(`${game}-npcs.csv`));
});

test.each(EXAMPLES)("a seed gives the same NPCs under the %s rules that a GM saved", (example) => {
  const { stdout } = workspace(FILES).run(
    ...["generate", "homebrew", `${example}-request.csv`, "--rules", `${example}-rules.csv`, "--seed", "1"],
  );
  expect(fromCsv(stdout)).toEqual(saved(`${example}-npcs.csv`));
});

test.each([...BOOKS, ...EXAMPLES])("a played %s workbook opens whole, before and after update", (name) => {
  const game = BOOKS.includes(name) ? name : "homebrew";
  const { run } = workspace(FILES);
  const before = run("convert", game, `${name}.xlsx`);
  expect([fromCsv(before.stdout), before.stderr]).toEqual([saved(`${name}-played.csv`), ""]);

  // Anything more would be a formula or a table row of ours taken for the GM's.
  expect(run("update", game, `${name}.xlsx`).stderr).toMatch(/^[^\n]*\n$/);
  expect(fromCsv(run("convert", game, `${name}.xlsx`).stdout)).toEqual(saved(`${name}-played.csv`));
  expect(run("update", game, `${name}.xlsx`).stderr).toContain("up to date");
});

test("a saved log is history, and takes a new row", () => {
  const { run, read } = workspace({
    ...FILES,
    "log.csv": `${FILES["log.csv"]}2026-03-08,Ann,hit,,3,,,,,,\n`,
  });
  const played = run("play", "hibrid", "hibrid-party.csv", "log.csv", "--in-place");
  // Ann had lost 12 of 65.
  expect(played.stderr).toContain("STUN 53 − 3 = 50 of 65");
  expect(played.stderr).not.toContain("XP Gained");
  expect(read("log.csv").startsWith(String(FILES["log.csv"]))).toBe(true);
});
