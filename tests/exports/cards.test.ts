import { expect, it } from "vitest";
import { cardOf, cardText } from "../../src/exports/card.js";
import { exportFiles } from "../../src/exports/files.js";
import { viewOf } from "../../src/exports/view.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { gameById } from "../../src/games/index.js";
import { readRoster } from "../../src/roster/roster.js";
import { rulesetOf, tableOf } from "../support/rosters.js";
import { exported } from "./support.js";

const ruleset = rulesetOf(hibrid, { heroic_factor: 3, "add.initiative": "IF(rflx<perc, perc, rflx)" });
const rosterWith = (changes) => readRoster(tableOf([{ ...hibrid.sample, ...changes }]), ruleset);
const cardWith = (changes) => cardOf(ruleset, rosterWith(changes).characters[1]);

it("follows house rules, and puts the thresholds straight after the name", () => {
  const lines = cardText(cardWith({})).split("\n");
  expect(lines.slice(0, 2)).toEqual([
    "Johnny Parkour (age 21, 170 cm, 70 kg, speaks English)",
    "STUN 39, PHYS 14, ARMV 0",
  ]);
  expect(lines).toContain(
    "Concept skills: Crazy Parkour Skillz +13, Tracking and Trailing +9, Sleuthing and Investigation +8",
  );
  expect(lines).toContain("House rules: Initiative 5");
});

it("marks what rests on an unreadable cell", () => {
  expect(cardText(cardWith({ rsil: "x" }))).toContain("STUN ?, PHYS 14");
});

it("keeps markup as text, and records the game, seed and house rules", () => {
  const { layout, characters } = rosterWith({
    name: "<img src=x> **Bob**\n# Boss",
    concept1: "<b>[a](b)",
    notes: "</article><script>",
  });
  const textOf = (format) =>
    exportFiles(format, [characters[1]], { view: viewOf(layout), seed: "<7>" })[0].text;
  const html = textOf("html");
  expect(html).not.toMatch(/<img|<script|<b>\[|<7>|<perc/);
  expect(html).toMatch(/<footer>Game: HiBRiD, with 2 house rules\. Seed: &#60;7&#62;/);
  expect(html).toMatch(/<\/footer>\s*<details>.*heroic_factor = 3/s);
  const markdown = textOf("md");
  expect(markdown).toContain("## &lt;img src=x&gt; \\*\\*Bob\\*\\* \\# Boss\n");
  expect(markdown).toMatch(/Seed: &lt;7&gt;.*heroic\\_factor = 3/s);
});

it.each([
  ["spheres", { skills: "Dodge 45; Initiative 50" }, /Automatic skills:.*Dodge 45/],
  ["spheres", { skills: "Dodge 45; Initiative 50" }, /Automatic skills:.*Initiative 50/],
  ["spheres", {}, /Learning \d+/],
  ["jorune", {}, /Friends 2\n.*Color Points 8, Foci 3/s],
  ["genesis", { xeno_aptitude: 19 }, /Spells Accelerate 10;.*Long Arm 20\n/],
  ["genesis", { injuries_taken: "left hand 4" }, /Left hand 3\/7.*Right hand 7,/s],
  ["hibrid", { stun_lost: 5 }, /In play:\*\* Hurt, STUN Lost 5, STUN Left 60\n/],
  [
    "hibrid",
    { armed_with: "Carbine; Rock" },
    /Armed with:\*\* Carbine \(d20\+5, damage 3d10\), Rock \(d20\+5\)\n/,
  ],
])("gives a %s card with %j what play needs", (id, changes, pattern) => {
  expect(exported(gameById(id), "md", [changes])[0].text).toMatch(pattern);
});

it("says nothing of play until it has begun, nor calls somebody a PC for a blank tier", () => {
  expect(cardText(cardWith({ stun_lost: "" }))).not.toMatch(/In play|Unhurt/);
  const [blank, typed] = ["", "PC"].map((tier) => exported(gameById("garden"), "md", [{ tier }])[0].text);
  expect([blank, typed].map((text) => text.includes("*PC*"))).toEqual([false, true]);
});
