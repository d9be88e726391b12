import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Rig } from "./rig.js";
import { sheetView } from "./sheet-view.js";

/** Stands between the sidebar and the script, to delay a call or its reply, or to fail either. */
export type Network = (name: string, deliver: () => unknown) => unknown;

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

export const DIRECT: Network = (_, deliver) => deliver();

function page(file: string): string {
  return readFileSync(new URL(file, import.meta.url), "utf8");
}

/** Does what the GM did in the preview's sheet, and answers with how the sheet then looks. */
function act(rig: Rig, { name, args: [target = "", input = ""] }: Message): unknown {
  if (name === "select") rig.book.select(target);
  if (name === "type") rig.book.type(target, input);
  if (name === "choose") rig.choose(target);
  return sheetView(rig);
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
      const value: unknown = request.url === "/run" ? await network(message.name, call) : act(rig, message);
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
    network: DIRECT,
    close: () => server.close().closeAllConnections(),
  };
  return preview;
}
