import { expect, test } from "vitest";
import { sourceOf } from "../../src/files/source.js";
import { allGames } from "../../src/games/index.js";
import { FileHost } from "../../src/hosts/file/file-host.js";
import { playBy } from "../../src/sidebar/controls/example-offer.js";
import { likelyExample } from "../../src/sidebar/model/likely-example.js";
import { newRig } from "../sheets/add-in/support.js";
import { Headless } from "./session.js";

const PARTY = `Name,Player,Class,Level,Race,STR,DEX,CON,INT,WIS,CHA,AC,HP,Weapons,Notes
Brann,Tom,Fighter,3,Dwarf,16,12,16,8,10,10,18,31,Battleaxe,Owes the guild`;

const inFile = (text) => FileHost.open([sourceOf("party.csv", new TextEncoder().encode(text))], allGames);

function inSheets(text) {
  const rig = newRig();
  rig.book.addTab(
    "party",
    text.split("\n").map((line) => line.split(",")),
  );
  rig.book.select("party!A2");
  return rig;
}

test.each([inFile, inSheets])(
  "a fifth-edition party is offered its rules, and plays by them %#",
  async (host) => {
    const sidebar = await new Headless(await host(PARTY)).open();
    const { session } = sidebar;
    const example = likelyExample(session.tab);
    expect(example?.title).toBe("Fifth Edition");
    expect([session.tab.game.id, session.tab.layout]).toEqual(["homebrew", undefined]);
    await sidebar.press("Adding", () => playBy(session, example));
    const { name, ruleset, houseRulesRefusal } = session.tab;
    expect([name, ruleset.game.title, houseRulesRefusal]).toEqual(["party", "Fifth Edition", undefined]);
    const { values } = session.tab.characterAt(1);
    expect(["str_mod", "ac", "hp"].map((key) => ruleset.get(ruleset.scope.stat(key), values))).toEqual([
      3, 18, 31,
    ]);
    expect(likelyExample(session.tab)).toBeUndefined();
  },
);

test.each([
  ["Name,STR,DEX,WIL,HP,Armor\nAsh,9,12,8,4,1", "Cairn"],
  ["Name,INT,STR,PSI,DEX,CON\nAsh,9,12,8,4,10", undefined],
  ["Name,STR,RFLX,RSIL,INTL,PERC,WILL\nAsh,4,5,3,0,1,2", undefined],
  ["Name,Phone,Notes\nAsh,555,Brings snacks", undefined],
])("%j looks like %s", async (text, title) => {
  const { session } = await new Headless(await inFile(text)).open();
  expect(likelyExample(session.tab)?.title).toBe(title);
});

test("a GM who chooses a book for such a tab is shown it by that book", async () => {
  const sidebar = await new Headless(await inFile(PARTY)).open();
  const { session } = sidebar;
  session.chooseGame("morrow");
  await sidebar.press("Reading", () => undefined);
  expect([session.tab.game.id, session.tab.names]).toEqual(["morrow", ["Brann"]]);
});

test("a mistake in the rules does not turn the party into another game's", async () => {
  const rules = "rule,value\ngame.title,Fifth Edition\ncolumn.STR,number\nadd.might,STR +";
  const files = Object.entries({ "party.csv": PARTY, "Fifth Edition rules.csv": rules });
  const sources = files.map(([name, text]) => sourceOf(name, new TextEncoder().encode(text)));
  const { session } = await new Headless(await FileHost.open(sources, allGames)).open();
  const { name, game, houseRulesRefusal } = session.tab;
  expect([name, game.id, houseRulesRefusal?.message]).toEqual([
    "party",
    "homebrew",
    expect.stringContaining("add.might"),
  ]);
});
