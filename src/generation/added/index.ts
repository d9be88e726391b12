// Makes the columns that house rules add, with no generator written for them. Each is drawn with dice of its own,
// budgets are spent, and then only a rule that the NPC breaks leads to a change. So a new column or rule leaves
// a seed's NPCs as they were, unless it makes them illegal.

import { memoizedFor } from "../../engine/basics/memoized.js";
import { bookOf } from "../../engine/declare/game.js";
import type { Row } from "../../engine/declare/table.js";
import { toCell } from "../../engine/declare/value.js";
import type { AddedInput } from "../../engine/house-rules/house-rules.js";
import { FAVOR, type Favored } from "../../engine/run/favor.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { NpcDice } from "../npc-dice.js";
import type { NpcDraft } from "../npc-draft.js";
import { clashing, refusalOf } from "./clash.js";
import { type FreeColumn, freeColumnFor } from "./free-columns.js";
import { byKey, ruleGoal, type RuleGoal } from "./goals.js";
import { Legalizer } from "./legalizer.js";
import { MOST_WORK, Solver } from "./solver.js";

/** Fewer than the search makes, so that it is the rules that get named. */
const MOST_FAILURES = 900;
const MOST_FAILURES_KEPT = 30;
const MOST_REDRAWS = 5;

/** How the attempts at one NPC have gone. */
class Progress {
  work = 0;
  failures = 0;
  hasSucceeded = false;
  readonly failed: Solver[] = [];
  readonly suspects = new Set<RuleGoal>();
}

/** What the columns that a draw reads held when it was made. */
const drawnFor = new WeakMap<FreeColumn, string>();

function sourcesOf({ reads = [] }: FreeColumn, npc: NpcDraft): string {
  return JSON.stringify(reads.map((stat) => toCell(npc.get(stat))));
}

function drawColumn(column: FreeColumn, npc: NpcDraft): void {
  if (column.reads) drawnFor.set(column, sourcesOf(column, npc));
  npc.set(column.field, column.draw(npc.diceFor(column.field)));
}

/** Draws again each column that was drawn for other values than the NPC has now, and says whether there was one. */
function followSources(free: readonly FreeColumn[], npc: NpcDraft): boolean {
  const followers = free.filter(({ reads }) => reads);
  const isStale = (column: FreeColumn): boolean => drawnFor.get(column) !== sourcesOf(column, npc);
  let passes = 0;
  // One may read another. Those that read each other would never settle, and so the passes are counted.
  for (; passes < followers.length && followers.some(isStale); passes++)
    for (const column of followers) if (isStale(column)) drawColumn(column, npc);
  return passes > 0;
}

export class AddedColumns {
  private readonly inputs: readonly AddedInput[];
  private readonly goals: readonly RuleGoal[];
  /** How many stats there are, less those that the game has gained since the work of a search was first counted. */
  private readonly width: number;
  private readonly progress = memoizedFor<NpcDice, Progress>(() => new Progress());

  /** `favorOf` scores the favor column of a table's row. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly favorOf: (row: Row) => ReadonlyMap<Favored, number>,
  ) {
    const { houseRules, calculator, game } = ruleset;
    const book = bookOf(game);
    this.width = game.scope.stats.length - book.scope.stats.length + book.released.statCount;
    this.inputs = byKey(houseRules.inputs, ({ field }) => field.key);
    this.goals = byKey(houseRules.requirements, ({ code }) => code).map((each) => ruleGoal(each, calculator));
  }

  /** Comes before the game's own generator, whose rules a house rule may have made to rest on these columns. */
  draw(npc: NpcDraft): FreeColumn[] {
    const free: FreeColumn[] = [];
    const drawEach = (inputs: readonly AddedInput[]): void => {
      for (const input of inputs.filter(({ field }) => npc.isOpen(field))) {
        const column = freeColumnFor(input, npc, this.ruleset);
        drawColumn(column, npc);
        free.push(column);
      }
      followSources(free, npc);
    };
    // Choices go first, since a row that is chosen may favour other columns.
    drawEach(this.inputs.filter(({ field }) => field.format.type === "choice"));
    for (const { field } of this.inputs) {
      const chosen = npc.get(field);
      if (field.format.type !== "choice" || typeof chosen !== "string") continue;
      const row = npc.table(field.format.options).find(chosen);
      if (row && FAVOR in row) npc.favor = [...npc.favor, this.favorOf(row)];
    }
    drawEach(this.inputs.filter(({ field }) => field.format.type !== "choice"));
    return free;
  }

  /** Spends the budgets and meets the rules, as far as it can. It refuses once the NPC has had all its work. */
  legalize(npc: NpcDraft, free: readonly FreeColumn[]): void {
    if (free.length + this.goals.length === 0) return;
    const progress = this.progress(npc.dice);
    const solver = new Solver(this.ruleset.calculator, free, npc.inputs, this.width);
    solver.limit = MOST_WORK - progress.work;
    const reach = (): RuleGoal[] => new Legalizer(this.ruleset, this.goals, npc, solver).reach();
    followSources(free, npc);
    let unmet = reach();
    // A Fighter who had to become a Wizard has a Wizard's gear.
    for (let i = 0; i < MOST_REDRAWS && unmet.length === 0 && followSources(free, npc); i++) unmet = reach();
    progress.work += solver.work;
    progress.hasSucceeded ||= unmet.length === 0;
    if (progress.hasSucceeded) return;

    for (const goal of unmet) progress.suspects.add(goal);
    if (progress.failed.length < MOST_FAILURES_KEPT) progress.failed.push(solver);
    if (++progress.failures < MOST_FAILURES && progress.work < MOST_WORK) return;
    const goals = clashing([...progress.suspects], progress.failed, npc.dice.own("clash"), MOST_WORK / 2);
    throw refusalOf(goals, npc, this.inputs);
  }
}
