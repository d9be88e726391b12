// ESLint rules for imports. The usual ones pass over imports of types, which tangle files for a reader just as much.

import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import typescript from "typescript";

/** Each file's imports, with the time at which it was last saved. */
const known = new Map();

function sourceFor(specifier, from) {
  if (!specifier.startsWith(".")) return undefined;
  const stem = resolve(dirname(from), specifier).replace(/\.js$/, "");
  return [`${stem}.ts`, `${stem}.tsx`].find((path) => statSync(path, { throwIfNoEntry: false }));
}

function importsOf(path) {
  const saved = statSync(path).mtimeMs;
  if (known.get(path)?.saved !== saved) {
    const { importedFiles } = typescript.preProcessFile(readFileSync(path, "utf8"));
    known.set(path, {
      saved,
      files: importedFiles.flatMap(({ fileName }) => sourceFor(fileName, path) ?? []),
    });
  }
  return known.get(path).files;
}

/** The shortest chain of imports from one file to another. No file in `chains` is visited again. */
function chainTo(goal, start, chains) {
  const waiting = chains.has(start) ? [] : [start];
  chains.set(start, [start]);
  for (const file of waiting) {
    if (file === goal) return chains.get(file);
    for (const next of importsOf(file).filter((each) => !chains.has(each))) {
      chains.set(next, [...chains.get(file), next]);
      waiting.push(next);
    }
  }
  return undefined;
}

/** Calls `check` with each file of the project that is imported, and the node that names it. */
function eachImport({ filename }, check) {
  return {
    "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"({ source }) {
      const file = typeof source?.value === "string" && sourceFor(source.value, filename);
      if (file) check(file, source);
    },
  };
}

const fromRoot = (file) =>
  relative(dirname(dirname(fileURLToPath(import.meta.url))), file).replaceAll("\\", "/");

export const importRules = {
  "no-circles": {
    meta: { type: "problem", schema: [] },
    create(context) {
      const visited = new Map();
      return eachImport(context, (file, node) => {
        const chain = chainTo(context.filename, file, visited);
        if (chain)
          context.report({
            node,
            message: `This import runs in a circle: ${chain.map(fromRoot).join(" → ")}.`,
          });
      });
    },
  },

  /** Its option lists the starts of the paths that are `forbidden`, and of those among them that are `allowed`. */
  downwards: {
    meta: { type: "problem", schema: [{ type: "object" }] },
    create(context) {
      const [{ forbidden, allowed = [] }] = context.options;
      return eachImport(context, (file, node) => {
        const isAmong = (starts) => starts.some((start) => fromRoot(file).startsWith(start));
        if (isAmong(forbidden) && !isAmong(allowed))
          context.report({
            node,
            message: `${fromRoot(file)} may not be imported here. See docs/architecture.md.`,
          });
      });
    },
  },
};
