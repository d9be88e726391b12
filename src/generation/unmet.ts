// Says why a request row cannot be met.

import { Refusal } from "../engine/basics/errors.js";
import { joinWords } from "../engine/basics/words.js";
import { waive } from "../engine/declare/common-fields.js";
import { attempt, isCandidate, type Candidate, type NpcRequest, type Obstacle } from "./attempt.js";
import { conditionText, type Condition } from "./condition.js";
import type { NpcDice } from "./npc-dice.js";
import { isFinishingTouch } from "./npc-draft.js";

const ATTEMPTS_WITHOUT_EACH_CONDITION = 20;

function inWords(conditions: readonly Condition[]): string {
  return joinWords(conditions.map((condition) => `${condition.column.label} ${conditionText(condition)}`));
}

const mayClash = ({ column }: Condition): boolean => !isFinishingTouch(column) && column !== waive;

function wayOut({ conditions }: NpcRequest, mayBeLifted: boolean): string {
  const isWorthSaying = mayBeLifted && !conditions.some(({ column }) => column === waive);
  return `Change a condition${isWorthSaying ? ", or put creation in a waive column to lift the limits on new characters" : ""}.`;
}

/** No search can steer towards text that retells a list, but the list itself can be asked for. */
function listAdvice({ builder }: NpcRequest, { column }: Condition): string | undefined {
  const needs = column.format.type === "text" ? builder.ruleset.calculator.calculationOf(column)?.needs : [];
  const lists = needs?.filter(({ format }) => format.type === "list") ?? [];
  if (lists.length === 0) return undefined;
  const labels = joinWords(lists.map(({ label }) => label));
  const keys = joinWords(
    lists.map(({ key }) => key),
    "or",
  );
  return `${column.label} follows from ${labels}, so ask through ${keys} instead.`;
}

export function missed(request: NpcRequest, { misses }: Candidate): Refusal {
  const unmet = request.conditions.filter((_, i) => misses[i] !== 0);
  const others = request.conditions.filter((condition) => mayClash(condition) && !unmet.includes(condition));
  const beside = others.length > 0 ? `, beside ${inWords(others)}` : "";
  const [advice = wayOut(request, false)] = unmet.flatMap(
    (condition) => listAdvice(request, condition) ?? [],
  );
  return new Refusal(`No legal character was found with ${inWords(unmet)}${beside}. ${advice}`);
}

/** Drops each condition without which the row fails in just the same way, which leaves those that clash. */
function clashing(request: NpcRequest, { message }: Obstacle, dice: NpcDice): Condition[] {
  let { conditions } = request;
  for (const condition of request.conditions.filter(mayClash)) {
    const fewer = conditions.filter((other) => other !== condition);
    const outcomes = Array.from({ length: ATTEMPTS_WITHOUT_EACH_CONDITION }, () =>
      attempt({ ...request, conditions: fewer }, dice),
    );
    if (
      !outcomes.some(isCandidate) &&
      outcomes.some((outcome) => !isCandidate(outcome) && outcome.message === message)
    )
      conditions = fewer;
  }
  return conditions.filter(mayClash);
}

export function blocked(request: NpcRequest, obstacle: Obstacle, dice: NpcDice): Refusal {
  const conditions = clashing(request, obstacle, dice);
  const reason = obstacle instanceof Error ? `${obstacle.message}.` : obstacle.message;
  if (conditions.length === 0)
    return new Refusal(`No legal character can be made under these house rules: ${reason} Change that rule.`);
  const { checks } = request.builder.ruleset;
  const mayBeLifted =
    "code" in obstacle && checks.some(({ code, creation }) => code === obstacle.code && creation);
  return new Refusal(
    `${inWords(conditions)} cannot ${conditions.length > 1 ? "all " : ""}be met: ${reason} ${wayOut(request, mayBeLifted)}`,
  );
}
