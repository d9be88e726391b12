import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/errors.js";
import { rollingDice } from "../../src/engine/dice/dice.js";
import { identityItems, plannedSections, statOf } from "../../src/exports/card-plan.js";
import { cardOf, cardText } from "../../src/exports/card.js";
import { wholeText } from "../../src/exports/document.js";
import { markdownDocument } from "../../src/exports/markdown.js";
import { viewOf } from "../../src/exports/view.js";
import { homebrew } from "../../src/games/homebrew/index.js";
import { importedRows, importText } from "../../src/import/index.js";
import { gaugesOf, rollsOf, weaponsOf } from "../../src/play/overview.js";
import { generateNpcs, npcHeader } from "../../src/roster/npcs.js";
import { requestOf, withDetails } from "../../src/roster/request.js";
import { readRoster } from "../../src/roster/roster.js";
import { exampleRuleset } from "../support/examples.js";
import { BOOK_GAMES, rulesetOf } from "../support/rosters.js";
import { bulk } from "../support/soak.js";

const COUNT = bulk(10, 100);
const GAMES = [
  ...BOOK_GAMES.map((game) => [game.id, () => rulesetOf(game)]),
  ...Object.keys(homebrew.examples).map((name) => [name, () => exampleRuleset(name)]),
];

function npcsOf(ruleset) {
  const request = withDetails(
    requestOf(ruleset, [
      ["count", COUNT],
      ["armed_with", "any"],
    ]),
  );
  return [npcHeader(ruleset, request), ...generateNpcs(ruleset, request, "round trip")];
}

/** Every number on the card, and what play makes of the character. */
function numbersOf(ruleset, character) {
  const { game } = ruleset;
  const items = [
    ...identityItems(game),
    ...game.card.thresholds,
    ...plannedSections(ruleset).flatMap(([, section]) => section),
  ];
  const stats = items.map(statOf).filter(({ format }) => format.type === "number");
  return {
    name: character.name,
    ...Object.fromEntries(stats.map((stat) => [stat.key, ruleset.get(stat, character.values)])),
    pools: gaugesOf(ruleset, character),
    rolls: rollsOf(ruleset, character).map(({ name, dice, under }) => [name, dice, under]),
    weapons: weaponsOf(ruleset, character).map(({ name, damage }) => [name, damage]),
  };
}

function expectRoundTrip(ruleset, table, print) {
  const { layout, characters } = readRoster(table, ruleset);
  const before = characters.filter(Boolean);
  const { reader, characters: after } = readRoster(
    importedRows(importText(ruleset, print(layout, before))),
    ruleset,
  );
  expect(after.filter(Boolean).map((each) => numbersOf(ruleset, each))).toEqual(
    before.map((each) => numbersOf(ruleset, each)),
  );
  expect(
    after.flatMap((each) => (each ? reader.check(each) : [])).filter(({ severity }) => severity === "error"),
  ).toEqual([]);
}

describe.each([
  [
    "a stat block",
    ({ ruleset }, characters) => characters.map((each) => cardText(cardOf(ruleset, each))).join("\n"),
  ],
  [
    "a Markdown card",
    (layout, characters) => wholeText(markdownDocument({ view: viewOf(layout) }), characters),
  ],
])("printed as %s and imported", (_, print) => {
  it.each(GAMES)("any character of %s has the same numbers", (_, rulesetFor) => {
    const ruleset = rulesetFor();
    expectRoundTrip(ruleset, npcsOf(ruleset), print);
  });

  it.each(Object.keys(homebrew.examples).filter((name) => homebrew.examples[name].monsters))(
    "so has each monster of %s",
    (name) => expectRoundTrip(exampleRuleset(name), homebrew.examples[name].monsters(), print),
  );
});

it("makes rows that can be read, or a refusal, of any text", () => {
  const dice = rollingDice("fuzz");
  const pick = (items) => items[dice.faces(1, items.length, 1)[0] - 1];
  const marks = [
    "\n",
    "\n",
    "\n\n",
    ", ",
    "; ",
    ": ",
    " ",
    " ",
    " (",
    ")",
    "[",
    "|",
    "\t",
    "**",
    "## ",
    "- ",
    ". ",
    "\\",
    "=",
    "<p>",
    "</p>",
    "&#0;",
    "-\n",
    "\ud83d",
  ];
  const words = [
    "7",
    "-1",
    "+4",
    "1/4",
    "0/0",
    "½",
    "2d6",
    "1e99",
    "1,500",
    "99999999999999999",
    "Mod Save",
    "Melee Attack Roll:",
    "Hit:",
    "damage",
    "Multiattack.",
    "makes two",
    "Weapon",
    "Skill",
    "Current",
    "Max",
    "Rat",
    "x2",
    "__proto__",
    "constructor",
  ];
  for (const [, rulesetFor] of GAMES) {
    const ruleset = rulesetFor();
    const labels = [...ruleset.fields, ...ruleset.rules].map(({ label }) => label);
    for (let run = 0; run < COUNT * 6; run++) {
      const text = Array.from(
        { length: 40 },
        () => pick([pick(labels), pick(words), `${pick(labels)} ${pick(words)}`]) + pick(marks),
      ).join("");
      try {
        const { characters } = readRoster(importedRows(importText(ruleset, text)), ruleset);
        const unreadable = characters
          .flatMap((each) => each?.readingFindings ?? [])
          .filter(({ code }) => code !== "calculation");
        expect(unreadable, text).toEqual([]);
      } catch (error) {
        if (!(error instanceof Refusal))
          throw Object.assign(error, { message: `${error.message} in ${JSON.stringify(text)}` });
      }
    }
  }
});
