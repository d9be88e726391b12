import { chmodSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromCsv, toCsv, workspace } from "../../support/command.js";
import { edit } from "../workbook/support.js";
import { ANN, BOB, HEADER, madeWorkbook, recordsIn } from "./files.js";
import { bulk } from "../../support/soak.js";

const PARTY = toCsv([HEADER, ANN, BOB]);
const records = (csv) =>
  fromCsv(csv)
    .slice(1)
    .map((cells) => Object.fromEntries(fromCsv(csv)[0].map((header, i) => [header, cells[i]])));
const HIT = ["--name", "Ann", "--action", "hit", "--amount", "5"];

function setUp(log, files = {}) {
  const space = workspace({ "party.csv": PARTY, "log.csv": log, ...files });
  return {
    ...space,
    play: (...args) => space.run("play", "hibrid", "party.csv", ...args),
    lost: () => records(space.read("party.csv")).map((record) => record["STUN Lost"] ?? ""),
    bytes: (name) => readFileSync(join(space.folder, name)),
  };
}
const ONE_HIT = "name,action,what,amount\nAnn,hit,,5\n";

describe("a log file", () => {
  test("is marked in its own file, so a hit lands once", () => {
    const { play, lost, read } = setUp(ONE_HIT);
    play("log.csv", "--in-place");
    expect(play("log.csv", "--in-place").stderr).toBe("The log has no new rows.\n");
    expect(lost()).toEqual(["5", ""]);
    expect(records(read("log.csv"))).toMatchObject([{ Total: "5", Outcome: "Hurt" }]);
  });

  test.each([
    ["log", { "log.csv": `name,action,what,amount,note\nAnn,hit,,5,${"x".repeat(9_000)}\n` }],
    ["roster", { "party.csv": toCsv([[...HEADER, "Notes"], [...ANN, "x".repeat(9_000)], BOB]) }],
  ])("and its roster are saved together or not at all, when there is no room for the %s", (_, files) => {
    const { shell, play, lost, read, folder } = setUp(ONE_HIT, files);
    const before = [read("party.csv"), read("log.csv")];
    const full = shell("ulimit -f 8; partysheet play hibrid party.csv log.csv --in-place");
    expect(full).toMatchObject({ status: 2, stderr: expect.stringContaining("the disk is full") });
    expect([read("party.csv"), read("log.csv")]).toEqual(before);
    expect(readdirSync(folder).sort()).toEqual(["log.csv", "party.csv"]);
    play("log.csv", "--in-place");
    expect(lost()).toEqual(["5", ""]);
  });

  test("takes each single action as a new row, with or without --force", () => {
    const { play, read, lost } = setUp(ONE_HIT);
    for (const flags of [[], [], ["--force"]]) play(...HIT, "--in-place", "--log-out", "story.csv", ...flags);
    expect(records(read("story.csv")).map(({ Result }) => /= (\d+) of 65/.exec(Result)[1])).toEqual([
      "60",
      "55",
      "50",
    ]);
    expect(lost()).toEqual(["15", ""]);
  });

  test("is not marked while the roster is only printed", () => {
    const { play, read } = setUp(ONE_HIT);
    expect(play("log.csv", "--log-out", "log.csv", "--force")).toMatchObject({ status: 2, stdout: "" });
    expect(read("log.csv")).toBe(ONE_HIT);
  });

  test("keeps its encoding, separator and line ends", () => {
    const log = "name;action;amount;note;result\r\nAnn;rest;;café;long ago\r\nAnn;hit;5;déjà vu;\r\n";
    const { play, bytes } = setUp(Buffer.from(log, "latin1"));
    expect(play("log.csv", "--in-place", "--log-out", "copy.csv", "--encoding", "windows-1252").status).toBe(
      0,
    );
    expect(bytes("log.csv").toString("latin1")).toMatch(
      /^name;action;amount;note;result;Dice;Total;Outcome\r\nAnn;rest;;café;long ago;;;\r\nAnn;hit;5;déjà vu;"5 damage; STUN 65 - 5 = 60 of 65: Hurt";;5;Hurt\r\n$/,
    );
    expect(bytes("copy.csv")).toEqual(bytes("log.csv"));
  });

  test.each([
    ["name,action,what,Points\nAnn,heal,STUN,5", /"5" is under "Points".*Amount/],
    ["name,action,what\nAnn,heal,STUN,5", /"5" in column D has no header/],
    ["name,action,what,amount,Bonus\nAnn,roll,STR,10,+2", /"\+2" is under "Bonus".*Modifier/],
    ["name,action,what,amount,Roll\nAnn,roll,STR,10,17", /"17" is under "Roll".*Dice/],
    ["name,action,what,Heilung\nAnn,heal,STUN,5", /"5" is under "Heilung"/],
    ["name,action,Pool\nAnn,heal,PHYS", /"PHYS" is under "Pool".*What/],
  ])("with a cell that no action would read is refused: %j", (log, cause) => {
    const { play, read } = setUp(log);
    expect(play("log.csv", "--in-place")).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(read("party.csv")).toBe(PARTY);
  });

  test("may have columns of the GM's own", () => {
    const { play, lost } = setUp("Session,name,action,amount,Place\n3,Ann,hit,5,The mill\n");
    play("log.csv", "--in-place");
    expect(lost()).toEqual(["5", ""]);
  });
});

test("an option that is given twice is refused, where the last would win", () => {
  const { play, read } = setUp(ONE_HIT);
  expect(play(...HIT, "--name", "Bob", "--in-place")).toMatchObject({
    status: 2,
    stderr: '--name is given twice. Give it once, as in --name "Ann; Bob".\n',
  });
  expect(play(...HIT, "--amount", "6", "--in-place").stderr).toBe("--amount is given twice. Give it once.\n");
  expect(read("party.csv")).toBe(PARTY);
});

describe("two commands on one file", () => {
  test("take turns", () => {
    const { shell, lost, read, folder } = setUp(ONE_HIT);
    shell(`for i in 1 2 3 4; do partysheet play hibrid party.csv ${HIT.join(" ")} --in-place & done; wait`);
    expect([lost()[0], records(read("party.bak.csv"))[0]["STUN Lost"]]).toEqual(["20", "15"]);
    expect(readdirSync(folder).sort()).toEqual(["log.csv", "party.bak.csv", "party.csv"]);
  });

  test("are not held up by one that has died", () => {
    const { shell, play, lost, folder } = setUp(ONE_HIT);
    writeFileSync(join(folder, ".party.csv.lock"), `${shell("true").pid} ${hostname()}`);
    play(...HIT, "--in-place");
    expect(lost()).toEqual(["5", ""]);
  });
});

describe("a backup", () => {
  test("that holds a replaced value outlasts later ones", () => {
    const { run, read, folder } = workspace({ "party.csv": "Name,RSIL,STUN\nAnn,3,200\n" });
    for (const name of ["Bob", "Cy", "Di"]) {
      run("update", "hibrid", "party.csv");
      writeFileSync(join(folder, "party.csv"), `${read("party.csv")}${name},1\n`);
    }
    expect(read("party.bak.csv")).toContain("Ann,3,200");
    expect(readdirSync(folder).sort()).toEqual(["party.bak.csv", "party.bak2.csv", "party.csv"]);
  });

  test("that was edited since, or has no mark of ours, is left alone", () => {
    const { play, read, folder } = setUp(ONE_HIT, { "party.bak.csv": "from an earlier version" });
    for (let hits = 0; hits < 2; hits++)
      expect(play(...HIT, "--in-place").stderr).toContain("party.bak2.csv.");
    writeFileSync(join(folder, "party.bak2.csv"), "edited");
    expect(play(...HIT, "--in-place").stderr).toContain("party.bak3.csv.");
    expect([read("party.bak.csv"), read("party.bak2.csv")]).toEqual(["from an earlier version", "edited"]);
  });

  test("that is read-only or a link is left alone", () => {
    const { play, read, folder } = setUp(ONE_HIT, { "party.bak.csv": "kept", "diary.txt": "dear diary" });
    chmodSync(join(folder, "party.bak.csv"), 0o444);
    symlinkSync("diary.txt", join(folder, "party.bak2.csv"));
    expect(play(...HIT, "--in-place").stderr).toContain("The old file is party.bak3.csv.");
    expect([read("party.bak.csv"), read("diary.txt"), read("party.bak3.csv")]).toEqual([
      "kept",
      "dear diary",
      PARTY,
    ]);
    expect(readlinkSync(join(folder, "party.bak2.csv"))).toBe("diary.txt");
  });
});

describe("update", () => {
  test("refuses a column that disagrees in every row, until it is told why", () => {
    const party = "Name,RSIL,STUN\nAnn,3,39\nBob,5,45\nCy,0,30\nDi,1,\n";
    const { run, read } = workspace({
      "party.csv": party,
      "rules.csv": "heroic_factor,2\n",
      "other.csv": party,
    });
    const stuns = (name) => records(read(name)).map(({ STUN }) => Number(STUN));
    expect(run("update", "hibrid", "party.csv")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^party.csv: STUN .*--rules.*--force/),
    });
    expect(read("party.csv")).toBe(party);
    run("update", "hibrid", "party.csv", "--force");
    run("update", "hibrid", "other.csv", "--rules", "rules.csv");
    expect([stuns("party.csv"), stuns("other.csv")]).toEqual([
      [65, 75, 50, 55],
      [26, 30, 20, 22],
    ]);
  });

  test("--keep-typed moves a number into Overrides, so that it is asked for once", () => {
    const { run, read } = workspace({
      "party.csv": "Name,RSIL,STUN,STUN Lost,STUN Left\nAnn,3,65,,65\nBob,5,200,10,65\n",
    });
    run("update", "hibrid", "party.csv", "--keep-typed");
    expect(records(read("party.csv"))).toMatchObject([
      { Overrides: "" },
      { STUN: "200", "STUN Left": "190", Overrides: "STUN 200" },
    ]);
    expect(run("update", "hibrid", "party.csv").stderr).toMatch(/up to date/);
  });

  test("never puts a number over words", () => {
    const { run, read } = workspace({ "party.csv": "Name,STR,RSIL,STUN,PHYS\nAnn,4,3,ask Kim,#REF!\n" });
    expect(run("update", "hibrid", "party.csv").stderr).toContain("Your text there has been kept");
    expect(records(read("party.csv"))).toMatchObject([{ STUN: "ask Kim", PHYS: "14" }]);
  });
});

test("a note that a comma has pushed under another header reaches no player, whatever is done to the file", () => {
  const { run } = workspace({
    "npcs.csv": [
      "Name,STR,RFLX,RSIL,Notes,NPC Looks,NPC Manner",
      "Ann,1,2,3,Friendly, but she is the traitor,Tall,",
      "Bob,1,2,3,Friendly,but he is a spy,Tall,Shy",
      "Di,1,2,3,Friendly,but she is a thief,Tall,",
      'Cy,1,2,3,"Friendly, and no spy",Short,Loud\n',
    ].join("\n"),
  });
  const shown = (file) => fromCsv(run("convert", "hibrid", file, "--view", "public").stdout).slice(1);
  const expectOnlyCy = (file) =>
    expect(shown(file).map((cells) => cells.filter(Boolean))).toEqual([["Cy", "Short", "Loud"]]);
  expectOnlyCy("npcs.csv");
  run("convert", "hibrid", "npcs.csv", "-o", "npcs.xlsx");
  expectOnlyCy("npcs.xlsx");
  run("convert", "hibrid", "npcs.xlsx", "-o", "back.csv");
  expectOnlyCy("back.csv");
  run("convert", "hibrid", "npcs.csv", "-o", "copy.csv");
  expectOnlyCy("copy.csv");
  run("play", "hibrid", "npcs.csv", ...HIT, "-o", "played.xlsx");
  run("update", "hibrid", "played.xlsx");
  expectOnlyCy("played.xlsx");
  run("update", "hibrid", "npcs.csv");
  expectOnlyCy("npcs.csv");
  run("play", "hibrid", "npcs.csv", ...HIT, "--in-place");
  expectOnlyCy("npcs.csv");
});

test("the same holds where a workbook would drop the space after the comma, and for a request", () => {
  const { run } = workspace({
    "npcs.csv": "Name,STR,Notes,Archetype,NPC Looks\nAnn,1,Friendly, but the traitor,a spy\n",
    "request.csv": "Count,Notes,NPC Looks,NPC Manner\n2,Friendly,but the traitor,Tall,\n",
  });
  run("convert", "hibrid", "npcs.csv", "-o", "a.xlsx");
  run("generate", "hibrid", "request.csv", "-o", "b.xlsx");
  for (const file of ["a.xlsx", "b.xlsx"])
    expect(fromCsv(run("convert", "hibrid", file, "--view", "public").stdout)).toHaveLength(1);
  expect(run("generate", "hibrid", "request.csv", "--view", "public")).toMatchObject({
    status: 2,
    stdout: "",
  });
});

/** The roster's cells as text. A formula of ours is only "=", since it takes in a column that is added. */
async function cellsIn(path) {
  const rows = await recordsIn(path, undefined, { results: false });
  return [
    Object.keys(rows[0]),
    ...rows.map((record) => Object.values(record).map((cell) => String(cell ?? "").replace(/^=.*/s, "="))),
  ];
}

const typeInWorkbook = (path, row, column, value) =>
  edit(path, ({ worksheets: [sheet] }) => (sheet.getCell(row + 1, column + 1).value = value));

test.each([["out.csv"], ["out.xlsx", "--values"]])(
  "a number typed over a formula is still the GM's in %s, which has no formulas",
  async (out, ...flags) => {
    const { run, folder } = workspace({ "start.csv": "Name,RSIL,STUN\nAnn,3,\nBob,5,\n" });
    run("convert", "hibrid", "start.csv", "-o", "party.xlsx");
    await typeInWorkbook(join(folder, "party.xlsx"), 2, 2, 200);
    run("convert", "hibrid", "party.xlsx", "-o", out, ...flags);
    expect(run("convert", "hibrid", out, "--columns", "Name,STUN,Overrides").stdout).toBe(
      "Name,STUN,Overrides\nAnn,65,\nBob,200,STUN 200\n",
    );
  },
);

const KINDS_OF_FILE = {
  "a CSV file": {
    name: "party.csv",
    make: (rows) => workspace({ "party.csv": toCsv(rows) }),
    type(path, row, column, value) {
      const rows = fromCsv(readFileSync(path, "utf8"));
      rows[row][column] = value;
      writeFileSync(path, toCsv(rows));
    },
  },
  "a workbook of the GM's": {
    name: "party.xlsx",
    make: (rows) => madeWorkbook({ Party: rows }),
    type: typeInWorkbook,
  },
  "a live workbook": {
    name: "party.xlsx",
    make(rows) {
      const space = workspace({ "start.csv": toCsv(rows) });
      space.run("convert", "hibrid", "start.csv", "-o", "party.xlsx");
      return space;
    },
    type: typeInWorkbook,
  },
};

test.each(Object.keys(KINDS_OF_FILE))(
  "in %s, no run of commands changes a cell that it was not about, or destroys the only copy of something typed",
  async (kindOfFile) => {
    const { name, make, type } = KINDS_OF_FILE[kindOfFile];
    const NAMES = ["Ann", "Bob", "Cy"];
    const row = fc.nat(NAMES.length - 1);
    const step = fc.oneof(
      fc.record({ kind: fc.constant("type"), row, header: fc.constantFrom("STUN", "PHYS", "Mine") }),
      fc.record({ kind: fc.constantFrom("hit", "roll", "award"), row }),
      fc.record({ kind: fc.constantFrom("update", "keep", "into") }),
    );
    const ORDERS = {
      hit: ["--amount", "3"],
      roll: ["--what", "STR", "--amount", "10"],
      award: ["--amount", "1"],
    };
    const ABOUT = { hit: /Lost|Left|Status/, roll: /^$/, award: /^XP/ };
    const INPUTS = [...HEADER, "Mine", "STUN Lost", "XP Gained"];

    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 8 }), async (steps) => {
        const start = [
          [...HEADER, "Mine", "STUN", "PHYS"],
          ...NAMES.map((who) => [who, ...ANN.slice(1), `${who}'s, "own"`, 65, 14]),
        ];
        const { run, folder } = await make(start);
        const path = join(folder, name);
        /** What the GM has typed and not typed over since. Each is a number that nothing else comes to. */
        const typed = new Map();
        for (const [i, { kind, row, header }] of steps.entries()) {
          const before = await cellsIn(path);
          if (kind === "type") {
            typed.set(`${row} ${header}`, String(7_000 + i));
            await type(path, row + 1, before[0].indexOf(header), 7_000 + i);
            continue;
          }
          const { status } =
            kind === "into"
              ? run("generate", "hibrid", "--seed", i, "--into", name)
              : ORDERS[kind]
                ? run(
                    "play",
                    "hibrid",
                    name,
                    "--in-place",
                    "--name",
                    NAMES[row],
                    "--action",
                    kind,
                    ...ORDERS[kind],
                  )
                : run("update", "hibrid", name, kind === "keep" ? "--keep-typed" : "--force");
          expect(status).toBe(0);

          const after = await cellsIn(path);
          const mayChange = (y, label) =>
            ORDERS[kind]
              ? y === row + 1 && ABOUT[kind].test(label)
              : kind !== "into" && y > 0 && !INPUTS.includes(label);
          before.forEach((cells, y) =>
            cells.forEach(
              (cell, x) =>
                mayChange(y, before[0][x]) || expect(after[y][x], `${kind} ${before[0][x]}`).toBe(cell),
            ),
          );
          const files = readdirSync(folder).filter((file) => file.startsWith("party"));
          const everything = (await Promise.all(files.map((file) => cellsIn(join(folder, file))))).join();
          for (const value of typed.values()) expect(everything).toContain(value);
        }
      }),
      { seed: 1, numRuns: bulk(2, 12), endOnFailure: true },
    );
  },
);
