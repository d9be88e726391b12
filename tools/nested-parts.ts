// Apps Script evaluates Code.js afresh for every call, so most of it is put in functions that run on demand.
// Each part's function lies inside that of the part before, and so shares its code without any imports:
//
//   …first code…; nextPart = function () { …part 0…; nextPart = function () { …part 1… } };

import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { withImportsDeferred } from "./deferred-imports.js";

const RUNTIME = `"use strict"; var main, nextPart, parts = [];
function partAt(index) { while (parts.length <= index) nextPart(); return parts[index]; }`;
const MARK = "startOfPart();";

export interface NestedBundle {
  /** The name to import, and the path to import it from. */
  readonly main: readonly [name: string, path: string];
  /** The file whose deferred imports are the parts, in order. A part brings those before it. */
  readonly partsFile: string;
}

/** The body of a function that returns `main`. */
export async function bundleInParts(
  { main: [name, path], partsFile }: NestedBundle,
  options: BuildOptions,
): Promise<{ body: string; metafile: Metafile }> {
  // esbuild writes modules in the order of their first import, so these small ones divide the rest.
  const dividers = [`import { ${name} as value } from ${JSON.stringify(resolve(path))}; main = value;`];
  const deferring = withImportsDeferred(
    await readFile(partsFile, "utf8"),
    (part) => `partAt(${dividers.push(`${part.statement} parts.push(${part.name});`) - 2})`,
  );
  const nested: Plugin = {
    name: "nested-parts",
    setup(bundler) {
      bundler.onResolve({ filter: /^divider:/ }, ({ path }) => ({ path, namespace: "divider" }));
      bundler.onLoad({ filter: /^/, namespace: "divider" }, ({ path }) => ({
        contents: `${dividers[Number(path.split(":")[1])] ?? ""} ${MARK}`,
        resolveDir: dirname(partsFile),
      }));
      bundler.onLoad({ filter: /[\\/](index|parts)\.ts$/ }, ({ path }) =>
        path === resolve(partsFile) ? { contents: deferring, loader: "ts" } : undefined,
      );
    },
  };
  const { outputFiles, metafile } = await build({
    ...options,
    stdin: { contents: dividers.map((_, i) => `import "divider:${i}";`).join("\n") },
    format: "esm",
    write: false,
    metafile: true,
    plugins: [nested, ...(options.plugins ?? [])],
  });
  // A limit on the length of lines may have broken a mark.
  const pieces = (outputFiles[0]?.text ?? "").split(/startOfPart\(\s*\);/);
  if (pieces.length !== dividers.length + 1)
    throw new Error(`${partsFile} has lost a mark between its parts.`);
  const code = pieces.slice(0, -1).join("nextPart = function () {") + "}".repeat(dividers.length - 1);
  return { body: `${RUNTIME}\n${code};\nreturn main;`, metafile };
}
