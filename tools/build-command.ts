// The command, in chunks, so that Node reads only the code of the one command and the one game in use.

import { relative } from "node:path";
import { build, type Plugin } from "esbuild";
import packageJson from "../package.json" with { type: "json" };
import { gamesLoadedBy } from "./deferred-imports.js";
import { licenceNotice } from "./licences.js";

const MAIN = "partysheet.cjs";

/**
 * esbuild splits only ES modules, which Node is slower to load and cannot load in the middle of a call.
 * Its own way of turning them into CommonJS would put two getters behind every call between chunks.
 * Exports are copied here, which is why ESLint forbids `export let`.
 */
function asCommonJs(chunk: string): string {
  const code = chunk
    .replace(/^import ("[^"]*");$/gm, "require($1);")
    .replace(
      /^import (?:\* as )?(\w+|\{[^}]*\}) from ("[^"]*");$/gm,
      (_, names: string, path: string) => `const ${names.replaceAll(" as ", ": ")} = require(${path});`,
    )
    .replace(
      /^export (\{[^}]*\});$/gm,
      (_, names: string) => `module.exports = ${names.replace(/(\S+) as (\w+)/g, "$2: $1")};`,
    )
    .replaceAll('import("./', 'require("./');
  const left = /^(import|export) (.*;|\{)$/m.exec(code);
  if (left) throw new Error(`The command's build cannot turn this into CommonJS: ${left[0]}`);
  return `"use strict";\n${code}`;
}

/** The library loads its 400 KB of Asian encodings when one is met, which a bundle would undo. */
const encodingsApart: Plugin = {
  name: "encodings-apart",
  setup(bundler) {
    bundler.onLoad({ filter: /multi-byte\.encodings\.cjs$/ }, () => ({
      contents: `export default () => import("./multi-byte.encodings.json").default;`,
    }));
  },
};

/** The files of dist/cli, by name. */
export async function buildCommand(): Promise<Map<string, string>> {
  const { outputFiles, metafile } = await build({
    entryPoints: { partysheet: "cli/main.ts" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    outdir: "dist/cli",
    outExtension: { ".js": ".cjs" },
    write: false,
    metafile: true,
    // These are large and few commands use them, so they are left for Node to load when needed.
    external: Object.keys(packageJson.dependencies),
    define: { "import.meta.dirname": "__dirname" },
    plugins: [gamesLoadedBy("import"), encodingsApart],
  });
  const files = new Map(outputFiles.map(({ path, text }) => [relative("dist/cli", path), asCommonJs(text)]));
  return files.set(MAIN, `#!/usr/bin/env node\n${files.get(MAIN) ?? ""}${await licenceNotice(metafile)}\n`);
}
