import { describe, expect, test } from "vitest";
import { formulaName, parametersOf } from "../../../src/engine/declare/custom-formula.js";
import { houseRulesTemplate } from "../../../src/engine/house-rules/template.js";
import { BOOK_GAMES } from "../../support/rosters.js";
import { loadScript } from "../../support/script.js";

const script = loadScript();
const rules = (...lines) => [["rule", "value"], ...lines];

describe("house rules as the last argument of a formula for one number", () => {
  test("change a default, but not an argument that is given", () => {
    const grim = rules(["heroic_factor", 3]);
    expect(script.HIBRID_STUN(3, "", grim)).toBe((10 + 3) * 3);
    expect(script.HIBRID_STUN([[3], [0]], "", grim)).toEqual([[39], [30]]);
    expect(script.HIBRID_STUN(3, 4, grim)).toBe((10 + 3) * 4);
  });

  test.each([
    ["a column's formula", "HIBRID_PHYS", [4], ["phys", "20 + str"], 24],
    ["a column that another rests on", "HIBRID_MAX_LOAD", [4], ["load", "str"], 40],
    ["a column whose formula has a rule of its own", "GARDEN_DEADLIFT", [2], ["deadlift", "100 * body"], 200],
    ["a table", "GARDEN_BUDGET", ["PC", "skill"], ["tiers.PC.skill_points", 77], 77],
  ])("change %s", (_, name, args, line, expected) => {
    expect(script[name](...args, rules(line))).toBe(expected);
  });

  test.each(BOOK_GAMES)("leave $title's examples alone while they only repeat the book", (game) => {
    const template = houseRulesTemplate(game);
    for (const formula of game.formulas) {
      const [given, expected] = formula.example;
      const args = parametersOf(formula).map((_, i) => given[i] ?? "");
      expect(script[formulaName(game, formula.rule.key)](...args, template), formula.rule.key).toBe(expected);
    }
  });

  test.each([
    [
      "need a column that it has no argument for",
      [4, rules(["phys", "str + rsil"])],
      /needs RSIL.*Use HIBRID_STATS/,
    ],
    ["are no range", [4, 7], /house_rules is "7"/],
    ["cannot be read", [4, rules(["phys", "strr"])], /strr/],
    ["are followed by more", [4, "", 1], /too many arguments\. It takes str and house_rules/],
  ])("are refused where they %s", (_, args, message) => {
    expect(() => script.HIBRID_PHYS(...args)).toThrow(message);
  });
});
