// A fight in a sidebar that has no page.

import { rowsWithCharacters } from "../../src/sidebar/model/ticks.js";
import { FightRunner } from "../../src/sidebar/play/fight-runner.js";
import { isPresent } from "../../src/sidebar/play/lineup.js";
import type { Rig } from "../../tools/preview/rig.js";
import { newRig, recordsOn } from "../sheets/add-in/support.js";
import { Headless } from "./session.js";

export class Table extends Headless {
  runner!: FightRunner;
  private seeds = 0;

  get ids() {
    return this.runner.fight.combatants.map(({ id }) => id);
  }

  async sit(gameId: string) {
    await this.open();
    this.runner = new FightRunner(this.session, gameId, () => `seed ${this.seeds++}`);
    return this;
  }

  async seatEveryone() {
    const { session, runner } = this;
    const ids = session.spreadsheet.rostersOf(runner.gameId).map(({ id }) => id);
    session.watch("test", ids);
    await this.look();
    const tabs = ids.map((id) => session.spreadsheet.view(id, runner.gameId));
    runner.make("Combatants", (move) =>
      move.join(tabs.flatMap((tab) => rowsWithCharacters(tab).map((row) => ({ tab, row })))),
    );
    return this;
  }

  look = () => this.press("Reading", () => undefined);
  hit = (id: string, amount: number) => this.runner.order([id], { action: "hit", amount });
  /** What the panel shows of a column, by combatant. */
  shown = (key: string) =>
    this.ids.map((id) => {
      const fighter = this.runner.lineup.get(id);
      if (!isPresent(fighter)) return fighter?.why;
      return fighter.tab.ruleset.get(fighter.tab.ruleset.scope.stat(key), fighter.character.values);
    });
}

export async function tableFor(gameId: string, prepare: (rig: Rig) => unknown) {
  const table = new Table(newRig());
  prepare(table.rig);
  return (await table.sit(gameId)).seatEveryone();
}

const HEADER = ["Name", "STR", "RFLX", "RSIL", "INTL", "PERC", "WILL", "STUN Lost"];
/** STUN is (10 + RSIL) × 5. */
export const hibrid = (...rows: [name: string, rsil: number][]) =>
  tableFor("hibrid", ({ book }) =>
    book.addTab("Party", [HEADER, ...rows.map(([name, rsil]) => [name, 1, 2, rsil, 3, 4, 5])]),
  );
export const lost = ({ rig }: Table) => recordsOn(rig, "Party").map((row) => row["STUN Lost"]);
