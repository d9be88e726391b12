import { fold } from "../../engine/basics/words.js";
import type { Severity } from "../../engine/declare/check.js";
import { waive } from "../../engine/declare/common-fields.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { INSISTED, type NpcDraft } from "../npc-draft.js";
import { byKey, conditionGoal, type Goal, type RuleGoal } from "./goals.js";
import { MOST_WORK, type Problem, type Solver } from "./solver.js";

/** For a goal that another attempt may find easier, or that the NPC can do without. */
const A_LITTLE_WORK = MOST_WORK / 100;

/** Brings one drawn NPC within the rules: first its budgets are spent, then each goal that it misses is met in turn. */
export class Legalizer {
  /** The goals that have been met, and that no later change may undo. */
  private readonly held = new Set<Goal>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly rules: readonly RuleGoal[],
    private readonly npc: NpcDraft,
    private readonly solver: Solver,
  ) {}

  /** Gives the rules that could not be met together, if there are any. */
  reach(): RuleGoal[] {
    const { npc, solver, held } = this;
    const binding = this.rulesOf("error");
    const [isBinding, advisory] = [new Set<Goal>(binding), new Set<Goal>(this.rulesOf("warning"))];
    for (const rule of this.rules) if (this.spend(rule) && isBinding.has(rule)) held.add(rule);

    const open = new Set([...binding, ...this.conditions(), ...advisory].filter((goal) => !held.has(goal)));
    const all = solver.problemOfAll([...open]);
    const firstUnmet = (): Goal | undefined => {
      const values = solver.valuesFor(all);
      return [...open].find((goal) => goal.distance(values) > 0);
    };
    for (let goal = firstUnmet(); goal; goal = firstUnmet()) {
      open.delete(goal);
      // A rule that happens to be met must not be broken for the sake of a condition or a warning.
      const problem = solver.problemOf(goal, isBinding.has(goal) ? [...held] : [...held, ...binding]);
      const before = npc.inputs.slice();
      const work = this.isSelfContained(problem) && !advisory.has(goal) ? MOST_WORK : A_LITTLE_WORK;
      if (solver.meet(problem, npc.dice.own(goal.key), work)) {
        held.add(goal);
        for (const rule of this.rules) if (problem.goals.includes(rule)) this.spend(rule);
      } else if (isBinding.has(goal)) return binding.filter((rule) => problem.goals.includes(rule));
      else Object.assign(npc.inputs, before);
    }
    return [];
  }

  /** Spends the rule's budget, and says whether it is then kept to. A rule that has none is left alone. */
  private spend(rule: RuleGoal): boolean {
    const { npc, solver } = this;
    const { budget } = rule.requirement;
    if (!budget) return false;
    const problem = solver.problemOf(rule, [...this.held]);
    const others = this.rules.filter((other) => other !== rule && problem.goals.includes(other));
    const budgets = others.flatMap(({ requirement }) => requirement.budget ?? []);
    solver.spend(budget, problem, budgets, npc.dice.own(rule.key));

    const numbers = problem.free.filter(({ field }) => field.format.type === "number" && !npc.wants(field));
    for (const favored of numbers.filter(({ field }) => npc.favorFor(field) > INSISTED)) {
      const rivals = numbers.filter(({ field }) => npc.favorFor(field) < npc.favorFor(favored.field));
      solver.giveBest(favored, rivals, budget, problem);
    }
    return rule.distance(solver.valuesFor(problem)) === 0;
  }

  /** Those of that severity that the NPC's `waive` does not lift. */
  private rulesOf(severity: Severity): RuleGoal[] {
    const { npc, ruleset } = this;
    const waived = (npc.get(waive) ?? []).map(({ name }) => fold(name));
    return this.rules.filter(
      ({ requirement: { code, creation } }) =>
        (ruleset.houseRules.severities.get(code) ?? "error") === severity &&
        !waived.includes(fold(code)) &&
        !(creation && npc.isLifted),
    );
  }

  /** What the request asks of the derived columns that rest on added ones. */
  private conditions(): Goal[] {
    const { rules, calculator } = this.ruleset;
    const goals = rules.flatMap((rule) => {
      const asked = this.npc.askedOf(rule);
      return asked ? conditionGoal(rule, asked, calculator) : [];
    });
    return byKey(goals, ({ key }) => key).filter((goal) => this.solver.freeColumnsOf(goal).length > 0);
  }

  /** Whether another attempt would face just the same, because nothing that it reads is decided elsewhere. */
  private isSelfContained({ goals, free }: Problem): boolean {
    const open = new Set<unknown>(free.map(({ field }) => field).filter((field) => !this.npc.askedOf(field)));
    return goals.every(({ sources }) =>
      [...sources].every((stat) => stat.kind !== "field" || open.has(stat)),
    );
  }
}
