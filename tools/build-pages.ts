// The pages that a GM opens by a double click. Each is one file, and loads nothing else.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { SHEET_SCRIPT } from "../src/exports/html/sheet-script.js";
import { allGames } from "../src/games/index.js";
import { gameBox } from "../src/hosts/sheets/game-box.js";
import { gamesLoadedBy } from "./deferred-imports.js";
import { licenceNotice } from "./licences.js";

/** The files to paste into Google Sheets, by name. */
type ScriptFiles = Readonly<Record<string, string>>;

interface Page {
  readonly title: string;
  /** Entry points, from src/page. */
  readonly script: string;
  readonly style: string;
  readonly body: string;
  readonly files: ScriptFiles;
  /** The scripts of any windows that it opens, which are held to its policy. */
  readonly otherScripts?: readonly string[];
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M12 1l10 5.5v11L12 23 2 17.5v-11z" fill="#53389e"/><path d="M12 6l6 10H6z" fill="#fff"/></svg>`;

async function bundle(entry: string): Promise<{ text: string; notice: string }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`src/page/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    legalComments: "none",
    // Its usual build for browsers brings polyfills that none of these needs.
    alias: { exceljs: "exceljs/dist/exceljs.bare.min.js" },
    plugins: [gamesLoadedBy("require")],
  });
  return { text: outputFiles[0]?.text ?? "", notice: await licenceNotice(metafile) };
}

/** No connection of any kind, and no script but these. */
function policyFor(scripts: readonly string[]): string {
  const hashes = scripts.map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`);
  return [
    "default-src 'none'",
    `script-src ${hashes.join(" ")}`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

async function pageOf({ title, body, files, otherScripts = [], ...entries }: Page): Promise<string> {
  const [style, { text, notice }] = await Promise.all([bundle(entries.style), bundle(entries.script)]);
  // After the start of a comment, a browser may read past the end of the script element.
  const script = text.replaceAll("<!--", "\\x3c!--");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor([script, ...otherScripts])}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style.text}</style>
</head>
<body>
${body}
<script type="text/plain" id="files">${deflateRawSync(JSON.stringify(files)).toString("base64")}</script>
<script>${script}</script>
<!--
${notice.replace(/^\/\/ /gm, "")}
-->
</body>
</html>
`;
}

async function installSteps(): Promise<string> {
  const boxes = allGames().map(({ id, title }) => `<label>${gameBox(id, false)} ${title}</label>`);
  const steps = await readFile("src/page/install/steps.html", "utf8");
  return steps.replace("<!-- games -->", () => boxes.join("\n"));
}

export async function buildInstallPage(files: ScriptFiles): Promise<string> {
  return pageOf({
    title: "Install Party Sheet",
    script: "install/main.ts",
    style: "install/index.css",
    body: `<main class="install">${await installSteps()}</main>`,
    files,
  });
}

export async function buildPartySheetPage(files: ScriptFiles): Promise<string> {
  return pageOf({
    title: "Party Sheet",
    script: "main.ts",
    style: "styles/index.css",
    body: `<noscript>Party Sheet needs JavaScript. Open this file in a browser, and not in a preview of it.</noscript>
<template id="install">${await installSteps()}</template>`,
    files,
    otherScripts: [SHEET_SCRIPT],
  });
}
