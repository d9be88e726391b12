import { describe, expect, it } from "vitest";
import { exportFiles } from "../../src/exports/files.js";
import { viewOf } from "../../src/exports/view.js";
import { gameById } from "../../src/games/index.js";
import { readRoster } from "../../src/roster/roster.js";
import { BOOK_GAMES, generateTable, rulesetOf } from "../support/rosters.js";
import { exported, OWN_GAME } from "./support.js";

const sheetOf = (id, changes = {}, job = {}) =>
  exported(gameById(id), "html", [changes], { layout: "sheet", ...job })[0].text.split("<main>")[1];
const wordsOf = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ");

/** How many boxes there are from some text to the next section or row, and how many are crossed off. */
function ticksAfter(html, text) {
  const part = html.slice(html.indexOf(text)).split(/<\/section>|<\/li>|<div class="wound"/)[0];
  return [part.split('type="checkbox"').length - 1, part.split(" checked>").length - 1];
}

describe("boxes to tick", () => {
  it("are one for each point, with what is lost crossed off", () => {
    const html = sheetOf("hibrid", { stun_lost: 27 });
    expect(ticksAfter(html, "<h3>STUN")).toEqual([65, 27]);
    expect(ticksAfter(html, "<h3>PHYS")).toEqual([14, 0]);
    expect(ticksAfter(sheetOf("hibrid", { phys_lost: 99 }), "<h3>PHYS")).toEqual([14, 14]);
  });

  it("stand for more in a large pool, and say so", () => {
    const html = sheetOf("hibrid", { heroic_factor: 1000, stun_lost: 250 });
    expect(ticksAfter(html, "<h3>STUN<small>each box is 100<")).toEqual([130, 2]);
  });

  it("count Garden's wounds, and keep Genesis's two sides apart", () => {
    expect(ticksAfter(sheetOf("garden", { wounds_taken: "Deep 2" }), "Deep</span><strong>6<")).toEqual([
      10, 2,
    ]);
    const [left, right] = sheetOf("genesis", { injuries_taken: "right hand 4" }).split("right side");
    expect([left, right].map((side) => ticksAfter(side, "Hand</span>"))).toEqual([
      [7, 0],
      [7, 4],
    ]);
  });
});

it.each([
  ["hibrid", { armed_with: "Two-handed weapon" }, "Crazy Parkour Skillz 8 d20+13"],
  ["hibrid", { armed_with: "Two-handed weapon" }, "Two-handed weapon d20+5 2d6+4"],
  ["hibrid", { xp_gained: 5, advances: "STR +1 (cost 2)" }, "Gained 5 Spent 2 Left 3"],
  ["morrow", {}, "Telekinesis d100 ≤ 24"],
  ["garden", {}, "Security Logic 2 2d6 best +2"],
  ["spheres", { skills: "Dodge 45" }, "Dodge d100 ≤ 45"],
  ["jorune", {}, "Sword d20 ≤ 10"],
  ["genesis", { xeno_aptitude: 60 }, "Fireball 50 0.1 m³ 5 Instantaneous"],
  ["genesis", {}, "Oxford English native, read 48 d100 ≤ 62"],
  ["garden", { skills: "Craft (" }, "Skills ?"],
])("a %s sheet with %j says %s", (id, changes, words) => {
  expect(wordsOf(sheetOf(id, changes))).toContain(words);
});

it.each(BOOK_GAMES.map((game) => [game.id, game]))("loses no skill or trait of a %s NPC", (_, game) => {
  const { layout, characters } = readRoster(generateTable(game, 20), rulesetOf(game));
  const { ruleset } = layout;
  const listed = /^(skills|perks|flaws|moons|dyshas|languages|courses|background|concept\d|ability\d)$/;
  for (const character of characters.filter(Boolean)) {
    const [{ text }] = exportFiles("html", [character], {
      view: viewOf(layout, { view: "player" }),
      layout: "sheet",
    });
    const values = ruleset.fields
      .filter(({ key }) => listed.test(key))
      .flatMap((field) => ruleset.get(field, character.values) ?? []);
    for (const value of values) expect(wordsOf(text)).toContain(value.name ?? value);
  }
});

it("lays out a game of the GM's own from its groups, pools and dice", () => {
  const html = sheetOf("homebrew", { might: 14, wits: 9, grace: 11, curse: 3 }, { houseRules: OWN_GAME });
  expect(html).toContain('<dt>Might</dt><dd>14</dd><dd class="roll">d20 ≤ 14</dd>');
  expect(ticksAfter(html, "<h3>Vigor")).toEqual([28, 0]);
  expect(wordsOf(html)).toContain("Hex d6+3");
});

it("gives a roll with the target that its rule has", () => {
  const houseRules = { ...OWN_GAME, "dice.Parley": "2d6 + wits >= 8 + curse" };
  const html = sheetOf("homebrew", { might: 14, wits: 2, grace: 11, curse: 3 }, { houseRules });
  expect(wordsOf(html)).toContain("Parley 2d6+2 ≥ 11");
});

it("omits the weapons and experience that a game of the GM's own lacks", () => {
  const [sample, job] = [{ might: 14, wits: 9, grace: 11, curse: 3 }, { houseRules: OWN_GAME }];
  expect(sheetOf("homebrew", sample, job)).not.toMatch(/<h3>(Weapons|Experience)/);
  expect(sheetOf("homebrew", { ...sample, armed_with: "Axe", xp_gained: 2 }, job)).toMatch(
    /^(?=.*<h3>Weapons)(?=.*<h3>Experience)/s,
  );
});

it("keeps markup as text", () => {
  const text = "<script>x</script>";
  const changes = {
    name: text,
    concept1: text,
    equipment: `${text}; a`,
    armed_with: text,
    notes: text,
    [text]: text,
  };
  expect(sheetOf("hibrid", changes, { seed: text })).not.toContain("<script");
});
