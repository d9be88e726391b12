// A campaign as the page has it open, with no window and no worker between.

import { Spreadsheet } from "../../src/edits/spreadsheet/spreadsheet.js";
import { forecastTyping } from "../../src/edits/typing.js";
import { columnIndex } from "../../src/engine/reading/cell.js";
import { allGames } from "../../src/games/index.js";
import { OpenCampaign } from "../../src/page/open-campaign.js";
import { HeldCampaign } from "../../src/page/worker/held-campaign.js";

/** Stands for the browser's storage. */
export function newStore() {
  const campaigns = new Map();
  return {
    all: async () => [...campaigns.values()],
    async put(campaign, lastStamp) {
      if ((campaigns.get(campaign.id)?.stamp ?? lastStamp) !== lastStamp) return false;
      campaigns.set(campaign.id, campaign);
      return true;
    },
  };
}

export class Gm {
  constructor(readonly campaign: OpenCampaign) {}

  /** `files` has each one's contents, by its name. */
  static async opening(files, store = newStore()) {
    const chosen = Object.entries(files).map(([name, contents]) => ({ file: new File([contents], name) }));
    return new Gm(await OpenCampaign.open(new HeldCampaign(allGames), store, chosen, true));
  }

  static async starting(gameId, example) {
    return Gm.opening({ "new.xlsx": await new HeldCampaign(allGames).start(gameId, example) });
  }

  static async resuming(store, stored) {
    return new Gm(await OpenCampaign.resume(new HeldCampaign(allGames), store, stored));
  }

  /** The first tab whose name has that in it, through the game of the campaign's first roster. */
  view(name = "") {
    const spreadsheet = new Spreadsheet({ ...this.campaign.reading.value }, allGames);
    const { campaign } = spreadsheet;
    const roster = campaign.tabs.find((tab) => campaign.rosterGameOf(tab));
    if (roster) this.gameId = spreadsheet.gameIdOn(roster, campaign.rosterGameOf(roster));
    return spreadsheet.view(campaign.tabs.find((tab) => tab.name.includes(name)).id, this.gameId);
  }

  /** A row of a tab, by header. Rows count from 1, as in an address. */
  row(number, name = "") {
    const { rows } = this.view(name).tab;
    return Object.fromEntries(rows[0].map((header, column) => [header, rows[number - 1]?.[column] ?? ""]));
  }

  /** `texts` is by address, or by row and header as in `2 STR`. It answers with the notice, and what was shown meanwhile. */
  async type(texts, name = "") {
    const view = this.view(name);
    const cells = Object.entries(texts).map(([place, text]) => {
      const [, number, header] = /^(\d+) (.+)/.exec(place) ?? [];
      const column = header ? view.tab.rows[0].indexOf(header) : columnIndex(place);
      return { row: Number(number ?? /\d+/.exec(place)) - 1, column, text: String(text) };
    });
    const forecast = forecastTyping(view, cells, (row) => view.tab.rows[row] ?? []);
    return {
      forecast,
      notice: await this.campaign.type({ tabId: view.id, gameId: view.gameId, cells }, forecast),
    };
  }

  async files() {
    await this.campaign.keepCopy();
    return this.campaign.copy.latest.value.files.map(({ file }) => file);
  }

  async texts() {
    return Promise.all((await this.files()).map((file) => file.text()));
  }
}
