// What every section of the benchmark shares: how hard to measure, and a folder for its files.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { allGames } from "../../src/games/index.js";
import { product, race, run, type Job, type Times } from "./measure.js";

/** The games that have rules of their own. */
export const BOOK_GAMES = allGames().filter((game) => !game.isBlank);
export const FIRST_GAME = BOOK_GAMES[0]?.id ?? "";

export class Bench {
  /** In a roster file. */
  readonly rows: number;

  constructor(
    readonly folder: string,
    readonly isQuick: boolean,
  ) {
    this.rows = isQuick ? 20_000 : 100_000;
  }

  file(name: string): string {
    return join(this.folder, name);
  }

  /** A quick run takes a quarter of the rounds. */
  race<const Jobs extends readonly Job[]>(
    rounds: number,
    jobs: Jobs,
    timeOf?: (job: Job) => number,
  ): Times<Jobs> {
    return race(this.isQuick ? Math.ceil(rounds / 4) : rounds, jobs, timeOf);
  }

  generating(game: string, count: number, path: string, ...flags: string[]): Job {
    return product(
      "generate",
      game,
      "--count",
      String(count),
      "--seed",
      "1",
      "-o",
      path,
      "--force",
      ...flags,
    );
  }

  /** The path of generated NPCs, with all their derived columns. */
  roster(game: string, count = this.rows): string {
    const path = this.file(`${game}-${count}.csv`);
    if (!existsSync(path)) run(this.generating(game, count, path));
    return path;
  }

  converting(game: string, roster: string): Job {
    return product("convert", game, roster, "-o", this.file("out.csv"), "--force");
  }
}
