import { gamesLoadedBy } from "./deferred-imports.js";

/** For a bundle that is one file. esbuild turns `require` into code that runs on first use. */
export const lazyGames = gamesLoadedBy("require");
