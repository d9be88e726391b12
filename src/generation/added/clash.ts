// Says which house rules no NPC was found to meet.

import { Refusal } from "../../engine/basics/errors.js";
import { joinWords } from "../../engine/basics/words.js";
import type { Field } from "../../engine/declare/stat.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { AddedInput } from "../../engine/house-rules/house-rules.js";
import { conditionText } from "../condition.js";
import type { NpcDraft } from "../npc-draft.js";
import type { RuleGoal } from "./goals.js";
import type { Solver } from "./solver.js";

const MOST_NAMED = 8;

/** Drops each rule without which the rest still cannot be met by any of the attempts, which leaves those that clash. */
export function clashing(
  suspects: readonly RuleGoal[],
  attempts: readonly Solver[],
  dice: Dice,
  allowance: number,
): RuleGoal[] {
  for (const solver of attempts) solver.limit = Infinity;
  const share = allowance / suspects.length / attempts.length;
  const canMeet = (goals: readonly RuleGoal[]): boolean =>
    attempts.some((solver) => goals.every((goal) => solver.meet(solver.problemOf(goal, goals), dice, share)));
  return suspects.reduce<RuleGoal[]>(
    (kept, suspect) => {
      const fewer = kept.filter((goal) => goal !== suspect);
      return canMeet(fewer) ? kept : fewer;
    },
    [...suspects],
  );
}

export function refusalOf(goals: readonly RuleGoal[], npc: NpcDraft, inputs: readonly AddedInput[]): Refusal {
  const lines = goals.map(({ requirement }) => requirement.line).sort((a, b) => a.row - b.row);
  const rules = lines.slice(0, MOST_NAMED).map(({ rule, row }) => `${rule} (row ${row})`);
  if (lines.length > MOST_NAMED) rules.push(`${lines.length - MOST_NAMED} more`);
  const fields = [...new Set(goals.flatMap(({ sources }) => [...sources]))].filter(
    (stat): stat is Field => stat.kind === "field",
  );
  const conditions = fields.flatMap((column) => {
    const asked = npc.askedOf(column);
    return asked ? `${column.label} ${conditionText({ column, alternatives: [asked] })}` : [];
  });
  const ranged = inputs.filter(({ field, range }) => range && fields.includes(field) && !npc.askedOf(field));
  const ranges = ranged.slice(0, MOST_NAMED).map(({ field }) => field.houseRule ?? "");
  const mayBeLifted = conditions.length > 0 && goals.some(({ requirement }) => requirement.creation);
  return new Refusal(
    `No character${conditions.length > 0 ? ` with ${joinWords(conditions)}` : ""} was found that meets ` +
      `the house ${rules.length > 1 ? `rules ${joinWords(rules)} together` : `rule ${rules.join()}`}` +
      `${ranges.length > 0 ? `, within the range of ${joinWords(ranges)}` : ""}. Change one of those` +
      `${mayBeLifted ? ", or put creation in a waive column to lift the limits on new characters" : ""}.`,
  );
}
