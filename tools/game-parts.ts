// Code.js and Sidebar.html hold each game as a function of its own, beside a core that has none.
// So a game is set up only when it is first used, and `addon --game` can cut the others out.

import { build, type BuildOptions, type Plugin } from "esbuild";
import * as declare from "../src/engine/declare/index.js";
import { outlineOf } from "../src/engine/declare/outline.js";
import { allGames } from "../src/games/index.js";
import * as generation from "../src/generation/index.js";
import * as play from "../src/play/index.js";

// Reading a global is slow in a sandbox, so the code gets those that it uses most as locals.
export const BUILT_INS = "Array, Error, Map, Math, NaN, Number, Object, Set, String";

/** All that a game may import, by its path from src. */
const KITS = { "engine/declare": declare, generation, play };

const namesIn = (kit: object): string => Object.keys(kit).join(", ");
const ENGINE_NAMES = Object.values(KITS).map(namesIn).join(", ");
const KIT_IMPORTS = Object.entries(KITS)
  .map(([path, kit]) => `import { ${namesIn(kit)} } from "../${path}/index.js";`)
  .join("\n");

/** With a final underscore, Apps Script does not offer a function to run. */
const functionFor = (id: string): string => `partySheetGame_${id}_`;

/** Swaps the list of games for one of those whose functions the file turns out to have. */
export const gamesApart: Plugin = {
  name: "games-apart",
  setup(bundler) {
    const games = allGames().map((game) => {
      const name = functionFor(game.id);
      return `if (typeof ${name} === "function") LOADERS.${game.id} = loader(${name});
        else LEFT_OUT.push(${JSON.stringify(outlineOf(game))});`;
    });
    bundler.onLoad({ filter: /[\\/]src[\\/]games[\\/]list\.ts$/ }, () => ({
      contents: `${KIT_IMPORTS}
        export const LOADERS = {}, LEFT_OUT = [];
        const loader = (define, game) => () => (game ??= define({ ${ENGINE_NAMES} }, ${BUILT_INS}));
        ${games.join("\n")}`,
    }));
  },
};

/** A game imports nothing else, so the core can hand it these. */
const engineHandedOver: Plugin = {
  name: "engine-handed-over",
  setup(bundler) {
    for (const [path, kit] of Object.entries(KITS)) {
      const filter = new RegExp(`/src/${path}/index\\.ts$`.replaceAll("/", "[\\\\/]"));
      bundler.onLoad({ filter }, () => ({ contents: `export const { ${namesIn(kit)} } = engine;` }));
    }
  },
};

/** The declaration of a top-level function that gives the game. */
export async function gameFunction(id: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: `import { ${id} } from "./index.js"; game = ${id};`, resolveDir: `src/games/${id}` },
    write: false,
    format: "esm",
    banner: { js: `function ${functionFor(id)}(engine, ${BUILT_INS}) { "use strict"; var game;` },
    footer: { js: "return game; }" },
    plugins: [engineHandedOver],
  });
  return outputFiles[0]?.text ?? "";
}
