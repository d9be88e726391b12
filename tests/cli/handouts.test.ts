import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { tableOf } from "../support/rosters.js";

const PARTY = toCsv(
  tableOf(
    [
      { name: "Guard 1.1", rsil: "x" },
      { name: "Guard 11", stun: 99, Faction: "Guild" },
      { name: "Mira" },
    ].map((each) => ({
      ...hibrid.sample,
      ...each,
    })),
  ),
);

function party() {
  const space = workspace({ "party.csv": PARTY });
  return { ...space, convert: (...args) => space.run("convert", "hibrid", "party.csv", ...args) };
}

it("picks characters by name, in the roster's order, and refuses an unknown one before it writes", () => {
  const { convert } = party();
  const { stdout } = convert(
    "--name",
    "mira",
    "--name",
    "Guard 11",
    "--columns",
    "name,Faction",
    "--columns",
    "phys",
  );
  expect(stdout).toBe("name,Faction,PHYS\nGuard 11,Guild,14\nMira,,14\n");
  expect(convert("--name", "Mira", "--view", "public")).toMatchObject({
    status: 0,
    stdout: "Name\nMira\n",
    stderr: "",
  });
  expect(convert("--name", "Myra", "--format", "md")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: 'There is no character called "Myra". Did you mean Mira?\n',
  });
});

it("prints a typed value with --keep-typed, and the book's without", () => {
  const { convert } = party();
  expect(convert("--name", "Guard 11", "--format", "md").stdout).toContain("**STUN 65**");
  expect(convert("--name", "Guard 11", "--format", "md", "--keep-typed").stdout).toContain("**STUN 99**");
  expect(convert("--name", "Guard 11", "--format", "html", "--keep-typed").stdout).toContain("<dd>99</dd>");
});

it.each([
  [["--view", "player", "-o", "party.csv", "--force"], "party.csv is being read"],
  [["--layout", "sheet"], "--layout sheet is for a page to print, not for csv"],
  [["--structured", "-o", "x.md"], "--structured is for JSON"],
  [["--format", "obsidian"], "writes a folder of files"],
  [["--format", "foundry", "-o", "party.csv/x"], "is not a folder"],
  [["--columns", " , "], "Name at least one column"],
])("refuses %j", (args, message) => {
  const { convert, read } = party();
  expect(convert(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(read("party.csv")).toBe(PARTY);
});

it("fills a vault's folder, and again without losing the GM's words", () => {
  const { convert, folder, read } = party();
  convert("--format", "obsidian", "-o", "vault/NPCs");
  appendFileSync(join(folder, "vault/NPCs/Guard 11.md"), "Takes bribes.\n");
  expect(
    convert("--format", "obsidian", "-o", "vault/NPCs", "--name", "Guard 11", "--keep-typed").stderr,
  ).toContain("Wrote 1 character to vault/NPCs.");
  expect(read("vault/NPCs/Guard 11.md")).toMatch(/\nstun: 99\n.*Takes bribes\.\n$/s);
  expect(readdirSync(join(folder, "vault/NPCs"))).toHaveLength(4);
});

it("gives the age and mass in force in generated JSON, and leaves them blank in a table", () => {
  const generate = (format) =>
    workspace().run("generate", "spheres", "--count", "5", "--seed", "1", "--format", format);
  for (const npc of JSON.parse(generate("json").stdout)) {
    expect([npc.age, npc.mass]).toEqual([npc.starting_age, npc.frame_mass]);
    expect(npc.age).toBeGreaterThan(15);
  }
  const [header, row] = fromCsv(generate("csv").stdout);
  expect([row[header.indexOf("Age")], row[header.indexOf("Mass")]]).toEqual(["", ""]);
});

it("leaves out of a hand-out a row whose cells have slipped", () => {
  const csv = "name,str,equipment,notes,npc_looks\nAda,1,rope,,Tall\nBo,2,rope, lamp,A spy,Short\n";
  const { stdout, stderr } = workspace({ "x.csv": csv }).run(
    "convert",
    "hibrid",
    "x.csv",
    "--view",
    "public",
  );
  expect(stdout).toBe("Name,NPC Looks\nAda,Tall\n");
  expect(stderr).toMatch(
    /Bo: The row has more cells than there are headers.*\nx.csv A3: That row is left out/,
  );
});

it("gives characters only as JSON, and keeps headings and totals in a table", () => {
  const rows = [
    "Name,STR,RSIL,Mine",
    "THE PARTY,,,",
    "Ada,1,2,",
    ",,,a remark",
    "Name,STR,RSIL,Mine",
    "Bo,2,3,",
    "Total,3,5,",
  ];
  const { run } = workspace({ "x.csv": rows.join("\n") });
  for (const flags of [[], ["--structured"], ["--view", "player"], ["--keep-typed"]]) {
    const { stdout, stderr } = run("convert", "hibrid", "x.csv", "--format", "json", ...flags);
    expect(JSON.parse(stdout).map(({ name }) => name)).toEqual(["Ada", "Bo"]);
    expect(stderr).toMatch(/Passed over.*"THE PARTY".*Passed over, as totals.*"Total"/s);
  }
  expect(fromCsv(run("convert", "hibrid", "x.csv").stdout)).toHaveLength(rows.length);
});
