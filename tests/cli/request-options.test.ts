import { expect, it } from "vitest";
import { requestFromOptions } from "../../cli/commands/request-options.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { rulesetOf } from "../support/rosters.js";

const requestFor = (setting) => requestFromOptions(rulesetOf(hibrid), "1", [setting]);

it.each(["str!=3", "archetype!=Thug", "archetype<>Thug"])("does not take %s for its opposite", (setting) => {
  expect(() => requestFor(setting)).toThrow(/cannot rule a value out/);
});

it.each(["str>=3", "str≥3", "str=>=3"])("reads %s as 3 or more", (setting) => {
  expect(requestFor(setting).rows[0].conditions[0].alternatives).toEqual([
    { kind: "range", min: 3, max: Infinity },
  ]);
});
