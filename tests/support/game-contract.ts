import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { orRefusal, Refusal } from "../../src/engine/basics/errors.js";
import { fold } from "../../src/engine/basics/words.js";
import { parametersOf } from "../../src/engine/declare/custom-formula.js";
import { namesOf } from "../../src/engine/declare/stat.js";
import { steeredFieldsOf } from "../../src/generation/climb.js";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { houseRulesTemplate } from "../../src/engine/house-rules/template.js";
import {
  assessTable,
  callFormula,
  generate,
  generateTable,
  readTemplate,
  rulesetOf,
  sampleWith,
} from "./rosters.js";
import { bulk } from "./soak.js";

const problems = (npcs) =>
  npcs.flatMap(({ stats, findings }) => findings.map(({ message }) => `${stats.name}: ${message}`));
const repeats = (items) => items.filter((item, i) => items.indexOf(item) !== i);

function describeDeclaration(game) {
  it("has formulas that parse, and no cycle", () => {
    expect(rulesetOf(game).calculator.calculations.length).toBeGreaterThanOrEqual(game.rules.length);
  });

  it("has labels that equal their keys, and no names that collide", () => {
    const { stats } = game.scope;
    expect(stats.filter(({ key, label }) => fold(key) !== fold(label)).map(({ key }) => key)).toEqual([]);
    expect(repeats(["count", "favor", ...stats.flatMap(namesOf).map(fold)])).toEqual([]);
    expect(repeats(["add", "check", ...game.tables.map(({ key }) => key)])).toEqual([]);
    expect(
      game.tables.flatMap((table) =>
        repeats(table.names.map((name) => (/^-?[\d.]+$/.test(name) ? name : fold(name)))),
      ),
    ).toEqual([]);
  });

  it("accepts each of its own table entries as a house rule that changes nothing", () => {
    // A stand-in that the GM repeats is theirs, and so counts as changed.
    const lines = game.tables.flatMap((table) =>
      table.rows
        .filter((row) => !table.isStandIn(row))
        .flatMap((row) =>
          Object.keys(row)
            .slice(1)
            .map((column) => [`${table.key}.${table.nameOf(row)}.${column}`, row[column]]),
        ),
    );
    expect([...readHouseRules(game, lines).houseRules.changedRows]).toEqual([]);
  });

  it("has a house-rules template whose defaults change nothing", () => {
    const lines = houseRulesTemplate(game)
      .slice(1)
      .filter(([rule, , , about]) => !(rule.includes(".") && about.includes("A stand-in")));
    const { houseRules } = readHouseRules(
      game,
      lines.map(([rule, , book]) => [rule, book]),
    );
    expect([...houseRules.settings.keys(), ...houseRules.formulas.keys(), ...houseRules.changedRows]).toEqual(
      [],
    );
    const known = (rule) => rule.includes(".") || game.scope.stat(rule);
    expect(lines.map(([rule]) => rule).filter((rule) => !known(rule))).toEqual([]);
  });

  it("has a legal sample, and a party template without errors", () => {
    expect(Object.keys(game.sample).filter((key) => !game.fields.some((field) => field.key === key))).toEqual(
      [],
    );
    expect(problems([sampleWith(game)])).toEqual([]);
    const party = assessTable(game, readTemplate(game, "party.csv"));
    expect(party.length).toBeGreaterThanOrEqual(3);
    expect(party.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "error")).toEqual(
      [],
    );
  });
}

function describeFormulas(game) {
  it.each(game.formulas.map(({ rule, example }) => [rule.key, ...example]))(
    "%s(%j) is %j",
    (key, args, result) => {
      expect(callFormula(game, key, ...args)).toBe(result);
    },
  );

  it("explains every derived value", () => {
    for (const { stats, explain } of generate(game, 60)) {
      for (const { key } of game.rules.filter(({ key }) => stats[key] !== null)) {
        expect(explain(key)).toMatch(/ = [^\s[]/);
        expect(explain(key)).not.toMatch(/undefined|NaN|\[object/);
      }
    }
  });
}

const SHARED_FAILING_CASES = [
  { code: "advance-mismatch", broken: { advances: "Nonsense +1" }, fixed: { advances: "" } },
  { code: "xp-overspent", broken: { advances: "Nonsense +1 (cost 5)" }, fixed: { xp_gained: 5 } },
];

function describeChecks(game, ownCases) {
  const failingCases = [...ownCases, ...SHARED_FAILING_CASES];
  it("has a failing case for each check", () => {
    expect(new Set(failingCases.map(({ code }) => code))).toEqual(
      new Set(game.checks.map(({ code }) => code)),
    );
  });

  it.each(failingCases)(
    "reports $code for $broken, and its fix clears it",
    ({ code, broken, fixed, houseRules }) => {
      const { findings, codes } = sampleWith(game, broken, houseRules);
      expect(codes).toContain(code);
      const offered = findings.filter(
        (finding) => finding.code === code && finding.replacement !== undefined,
      );
      expect(offered.length > 0 || fixed !== undefined).toBe(true);
      const cellsOf = (changes) => Object.fromEntries(changes.map((f) => [f.field.key, f.replacement]));
      const fixes = [
        ...(offered.length > 0
          ? [cellsOf(offered), cellsOf(offered.map((f) => f.alternatives?.[0] ?? f))]
          : []),
        ...(fixed ? [fixed] : []),
      ];
      for (const fix of fixes)
        expect(sampleWith(game, { ...broken, ...fix }, houseRules).codes).not.toContain(code);
      expect(sampleWith(game, { ...broken, waive: code }, houseRules).codes).not.toContain(code);
    },
  );
}

function describeGenerator(game) {
  const archetypes = game.npcs.archetypes.rows
    .filter(({ weight }) => weight > 0)
    .map(({ archetype }) => archetype);

  it("makes many characters with no error or warning, up to 2,000 without a repeated or numbered name", () => {
    const npcs = generate(game, bulk(1_000, 10_000), "many");
    expect(problems(npcs).slice(0, 5)).toEqual([]);
    const names = npcs.slice(0, 2_000).map(({ stats }) => stats.name);
    expect(new Set(names).size).toBe(bulk(1_000, 2_000));
    expect(names.filter((name) => / \d+$/.test(name))).toEqual([]);
    expect(new Set(npcs.map(({ stats }) => stats.archetype))).toEqual(new Set(archetypes));
    expect(archetypes.length).toBeGreaterThanOrEqual(8);
  }, 120_000);

  it("makes legal characters from any seed", () => {
    const seeds = fc.oneof(fc.integer(), fc.string());
    fc.assert(
      fc.property(seeds, (seed) => void expect(problems(generate(game, 2, seed))).toEqual([])),
      { seed: 1, numRuns: 30 },
    );
  });

  it("meets its request template", () => {
    const npcs = generate(game, readTemplate(game, "request.csv"));
    expect(npcs.length).toBeGreaterThanOrEqual(10);
    expect(problems(npcs)).toEqual([]);
  });

  it("meets any request that some legal character meets", () => {
    const models = generate(game, 50, "models");
    const columns = rulesetOf(game).standardFields.filter(({ key }) => key !== "name");
    const asked = fc.array(fc.tuple(fc.constantFrom(...columns), fc.constantFrom("=", ">=", "<=")), {
      minLength: 1,
      maxLength: 5,
    });
    const meets = { "=": (a, b) => a === b, ">=": (a, b) => a >= b, "<=": (a, b) => a <= b };
    const property = fc.property(fc.constantFrom(...models), asked, ({ stats: model }, picks) => {
      const conditions = [...new Map(picks)].filter(([{ key }]) => model[key] !== null);
      const cell = (value, sign) => (typeof value === "number" && sign !== "=" ? sign + value : value);
      const [npc] = generate(game, [
        Object.fromEntries(conditions.map(([{ key }, sign]) => [key, cell(model[key], sign)])),
      ]);
      expect(npc.findings.filter(({ severity }) => severity === "error")).toEqual([]);
      for (const [{ key, format }, sign] of conditions) {
        if (format.type === "number")
          expect(meets[sign](npc.stats[key], model[key]), `${key} ${sign} ${model[key]}`).toBe(true);
        else for (const part of model[key].split("; ")) expect(npc.stats[key]).toContain(part);
      }
    });
    fc.assert(property, { seed: 1, numRuns: bulk(40, 120) });
  }, 120_000);

  it("generates an archetype that a house rule adds with nothing but a name", () => {
    const npcs = generate(game, [{ count: 30, archetype: "Stranger" }], 1, { "archetypes.Stranger": "add" });
    expect(npcs.map(({ stats }) => stats.archetype)).toEqual(Array(30).fill("Stranger"));
    expect(problems(npcs)).toEqual([]);
  });

  // A difference here rewrites GMs' campaigns. Derived columns are left out, since a release may correct one.
  it.each([
    ["a count", 8],
    ["its request template", readTemplate(game, "request.csv")],
  ])("keeps giving the same NPCs for %s", (_, request) => {
    const rows = generateTable(game, request, 7).map((row) =>
      row.slice(0, rulesetOf(game).standardFields.length).join("|"),
    );
    expect(rows.join("\n")).toMatchSnapshot();
  });

  // The search draws among these fields, so one more or less rerolls every request on that column.
  it("keeps steering a condition on a derived column by the same fields", () => {
    const ruleset = rulesetOf(game);
    const lines = ruleset.standardRules.map((column) => {
      const steered = steeredFieldsOf({ builder: { ruleset }, conditions: [{ column, alternatives: [] }] });
      return `${column.key}: ${steered.map(({ key }) => key).join(" ")}`;
    });
    expect(lines.join("\n")).toMatchSnapshot();
  });
}

const EXTREME_NUMBERS = [0, 1, -1, 0.5, 2, -7, 40, 1000];
const ODD_TEXTS = ["none", "Odd 51", "odd; even", "Odd (even)", "a|b", "7"];

/** One house rule that pushes a setting, a default or a table to an extreme. */
function extremeRule(game) {
  const [number, text] = [fc.constantFrom(...EXTREME_NUMBERS), fc.constantFrom(...ODD_TEXTS)];
  const adjustable = game.scope.stats.filter(
    (stat) => stat.default !== undefined && stat.format.type === "number",
  );
  const inTable = (table) => {
    const row = fc.constantFrom(...table.names.slice(0, 8), "Odd 51", "Odd (even)", "Odd, even");
    const cells = Object.entries(table.declaration.columns)
      .slice(1)
      .map(([column, blank]) =>
        fc.tuple(
          row.map((name) => `${table.key}.${name}.${column}`),
          typeof blank === "number" ? number : text,
        ),
      );
    const whole = fc.tuple(
      row.map((name) => `${table.key}.${name}`),
      fc.constantFrom("add", "remove"),
    );
    return fc.oneof(whole, ...cells);
  };
  return fc.oneof(
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom(...adjustable.map(({ key }) => key)), number) },
    { weight: 3, arbitrary: fc.oneof(...game.tables.map(inTable)) },
  );
}

function describeExtremes(game) {
  it("give legal NPCs or a refusal", () => {
    let made = 0;
    const property = fc.property(fc.array(extremeRule(game), { minLength: 1, maxLength: 3 }), (rules) => {
      const houseRules = Object.fromEntries(rules);
      const table = orRefusal(() => generateTable(game, 6, 1, houseRules));
      if (table instanceof Refusal) return;
      made++;
      const findings = assessTable(game, table, houseRules).flatMap(({ findings }) => findings);
      // A derived value that differs on reading shows that the NPC was judged as someone else.
      const wrong = findings.filter(({ severity, code }) => severity === "error" || code === "typed-value");
      expect(wrong.map(({ message }) => message)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: bulk(20, 60) });
    expect(made).toBeGreaterThan(bulk(6, 20));
  }, 60_000);
}

function describeAgreement(game) {
  const columnFormulas = game.formulas.filter(({ rule }) => game.rules.includes(rule));
  it.each(columnFormulas.map((formula) => [formula.rule.key, formula]))(
    "%s is the same as formula and as column",
    (key, formula) => {
      const parameters = parametersOf(formula).map((parameter) => parameter.key);
      const party = assessTable(game, readTemplate(game, "party.csv"));
      const characters = [...generate(game, 40), ...party].filter(({ stats }) =>
        formula.required.some((p) => stats[p.key] !== null),
      );
      expect(characters.length).toBeGreaterThan(0);
      for (const { stats } of characters) {
        const args = parameters.map((parameter) => stats[parameter]);
        const [alone] = assessTable(game, [
          ["name", ...parameters],
          ["Alone", ...args],
        ]);
        expect(callFormula(game, key, ...args)).toBe(alone.stats[key] ?? "");
      }
    },
  );
}

/**
 * What must hold of every game. A failing case is `{ code, broken, fixed }`: cells that break the sample character
 * and, unless the finding offers a replacement, the cells that its fix tells the GM to change.
 */
export function describeGameContract(game, failingCases) {
  describe("declaration", () => describeDeclaration(game));
  describe("formulas", () => describeFormulas(game));
  describe("formulas and columns", () => describeAgreement(game));
  describe("checks", () => describeChecks(game, failingCases));
  describe("generator", () => describeGenerator(game));
  describe("extreme house rules", () => describeExtremes(game));
}
