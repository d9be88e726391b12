import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withOnlyGames } from "../../../src/hosts/sheets/game-sections.js";
import packageJson from "../../../package.json" with { type: "json" };
import type { Rig } from "../../../tools/preview/rig.js";
import { newRig } from "./support.js";

function reportOf(rig: Rig) {
  rig.choose("Self-test");
  return rig.screen.alerts.at(-1) ?? "";
}

/** The lines between the verdict and those that passed. */
const failuresIn = (report: string) => report.split("\n\n")[1]?.split("\n");

/** A spreadsheet that changes what is written to it. */
function misreading(change: (input: unknown, cell: object) => unknown) {
  const rig = newRig();
  const enter = rig.book.enter.bind(rig.book);
  rig.book.enter = (cell, input) => enter(cell, change(input, cell));
  return rig;
}

describe("the self-test", () => {
  test("passes in a German spreadsheet, and leaves it as it was", () => {
    const rig = newRig();
    rig.choose("New party tab > HiBRiD");
    const own = rig.book.addTab("Party Sheet self-test", [["My secret"]]);
    Object.assign(rig.book, { hasDecimalComma: true, loadingText: "Wird geladen..." });
    const state = () => [
      rig.book.tabs.map((tab) => [tab.name, rig.book.values(tab)]),
      [...rig.book.names.keys()],
    ];
    const before = state();

    const report = reportOf(rig);
    expect(report).toMatch(/^All is well/);
    expect(report).toContain('A formula with ;: OK (it first showed "Wird geladen...")');
    expect(report).toContain("A refused write: OK\n");
    expect(report).toContain(`Party Sheet ${packageJson.version}, in a spreadsheet with the locale de_DE`);
    expect(report).toMatch(
      /Speed: OK \(reading every tab took [\d.]+ s, a write [\d.]+ s, a formula [\d.]+ s\)/,
    );
    expect(report).not.toContain("My secret");
    expect(state()).toEqual(before);
    expect(rig.book.active).toBe(own);
  });

  test.each([
    [
      "parses protected text",
      (input) => (input === "'007" ? "007" : input),
      /^Text stays text: Writing "007" gave \[7,/,
    ],
    ["cannot run a formula", (input) => (/;1\)$/.test(input) ? "=GONE()" : input), /gave "#NAME\?", not 7/],
    [
      "does not know a range name",
      (input) => (/self_test/.test(input) ? input.replace("self", "no") : input),
      /^A range name/,
    ],
    [
      "spills over a cell",
      (input) => (input === "in the way" ? "" : input),
      /A blocked spill gave 7, not "#REF!"/,
    ],
    [
      "drops a number format",
      (input, cell) => (input === 3 && delete cell.numberFormat, input),
      /^Signed numbers: .*"3"/,
    ],
    [
      "keeps half of a refused row",
      (input, cell) => (input === "" && cell.value === "a" ? "a" : input),
      /^A refused write: Its row gave \["a",""\]/,
    ],
  ])("reports a spreadsheet that %s, and nothing else", (_, change, failure) => {
    const rig = misreading(change);
    const report = reportOf(rig);
    expect(report).toMatch(/^Something is wrong/);
    expect(failuresIn(report)).toEqual([expect.stringMatching(failure)]);
    expect([rig.book.tabs.length, rig.book.names.size]).toEqual([1, 0]);
  });

  const built = (file: string) => readFileSync(`dist/apps-script/${file}`, "utf8");

  test.each([
    ["is cut short", () => "<!DOCTYPE html><script>let a", /^Sidebar\.html: .*cut short/],
    ["holds Code.js", () => built("Code.js"), /^Sidebar\.html: .*holds Code\.js/],
    [
      "has other games",
      () => withOnlyGames(built("Sidebar.html"), ["jorune"]).replaceAll("\n", "\r\n"),
      /^Sidebar\.html: It has jorune, but Code\.js has garden, genesis/,
    ],
  ])("notices a sidebar's file that %s", (_, sidebar, failure) => {
    expect(failuresIn(reportOf(newRig({ sidebar: sidebar() })))).toEqual([expect.stringMatching(failure)]);
  });
});

test("a party tab shows a signed number with its sign", () => {
  const rig = newRig();
  rig.choose("New party tab > HiBRiD");
  const shown = (header: string) => rig.book.active.textAt(1, rig.book.values()[0]!.indexOf(header));
  expect(["STR", "RFLX", "RSIL", "INTL"].map(shown)).toEqual(["+4", "+5", "+3", "0"]);
  expect(["Combat Mod", "STUN"].map(shown)).toEqual([expect.stringMatching(/^\+\d+$/), "65"]);
});
