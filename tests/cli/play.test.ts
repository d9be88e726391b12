import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { openCampaign } from "../../cli/io/open.js";
import { play } from "../../src/index.js";
import { workspace } from "../support/command.js";
import { expectCampaign, playedWith } from "./update/campaign-workbook.js";
import { edit } from "./workbook/support.js";

// STUN is (10 + RSIL) × 5: 65 for Ada, and 50 for Bram.
const PARTY = "Name,STR,RFLX,RSIL,INTL,PERC,WILL,Combat,Debt\nAda,4,5,3,0,1,2,2,7\nBram,1,2,0,3,4,5,1,\n";
const log = (...rows) => `name,action,what,amount,dice\n${rows.join("\n")}\n`;
const records = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const column = (csv, header) => records(csv).map((record) => record[header]);

/** Without the notice that this short roster lacks columns. */
const workingIn = (stderr) => stderr.split("\n").filter((line) => /^(Ada|Bram): /.test(line));

function setUp(...rows) {
  const space = workspace({ "party.csv": PARTY, "log.csv": log(...rows) });
  return { ...space, play: (...args) => space.run("play", "hibrid", "party.csv", ...args) };
}

describe("a log file", () => {
  test("is applied in order, with its working apart from the roster", () => {
    const rows = ["Ada,hit,,2d10,7 4", "all,hit,,5,", "Ada,heal,STUN,6,", "Bram,roll,Combat,12,9"];
    const { status, stdout, stderr } = setUp(...rows).play("log.csv");
    expect(status).toBe(0);
    expect(records(stdout)).toMatchObject([
      { Name: "Ada", Debt: "7", "STUN Lost": "10", "STUN Left": "55" },
      { Name: "Bram", "STUN Lost": "5", "STUN Left": "45" },
    ]);
    const working = workingIn(stderr);
    expect(working.map((line) => line.split(":")[0])).toEqual(["Ada", "Ada", "Bram", "Ada", "Bram"]);
    expect(working[0]).toContain("STUN 65 − 11 = 54");
    expect(working[4]).toContain("d20 9 + action modifier 3 = 12 against 12: Success");
  });

  test("becomes history once it has its results", () => {
    const { play, read } = setUp("Ada,hit,,20,", "Ada,roll,RFLX,15,");
    play("log.csv", "--in-place", "--log-out", "done.csv");
    const [hit, roll] = records(read("done.csv"));
    expect(hit).toMatchObject({ Total: "20", Outcome: "Hurt" });
    expect(Number(roll.Total)).toBe(Number(roll.dice) + 5);
    expect(read("party.bak.csv")).toBe(PARTY);

    expect(play("done.csv", "--in-place").stderr).toBe("The log has no new rows.\n");
    expect(column(read("party.csv"), "STUN Lost")).toEqual(["20", ""]);
  });

  test("rolls the same dice for a seed, as the library does, and others for another character", () => {
    const { play: run } = setUp("Ada,hit,,9d100,", "Bram,hit,,9d100,");
    const lines = (seed) => workingIn(run("log.csv", "--seed", seed).stderr);
    const [ada, bram] = lines("7");
    expect(lines("7")).toEqual([ada, bram]);
    expect(lines("8")[0]).not.toBe(ada);
    const faces = (line) => /\(.*?\)/.exec(line)[0];
    expect(faces(bram)).not.toBe(faces(ada));
    expect(`Ada: ${play("hibrid", records(PARTY)[0], { action: "hit", amount: "9d100" }, 7).result}`).toBe(
      ada,
    );
  });

  test.each([
    ["Adda,hit,,5,", /Did you mean Ada\?/],
    ["Ada,hti,,5,", /Did you mean hit\?/],
    ["Ada,hit,5,,", /goes under Amount/],
    ["Ada,hit,,lots,", /Give a number, or dice/],
    ["Ada,hit,,2d6,7 1", /"7"/],
    ["Ada,hit,,2d6,1 2 3", /3 faces/],
    ["Ada,roll,Combt,,", /Did you mean Combat\?/],
    ["Ada,rest,,8,", /rest takes none/],
    ["Ada,raise,Combat +1 (cost 3),,", /costs 3 xp, and Ada has only 0 left/],
    [",hit,,5,", /Name is blank/],
  ])("is applied whole or not at all: %s", (row, cause) => {
    const { play, read, folder } = setUp("Bram,hit,,5,", row);
    const { status, stderr } = play("log.csv", "--in-place", "--log-out", "done.csv");
    expect([status, read("party.csv"), existsSync(join(folder, "done.csv"))]).toEqual([2, PARTY, false]);
    expect(stderr).toMatch(/^log.csv row 3: .* No row has been applied\.\n$/);
    expect(stderr).toMatch(cause);
  });

  test("with a misspelt header is refused, since its history would be applied again", () => {
    const files = { "party.csv": PARTY, "log.csv": "name,action,what,amount,reslut\nAda,hit,,5,done\n" };
    expect(workspace(files).run("play", "hibrid", "party.csv", "log.csv").stderr).toContain(
      "If it means result",
    );
  });

  test("of more than 100,000 new rows is refused", () => {
    const { play } = setUp(Array(100_001).fill("Ada,rest,,,").join("\n"));
    expect(play("log.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("100,000") });
  });

  test("is not overwritten by the roster, nor the roster by it", () => {
    const { play, read } = setUp("Ada,hit,,5,");
    expect(play("log.csv", "-o", "log.csv", "--force").status).toBe(2);
    expect(play("log.csv", "--log-out", "party.csv", "--force").status).toBe(2);
    expect([read("party.csv"), read("log.csv")]).toEqual([PARTY, log("Ada,hit,,5,")]);
  });
});

describe("one action", () => {
  test("needs a name and an action, and no log", () => {
    const { play } = setUp("Ada,hit,,5,");
    expect(
      column(play("--name", "Ada; Bram", "--action", "award", "--amount", "2").stdout, "XP Left"),
    ).toEqual(["2", "2"]);
    expect(play("--action", "rest").stderr).toContain("needs both --name and --action");
    expect(play("log.csv", "--name", "Ada", "--action", "rest").stderr).toContain("not both");
  });

  test("does not overwrite a tally of the GM's own", () => {
    const { run } = workspace({ "party.csv": PARTY.replace("Debt", "XP Left") });
    expect(
      run("play", "hibrid", "party.csv", "--name", "Ada", "--action", "award", "--amount", "2"),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"XP Left" is your own'),
    });
  });

  test("that heals the last wound clears what was worked out from it", () => {
    const { run, read } = workspace({ "party.csv": "Name,Body,Wounds Taken\nAda,0,\n" });
    run("update", "garden", "party.csv");
    const act = (...order) => {
      run("play", "garden", "party.csv", "--in-place", "--name", "Ada", "--action", ...order);
      return records(read("party.csv"))[0];
    };
    expect(act("hit", "--amount", "7")).toMatchObject({
      "Wounds Taken": "Deep",
      "Play Status": "Deep wound",
    });
    expect(act("heal")).toMatchObject({ "Wounds Taken": "", "Worst Wound": "", "Play Status": "Unhurt" });
  });
});

describe("a workbook", () => {
  const tabOf = async (path, name) => {
    const [header, ...rows] = (await openCampaign(path, undefined)).tabCalled(name).rows;
    return rows.map((cells) => Object.fromEntries(header.map((label, i) => [label, cells[i]])));
  };

  test("has its own log applied once, across its tabs", async () => {
    const { run, folder } = workspace({ "party.csv": PARTY });
    const path = join(folder, "party.xlsx");
    run("convert", "hibrid", "party.csv", "-o", path);
    await edit(path, (workbook) => {
      workbook.addWorksheet("Foes").addRows([
        ["Name", "STR", "RFLX", "RSIL", "INTL", "PERC", "WILL"],
        ["Orc", 5, 4, 2, 0, 1, 3],
      ]);
      workbook.addWorksheet("Log").addRows([
        ["Name", "Action", "What", "Amount", "Result"],
        ["Ada", "hit", null, 30, "Last week"],
        ["Ada", "hit", null, 8],
        ["Orc", "hit", null, 9],
      ]);
    });
    expect(run("play", "hibrid", path).stderr).toContain("Add --in-place");
    expect(run("play", "hibrid", path, "--in-place").status).toBe(0);
    expect((await tabOf(path, "Roster"))[0]).toMatchObject({ "STUN Lost": 8, STUN: 65 });
    expect(Object.entries((await tabOf(path, "Foes"))[0]).slice(7)).toEqual([["STUN Lost", 9]]);
    expect((await tabOf(path, "Log")).map(({ Total }) => Total ?? null)).toEqual([null, 8, 9]);

    const bytes = readFileSync(path);
    expect(run("play", "hibrid", path, "--in-place").stderr).toBe("The log has no new rows.\n");
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test("keeps all that the GM has added to it", async () => {
    const { run, folder } = workspace();
    const path = join(folder, "party.xlsx");
    run("generate", "garden", "--count", "3", "--seed", "007", "-o", path);
    await playedWith(path);
    run("play", "garden", path, "--name", "all", "--action", "award", "--amount", "4", "--in-place");
    await expectCampaign(path);
    expect((await tabOf(path, "Roster")).slice(0, 3).map((row) => row["XP Gained"])).toEqual([4, 4, 4]);
  });
});

describe("the library", () => {
  const ada = { name: "Ada", str: 4, rsil: 3, stun_lost: 10, debt: 7 };

  test("gives the character afterwards, the cells written, and the log's columns", () => {
    const action = { action: "hit", amount: "2d6", dice: "2 3" };
    expect(play("hibrid", ada, action, 1, { heroic_factor: 3 })).toMatchObject({
      character: { name: "Ada", debt: 7, stun: 39, stun_left: 24 },
      changes: { stun_lost: 15 },
      dice: "2 3",
      total: 5,
      outcome: "Hurt",
    });
    expect(ada.stun_lost).toBe(10);
  });

  test("refuses a key that a log lacks, and history", () => {
    expect(() => play("hibrid", ada, { action: "hit", amuont: 5 })).toThrow("Did you mean amount?");
    expect(() => play("hibrid", ada, { action: "hit", amount: 5, result: "done" })).toThrow("history");
  });
});

describe("roll", () => {
  test("gives as many totals as asked, the same for a seed", () => {
    const { run } = workspace();
    const totals = () =>
      run("roll", "d4", "+", "10", "--count", "200", "--seed", "1").stdout.trim().split("\n");
    const first = totals();
    expect(first).toHaveLength(200);
    expect([...new Set(first)].sort()).toEqual(["11", "12", "13", "14"]);
    expect(totals()).toEqual(first);
  });

  test("draws the whole distribution where --odds has no target", () => {
    const lines = workspace().run("roll", "2d6", "--odds").stdout.trim().split("\n");
    expect(lines).toHaveLength(1 + 11 + 1);
    // 6 and 21 of the 36 throws.
    expect(lines[6]).toMatch(/^ +7 +16\.7% +58\.3% +█{40}$/);
    expect(workspace().run("roll", "3d100!", "--odds").stdout.split("\n").length).toBeLessThan(70);
  });

  test("gives exact odds", () => {
    // 1 − (14/20)²
    expect(workspace().run("roll", "2d20kh", "--odds", "15").stdout).toMatch(/^51% \(0\.51\)/);
  });

  test.each([
    [["banana"], "not a roll"],
    [["d6", "--count", "0"], "1 or more"],
    [["1000d6", "--count", "1000000"], "too many dice"],
  ])("refuses %j", (args, cause) => {
    expect(workspace().run("roll", ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

test.each(["Bite +4 (1d6+2)", "Bite +4 1d6+2", "Bite +4 to hit (1d6+2)", "Bite (+4, 1d6+2)"])(
  "a stat block's %s hits at +4",
  (weapon) => {
    const { run } = workspace({ "foes.csv": `Name,AC,HP,Armed With\nWolf,13,11,"${weapon}"\nImp,14,10,\n` });
    run("template", "homebrew", "--example", "d20", "--house-rules", "-o", "rules.csv");
    const attack = ["--name", "Wolf", "--action", "attack", "--what", "Bite vs Imp", "--dice", "10 3"];
    expect(run("play", "homebrew", "foes.csv", "--rules", "rules.csv", ...attack).stderr).toMatch(
      /= 14 .*Hit.*HP 10 − 5 = 5/,
    );
  },
);

test("a column of weapons that no rule reads is reported", () => {
  const { run } = workspace({ "party.csv": "Name,STR,RFLX,RSIL,Weapons\nAnn,1,2,3,Knife\n" });
  expect(run("validate", "hibrid", "party.csv").stdout).toMatch(/"Weapons".*If it means Armed With/);
});
