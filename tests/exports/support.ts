import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { parse } from "yaml";
import { writeRoster } from "../../cli/io/write-roster.js";
import { exportFiles } from "../../src/exports/files.js";
import { viewOf } from "../../src/exports/view.js";
import { Converter } from "../../src/roster/converter.js";
import { readRoster } from "../../src/roster/roster.js";
import { rulesetOf, tableOf } from "../support/rosters.js";

/** A roster with its derived columns, as `convert` hands it on. */
export function finished(game, table, houseRules = {}) {
  const { layout, characters } = readRoster(table, rulesetOf(game, houseRules));
  const converter = new Converter(layout, table, false);
  const rows = table.slice(1).map((cells, i) => converter.convert(cells, characters[i + 1]));
  return { layout: converter.layout, rows };
}

/** The files for the game's sample character, once with each set of `changes`. */
export function exported(game, format, changes = [{}], { houseRules, view, columns, ...job } = {}) {
  const table = tableOf(changes.map((each) => ({ ...game.sample, ...each })));
  const { layout, rows } = finished(game, table, houseRules);
  const roster = readRoster([layout.header, ...rows], layout.ruleset);
  return exportFiles(format, roster.characters.filter(Boolean), {
    ...job,
    view: viewOf(roster.layout, { view, columns }),
  });
}

/** Every file's name and text that the command line writes, with a workbook's parts unzipped. */
export async function everythingWritten({ layout, rows }, options, seed) {
  const folder = mkdtempSync(join(tmpdir(), "partysheet-"));
  try {
    await writeRoster({ layout, batches: [rows], seed }, { ...options, output: join(folder, "out") });
    const texts = [];
    for (const path of readdirSync(folder, { recursive: true })) {
      if (statSync(join(folder, path)).isDirectory()) continue;
      const bytes = readFileSync(join(folder, path));
      const parts = options.format === "xlsx" ? Object.values(unzipSync(bytes)) : [bytes];
      for (const part of parts) texts.push(path, strFromU8(part));
    }
    return texts.join("\n");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A note's properties and stat block, found as Obsidian and the plugin find them. */
export function readNote({ text }) {
  return {
    properties: parse(/^---\n([^]*?)^---$/m.exec(text)[1]),
    block: parse(/^```statblock\n([^]+?)^```/m.exec(text)[1]),
  };
}

export const AWKWARD_NAMES = [
  ...[
    "../x",
    "..",
    "CON",
    "nul.txt",
    "a/b",
    "a\\b",
    "a:b",
    "Guard",
    "Guard",
    "GUARD",
    "Guard (2)",
    "Dr. No.",
  ],
  ...[
    '#1: "Ace" O\'Hara',
    "<script>alert(1)</script>",
    "- [[Link]] ![a](b)",
    "`${x}` */ --- %% y",
    "No",
    "1e3",
  ],
  ...["Line\n---\n```\nbreak", "__proto__", "🐉".repeat(300), "René", "Rene\u0301", "a\u2028b"],
];

export function expectSafeAndDistinct(paths) {
  for (const path of paths) {
    expect(path).not.toMatch(/[<>:"/\\|?*#^[\]\p{C}]|^[. ]|^(con|nul)\.|[. ]\.\w+$/iu);
    expect(Buffer.byteLength(path)).toBeLessThan(256);
  }
  expect(new Set(paths.map((path) => path.normalize("NFD").toLowerCase())).size).toBe(paths.length);
}

/** House rules for the blank game, with a secret column that a pool and a roll rest on. */
export const OWN_GAME = {
  "column.might": "number; roll 3d6",
  "column.wits": "number; roll 3d6",
  "column.grace": "number; roll 3d6",
  "column.curse": "number; roll 1d6; secret",
  "column.patron": "text; optional; secret",
  "group.Gifts": "might, wits, grace",
  "pool.Vigor": "2 * might",
  "pool.Doom": "10 * curse",
  "dice.Might": "d20 <= might",
  "dice.Hex": "d6 + curse",
};
