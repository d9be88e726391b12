// An attack or an action that has been chosen, and now waits for its targets and its terms.

import { computed, signal } from "@preact/signals";
import { memoized } from "../../engine/basics/memoized.js";
import { asChance } from "../../engine/dice/odds.js";
import type { Order, OutcomeChance } from "../../play/action.js";
import { type ActionFacts, type AttackFacts, conditionOf } from "../../play/overview.js";
import type { FightRunner } from "./fight-runner.js";
import { isPresent, type PresentCombatant } from "./lineup.js";
import { chanceOfSuccess, chancesFor, type TypedTerms } from "./terms.js";

export type PlayAbility =
  ({ readonly verb: "attack" } & AttackFacts) | ({ readonly verb: "use" } & ActionFacts);

/** In a larger fight, only the chances against the one pointed at are worth the wait. */
const MOST_CHANCES = 30;

export class Aim {
  /** The one under the mouse, whose chances are shown meanwhile. */
  readonly hovered = signal<string | undefined>(undefined);
  /** How many of the turn's attacks with this weapon have been made. */
  readonly made = signal(0);
  private readonly pointed = signal<string | undefined>(undefined);
  private readonly ticks = signal<readonly string[]>([]);
  private readonly chances = computed(() => {
    const [{ lineup }, { actor }, orderAt] = [this.runner, this, this.orderer];
    return memoized((id) => (actor ? chancesFor(lineup, actor, orderAt(id === "" ? [] : [id])) : []));
  });

  constructor(
    private readonly runner: FightRunner,
    readonly actorIds: readonly string[],
    readonly ability: PlayAbility,
    private readonly terms: TypedTerms,
    private readonly onDone: () => void,
  ) {}

  get needsTargets(): boolean {
    return this.ability.verb === "attack" || this.ability.needsTargets;
  }

  get ticked(): readonly string[] {
    return this.ticks.value;
  }

  /**
   * Whom Enter would choose. Until the GM points, that is the first who is up and on another tab, as a foe usually is,
   * or for a friendly action the one who acts.
   */
  get latest(): string | undefined {
    const { candidates, actor, ability } = this;
    const standing = candidates.filter(({ tab, character }) => !conditionOf(tab.ruleset, character).isDown);
    const pointed = candidates.find(({ id }) => id === this.pointed.value);
    const usual =
      ability.verb === "use" && ability.isFriendly
        ? candidates.find(({ id }) => id === actor?.id)
        : standing.find(({ tab }) => tab.id !== actor?.tab.id);
    return (pointed ?? usual ?? standing[0] ?? candidates[0])?.id;
  }

  get ids(): readonly string[] {
    const { ticked, latest } = this;
    return ticked.length > 0 || latest === undefined ? ticked : [latest];
  }

  /** The setting that an attack has to meet unless the GM gives a number, where the game leaves that to them. */
  get usualTarget(): { readonly value: number; readonly isStandIn: boolean } | undefined {
    const { ability, actor } = this;
    const roll = ability.verb === "attack" ? ability.roll : undefined;
    if (!actor || !roll?.needsTarget || roll.under !== undefined || roll.readsFoe) return undefined;
    const { ruleset } = actor.tab;
    const setting = ruleset.game.play.attacks.target;
    const value = setting && ruleset.get(setting, actor.character.values);
    if (!setting || typeof value !== "number") return undefined;
    return { value, isStandIn: setting.standIn === true && !ruleset.houseRules.settings.has(setting) };
  }

  /** Whether each line has time to show its chance. */
  get showsEveryChance(): boolean {
    return this.runner.lineup.size <= MOST_CHANCES && this.terms.opposition === undefined;
  }

  private get actor(): PresentCombatant | undefined {
    return this.actorIds.map((id) => this.runner.lineup.get(id)).find(isPresent);
  }

  private get candidates(): PresentCombatant[] {
    const members = this.runner.fight.combatants.map(({ id }) => this.runner.lineup.get(id));
    return members.filter(isPresent).filter(({ id }) => this.canTarget(id));
  }

  /** Gives the order against some targets, on the terms that are typed now. */
  private get orderer(): (ids: readonly string[]) => Order {
    const [{ verb, name }, { cells, opposition }] = [this.ability, this.terms];
    const where = this.terms.get("where").trim();
    const isOpposed = opposition !== undefined && this.needsTargets;
    const amount = isOpposed ? "" : this.terms.get("against");
    const target = (id: string): string =>
      `${this.runner.describe([id])}${where && ` (${where})`}${isOpposed ? `: ${opposition}` : ""}`;
    return (ids) => ({
      ...cells,
      amount,
      action: verb,
      what: ids.length > 0 ? `${name} vs ${ids.map(target).join("; ")}` : name,
    });
  }

  /** An action may be used on oneself, as healing is. */
  canTarget(id: string): boolean {
    const isOther = this.ability.verb === "use" || !this.actorIds.includes(id);
    return this.needsTargets && isOther && isPresent(this.runner.lineup.get(id));
  }

  chancesAgainst(id = ""): readonly OutcomeChance[] {
    return this.chances.value(id);
  }

  /** The chance that it goes the actor's way, which for an action that its target rolls against is that they fail. */
  chanceOfWorking(id: string): number | undefined {
    const chance = chanceOfSuccess(this.chancesAgainst(id));
    const isResisted = this.ability.verb === "use" && !this.ability.hasRoll;
    return chance !== undefined && isResisted ? asChance(1 - chance) : chance;
  }

  /** A click makes the attack, unless several targets are being gathered. */
  pick(id: string, isAdding = false): void {
    if (isAdding || this.ticked.length > 0) return this.toggle(id);
    if (!this.canTarget(id)) return;
    this.pointed.value = id;
    this.carryOut();
  }

  toggle(id: string): void {
    const { ticked } = this;
    if (ticked.includes(id)) this.ticks.value = ticked.filter((other) => other !== id);
    else if (this.canTarget(id)) [this.ticks.value, this.pointed.value] = [[...ticked, id], id];
  }

  step(by: number, isAdding: boolean): void {
    const ids = this.candidates.map(({ id }) => id);
    const next = ids[ids.indexOf(this.latest ?? "") + by];
    if (next === undefined) return;
    this.ticks.value = isAdding ? [...new Set([...this.ids, next])] : [];
    this.pointed.value = next;
  }

  carryOut(): void {
    const { ability, terms, ids } = this;
    const order = { ...this.orderer(ids), dice: terms.get("dice") };
    const restore = terms.take("modifier", "advantage", "dice", "where");
    this.runner.order(this.actorIds, order, (isMade) => {
      restore(isMade);
      if (!isMade) return;
      this.made.value += Math.max(1, ids.length);
      this.ticks.value = [];
      if (ability.verb === "use" || this.made.value >= (ability.perTurn ?? 1)) this.onDone();
    });
  }
}
