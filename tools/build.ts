// Builds dist/. Arguments name the parts to build; the default is all.

import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { build } from "esbuild";
import { buildCommand } from "./build-command.js";
import { buildInstallPage, buildPartySheetPage } from "./build-pages.js";
import { buildScript } from "./build-script.js";
import { buildSidebar } from "./build-sidebar.js";
import { gamesLoadedBy } from "./deferred-imports.js";
import { licenceNotice } from "./licences.js";

/** By way of a rename, so that a running test or preview never reads half a file. */
async function emit(path: string, text: string, mode?: number): Promise<void> {
  await mkdir(dirname(`dist/${path}`), { recursive: true });
  await writeFile(`dist/${process.pid}.tmp`, text, { mode });
  await rename(`dist/${process.pid}.tmp`, `dist/${path}`);
}

async function buildLibrary(): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/index.ts"],
    bundle: true,
    format: "esm",
    target: "node20",
    write: false,
    metafile: true,
    plugins: [gamesLoadedBy("require")],
  });
  return `${outputFiles[0]?.text ?? ""}${await licenceNotice(metafile)}\n`;
}

const PARTS: Record<string, () => Promise<void>> = {
  async "apps-script"() {
    const files = {
      "Code.js": await buildScript(),
      "Sidebar.html": await buildSidebar(),
      // clasp pushes only a manifest that lies inside its rootDir.
      "appsscript.json": await readFile("appsscript.json", "utf8"),
    };
    for (const [name, text] of Object.entries(files)) await emit(`apps-script/${name}`, text);
    // Not in that folder, all of which clasp pushes.
    await emit("install.html", await buildInstallPage(files));
  },

  /** It holds the files for Google Sheets, so those are built first. */
  async page() {
    const names = await readdir("dist/apps-script");
    const files = names.map(
      async (name) => [name, await readFile(`dist/apps-script/${name}`, "utf8")] as const,
    );
    await emit("party-sheet.html", await buildPartySheetPage(Object.fromEntries(await Promise.all(files))));
  },

  async cli() {
    const files = await buildCommand();
    for (const [name, text] of files)
      await emit(`cli/${name}`, text, text.startsWith("#!") ? 0o755 : undefined);
    for (const name of await readdir("dist/cli")) if (!files.has(name)) await rm(`dist/cli/${name}`);
  },

  async core() {
    await emit("core/index.js", await buildLibrary());
    // src/index.ts declares every type that it exports, so one file of declarations is whole.
    const { default: typescript } = await import("typescript");
    const { outputText } = typescript.transpileDeclaration(await readFile("src/index.ts", "utf8"), {});
    await emit("core/index.d.ts", outputText);
  },
};

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called ${name}. Use ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
