import Papa from "papaparse";
import { expect, test } from "vitest";
import { simulate } from "../../src/index.js";
import { workspace } from "../support/command.js";

const HEADER = "Name,STR,RFLX,RSIL,INTL,PERC,WILL,STUN Lost,Active Effects,Armed With\n";
const PARTY = `${HEADER}Ada,4,5,3,0,1,2,20,Winded (2 rounds),"Axe (+3, 3d10)"\nBram,1,2,0,3,4,5,,,"Pike (+1, 2d10)"\n`;
const FOES = `${HEADER}Thug,4,1,0,3,2,5,,,"Club (+2, 3d8)"\nUnit x2,4,1,0,3,2,5,,,"Club (+2, 3d8)"\n`;
const records = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

function setUp(files = {}) {
  const space = workspace({ "party.csv": PARTY, "foes.csv": FOES, ...files });
  const against = (side, ...args) =>
    space.run(
      "simulate",
      "hibrid",
      "party.csv",
      "foes.csv",
      "--side",
      "party",
      "--side",
      side,
      ...(args.includes("--fights") ? [] : ["--fights", 300]),
      ...args,
    );
  return { ...space, against };
}

test("begins with one sentence, draws its charts, gives its seed and changes no file", () => {
  const { against, read } = setUp();
  const { status, stdout } = against("Thug x2");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^The party wins \d+ times in 100, in about \d+ rounds\. \w+ goes down in .* of (them|the 100)\.\n\nWins\n {2}party +█+·+ +[\d.]+% +± /,
  );
  const [, seed] = /300 fights, with spread tactics and seed (\d+)\./.exec(stdout);
  expect(against("Thug x2", "--seed", seed).stdout).toBe(stdout);
  expect([read("party.csv"), read("foes.csv")]).toEqual([PARTY, FOES]);
});

test("gives as JSON what the library gives", () => {
  const { stdout } = setUp().against(
    "Thug",
    "--seed",
    5,
    "--find",
    "0.8",
    "--tactics",
    "focus",
    "--format",
    "json",
  );
  const [thug] = records(FOES);
  const { found, nearby, characters } = JSON.parse(stdout);
  const options = { seed: 5, fights: 300, find: 0.8, tactics: "focus" };
  const own = simulate("hibrid", [records(PARTY), [thug]], options);
  expect({ found, nearby }).toEqual({ found: own.found, nearby: own.nearby });
  expect(characters.map(({ damage }) => damage)).toEqual(own.characters.map(({ damage }) => damage));
});

test.each([
  ["thug ×2", ["Thug 1", "Thug 2"]],
  ["2 Thug;", ["Thug 1", "Thug 2"]],
  ["Unit x2", ["Unit x2"]],
  ["foes", ["Thug", "Unit x2"]],
  ["Thug; Ada", ["Thug", "Ada 1"]],
])("reads the side %s", (side, names) => {
  const { characters } = JSON.parse(setUp().against(side, "--format", "json").stdout);
  expect(characters.slice(2).map(({ name }) => name)).toEqual(names);
});

test("takes a workbook's tabs as sides, under its own house rules", () => {
  const { run } = workspace();
  run("template", "homebrew", "--example", "d20", "-o", "game.xlsx");
  run("generate", "homebrew", "--count", 1, "--into", "game.xlsx", "--sheet", "Rivals");
  const sides = ["--side", "Odo Marl; Osric Fenn", "--side", "rivals x2"];
  const { stdout, stderr } = run("simulate", "homebrew", "game.xlsx", ...sides, "--fights", 20);
  expect(stdout, stderr).toMatch(/^The party wins [^]* x2 /);
});

test("writes a fight as a log, which play applies to end as the fight did", () => {
  const { run, read } = setUp({ "all.csv": PARTY + FOES.slice(HEADER.length) });
  const sides = ["--side", "Ada; Bram", "--side", "Thug; Unit x2", "--fights", 300, "--seed", 1];
  const { stdout } = run(
    "simulate",
    "hibrid",
    "all.csv",
    ...sides,
    "--replay",
    "lost",
    "--log-out",
    "log.csv",
    "--format",
    "json",
  );
  const { blows, ending } = JSON.parse(stdout).replay;
  const played = run("play", "hibrid", "all.csv", "log.csv", "--log-out", "done.csv");
  expect(records(read("done.csv")).map(({ Result }) => Result)).toEqual(blows.map(({ working }) => working));
  const rows = records(played.stdout);
  const standing = rows.filter((row) => Number(row["STUN Left"]) > 0).map(({ Name }) => Name);
  expect(ending).toContain(`Still standing: ${standing.join(", ")}.`);
  expect(standing).not.toContain("Ada");
  expect(rows[0]["Active Effects"]).toBe("");
});

test("keeps a name as text in the report, which has both fights and loads nothing", () => {
  const { against, read } = setUp({ "foes.csv": FOES.replace("Thug", "<img src=x>") });
  expect(against("foes", "--seed", 1, "-o", "fight.html").status).toBe(0);
  expect(read("fight.html")).toMatch(
    /<h1>The party wins[^]*&#60;img src=x&#62;[^]*A typical fight[^]*A fight that was lost/,
  );
  expect(read("fight.html")).not.toMatch(/<(img|script|link)/);
});

test.each([
  [["Thugg x2"], /Did you mean Thug\?/],
  [[" ; "], /A side is blank/],
  [["Thug x99999999999"], /at most 200 combatants/],
  [["Thug", "--fights", "0"], /The number of fights/],
  [["Thug", "-o", "party.csv", "--force"], /is being read/],
  [["Thug", "--log-out", "foes.csv", "--force"], /is being read/],
])("refuses %j", (args, message) => {
  expect(setUp().against(...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
