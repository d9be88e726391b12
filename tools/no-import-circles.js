// An ESLint rule. The usual ones pass over imports of types, which tangle files for a reader just as much.

import { readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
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

export const noImportCircles = {
  meta: { type: "problem", schema: [], messages: { circle: "This import runs in a circle: {{chain}}." } },
  create(context) {
    const visited = new Map();
    function check({ source }) {
      const start = typeof source?.value === "string" && sourceFor(source.value, context.filename);
      const chain = start && chainTo(context.filename, start, visited);
      if (!chain) return;
      const names = chain.map((file) => relative(context.cwd, file));
      context.report({ node: source, messageId: "circle", data: { chain: names.join(" → ") } });
    }
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};
