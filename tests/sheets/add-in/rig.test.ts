// The other tests mean something only while the stand-in for Apps Script stays strict.

import { Script } from "node:vm";
import { expect, test } from "vitest";
import { Rig } from "../../../tools/preview/rig.js";
import { newRig } from "./support.js";

function run(body: string) {
  const code = new Script(`function main() {
    const sheet = SpreadsheetApp.getActiveSheet(), lock = () => LockService.getDocumentLock().tryLock(1);
    ${body}
  }`);
  return new Rig({ code }).run("main");
}

test.each([
  ["a range beyond the grid", "sheet.getRange(1001, 1)", "outside the dimensions"],
  ["data of the wrong shape", "lock(); sheet.getRange(1, 1, 1, 2).setValues([[1]])", "does not match"],
  ["a write without the lock", "sheet.getRange(1, 1).setValues([[1]])", "without the lock"],
  ["a Date in a reply", "return { rows: [[new Date()]] }", "illegal value"],
])("refuses %s", (_, body, message) => {
  expect(() => run(body)).toThrow(message);
});

test("parses written text as if it were typed", () => {
  const body = `lock(); const range = sheet.getRange(1, 1, 1, 4).setValues([["007", "'007", "true", "=A1"]]);
    return [range.getValues()[0].slice(0, 3), range.getFormulas()[0][3]]`;
  expect(run(body)).toEqual([[7, "007", true], "=A1"]);
});

test("breaks a spill that is typed over, and a comma in a decimal-comma locale", () => {
  const { book } = newRig();
  book.hasDecimalComma = true;
  book.type("A1", "=HIBRID_STUN(3, 5)");
  book.type("A2", "=HIBRID_NPCS(2; 5)");
  book.type("B3", "in the way");
  expect([book.value("A1"), book.value("A2")]).toEqual(["#ERROR!", "#REF!"]);
});
