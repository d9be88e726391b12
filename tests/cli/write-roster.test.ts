import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { writeRoster } from "../../cli/io/write-roster.js";
import { hibrid } from "../../src/games/hibrid/index.js";
import { Layout } from "../../src/roster/layout.js";
import { rulesetOf } from "../support/rosters.js";

it("writes no more columns than can be read back", async () => {
  const folder = mkdtempSync(join(tmpdir(), "partysheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const output = join(folder, "wide.csv");
  const write = (length) => {
    const header = Array.from({ length }, (_, i) => `own ${i}`);
    return writeRoster(
      { layout: new Layout(rulesetOf(hibrid), header), batches: [] },
      { output, force: true },
    );
  };
  await write(1000);
  await expect(write(1001)).rejects.toThrow(/limit of 1,000 columns/);
  expect(readFileSync(output, "utf8").split(",")).toHaveLength(1000);
});
