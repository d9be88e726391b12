// Opens the built party-sheet.html in the usual browser.

import { resolve } from "node:path";
import open from "open";

const path = resolve("dist/party-sheet.html");
console.log(`Opening ${path}. If no browser shows it, open that file yourself.`);
await open(path);
