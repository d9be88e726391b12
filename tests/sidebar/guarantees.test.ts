// A GM edits the sheet and uses the sidebar at random, over a connection that loses, repeats and delays calls.
// The same model is run over both hosts.

import { expect, test } from "vitest";
import { rulesSeenOn } from "../../src/edits/write.js";
import { identityAt } from "../../src/edits/spreadsheet/identity.js";
import { finish } from "../../src/engine/basics/work.js";
import { Dice, seedFrom } from "../../src/engine/dice/dice.js";
import { cellAddress } from "../../src/engine/reading/cell.js";
import { FileHost } from "../../src/hosts/file/file-host.js";
import { sourceAt } from "../../src/sidebar/model/form.js";
import { findingsIn } from "../../src/sidebar/model/tab-findings.js";
import { toggled } from "../../src/sidebar/model/ticks.js";
import { advance } from "../../src/sidebar/panels/advance-actions.js";
import * as form from "../../src/sidebar/panels/character-actions.js";
import { previewNpcs, requestFormOf, writeNpcs } from "../../src/sidebar/panels/npc-actions.js";
import { filesOf, ticksOf } from "../../src/sidebar/panels/print-actions.js";
import { DIRECT } from "../../tools/preview/network.js";
import { crewInSheets, crewInWorkbook } from "./crews.js";
import { Headless } from "./session.js";
import { bulk } from "../support/soak.js";

const SEEDS = Number(process.env.SEEDS ?? bulk(1, 8));
const STEPS = 50;

class Table {
  readonly sidebar: Headless;
  /** Whose each piece of equipment is. Every piece has a name of its own, and none is ever taken away. */
  readonly owners = new Map<string, string>();
  readonly inSheet = new Set<string>();
  /** Calls that the connection has held back, which arrive at some later time. */
  readonly held: (() => unknown)[] = [];
  readonly added = new Set<string>();
  readonly done = new Set<string>();
  loaded: string | undefined;
  factor = 5;
  count = 0;
  batches = 0;
  birthdays = 0;
  /** The xp that has been asked for, by character. */
  readonly awards = new Map<string, number>();

  constructor(
    readonly dice: Dice,
    readonly crew,
  ) {
    this.sidebar = new Headless(crew.behind);
  }

  get session() {
    return this.sidebar.session;
  }
  get draft() {
    return form.formOf(this.session, "hibrid").value.now.draft;
  }
  pick = <T>(items: readonly T[]) => this.dice.pick(items) as T;
  column = (header: string) => this.crew.header().indexOf(header);
  value = (row: number, header: string) => this.crew.cell(row, this.column(header)) ?? "";
  type = (row: number, header: string, value: unknown) => this.crew.type(row, this.column(header), value);
  rows = () =>
    [...Array(this.crew.height()).keys()].filter((row) => row > 0 && this.value(row, "Name") !== "");
  /** A character whom the sidebar added has a name of their own. */
  who = (row: number) => this.crew.mark(row) ?? String(this.value(row, "Name"));
  piecesIn = (text: unknown) => String(text ?? "").match(/piece\d+/g) ?? [];

  /** How many birthdays any sidebar has said were not saved. */
  refusedBirthdays = () =>
    new Set(this.sidebar.messages.flatMap((text) => /^Birthday \d+ was not saved/.exec(text)?.[0] ?? []))
      .size;

  newPiece(owner: string) {
    const piece = `piece${++this.count}`;
    this.owners.set(piece, owner);
    return piece;
  }

  readonly sheetEdits = {
    sort: () => this.crew.sort(this.column(this.pick(["Name", "Equipment"])), this.pick([true, false])),
    insertRow: () => this.crew.insertRow(this.pick(this.rows())),
    insertColumn: () => this.crew.insertColumn(this.column("RSIL")),
    // A tab of a file cannot be renamed while the panels have it.
    rename: () => this.crew.rename?.(this.pick([false, true]), `Tab ${++this.count}`),
    rule: () => this.crew.setRule((this.factor = this.pick([3, 4, 5, 6]))),
    resilience: () => this.type(this.pick(this.rows()), "RSIL", this.pick([0, 1, 2, 4])),
    equip: () => {
      const row = this.pick(this.rows());
      const piece = this.newPiece(this.who(row));
      this.type(row, "Equipment", `${String(this.value(row, "Equipment"))}; ${piece}`);
      this.inSheet.add(piece);
    },
  };

  /** Goes to the sheet, and clicks back into the sidebar. The read that this starts is still under way. */
  inTheSheet(edit: () => unknown = this.pick(Object.values(this.sheetEdits))) {
    this.session.leave();
    edit();
    this.session.glance();
  }

  readonly unreliable = (name: string, deliver: () => unknown) => {
    if (name !== "partySheetWrite") return deliver();
    const fate = this.pick(["fine", "fine", "overtaken", "held back", "reply lost", "reply lost"]);
    // Somebody else edits between the sidebar's read and its write.
    if (fate === "overtaken") this.pick(Object.values(this.sheetEdits))();
    if (fate === "held back") this.held.push(deliver);
    if (fate === "reply lost") deliver();
    if (fate === "held back" || fate === "reply lost") throw new Error("Connection failure");
    return deliver();
  };

  /** Lets any write that is in doubt go through. */
  async settle() {
    this.sidebar.network = DIRECT;
    await this.sidebar.quiet();
    await this.sidebar.press("Reading", () => undefined);
    this.sidebar.network = this.unreliable;
  }

  /** Presses a button again while its write is in doubt, as a GM does, editing the sheet in between. */
  async insist(press: () => Promise<void>) {
    await press();
    while (this.session.unsavedCount > 0) {
      this.done.add("a retry");
      this.pick(Object.values(this.sheetEdits))();
      await press();
    }
  }

  async load() {
    await this.settle();
    const row = this.pick(this.rows());
    this.inTheSheet(() => this.crew.select(row));
    await this.sidebar.press("Loading", () => form.loadSelectedRow(this.session));
    this.loaded = this.who(row);
    expect(this.draft.equipment).toBe(this.value(row, "Equipment"));
  }

  async save() {
    if (!this.loaded) await this.load();
    const piece = this.newPiece(this.loaded ?? "");
    form.typeInto(form.formOf(this.session, "hibrid"), {
      equipment: `${this.draft.equipment ?? ""}; ${piece}`,
    });
    this.inTheSheet();
    await this.insist(() =>
      this.sidebar.press("Saving", (tab) => form.saveForm(this.session, tab), ["Keep both"]),
    );
    if (this.sidebar.said.includes("is saved")) {
      this.inSheet.add(piece);
      this.done.add("a save");
    }
    expect(this.piecesIn(this.draft.equipment), "4: the form keeps what was typed").toContain(piece);
  }

  build() {
    const name = `Newcomer ${++this.count}`;
    form.clearForm(this.session);
    this.loaded = undefined;
    const state = form.formOf(this.session, "hibrid");
    form.typeInto(state, {
      name,
      str: 1,
      rflx: 2,
      rsil: 3,
      age: 20,
      equipment: `${this.newPiece(name)}; pill; pill`,
    });
    return name;
  }

  async add() {
    await this.settle();
    const state = form.formOf(this.session, "hibrid");
    const press = () => this.sidebar.press("Adding", (tab) => form.addForm(this.session, tab));
    // The GM may go on to the next character without a look at what became of the last.
    if (this.pick([true, false])) {
      this.added.add(this.build());
      await press();
    }
    const name = this.build();
    await this.insist(() => press().then(() => form.typeInto(state, { rflx: this.pick([0, 1, 2]) })));
    this.added.add(name);
    await press();
    expect(this.sidebar.questions.at(-1), "3: a second Add asks").toContain(`${name} is already`);
  }

  /** Asks for the same award again for as long as the sidebar says that it may not be saved. */
  async award() {
    await this.load();
    const before = this.sidebar.messages.length;
    await this.insist(() => {
      this.session.whenFresh(() => advance(this.session, "hibrid", { action: "award", amount: 10 }));
      return this.sidebar.quiet();
    });
    if (this.sidebar.messages.slice(before).join().includes("was not saved")) return;
    this.awards.set(this.loaded!, (this.awards.get(this.loaded!) ?? 0) + 10);
  }

  async writeNpcs() {
    await this.settle();
    requestFormOf(this.session, "hibrid").update({ count: "1" });
    await this.sidebar.press("Rolling", (tab) => previewNpcs(this.session, tab));
    this.inTheSheet();
    await this.insist(() => this.sidebar.press("Writing", (tab) => writeNpcs(this.session, tab, "new tab")));
    if (this.sidebar.said.includes("Wrote")) this.batches++;
    else expect(this.sidebar.said).toContain("house rules");
    // A live tab's formulas read all of its grid after every edit.
    for (const tab of this.crew.behind.book?.tabs ?? []) if (tab.name.includes("NPCs")) tab.maxRows = 3;
    this.inTheSheet(() => this.crew.select(0));
  }

  /** As the Play panel does: a few writes saved behind, each worked out from what the last is shown to leave. */
  async queueBirthdays() {
    for (let left = this.pick([1, 2, 3]); left > 0; left--) {
      this.session.whenFresh(() => {
        const tab = this.session.spreadsheet.view(this.crew.id, "hibrid");
        const row = this.pick(
          [...(tab.roster?.characters.keys() ?? [])].filter((each) => identityAt(tab, each)),
        );
        const { who, record } = sourceAt(tab, row);
        const cells = { age: { from: record.age ?? "", to: Number(record.age) + 1 } };
        const changes = [
          { kind: "update", tabId: tab.id, gameId: "hibrid", updates: [{ who, cells, restsOnRow: true }] },
          {
            kind: "log",
            name: "Log",
            cells: [
              ["who", "number"],
              [who.name, ++this.count],
            ],
          },
        ] as const;
        this.session.queue(`Birthday ${++this.birthdays}`, { changes, rules: [rulesSeenOn(tab)] });
      });
    }
    await this.sidebar.quiet();
  }

  async print() {
    await this.settle();
    const row = this.pick(this.rows());
    const [ticked, ticks] = [this.who(row), ticksOf(this.session, this.crew.id)];
    ticks.update(toggled(this.session.tab, { isEveryone: false, only: [] }, row));
    this.inTheSheet();
    let page = "";
    await this.sidebar.press(
      "Printing",
      (tab) => void (page = filesOf(this.session, tab)[0]!.text.replace(/<[^>]*>|\s/g, "")),
    );
    const now = this.rows().find((each) => this.who(each) === ticked) ?? -1;
    // A namesake who has been edited is no longer known.
    if (this.value(now, "Name") === "Guard" && page === "") return;
    expect(page, "2: the ticked character is printed").toContain(
      String(this.value(now, "Equipment")).replace(/\s/g, ""),
    );
    expect(page, "1: the numbers are today's").toContain(
      `STUN${(10 + Number(this.value(now, "RSIL"))) * this.factor}`,
    );
    this.done.add("a print");
  }

  async holdBack() {
    await this.settle();
    const row = this.pick(this.rows());
    const [name, ticks] = [this.value(row, "Name"), ticksOf(this.session, this.crew.id)];
    ticks.update(toggled(this.session.tab, { isEveryone: true, only: [] }, row));
    this.inTheSheet(() => this.type(row, "Name", "In disguise"));
    let page = "";
    await this.sidebar.press("Printing", (tab) => void (page = filesOf(this.session, tab)[0]!.text));
    expect(page, "2: others are printed").toContain("pill");
    expect(page, "2: one who is held back stays so").not.toContain("In disguise");
    this.inTheSheet(() => this.type(row, "Name", name));
  }

  async check() {
    await this.settle();
    // In a file no formula spills, so there it is a word among the numbers that is in the way.
    const hasSpill = !(this.crew.behind instanceof FileHost);
    const row = this.pick(this.rows());
    const column = hasSpill ? this.column("Equipment") + this.pick([1, 2]) : this.column("STR");
    this.inTheSheet(() => this.crew.type(row, column, "in the way"));
    await this.sidebar.press("Checking", () => undefined);
    const messages = finish(findingsIn(this.session.tab)).map(({ finding }) => finding.message);
    expect(messages.join(), "5: what stops the numbers is a finding").toContain(
      hasSpill ? `${cellAddress(row, column)} is in the way` : '"in the way"',
    );
    this.inTheSheet(() => this.crew.type(row, column, hasSpill ? "" : 1));
  }

  async clearAndUndo() {
    await this.settle();
    const { draft } = this;
    if (!this.loaded) return;
    form.clearForm(this.session);
    form.clearForm(this.session);
    form.stepBack(this.session, "history");
    expect(this.draft, "4: Undo brings the form back").toEqual(draft);
  }

  async reopen() {
    const { draft } = this;
    await this.sidebar.quiet();
    // A reload gives no warning, and may come while no call gets through.
    if (this.pick([true, false])) this.session.leave();
    else {
      this.sidebar.network = () => Promise.reject(new Error("Connection failure"));
      await this.queueBirthdays();
      this.sidebar.network = this.unreliable;
    }
    await this.sidebar.quiet();
    await this.sidebar.open();
    expect(this.draft, "4: the form outlives the sidebar").toEqual(draft);
  }

  expectSheetRight() {
    const found = this.rows().flatMap((row) =>
      this.piecesIn(this.value(row, "Equipment")).map((piece) => [piece, this.who(row)] as const),
    );
    expect(
      found.filter(([piece, who]) => this.owners.get(piece) !== who),
      "2: each change is on its own character",
    ).toEqual([]);
    expect(
      found.map(([piece]) => piece),
      "4: nothing typed or saved is lost",
    ).toEqual(expect.arrayContaining([...this.inSheet]));
    expect(this.rows().map(this.who).sort(), "3: everyone is there once").toEqual(
      [...[1, 2, 3, 4].map((row) => `character ${row}`), ...this.added].sort(),
    );

    for (const row of this.rows()) {
      expect(String(this.value(row, "Equipment")).match(/pill/g), "4: nor one of two alike").toHaveLength(2);
      expect(Number(this.value(row, "XP Gained")), "3: an award is made once").toBe(
        this.awards.get(this.who(row)) ?? 0,
      );
    }

    const npcTabs = this.crew.tabNames().filter((name) => name.includes("NPCs"));
    expect(npcTabs, "3: a tab for each batch").toHaveLength(this.batches);
    const entries = this.crew
      .log()
      .slice(1)
      .map(([, number]) => Number(number));
    const years = this.rows().reduce((sum, row) => sum + Number(this.value(row, "Age")) - 20, 0);
    expect(entries, "3: queued writes are made once, in order").toEqual(
      [...new Set(entries)].sort((a, b) => a - b),
    );
    expect(years, "3: a write is made whole or not at all").toBe(entries.length);
    return entries.length;
  }
}

const ACTIONS = [
  "load",
  "save",
  "save",
  "save",
  "add",
  "award",
  "writeNpcs",
  "queueBirthdays",
  "queueBirthdays",
  "print",
  "holdBack",
  "check",
  "clearAndUndo",
  "reopen",
] as const;

const HOSTS = { "in Sheets": crewInSheets, "on a file": crewInWorkbook };

test.each(
  Object.keys(HOSTS).flatMap((host) => Array.from({ length: SEEDS }, (_, i) => [host, i + 1] as const)),
)("the five guarantees hold %s for seed %i", async (host, seed) => {
  const table = new Table(new Dice(seedFrom(seed)), await HOSTS[host]());
  await table.sidebar.open();
  table.session.leave();
  await table.sidebar.quiet();
  table.sidebar.network = table.unreliable;
  // Some seeds take longer to come to each thing that the last line asks for.
  for (let step = 0; step < STEPS || (table.done.size < 3 && step < 5 * STEPS); step++) {
    if (table.pick([true, false])) table.inTheSheet();
    await table[table.pick(ACTIONS)]();
    if (table.pick([true, false, false])) await table.held.shift()?.();
    table.expectSheetRight();
  }
  await table.settle();
  for (const deliver of table.held) await deliver();

  expect(table.expectSheetRight(), "each queued write is made, or else reported").toBe(
    table.birthdays - table.refusedBirthdays(),
  );
  expect([...table.done].sort()).toEqual(["a print", "a retry", "a save"]);
});
