import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import packageJson from "../package.json" with { type: "json" };
import { hibrid } from "../src/games/hibrid/index.js";
import { gameById } from "../src/games/index.js";
import { generatedFiles } from "../tools/docs/generated-files.js";
import { workspace } from "./support/command.js";
import { BOOK_GAMES, readTemplate, rulesetOf } from "./support/rosters.js";
import { evaluateFormula, loadScript } from "./support/script.js";

const read = (path) => readFileSync(path, "utf8");
const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => join("docs", file)),
];

/** Every match of a pattern in the manual, as the page and the pattern's groups. */
function found(pattern) {
  const matches = PAGES.flatMap((page) =>
    [...read(page).matchAll(pattern)].map(([, ...groups]) => [page, ...groups]),
  );
  if (matches.length === 0) throw new Error(`Nothing in the manual matches ${pattern}.`);
  return matches;
}

it("has reference tables and templates that match the declarations; `npm run docs` rewrites them", async () => {
  for (const [path, text] of await generatedFiles()) expect(read(path), path).toBe(text);
});

describe("commands", () => {
  const blocks = found(/```(?:sh|console)\n([^]*?)```/g);
  /** What the last command of a block prints, where a block of text comes straight after. */
  const printed = new Map(found(/^(partysheet .*)\n```\s*```text\n([^]*?)```/gm).map(([, ...pair]) => pair));

  it.each([...new Set(blocks.map(([page]) => page))])("on %s run in order", (page) => {
    const files = [...read(page).matchAll(/```\w+ (\w+\.\w+)\n([^]*?)```/g)].map(([, name, text]) => [
      name,
      text,
    ]);
    const { shell, run } = workspace(Object.fromEntries(files));
    const text = blocks.flatMap(([each, block]) => (each === page ? block : [])).join("\n");
    const commands = [
      ...text.matchAll(/^(\$ )?(?:npm ci && npx )?(partysheet .*)\n((?:(?!partysheet |\$ ).+\n)*)/gm),
    ];
    expect(commands.length + (text.match(/^npm run /gm)?.length ?? 0)).toBeGreaterThan(0);
    for (const [, showsOutput, command, output] of commands) {
      // Only a line that the shell has more to do with than splitting it is worth a process of its own.
      const words = command
        .replace(/ +#.*/, "")
        .match(/"[^"]*"|\S+/g)
        .slice(1);
      const isPlain = words.every((word) => /^"[^$`\\]*"$|^[\w.,:=+/-]+$/.test(word));
      const { status, stdout, stderr } = isPlain
        ? run(...words.map((word) => word.replaceAll('"', "")))
        : shell(command);
      expect(status, `${command}\n${stderr}`).toBe(0);
      if (showsOutput) expect(stdout + stderr).toBe(output);
      if (printed.has(command)) expect(stdout).toBe(printed.get(command));
    }
  });

  it("name only npm scripts that exist", () => {
    expect(found(/npm run ([\w:]+)/g).filter(([, script]) => !packageJson.scripts[script])).toEqual([]);
  });
});

it.each(found(/```csv (\w+) (request|rules)\n([^]*?)```/g))(
  "%s has a sample of %s %s that works",
  (_, game, kind, csv) => {
    const { run } = workspace({ "sample.csv": csv });
    expect(
      run("generate", game, "--seed", "1", ...(kind === "rules" ? ["--rules"] : []), "sample.csv"),
    ).toMatchObject({ status: 0, stderr: "" });
  },
);

it.each(found(/```js\n([^]*?)```/g))("%s has a script that runs", (_, script) => {
  expect(
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" }),
  ).toContain("heroic factor 3");
});

it("shows formulas that work, and give what it says", () => {
  const script = loadScript();
  const sheet = {
    cells: readTemplate(hibrid, "party.csv"),
    names: { rsil: { sheet: "Party", row: 2, col: 5 } },
    tabs: { "Homebrew house rules": gameById("homebrew").examples.cairn.rules() },
  };
  for (const [page, formula, result] of found(/`(=[A-Z]+_\w+\([^`]*\))`(?: gives `([^`]*)`)?/g)) {
    const value = String(evaluateFormula(script, formula.replaceAll("\\|", "|"), sheet));
    if (result === undefined) expect(value, `${page}: ${formula}`).toMatch(/^[^#]/);
    else expect(value, `${page}: ${formula}`).toBe(result.replaceAll("\\|", "|"));
  }
});

it("links only to pages and headings that exist", () => {
  const anchors = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = found(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?[)"]/g).filter(
    ([page, target, anchor]) => {
      const path = target ? join(dirname(page), target) : page;
      return !existsSync(path) || (anchor && !anchors(path).includes(anchor));
    },
  );
  expect(broken).toEqual([]);
});

it.each(BOOK_GAMES)("$title's rules of play name only house rules that can be set", (game) => {
  const [, section] = /\n## Play\n([^]*?)\n## /.exec(read(`docs/games/${game.id}.md`));
  const names = [...section.matchAll(/^\|.*\|.*\|(.*)\|$/gm)].flatMap(
    ([, cell]) => cell.match(/(?<=`)\w[^`]*(?=`(?:,| |$))/g) ?? [],
  );
  expect(names.length).toBeGreaterThan(4);
  for (const name of names.filter((each) => !game.tables.some(({ key }) => key === each)))
    expect(
      () =>
        rulesetOf(game, {
          [name]:
            { check: "off", action: "heal" }[name.split(".")[0]] ?? (/overflow|wins/.test(name) ? 1 : 2),
        }),
      name,
    ).not.toThrow();
});
