import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { NETWORKS, SLOW, type Network } from "./network.js";
import type { Rig } from "./rig.js";
import { sheetView } from "./sheet-view.js";
import { deleteTab, renameTab, shift, sortRows } from "./spreadsheet/rearranging.js";

export interface Preview {
  readonly url: string;
  rig: Rig;
  network: Network;
  close: () => void;
}

interface Message {
  readonly name: string;
  readonly args: readonly string[];
}

function page(file: string): string {
  return readFileSync(new URL(file, import.meta.url), "utf8");
}

/** Does what the GM did in the preview's sheet, and answers with how the sheet then looks. */
function act(preview: Preview, { name, args: [target = "", input = ""] }: Message): unknown {
  const { rig } = preview;
  const { book } = rig;
  const { active: tab } = book;
  const { row, column } = tab.selection;
  const rearrangements: Record<string, () => void> = {
    "Sort A to Z": () => sortRows(book, tab, column),
    "Sort Z to A": () => sortRows(book, tab, column, true),
    "Insert a row above": () => shift(book, tab, "row", row, 1),
    "Insert a column to the left": () => shift(book, tab, "column", column, 1),
    "Delete the row": () => shift(book, tab, "row", row, -1),
    "Delete the column": () => shift(book, tab, "column", column, -1),
    "Add a chart tab": () => book.addChart(),
    "Rename the tab…": () => renameTab(book, tab, input || tab.name),
    "Delete the tab": () => book.tabs.length > 1 && deleteTab(book, tab),
  };
  if (name === "select") book.select(target);
  if (name === "type") rig.type(target, input);
  if (name === "choose") rig.choose(target);
  if (name === "rearrange") rearrangements[target]?.();
  if (name === "connect") preview.network = NETWORKS[target] ?? SLOW;
  const networks = Object.entries(NETWORKS).map(([caption, network]) => [
    caption,
    network === preview.network,
  ]);
  return { ...sheetView(rig), rearrangements: Object.keys(rearrangements), networks };
}

async function respond(preview: Preview, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { rig, network } = preview;
  const send = (type: string, body: string): void => {
    response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
  };
  if (request.method === "POST") {
    try {
      const message = (await json(request)) as Message;
      const call = (): unknown => rig.run(message.name, ...message.args);
      const value: unknown =
        request.url === "/run"
          ? await network(message.name, call, () => rig.calls.length)
          : act(preview, message);
      send("application/json", JSON.stringify({ value }));
    } catch (error) {
      send("application/json", JSON.stringify({ error: (error as Error).message }));
    }
  } else if (request.url === "/") send("text/html", page("page.html"));
  else if (request.url === "/sidebar" && rig.screen.sidebar !== undefined)
    send("text/html", rig.screen.sidebar.replace("<head>", `<head>${page("bridge.html")}`));
  else response.writeHead(404).end();
}

/** Serves the sheet at `/` and the sidebar alone at `/sidebar`, to this computer only. Port 0 takes any free one. */
export async function startPreview(rig: Rig, port = 0): Promise<Preview> {
  const server = createServer((request, response) => void respond(preview, request, response));
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  const preview: Preview = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    rig,
    network: SLOW,
    close: () => server.close().closeAllConnections(),
  };
  return preview;
}
