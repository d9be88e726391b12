// The rules in the manual's tables, typed in as a GM would type them.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { atTable } from "../support/play.js";
import { generate, sampleWith } from "../support/rosters.js";
import { loadScript } from "../support/script.js";
import { character } from "./support.js";

/** The page from one heading up to another. */
function part(page, from, to) {
  const text = readFileSync(`docs/${page}.md`, "utf8");
  return text.slice(text.indexOf(`\n## ${from}`), text.indexOf(`# ${to}`));
}

/** The cells of each table row that starts with code. */
function rowsIn(text) {
  return text.match(/^\| `.*/gm).map((line) => {
    const cells = line.split(/(?<!\\)\|/).slice(1, -1);
    return [0, 1, 2].map((i) => (cells[i] ?? "").trim().replaceAll("`", "").replaceAll("\\|", "|"));
  });
}

describe("a game of your own", () => {
  const steps = part("homebrew", "1.", "On the command line");
  const tab = [["rule", "value", "message"], ...rowsIn(steps)];
  const rules = Object.fromEntries(tab.slice(1));
  const soldier = { might: 14, wits: 10, nerve: 10, calling: "Soldier", skills: "Blades 2" };

  it("has the numbers that the page gives", () => {
    expect(steps).toContain("Might 14 and Blades 2 has 12 HP, and attacks with d20 + 4");
    expect(character(rules, soldier)).toMatchObject({ stats: { hp: 12, training_left: 3 }, codes: [] });
    expect(atTable(homebrew, soldier, rules).roll("Attack", { dice: 10 }).total).toBe(14);
    const table = atTable(homebrew, { ...soldier, pack: "Sword; Bandage" }, rules, { Foe: { ...soldier } });
    table.attack("Sword vs Foe", { dice: "8 5" });
    table.use("First Aid vs Foe", { dice: 3 });
    expect([table.others.Foe.hp_lost, table.record.pack]).toEqual([5 + 2 - 3, "Sword"]);
  });

  it("has the finding that the page quotes", () => {
    const [, quoted] = /gets this finding: "(.*)"/.exec(steps);
    const weak = { name: "Ada", ...soldier, might: 9 };
    expect(loadScript().HOMEBREW_CHECK([Object.keys(weak), Object.values(weak)], tab)[1][0]).toContain(
      quoted,
    );
  });

  it("gives forty legal NPCs in a spreadsheet, each with a name of their own and their training spent", () => {
    const script = loadScript();
    const [header, ...rows] = script.HOMEBREW_NPCS(40, 7, tab);
    expect(script.HOMEBREW_CHECK([header, ...rows], tab).flat()).toEqual(["Check", ...Array(40).fill("OK")]);
    expect(new Set(rows.map(([name]) => name.replace(/ \d+$/, ""))).size).toBe(40);
    expect(rows.map((row) => row[header.indexOf("Training Left")])).toEqual(Array(40).fill(0));
  });

  it("gives them by the page's commands, once the file is filled in", () => {
    const blocks = part("homebrew", "On the command line", "How NPCs").matchAll(/```sh\n([^]*?)```/g);
    const [template, commands] = [...blocks].map(([, block]) => `set -e\n${block}`);
    const { shell, read, folder } = workspace();
    shell(template);
    writeFileSync(join(folder, "lantern.csv"), toCsv([...fromCsv(read("lantern.csv")), ...tab.slice(1)]));
    const { status, stderr } = shell(commands);
    expect(status, stderr).toBe(0);
    expect(stderr).toContain("Checked 40 characters");
    expect(read("cards.html")).toContain("Lantern and Crow");
  });
});

describe("what house rules add", () => {
  const rules = Object.fromEntries(rowsIn(part("house-rules", "Adding to a game", "Columns to fill in")));

  it("works all together in HiBRiD", () => {
    const { stats, codes } = sampleWith(hibrid, { sanity: 25 }, rules);
    // The sample's WILL is 2.
    expect(stats).toMatchObject({ dread: 7, nerve_left: 5, mind_spent: 45, mind_left: 65 });
    expect(codes).toEqual(["calm"]);
    expect(generate(hibrid, 10, 1, rules).flatMap(({ findings }) => findings)).toEqual([]);
  });
});

it("makes four columns and two rolls from the rules for whole tables", () => {
  const text = part("house-rules", "Adding to a game", "Formulas").split("### One row")[1];
  const [rules, cells] = [Object.fromEntries(rowsIn(text)), { brawn: 14, grace: 8 }];
  expect(character(rules, cells).stats).toMatchObject({ brawn_mod: 2, grace_mod: -1 });
  const table = atTable(homebrew, cells, rules);
  expect(["Lifting", "Rope Walking"].map((feat) => table.roll(feat, { dice: 10 }).total)).toEqual([12, 9]);
});
