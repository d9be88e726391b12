// Times the product against its baselines, as whole processes, and prints the ratios.
// Arguments name the sections to run; the default is all but `libreoffice`. `--quick` measures less of each.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Bench } from "./bench.js";
import { commands, libreoffice, million, xlsx } from "./commands.js";
import { csv } from "./csv.js";
import { partySheetPage } from "./page.js";
import { printOtherWork } from "./report.js";
import { statBlocks } from "./stat-blocks.js";
import { script } from "./script.js";
import { sidebar } from "./sidebar.js";
import { simulate } from "./simulation.js";

type Sections = Record<string, (bench: Bench) => Promise<void> | void>;

const QUICK: Sections = { csv, commands, import: statBlocks, simulate, xlsx, script, sidebar };
const USUAL: Sections = { ...QUICK, page: partySheetPage, million };
const ALL: Sections = { ...USUAL, libreoffice };

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean", default: false } },
  allowPositionals: true,
});
const bench = new Bench(mkdtempSync(join(tmpdir(), "partysheet-bench-")), values.quick);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(values.quick ? QUICK : USUAL)) {
    const section = ALL[name];
    if (!section) throw new Error(`There is no section called ${name}. Use ${Object.keys(ALL).join(", ")}.`);
    console.error(`Measuring ${name}, after ${process.uptime().toFixed(0)} s.`);
    await section(bench);
  }
} finally {
  printOtherWork();
  rmSync(bench.folder, { recursive: true });
}
