import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { expect, it } from "vitest";
import packageJson from "../package.json" with { type: "json" };
import { workspace } from "./support/command.js";

// Settings that an outer `npm run` passes down would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const sh = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** The checkout's files as they stand, without its dependencies or its build. */
function freshCopy() {
  const { folder } = workspace();
  const files = sh("git ls-files --cached --others --exclude-standard").trim().split("\n").filter(existsSync);
  for (const file of files) cpSync(file, join(folder, file));
  return folder;
}

function packed() {
  const copy = freshCopy();
  sh(`ln -s "${resolve("node_modules")}" node_modules && npm pack`, copy);
  return join(copy, `partysheet-${packageJson.version}.tgz`);
}

function repository() {
  const copy = freshCopy();
  sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm "Add the project"',
    copy,
  );
  return `git+file://${copy}`;
}

const SCRIPT = `import { assess, generate, type Row } from "partysheet";
const [npc]: Row[] = generate("hibrid", [{ rsil: 3 }], 7);
console.log(assess("hibrid", npc ?? {}).working.stun);
`;

it.each([
  ["the packed file", packed],
  ["a git URL", repository],
])("installs from %s, and works outside the checkout", (_, source) => {
  const { folder, read } = workspace({ "package.json": '{ "type": "module" }' });
  sh(`npm install --no-audit --no-fund --prefer-offline "${source()}"`, folder);
  const partysheet = (line) => sh(`node_modules/.bin/partysheet ${line}`, folder);

  expect(partysheet("--version")).toBe(`${packageJson.version}\n`);
  partysheet("generate hibrid --count 5 --seed 1 -o npcs.csv");
  partysheet("template hibrid -o party.xlsx");
  expect(JSON.parse(partysheet("validate hibrid npcs.csv party.xlsx --format json"))).toMatchObject({
    rows: 6,
    errors: 0,
  });
  expect(partysheet("template hibrid --request")).toMatch(/^Count,/);

  partysheet("template hibrid -o party.csv");
  partysheet("play hibrid party.csv --name all --action hit --amount 20 --in-place");
  partysheet("update hibrid party.csv");
  expect(Papa.parse(read("party.csv"), { header: true }).data[0]).toMatchObject({
    STUN: "65",
    "STUN Left": "45",
  });

  partysheet("template homebrew --example cairn --house-rules -o cairn.csv");
  partysheet("generate homebrew --rules cairn.csv --count 3 --seed 1 -o wardens.xlsx");
  expect(partysheet("validate homebrew wardens.xlsx 2>&1")).toContain("Checked 3 characters: 0 errors");

  writeFileSync(
    join(folder, "foes.txt"),
    "Wolf\n6 HP, 12 STR, 14 DEX, 8 WIL, bite (d8)\n\nRat\n1 HP, 1 STR, 10 DEX, 3 WIL, bite (d4)\n",
  );
  partysheet("import homebrew foes.txt --rules cairn.csv -o foes.csv");
  const fights = partysheet(
    "simulate homebrew foes.csv --rules cairn.csv --side Wolf --side Rat --fights 200 --seed 1 --format json",
  );
  expect(JSON.parse(fights).sides[0].wins).toBeGreaterThan(0.9);

  partysheet("addon sheets --game hibrid");
  expect(read("sheets/Code.js")).toContain("function HIBRID_STUN(");
  expect(read("sheets/Code.js")).not.toContain("function SPHERES_TEST(");
  expect(readdirSync(join(folder, "sheets"))).toEqual(
    expect.arrayContaining(["install.html", "party-sheet.html"]),
  );
  expect(readdirSync(join(folder, "node_modules"))).not.toContain("typescript");

  writeFileSync(join(folder, "script.ts"), SCRIPT);
  sh(`"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext script.ts`, folder);
  expect(sh("node script.js", folder)).toBe("STUN 65 = (10 + RSIL 3) × heroic factor 5\n");
});

it("has clasp push the three files for Apps Script, and no other", () => {
  const { folder } = workspace({
    ".clasp.json": JSON.stringify({ scriptId: "offline", rootDir: "dist/apps-script" }),
  });
  cpSync("dist", join(folder, "dist"), { recursive: true });
  const status = sh(`"${resolve("node_modules/.bin/clasp")}" status --json`, folder);
  const files = ["Code.js", "Sidebar.html", "appsscript.json"].map((file) => join("dist/apps-script", file));
  expect(JSON.parse(status).filesToPush.sort()).toEqual(files);
});
