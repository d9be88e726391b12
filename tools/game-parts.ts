// Code.js and Sidebar.html hold each game as a function of its own, beside a core that has none.
// So a game is set up only when it is first used, and `addon --game` can cut the others out.

import type { BuildOptions, Plugin } from "esbuild";
import * as declare from "../src/engine/declare/index.js";
import { outlineOf } from "../src/engine/declare/outline.js";
import { allGames } from "../src/games/index.js";
import * as generation from "../src/generation/index.js";
import * as play from "../src/play/index.js";

import { bundleInParts } from "./nested-parts.js";

// Reading a global is slow in a sandbox, so the code gets those that it uses most as locals.
export const BUILT_INS = "Array, Error, Map, Math, NaN, Number, Object, Set, String";

/** All that a game may import, by its path from src. Only its generator imports the last. */
const KITS = { "engine/declare": declare, play, generation };

const namesIn = (kit: object): string => Object.keys(kit).join(", ");

/** With a final underscore, Apps Script does not offer a function to run. */
const functionFor = (id: string): string => `partySheetGame_${id}_`;

/**
 * Swaps the list of games for one of those whose functions the file turns out to have.
 * `generationSource` declares `generation`, a function that gives what src/generation has for games.
 */
export function gamesApartWith(generationSource: string): Plugin {
  const games = allGames().map((game) => {
    const name = functionFor(game.id);
    return `if (typeof ${name} === "function") LOADERS.${game.id} = loader(${name});
      else LEFT_OUT.push(${JSON.stringify(outlineOf(game))});`;
  });
  const contents = `import { ${namesIn(declare)} } from "../engine/declare/index.js";
    import { ${namesIn(play)} } from "../play/index.js";
    ${generationSource}
    export const LOADERS = {}, LEFT_OUT = [];
    const engine = { ${namesIn(declare)}, ${namesIn(play)}, generation };
    const loader = (define, game) => () => (game ??= define(engine, ${BUILT_INS}));
    ${games.join("\n")}`;
  return {
    name: "games-apart",
    setup: (bundler) => bundler.onLoad({ filter: /[\\/]src[\\/]games[\\/]list\.ts$/ }, () => ({ contents })),
  };
}

export const gamesApart = gamesApartWith(
  `import * as kit from "../generation/index.js"; const generation = () => kit;`,
);

/** A game imports nothing else, so the core can hand it these. */
const engineHandedOver: Plugin = {
  name: "engine-handed-over",
  setup(bundler) {
    for (const [path, kit] of Object.entries(KITS)) {
      const filter = new RegExp(`/src/${path}/index\\.ts$`.replaceAll("/", "[\\\\/]"));
      const source = kit === generation ? "engine.generation()" : "engine";
      bundler.onLoad({ filter }, () => ({ contents: `export const { ${namesIn(kit)} } = ${source};` }));
    }
  },
};

/** The declaration of a top-level function that gives the game. Its generator is evaluated on demand. */
export async function gameFunction(id: string, options: BuildOptions): Promise<string> {
  const index = `src/games/${id}/index.ts`;
  const { body } = await bundleInParts(
    { main: [id, index], partsFile: index },
    { ...options, plugins: [engineHandedOver] },
  );
  return `function ${functionFor(id)}(engine, ${BUILT_INS}) { ${body} }`;
}
