import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checksOf } from "../src/engine/run/ruleset.js";
import { allGames, GAME_IDS } from "../src/games/index.js";
import * as core from "../src/index.js";
import { catalogOf, GENERAL_FORMULAS, signatureOf } from "../src/roster/formula-catalog.js";
import { workspace } from "./support/command.js";

// GMs type these names into cells and scripts. public-names.txt has today's, and public-names.released.txt
// those of the last release, which only a release may rewrite.

const withAliases = ({ key, aliases = [] }) => [key, ...aliases].join(" / ");

function namesOf(game) {
  return [
    `# ${game.id}`,
    ...catalogOf(game).map((formula) => `formula ${signatureOf(formula)}`),
    ...game.fields.map((field) => `input ${withAliases(field)}`),
    ...game.rules.map((rule) => `derived ${withAliases(rule)}`),
    ...game.settings.map((setting) => `setting ${withAliases(setting)}`),
    ...game.tables.map(
      ({ key, declaration }) => `table ${key}: ${Object.keys(declaration.columns).join(" ")}`,
    ),
    ...new Set(checksOf(game).map(({ code }) => `check ${code}`)),
  ];
}

function commandLines() {
  const { run } = workspace();
  const commands = [...run("--help").stdout.matchAll(/^ {2}(?!help|partysheet)([a-z]+) [[<]/gm)].map(
    (match) => match[1],
  );
  const flags = (command) =>
    run(command, "--help")
      .stdout.match(/(?<=^ {2})(-\w, )?--[\w-]+/gm)
      .join(" ");
  return commands.map((command) => `command ${command}: ${flags(command)}`);
}

/** A file's lines, by the heading of their game. */
function sectionsOf(text) {
  return new Map(text.split(/^(?=# )/m).map((part) => [/^# .*/.exec(part)?.[0], part.trim().split("\n")]));
}

const read = (file) => sectionsOf(readFileSync(new URL(file, import.meta.url), "utf8"));
const RELEASED = read("public-names.released.txt");

/** A formula may gain a last argument, a command flags, a table columns and a column aliases. Those go on a line of their own. */
function withGainsApart(line, released = []) {
  if (released.includes(line)) return line;
  const [, shorter, last] = /^(formula .*?)(?:, )?(\[\w+\])\)$/.exec(line) ?? [];
  if (released.includes(`${shorter})`)) return [`${shorter})`, `  also ${last}`];
  const words = line.split(" ");
  const subject = (text) => text.split(" ", /^(games|core) /.test(text) ? 1 : 2).join();
  const old = released.find((each) => subject(each) === subject(line))?.split(" ");
  if (!old?.every((word) => words.includes(word))) return line;
  return [old.join(" "), `  also ${words.filter((word) => word !== "/" && !old.includes(word)).join(" ")}`];
}

it("lists every public name", async () => {
  const general = [
    `games ${GAME_IDS.join(" ")}`,
    `core ${Object.keys(core).sort().join(" ")}`,
    ...GENERAL_FORMULAS.map(signatureOf),
  ];
  const today = sectionsOf([...general, ...commandLines(), ...allGames().flatMap(namesOf)].join("\n"));
  const lines = [...today].flatMap(([game, names]) =>
    names.flatMap((line) => withGainsApart(line, RELEASED.get(game))),
  );
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("public-names.txt");
});

it("has lost or changed no released line, and keeps the released columns in order", () => {
  const today = read("public-names.txt");
  for (const [game, released] of RELEASED) {
    const lines = today.get(game) ?? [];
    expect(
      released.filter((line) => !lines.includes(line)),
      game,
    ).toEqual([]);
    for (const kind of ["input ", "derived "]) {
      const [before, after] = [released, lines].map((all) => all.filter((line) => line.startsWith(kind)));
      expect(
        after.filter((line) => before.includes(line)),
        game,
      ).toEqual(before);
    }
  }
});
