import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { hibrid } from "../../src/games/hibrid/index.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { readTemplate } from "../support/rosters.js";

const party = readTemplate(hibrid, "party.csv");
const [header, johnny] = party;
const edited = (changes) => johnny.map((cell, i) => changes[header[i]] ?? cell);
const withRows = (...rows) =>
  workspace({ "party.csv": toCsv([header, ...rows]), "rules.csv": "rule,value\nheroic_factor,3\n" });

describe("validate", () => {
  it("gives the cell, the character, what is wrong and the fix", () => {
    const { stdout, stderr, status } = withRows(johnny, edited({ Name: "Mira", RSIL: 4 })).run(
      "validate",
      "hibrid",
      "party.csv",
    );
    expect(stdout).toBe(
      "party.csv E3 Mira: RSIL and STR are both +4, and +3 is unused. Set one of them to +3. [error: attribute-spread]\n",
    );
    expect([stderr, status]).toEqual(["Checked 2 characters: 1 error, 0 warnings.\n", 1]);
  });

  it("prints JSON and CSV, and fails on warnings only with --strict", () => {
    const { run } = withRows(edited({ "Concept 1": "Fighting" }));
    const finding = {
      severity: "warning",
      code: "broad-concept",
      file: "party.csv",
      cell: "O2",
      name: "Johnny Parkour",
      field: "concept1",
    };
    const json = run("validate", "hibrid", "party.csv", "--format", "json");
    expect(JSON.parse(json.stdout)).toEqual({
      rows: 1,
      errors: 0,
      warnings: 1,
      findings: [{ ...finding, message: expect.any(String), fix: expect.any(String) }],
    });
    const csv = run("validate", "hibrid", "party.csv", "--format", "csv", "--strict");
    expect(fromCsv(csv.stdout).map((row) => row.slice(0, 6))).toEqual([
      Object.keys(finding),
      Object.values(finding),
    ]);
    expect([json.status, csv.status]).toEqual([0, 1]);
  });

  it("checks the other files when one cannot be opened", () => {
    const { stderr, status } = withRows(johnny).run("validate", "hibrid", "gone.csv", "party.csv");
    expect(stderr).toMatch(/gone\.csv does not exist.*\nChecked 1 character/);
    expect(status).toBe(2);
  });

  it("keeps control characters in a name from the terminal", () => {
    const { stdout } = withRows(edited({ Name: "\u001b[2JEvil\u009b\nTwin", RSIL: 4 })).run(
      "validate",
      "hibrid",
      "party.csv",
    );
    expect(stdout).toMatch(/^party\.csv E2 \uFFFD\[2JEvil\uFFFD Twin: /);
  });
});

describe("convert", () => {
  it("gives Johnny Parkour's numbers, and JSON by key", () => {
    const { run } = withRows(edited({ Height: "1,70 m", RSIL: "+3" }));
    const [, row] = fromCsv(run("convert", "hibrid", "party.csv").stdout);
    expect(row.slice(header.length).join(" ")).toBe("65 14 20 100 14 140 11 110 1 9 5 7 5 3 13 9 8");
    const json = JSON.parse(
      run("convert", "hibrid", "party.csv", "--format", "json", "--rules", "rules.csv").stdout,
    );
    expect(json).toMatchObject([
      { name: "Johnny Parkour", rsil: 3, height: 170, armv: null, stun: 39, concept3_mod: 8 },
    ]);
  });

  it("reports each typed value that it replaces, unless told to keep them", () => {
    const { run } = workspace({
      "party.csv": toCsv([
        ["STUN", ...header],
        [60, ...johnny],
      ]),
    });
    const [replaced, kept] = [
      run("convert", "hibrid", "party.csv"),
      run("convert", "hibrid", "party.csv", "--keep-typed"),
    ];
    expect(replaced.stderr).toMatch(
      /A2 Johnny Parkour: STUN is 60, but the rules give 65\. It has been replaced/,
    );
    expect([fromCsv(replaced.stdout)[1][0], fromCsv(kept.stdout)[1][0], kept.stderr]).toEqual([
      "65",
      "60",
      "",
    ]);
  });

  it("works blank columns out from a value that it keeps, and reports a typed one that does not follow", () => {
    const { run } = workspace({
      "party.csv": "Name,Body,Perks,Flesh,Critical\nJo,2,Toughness,5,\nAl,2,Toughness,5,24\n",
    });
    const { stdout, stderr } = run("convert", "garden", "party.csv", "--keep-typed", "--format", "json");
    expect(JSON.parse(stdout)).toMatchObject([
      { flesh_wound: 5, armored_flesh_wound: 5, deep_wound: 10, critical_wound: 20 },
      { flesh_wound: 5, critical_wound: 24, armored_critical_wound: 24 },
    ]);
    expect(stderr).toContain("E3 Al: Critical Wound is 24, but the values kept give 20.");
  });

  it("writes all the rest around an unreadable cell, and exits with 1", () => {
    const { stdout, status } = withRows(edited({ RSIL: "tough" }), johnny).run(
      "convert",
      "hibrid",
      "party.csv",
    );
    const [, bad, good] = fromCsv(stdout);
    expect([bad[4], bad[header.length], bad[header.length + 1], good[header.length], status]).toEqual([
      "tough",
      "",
      "14",
      "65",
      1,
    ]);
  });

  it("replaces a file only with --force, and a workbook never with its own conversion", () => {
    const { run, read } = withRows(johnny);
    const before = read("party.csv");
    expect(run("convert", "hibrid", "party.csv", "-o", "party.csv").stderr).toMatch(/--force/);
    expect(read("party.csv")).toBe(before);
    expect(run("convert", "hibrid", "party.csv", "-o", "party.csv", "--force").status).toBe(0);
    expect(read("party.csv")).toContain(",STUN,");
    run("convert", "hibrid", "party.csv", "-o", "party.xlsx");
    expect(run("convert", "hibrid", "party.xlsx", "-o", "./party.xlsx", "--force").stderr).toMatch(
      /is being read/,
    );
  });

  it("picks up a workbook's own house rules", () => {
    const { run } = withRows(johnny);
    run("convert", "hibrid", "party.csv", "--rules", "rules.csv", "-o", "party.xlsx");
    expect(run("explain", "hibrid", "party.xlsx", "--name", "johnny parkour", "--stat", "stun").stdout).toBe(
      "STUN 39 = (10 + RSIL 3) × heroic factor 3 [house rule: heroic_factor]\n",
    );
  });
});

describe("generate", () => {
  it("prints the seed that it chose, which gives the same NPCs again", () => {
    const { run } = workspace();
    const { stdout, stderr } = run("generate", "hibrid", "--count", "3");
    expect(run("generate", "hibrid", "--count", "3", "--seed", /Seed: (\d+)/.exec(stderr)[1])).toMatchObject({
      stdout,
      stderr: "",
    });
  });

  it("takes --set as a request row, and pipes into validate", () => {
    const { shell } = workspace({ "request.csv": "count,archetype,STR\n5,Guard,>=4\n" });
    const fromOptions =
      'partysheet generate hibrid --seed 1 --count 5 --set archetype=guard --set "strength>=4"';
    expect(shell(fromOptions).stdout).toBe(shell("partysheet generate hibrid request.csv --seed 1").stdout);
    expect(shell(`${fromOptions} | partysheet validate hibrid -`).stderr).toBe(
      "Checked 5 characters: 0 errors, 0 warnings.\n",
    );
  });

  it("ends quietly when its pipe closes", () => {
    expect(
      workspace().shell("partysheet generate hibrid --count 1000000 --seed 1 | head -c 4"),
    ).toMatchObject({ stdout: "Name", stderr: "" });
  });

  it("writes nothing for an impossible request", () => {
    const { run, folder } = workspace({ "request.csv": "count,STR,WILL\n5,,\n1,5,5\n" });
    const { stderr, status } = run("generate", "hibrid", "request.csv", "-o", "npcs.csv");
    expect(stderr).toMatch(/^request\.csv row 3: STR 5 and WILL 5 cannot all be met/);
    expect([status, existsSync(join(folder, "npcs.csv"))]).toEqual([2, false]);
  });
});

it("writes the add-in", () => {
  const { run, folder } = workspace();
  expect(run("addon", "out").status).toBe(0);
  expect(readdirSync(join(folder, "out")).sort()).toEqual([
    "Code.js",
    "Sidebar.html",
    "appsscript.json",
    "install.html",
    "party-sheet.html",
  ]);
  expect(run("addon", "out").stderr).toMatch(/--force/);
});

it("has a version, formula help, and examples in its own help", () => {
  const { run } = workspace();
  expect(run("--version").stdout).toBe(`${packageJson.version}\n`);
  expect(run("formulas", "hibrid").stdout).toContain("HIBRID_STUN(rsil, [heroic_factor], [house_rules])");
  expect(run("generate", "--help")).toMatchObject({
    stdout: expect.stringContaining("Examples:"),
    status: 0,
  });
});

it.each([
  ["generate hybrid", /Did you mean hibrid\?/],
  ["generate hibrid --count 1000001", /limit for this format is 1,000,000/],
  ["generate hibrid --count 100001 -o npcs.xlsx", /limit for this format is 100,000/],
  ["generate hibrid --count many", /Count is "many"/],
  ["generate hibrid --set strenght=3", /Did you mean Strength/],
  ["generate hibrid --set str", /not a condition/],
  ["generate hibrid -o npcs.pdf", /extension/],
  ["generate hibrid -o npcs.csv --format json", /does not match/],
  ["generate hibrid --rules party.csv", /party\.csv row 1/],
  ["explain hibrid party.csv --name Nobody", /no character called "Nobody"/],
  ["validate hibrid rules.csv", /house rules, not a roster/],
  ["validate hibrid", /missing required argument/],
  ["validat hibrid party.csv", /Did you mean validate/],
])("refuses %s with status 2 and no stack trace", (line, message) => {
  const { stdout, stderr, status } = withRows(johnny).run(...line.split(" "));
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([stdout, status]).toEqual(["", 2]);
});
