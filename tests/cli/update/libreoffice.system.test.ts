import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "../../support/command.js";
import { savedAgain, uncached } from "../workbook/libreoffice.js";
import { expectCampaign, playedWith } from "./campaign-workbook.js";
import { BOOK_GAMES } from "../../support/rosters.js";

test("a campaign survives saving in LibreOffice, updating, and saving again", async () => {
  const { run, folder } = workspace();
  const path = join(folder, "party.xlsx");
  const save = async () => copyFileSync((await savedAgain([path]))[0], path);
  run("generate", "garden", "--count", "3", "--seed", "007", "-o", path);
  await playedWith(path);
  await save();

  const { stderr } = run("update", "garden", "party.xlsx");
  expect(stderr).toMatch(/^party.xlsx: Refreshed/);
  await expectCampaign(path);
  await save();
  await expectCampaign(path);
  expect(run("update", "garden", "party.xlsx").stderr).toContain("up to date");
});

test("every game's workbook is still ours once LibreOffice has recalculated it", async () => {
  const { run, folder } = workspace();
  const ids = BOOK_GAMES.map(({ id }) => id);
  const paths = ids.map((game) => join(folder, `${game}.xlsx`));
  for (const [i, game] of ids.entries()) {
    run("generate", game, "--count", "20", "--seed", "1", "-o", paths[i]);
    await uncached(paths[i]);
  }
  for (const [i, path] of (await savedAgain(paths)).entries())
    expect(run("update", ids[i], path).stderr).toBe(`${path} is up to date. Nothing was changed.\n`);
});
