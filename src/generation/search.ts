import { waive } from "../engine/declare/common-fields.js";
import type { Column, Field } from "../engine/declare/stat.js";
import { seedFrom } from "../engine/dice/dice.js";
import { attempt, isCandidate, type Candidate, type NpcRequest, type Obstacle } from "./attempt.js";
import { askAfter, steeredFieldsOf } from "./climb.js";
import { generatorOf } from "./generator.js";
import { NpcDice } from "./npc-dice.js";
import { blocked, missed } from "./unmet.js";

const MOST_ATTEMPTS = 1_000;
/** Attempts left to chance before the search starts to build on its best. */
const FREE_ATTEMPTS = 8;
/** Attempts that meet the request but have a warning, before one of them will do. */
const MOST_WARNED = 25;
/** Attempts without progress before the search leaves its best behind. */
const PATIENCE = 120;
/** Attempts spent, once for a row, on learning whether it has any NPC without a warning. */
const SCOUTING_ATTEMPTS = 300;
/** A warning in the very same words this many times running does not depend on the dice. */
const MOST_REPEATS = 12;

/** Finds NPCs for one request row: legal, meeting every condition, and without warnings where that can be had. */
export class Search {
  private readonly steered: readonly Field[];
  /** The columns whose value the GM gave. */
  private readonly dictated: readonly Column[];
  private hasUnwarned: boolean | undefined;

  constructor(private readonly request: NpcRequest) {
    this.steered = steeredFieldsOf(request);
    this.dictated = request.conditions
      .filter(
        ({ column, alternatives }) =>
          column.format.type !== "list" && alternatives.every(({ kind }) => kind === "value"),
      )
      .map(({ column }) => column);
  }

  /** Throws a `Refusal` where there is none. */
  find(dice: NpcDice): Candidate {
    const found = this.excused(this.findLegal(dice));
    if (found.warnings.length === 0) return found;
    // With dice of its own, so that no NPC depends on those made before it.
    this.hasUnwarned ??= this.findUnwarned(new NpcDice(seedFrom("scout")), SCOUTING_ATTEMPTS) !== undefined;
    return (this.hasUnwarned ? this.findUnwarned(dice, MOST_ATTEMPTS) : undefined) ?? found;
  }

  /** The books' limits on age are those of new players' characters, and the GM has asked for someone else. */
  private excused(npc: Candidate): Candidate {
    const { draft, warnings } = npc;
    const { age } = generatorOf(this.request.builder.ruleset.game);
    if (warnings.length === 0 || !age?.excuses || !draft.wants(age.field) || !draft.isOpen(waive)) return npc;
    const codes = age.excuses(draft).filter((code) => warnings.some((warning) => warning.code === code));
    draft.waive(...codes);
    return { ...npc, warnings: warnings.filter(({ code }) => !codes.includes(code)) };
  }

  /** Starts afresh after each warning, since building on the same start would lead to it again. */
  private findUnwarned(dice: NpcDice, attempts: number): Candidate | undefined {
    const { request, steered, dictated } = this;
    let best: Candidate | undefined;
    let [lastMessage, repeats] = ["", 0];
    for (let count = 0; count < attempts && repeats < MOST_REPEATS; count++) {
      if (count % FREE_ATTEMPTS === 0) best = undefined;
      const outcome = attempt(request, dice, best && askAfter(request, steered, best, dice));
      if (!isCandidate(outcome)) continue;
      if (outcome.warnings.length > 0) {
        const message = outcome.warnings.find(({ field }) => dictated.includes(field))?.message ?? "";
        repeats = message !== "" && message === lastMessage ? repeats + 1 : 0;
        [best, lastMessage] = [undefined, message];
      } else if (outcome.miss === 0) return outcome;
      else if (!best || outcome.miss <= best.miss) best = outcome;
    }
    return undefined;
  }

  /** Settles for a warning after a few tries, or at once where it is on a value that the GM gave. */
  private findLegal(dice: NpcDice): Candidate {
    const { request, steered, dictated } = this;
    let best: Candidate | undefined;
    let closest: Candidate | undefined;
    let obstacle: Obstacle | undefined;
    const warned: Candidate[] = [];
    let lastProgress = 0;
    for (let count = 0; count < MOST_ATTEMPTS && warned.length < MOST_WARNED; count++) {
      if (count - lastProgress > PATIENCE) [best, lastProgress] = [undefined, count];
      const outcome = attempt(
        request,
        dice,
        best && count >= FREE_ATTEMPTS ? askAfter(request, steered, best, dice) : undefined,
        best?.miss,
      );
      if (!isCandidate(outcome)) obstacle ??= outcome;
      else if (outcome.miss > 0) {
        if (!best || outcome.miss < best.miss) lastProgress = count;
        if (!best || outcome.miss <= best.miss) best = outcome;
        if (!closest || outcome.miss < closest.miss) closest = outcome;
      } else if (outcome.warnings.every(({ field }) => dictated.includes(field))) return outcome;
      else warned.push(outcome);
    }
    if (warned.length > 0) return warned.reduce((a, b) => (b.warnings.length < a.warnings.length ? b : a));
    throw closest ? missed(request, closest) : blocked(request, obstacle as Obstacle, dice);
  }
}
