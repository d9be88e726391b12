import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { identityAt } from "../../src/edits/spreadsheet/identity.js";
import { Spreadsheet } from "../../src/edits/spreadsheet/spreadsheet.js";
import { cellText } from "../../src/engine/reading/cell.js";
import { sourceOf } from "../../src/files/source.js";
import { allGames } from "../../src/games/index.js";
import { FileHost } from "../../src/hosts/file/file-host.js";
import { recordOf } from "../../src/roster/record.js";
import { Session } from "../../src/sidebar/session.js";
import { ANN, BOB, HEADER, madeWorkbook, withWorkbook } from "../cli/update/files.js";
import { edit, rosterCell } from "../cli/workbook/support.js";
import { newRig, send, snapshotOf } from "../sheets/add-in/support.js";
import { toCsv } from "../support/command.js";
import { bulk } from "../support/soak.js";

const ROWS = [
  [...HEADER, "Mine", "STUN", "PHYS"],
  [...ANN, "=1+1", 65, 14],
  [...BOB, "007", 200, 11],
];
let writes = 0;

function sheetsHost() {
  const rig = newRig();
  rig.reusesScope = true;
  // An apostrophe is how text is typed in Sheets.
  rig.book.addTab(
    "Party",
    ROWS.map((cells) => cells.map((cell) => (typeof cell === "string" ? `'${cell}` : cell))),
  );
  const read = async () => snapshotOf(rig);
  return { read, readSaved: read, send: async (write) => void send(rig, write) };
}

async function fileHost(name, bytes) {
  const host = await FileHost.open([sourceOf(name, bytes)], allGames);
  return {
    host,
    read: () => host.read([]),
    async readSaved() {
      const saved = new Map([[name, bytes], ...(await host.save()).map((file) => [file.name, file.bytes])]);
      return (
        await FileHost.open(
          [...saved].map(([label, content]) => sourceOf(label, content)),
          allGames,
        )
      ).read([]);
    },
    async send(write) {
      const { verdict } = await host.write({
        id: `${++writes}`,
        write,
        watched: [],
        state: { version: 0, text: "" },
      });
      if (verdict.refusal) throw new Error(verdict.refusal);
    },
  };
}

/** Each tab's filled cells by header, since Sheets inserts a column where a file appends one. */
function cellsIn({ tabs }) {
  const filled = (rows) =>
    rows
      .slice(1)
      .map((cells) =>
        Object.fromEntries(
          rows[0].map((header, i) => [header, cellText(cells[i])]).filter(([, text]) => text !== ""),
        ),
      )
      .filter((record) => Object.keys(record).length > 0);
  const named = tabs.filter(({ rows }) => rows.length > 0);
  return Object.fromEntries(
    named.map(({ name, rows }) => [name, { headers: rows[0].filter(Boolean).sort(), rows: filled(rows) }]),
  );
}

const text = fc.constantFrom("a, b", "5'7\"", "=A1", "+x", "two\nlines", "龍", "0012");
const values = fc.record(
  {
    rsil: fc.nat(5),
    str: fc.nat(5),
    stun_lost: fc.constantFrom("", 3, 40),
    notes: text,
    overrides: fc.constantFrom("", "PHYS 30"),
  },
  { requiredKeys: [] },
);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant("update"), pick: fc.nat(), values }) },
  fc.record({ kind: fc.constant("add"), values }),
  fc.record({ kind: fc.constant("remove"), pick: fc.nat() }),
  fc.record({ kind: fc.constant("columns"), keys: fc.subarray(["age", "load", "xp_gained"]) }),
  fc.record({ kind: fc.constantFrom("log", "unlog"), note: text }),
);

function changeFor({ kind, pick, values, keys, note }, snapshot, number) {
  const spreadsheet = new Spreadsheet(snapshot, allGames);
  const on = { tabId: snapshot.selection.tabId, gameId: "hibrid" };
  const tab = spreadsheet.view(on.tabId, on.gameId);
  const rows = tab.roster.everyone.flatMap((character, row) => (character ? [row] : []));
  const row = rows[pick % rows.length];
  if (kind === "columns") return { kind, ...on, keys };
  if (kind.endsWith("log"))
    return {
      kind,
      name: "HiBRiD log",
      cells: [
        ["Name", "Action", "Note"],
        ["Ann", "rest", note],
      ],
    };
  if (kind === "add" || rows.length === 0)
    return { kind: "add", ...on, records: [{ name: `Extra ${number}`, rflx: 1, ...values }] };
  if (kind === "remove") return { kind, ...on, characters: [identityAt(tab, row)] };
  const record = recordOf(tab.roster, tab.characterAt(row));
  const cells = Object.fromEntries(
    Object.entries(values).map(([key, to]) => [key, { from: record[key] ?? "", to }]),
  );
  return { kind, ...on, addsColumns: true, updates: [{ who: identityAt(tab, row), cells }] };
}

test("the same writes leave the same cells in Sheets, in a workbook and in CSV files", async () => {
  const workbook = readFileSync((await madeWorkbook({ Party: ROWS })).path);
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 6 }), async (steps) => {
      const hosts = [
        sheetsHost(),
        await fileHost("party.xlsx", workbook),
        await fileHost("Party.csv", Buffer.from(toCsv(ROWS))),
      ];
      const results = [];
      for (const host of hosts) {
        for (const [i, each] of steps.entries())
          await host.send({ changes: [changeFor(each, await host.read(), i)] });
        results.push(cellsIn(await host.readSaved()));
      }
      expect(results.slice(1)).toEqual([results[0], results[0]]);
    }),
    { seed: 1, numRuns: bulk(6, 30) },
  );
});

test("a write to a file is made whole or not at all, and only once", async () => {
  const { host, read } = await fileHost("Party.csv", Buffer.from(toCsv(ROWS)));
  const add = changeFor({ kind: "add", values: {} }, await read(), 1);
  const call = (id, ...changes) =>
    host.write({ id, write: { changes }, watched: [], state: { version: 0, text: "" } });
  const formula = { kind: "formula", tabId: add.tabId, row: 9, column: 20, formula: "=HIBRID_STUN(3)" };
  expect((await call("a", add, formula)).verdict.refusal).toContain("only in Google Sheets");
  expect(await host.save()).toEqual([]);
  await call("b", add);
  expect(cellsIn((await call("b", add)).snapshot).Party.rows.map(({ Name }) => Name)).toEqual([
    "Ann",
    "Bob",
    "Extra 1",
  ]);
});

test("a number typed over a live workbook's formula is the GM's, and no finding", async () => {
  const { run, path } = withWorkbook({ "party.csv": toCsv([[...HEADER, "STUN Lost"], ANN, [...BOB, 30]]) });
  run("convert", "hibrid", "party.csv", "-o", path);
  await edit(path, (workbook) => (rosterCell(workbook, "STUN", 1).value = 200));
  const snapshot = await (await fileHost("party.xlsx", readFileSync(path))).read();
  const tab = new Spreadsheet(snapshot, allGames).view(snapshot.tabs[0].id, "hibrid");
  const [{ reader }, bob] = [tab.requireRoster(), tab.characterAt(2)];
  expect(reader.check(bob).map(({ code }) => code)).not.toContain("typed-value");
  expect(recordOf(tab.requireRoster(), bob)).toMatchObject({ stun_lost: 30 });
  expect(tab.ruleset.get(tab.ruleset.scope.stat("stun_left"), bob.values)).toBe(170);
});

test("the sidebar's session runs over a live workbook, whose formulas stay", async () => {
  const { run, path } = withWorkbook({ "party.csv": toCsv([[...HEADER, "STUN Lost"], ANN, BOB]) });
  run("convert", "hibrid", "party.csv", "-o", path);
  const { host, read, readSaved } = await fileHost("party.xlsx", readFileSync(path));
  const session = new Session(host, allGames);
  const change = changeFor({ kind: "update", pick: 0, values: { stun_lost: 20 } }, await read());
  await session.perform("Saving", () => session.write({ changes: [change] }, () => "Saved."));
  expect(session.status.text).toBe("Saved.");
  expect(cellsIn(await readSaved()).Roster.rows.map((row) => row["STUN Left"])).toEqual(["45", "75"]);
  const { cells, formulas } = host.tabs[0].rowAt(1);
  expect(formulas[cells.indexOf(45)]).toContain("H2");
});
