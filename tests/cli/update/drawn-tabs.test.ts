import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { MemoryBook } from "../../../src/files/workbook/memory-book.js";
import { writeWorkbook } from "../../../src/files/workbook/write.js";
import { attachmentsOf } from "../../../src/files/xlsx/attachments.js";
import { plainWorkbook } from "../../../src/files/xlsx/plain-workbook.js";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { Layout } from "../../../src/roster/layout.js";
import { workspace } from "../../support/command.js";
import { rulesetOf, tableOf } from "../../support/rosters.js";
import { allRowsOf, converted, edit, load, rosterCell, rulesTabOf, workbookOf } from "../workbook/support.js";

function template() {
  const { folder, run } = workspace();
  run("template", "hibrid", "-o", "party.xlsx");
  return {
    path: join(folder, "party.xlsx"),
    run,
    update: () => run("update", "hibrid", "party.xlsx").stderr,
  };
}

async function rowsOn(path, name) {
  const rows = await allRowsOf((await openTabs(path, undefined)).find((tab) => tab.name === name));
  return rows.map((row) => row.filter((cell) => cell !== null && cell !== "").join(" | "));
}

test("a template has what changes in play beside the name", async () => {
  const [header] = await rowsOn(template().path, "Roster");
  expect(header).toMatch(
    /^Name \| STUN Lost \| STUN Left \| PHYS Lost \| PHYS Left \| Play Status \| Active Effects \|/,
  );
});

test("update redraws both tabs and the header notes for new rules, and keeps what the GM chose and wrote", async () => {
  const { path, update } = template();
  await edit(path, (workbook) => {
    rulesTabOf(workbook).addRows([
      ["pool.Luck", "3"],
      ["phys", "20 + str"],
    ]);
    rosterCell(workbook, "PHYS", -1).note = "Rule: 10 + str\nAsk Sam about this.";
    rosterCell(workbook, "Notes").value = "Owes money";
    const [screen, sheet] = [workbook.getWorksheet("Screen"), workbook.getWorksheet("Sheet")];
    screen.name = "Tonight";
    screen.getCell("T4").value = "Order pizza";
    sheet.getCell("J2").value = "gm";
  });
  expect(update()).toMatch(/header note.*redrew "Tonight".*redrew "Sheet"/s);
  const [screen, sheet] = [await rowsOn(path, "Tonight"), await rowsOn(path, "Sheet")];
  expect(screen[2]).toContain("■■■■■■■■■■ 24 / 24 | Unhurt | ■■■ 3 / 3");
  expect(screen[3]).toBe("Order pizza");
  expect(sheet).toEqual(expect.arrayContaining(["Luck | ■■■ 3 / 3", "Notes | Owes money"]));
  const luck = sheet.indexOf("Luck | ■■■ 3 / 3") + 1;
  expect((await load(path)).getWorksheet("Sheet").model.merges).toContain(`E${luck}:L${luck}`);
  const [roster] = await openTabs(path, undefined);
  const { text } = attachmentsOf(roster.stored.workbook, roster.stored.part).comments.find(
    ({ column }) => roster.rows[0][column] === "PHYS",
  );
  expect(text).toBe("Real injury that the body can take.\nHouse rule: 20 + str\nAsk Sam about this.");
  expect(update()).toContain("is up to date");
});

test("update leaves a drawn tab alone where it would lose what the GM typed", async () => {
  const { path, update } = template();
  await edit(path, (workbook) => {
    rulesTabOf(workbook).addRow(["pool.Luck", "3"]);
    workbook.getWorksheet("Screen").getCell("D9").value = "Ambush!";
  });
  expect(update()).toContain('left "Screen" as it is, since you have typed in D9');
  expect((await load(path)).getWorksheet("Screen").getCell("D9").value).toBe("Ambush!");
});

test("validate warns of a roster that is merely hidden", async () => {
  const { path, run } = template();
  await edit(
    path,
    (workbook) =>
      void (workbook.addWorksheet("Secrets", { state: "hidden" }).getCell("A1").value = "The duke"),
  );
  expect(run("validate", "hibrid", path).stderr.match(/Hiding "Secrets" keeps no secret/g)).toHaveLength(1);
});

test("a workbook that is built in memory has the same cells as one that is streamed", async () => {
  const [ruleset, table] = [
    rulesetOf(hibrid),
    tableOf([{ ...hibrid.sample, stun_lost: 9, notes: "=1+1 _x0041_" }]),
  ];
  const [header, ...rows] = converted(ruleset, table);
  const [book, path] = [new MemoryBook(), join(workspace().folder, "memory.xlsx")];
  await writeWorkbook(book, {
    layout: new Layout(ruleset, header),
    batches: [rows],
    valuesOnly: false,
    spareRows: 0,
    notify() {},
  });
  writeFileSync(path, await book.bytes());
  const streamed = await workbookOf(ruleset, table);
  for (const name of ["Roster", "Screen", "Sheet", "Settings", "Tables", "About"])
    expect(await rowsOn(path, name)).toEqual(await rowsOn(streamed, name));
});

test("the sidebar's plain workbook keeps text as text", async () => {
  const path = join(workspace().folder, "plain.xlsx");
  writeFileSync(
    path,
    plainWorkbook("Roster", [
      ["Name", "STR"],
      ["=1+1 <b>", 4],
    ]),
  );
  expect(await rowsOn(path, "Roster")).toEqual(["Name | STR", "=1+1 <b> | 4"]);
});
