import { expect, test } from "vitest";
import { identityAt } from "../../src/edits/spreadsheet/identity.js";
import { finish } from "../../src/engine/basics/work.js";
import { allGames } from "../../src/games/index.js";
import { marksOn } from "../../src/page/grid/marks.js";
import { isUnsaved } from "../../src/page/storage/stored-campaigns.js";
import { Gm, newStore } from "./support.js";

const PARTY = "Name,STR,RFLX,RSIL,STUN\nAnn,1,2,3,65\n";

function logged(id, gm) {
  const update = { who: identityAt(gm.view(), 1), cells: { str: { from: 1, to: 2 } } };
  const changes = [
    { kind: "update", tabId: 0, gameId: "hibrid", updates: [update] },
    {
      kind: "log",
      name: "HiBRiD log",
      cells: [
        ["Name", "Action"],
        ["Ann", "raise"],
      ],
    },
  ];
  return { id, write: { changes }, watched: [], state: { version: 1, text: '{"fight":1}' } };
}

const STARTS = allGames().flatMap(({ id, examples }) =>
  examples ? Object.keys(examples).map((name) => [id, name]) : [[id, undefined]],
);

test.each(STARTS)("a new campaign of %s %s has a party with nothing wrong", async (gameId, example) => {
  const view = (await Gm.starting(gameId, example)).view();
  expect(view.names.length).toBeGreaterThan(2);
  expect([...finish(marksOn(view)).cells]).toEqual([]);
});

test("after a crash the work and the panels' state are back, and a write that is tried again is made once", async () => {
  const store = newStore();
  const before = await Gm.opening({ "party.csv": PARTY }, store);
  const call = logged("first", before);
  await before.campaign.write(call);

  const [stored] = await store.all();
  expect(stored.files.map(isUnsaved)).toEqual([true, true]);
  const after = await Gm.resuming(store, stored);
  expect(await after.campaign.recall()).toEqual(call.state);
  await after.campaign.write(call);
  expect(await after.texts()).toEqual([PARTY.replace("Ann,1", "Ann,2"), "Name,Action\nAnn,raise\n"]);
});

test("two windows on one campaign each keep their own work", async () => {
  const store = newStore();
  const first = await Gm.opening({ "party.csv": PARTY }, store);
  const second = await Gm.resuming(store, (await store.all())[0]);
  let partings = 0;
  first.campaign.copy.onParting = second.campaign.copy.onParting = () => partings++;
  for (const [gm, name] of [
    [second, "Second"],
    [first, "First"],
    [second, "Second again"],
  ]) {
    await gm.type({ A2: name });
    await gm.files();
  }
  const kept = await Promise.all((await store.all()).map(({ files }) => files[0].file.text()));
  expect([kept, partings]).toEqual([["Second again", "First"].map((name) => PARTY.replace("Ann", name)), 1]);
});

test("a browser that stores nothing is noticed, and the work goes on", async () => {
  const refuse = () => Promise.reject(new Error("No room"));
  const gm = await Gm.opening({ "party.csv": PARTY }, { all: refuse, put: refuse });
  await gm.type({ A2: "Anne" });
  expect([await gm.texts(), gm.campaign.copy.isRefused.value]).toEqual([
    [PARTY.replace("Ann", "Anne")],
    true,
  ]);
});

test("a CSV file takes its rules and its log from further files, and becomes a workbook", async () => {
  const gm = await Gm.opening({ "party.csv": PARTY });
  await gm.campaign.addFiles([
    { file: new File(["rule,value\nheroic_factor,3\n"], "ours.csv") },
    {
      file: new File([Buffer.from("Name;Action;Note\nAnn;roll;café\n", "latin1")], "evenings.csv"),
      encoding: "windows-1252",
    },
  ]);
  expect(gm.view().ruleset.houseRules.lines).toMatchObject([{ rule: "heroic_factor" }]);
  await gm.campaign.write(logged("first", gm));
  const log = Buffer.from(await (await gm.files())[2].arrayBuffer()).toString("latin1");
  expect(log).toMatch(/^Name;Action;Note\nAnn;roll;café\nAnn;raise;?\n$/);

  const workbook = await Gm.opening({ "party.xlsx": await gm.campaign.asWorkbook() });
  expect(workbook.row(2)).toEqual({ Name: "Ann", STR: 2, RFLX: 2, RSIL: 3, STUN: 65 });
  expect([workbook.row(2, "ours").value, workbook.row(2, "evenings").Note]).toEqual([3, "café"]);
});

test.each([
  [{ "party.csv": "" }, "party.csv is empty."],
  [{ "party.ods": "x" }, "party.ods is a LibreOffice file."],
  [{ "party.xlsx": "PK\u0003\u0004 and no more" }, "party.xlsx is damaged or cut short."],
  [{ "party.csv": Buffer.from("Name\nZoë\n", "latin1") }, "cell A2 has a character that cannot be read"],
  [{ "party.csv": new Uint8Array(50_000_001) }, "limit of 50 MB"],
])("a bad file is refused with its cause: %#", async (files, message) => {
  await expect(Gm.opening(files)).rejects.toThrow(message);
});
