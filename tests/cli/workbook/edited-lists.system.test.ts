import { join } from "node:path";
import { expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { NEEDS_UPDATE } from "../../../src/engine/reading/cell-reader.js";
import { EVERY_GAME } from "../../support/parties.js";
import { generateTable, rulesetOf, tableOf } from "../../support/rosters.js";
import { readRows, temporaryFolder } from "../files/support.js";
import { differences, savedAgain, uncached } from "./libreoffice.js";
import { allRowsOf, converted, rosterCell, workbookOf } from "./support.js";

const SOLDIER = "Military 5; High rank (Military); Good schooling";
const WOUNDS = "flesh_wound critical_wound sprint";

/** For each game, a character, and edits to them: a list, what it becomes, and the columns that must stay live. */
const EDITS = {
  garden: {
    cells: { perks: "Anonymity 2; Fake Identity", flaws: "Bigot" },
    edits: [
      ["perks", "Anonymity 2; Fake Identity; Toughness", `${WOUNDS} perk_effects flaw_effects`],
      [
        "perks",
        "Anonymity 2; Fake Identity, Language (French, Urdu, Thai), fast x2",
        `${WOUNDS} perk_effects`,
      ],
      ["perks", "Ally 3 (boxer, toughness coach); Fake ID", WOUNDS],
      ["perks", "Anonymity 2; Fake Identity; Quick Draw", WOUNDS],
      ["perks", "Anonymity 3; Fake Identity", WOUNDS],
      ["flaws", "Frail; Addiction 8", `${WOUNDS} flaw_effects addiction_tn`],
      ["flaws", "Faint of Heart 2", WOUNDS],
      ...[
        "Tuoghness",
        "Toughnesss",
        "2 Fast",
        "Fast, 2",
        "Contact (cop) Toughness",
        "Contact (cop; Fast",
      ].map((slip) => ["perks", `Anonymity 2; Fake Identity; ${slip}`, ""]),
      ["flaws", "Frale", ""],
      ["wounds_taken", "Flesh; Depe", ""],
    ],
  },
  spheres: {
    cells: { background: SOLDIER, adjustments: "", skills: "Piloting 45", skill_masteries: "" },
    edits: [
      ["adjustments", "REP +5; END -1; FUNDS +500", "reputation ranks funds end skill_masteries"],
      ["adjustments", "Reputation -3; BASE REP +2", "reputation"],
      ["adjustments", "RANK +1 (Military)", "str funds"],
      ["adjustments", "FUNDS +1,500", ""],
      ["adjustments", "+1 STR", ""],
      [
        "background",
        `${SOLDIER}; Serious disease; Addiction`,
        "afflictions reputation funds starting_age aging_target",
      ],
      ["background", `${SOLDIER}; Weak mental illness`, "afflictions reputation mental_stability"],
      ["background", `${SOLDIER}; Crime 2`, "starting_age funds str"],
      ["background", `${SOLDIER}; Rich`, "str aging_target"],
      ["background", "Military 2; Crime 2; High rank (Military, Crime)", "str"],
      ["background", `${SOLDIER}; Mild desease`, ""],
      ["skills", "Piloting 50; Physical Condition", "skill_masteries"],
      ["skills", "physical condition 80", "skill_masteries"],
      ["skills", "Physical Condition (OML+SB)", ""],
    ],
  },
  genesis: {
    cells: { injuries_taken: "" },
    edits: [
      ["injuries_taken", "l hand 2; upper torso 6", "vitals_left play_status"],
      ["injuries_taken", "uper head 90", ""],
    ],
  },
  d20: {
    cells: { skills: "Stealth" },
    edits: [
      ["skills", "Stealth 2, sleight of hand (cards, coins)", "stealth sleight_of_hand arcana"],
      ["skills", "Stelth", ""],
      ["skills", "- Stealth", ""],
    ],
  },
};

function rulesCalled(id) {
  const [, game, houseRules] = EVERY_GAME.find(([name]) => name === id);
  const rules = rulesetOf(game, houseRules);
  const [header, npc] = generateTable(game, [{ count: 1 }], 1, houseRules);
  const inputs = header.flatMap((label, i) => {
    const stat = rules.scope.stat(label);
    return stat?.kind === "field" ? [[stat.key, npc[i] ?? ""]] : [];
  });
  return { rules, npc: Object.fromEntries(inputs) };
}

/** Types a cell for each character of a new workbook. */
async function editedWorkbook(rules, characters, path, edits) {
  return uncached(await workbookOf(rules, tableOf(characters), { path }), (workbook) =>
    edits.forEach(([key, text], row) => (rosterCell(workbook, key, row).value = text)),
  );
}

test("after a list is edited, each cell has the engine's value or says that it needs an update", async () => {
  const folder = temporaryFolder();
  const cases = [];
  for (const [id, { cells, edits }] of Object.entries(EDITS)) {
    const { rules, npc } = rulesCalled(id);
    const before = { ...npc, ...Object.fromEntries(edits.map(([key]) => [key, ""])), ...cells };
    const after = edits.map(([key, text]) => ({ ...before, [key]: text }));
    const path = join(folder, `${id}.xlsx`);
    await editedWorkbook(rules, Array(edits.length).fill(before), path, edits);
    cases.push({ id, rules, edits, path, expected: converted(rules, tableOf(after)) });
  }
  const [saved, faults] = [await savedAgain(cases.map(({ path }) => path)), []];
  for (const [i, { id, rules, edits, expected }] of cases.entries()) {
    const keys = expected[0].map((header) => rules.scope.stat(header).key);
    expect(keys).toEqual(expect.arrayContaining(edits.flatMap(([, , live]) => live.match(/\S+/g) ?? [])));
    const shown = (await readRows(saved[i])).map((row, y) =>
      row.map((cell, x) =>
        cell === NEEDS_UPDATE && !edits[y - 1][2].split(" ").includes(keys[x]) ? expected[y][x] : cell,
      ),
    );
    faults.push(...differences(shown, expected).map((fault) => `${id}: ${fault}`));
  }
  expect(faults.join("\n")).toBe("");
});

/** For each game, a character, an edit, and a cell that the Sheet tab then has. */
const SHEETS = [
  // STR 18 gives +4 and DEX 12 gives +1, and at level 1 proficiency is +2.
  [
    "d20",
    { class: "Fighter", level: 1, str: 18, dex: 12, armed_with: "Club" },
    ["armed_with", "longsword, Shortbow; Scimitar (+9, 2d6); Lute"],
    "longsword (to hit +6, damage 1d8+4 slashing), Shortbow (to hit +3, damage 1d6+1 piercing, range 80/320 ft)\nScimitar (+9, 2d6)\nLute",
  ],
  [
    "d20",
    { class: "Wizard", level: 1, str: 18, armed_with: "Mace" },
    ["str", 8],
    "Mace (to hit +1, damage 1d6-1 bludgeoning)",
  ],
  [
    "percentile",
    { training: "", might: 30, armed_with: "Club" },
    ["might", 70],
    /^Club \(Brawl \d+, damage 1d6\+1d4\)$/,
  ],
  [
    "hibrid",
    { str: 1, armed_with: "" },
    ["armed_with", "Two-handed weapon"],
    /^Two-handed weapon \(Combat \+?\d+, damage 2d6\+1\)$/,
  ],
  ["garden", { body: 0, armed_with: "Knife" }, ["body", 2], "Knife (Melee (Knives), damage 3, range 7)"],
  [
    "genesis",
    { race: "Human", variety: "", culture: "" },
    ["courses", "Stealth 77"],
    /Courses: Stealth 77\n.*Small Technologies 80/,
  ],
];

test("the Sheet tab follows an edit with each weapon's figures, and with the lists behind Aptitudes", async () => {
  const [folder, paths] = [temporaryFolder(), []];
  for (const [i, [id, cells, edit]] of SHEETS.entries()) {
    const { rules, npc } = rulesCalled(id);
    paths.push(await editedWorkbook(rules, [{ ...npc, ...cells }], join(folder, `${i}.xlsx`), [edit]));
  }
  for (const [i, path] of (await savedAgain(paths)).entries()) {
    const wanted = SHEETS[i][3];
    const rows = await allRowsOf((await openTabs(path, undefined)).find(({ name }) => name === "Sheet"));
    expect(rows.map(([first]) => first)).toContainEqual(
      typeof wanted === "string" ? wanted : expect.stringMatching(wanted),
    );
  }
});
