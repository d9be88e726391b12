// An import is evaluated as its program starts. In a few files, the builds put that off for each import
// that is given by `() => name`, until that function is called. The source runs unbuilt all the same.

import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

export interface DeferredImport {
  readonly name: string;
  readonly path: string;
  /** The statement that imported it. */
  readonly statement: string;
}

const IMPORT = /^import (?:\{([^}]*)\}|\* as (\w+)) from "(.*)";$/gm;
const THUNK = /(?<=\(\) => )\w+(?=,| \}|\n)/g;

/** `load` gives the expression that stands in for each such name, which the file must use in no other way. */
export function withImportsDeferred(source: string, load: (deferred: DeferredImport) => string): string {
  const wanted: readonly string[] = source.match(THUNK) ?? [];
  const deferred = new Map<string, DeferredImport>();
  const rest = source.replace(IMPORT, (statement, list?: string, namespace?: string, path?: string) => {
    const names: readonly string[] = (list ?? namespace)?.match(/\w+/g) ?? [];
    if (!names.every((name) => wanted.includes(name))) return statement;
    for (const name of names) deferred.set(name, { name, path: path ?? "", statement });
    return "";
  });
  return rest.replace(THUNK, (name) => {
    const found = deferred.get(name);
    if (!found) throw new Error(`${name} cannot be deferred. Give it an import statement of its own.`);
    return load(found);
  });
}

const GAME_LIST_OR_GAME = /[\\/]src[\\/]games[\\/](list|\w+[\\/]index)\.ts$/;

/**
 * A program should not set up every game to answer for one, nor a game's generator until it is wanted.
 * esbuild turns `require` into code that runs on first use, and `import` into a chunk, which the command's build requires.
 */
export function gamesLoadedBy(loader: "import" | "require"): Plugin {
  return {
    name: "deferred-games",
    setup(bundler) {
      bundler.onLoad({ filter: GAME_LIST_OR_GAME }, async (file) => ({
        loader: "ts",
        contents: withImportsDeferred(
          await readFile(file.path, "utf8"),
          ({ name, path }) => `${loader}("${path}").${name}`,
        ),
      }));
    },
  };
}
