import { expect, test } from "vitest";
import { workspace } from "../support/command.js";

// The build leaves a comment with its path above each module.
const LIST_MODULES = `process.on("exit", () => {
  const fs = require("node:fs");
  const texts = Object.keys(require.cache).map((path) => \`// \${path}\\n\${fs.readFileSync(path, "utf8")}\`);
  fs.writeFileSync("loaded.txt", texts.join("\\n").match(/^\\/\\/ \\S+$/gm).join("\\n"));
});`;

test("checking a CSV file loads no other command, game, generator or library for workbooks", () => {
  const { run, shell, read } = workspace({ "list.cjs": LIST_MODULES });
  run("template", "hibrid", "-o", "party.csv");
  expect(shell("export NODE_OPTIONS='-r ./list.cjs'; partysheet validate hibrid party.csv").status).toBe(0);
  const loaded = read("loaded.txt");
  expect(loaded.match(/cli\/commands\/\w+/g).sort()).toEqual([
    "cli/commands/options",
    "cli/commands/validate",
  ]);
  expect([...new Set(loaded.match(/src\/games\/\w+\//g))]).toEqual(["src/games/hibrid/"]);
  expect(loaded.match(/.*(generator\/index|src\/import\/|exceljs|numfmt|saxes|fflate).*/g)).toBeNull();
});
