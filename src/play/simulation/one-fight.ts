// One simulated fight, from initiative until one side alone is standing.

import { orRefusal, Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { INITIATIVE } from "../../engine/declare/play/rolls.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { Credits } from "../../engine/run/credits.js";
import type { Order } from "../action.js";
import { begunSince } from "../effects.js";
import { inTurnOrder } from "../fight.js";
import type { InitiativeFacts } from "../overview.js";
import type { Tactics } from "./choices.js";
import type { Entrant } from "./sides.js";
import type { Moment } from "./snapshots.js";
import type { AttackChoices, Tactician } from "./tactics.js";

/** An entrant, with what is the same for them in every fight. */
export interface Starter extends Entrant {
  readonly start: Moment;
  readonly arms: AttackChoices;
  readonly initiative: InitiativeFacts;
}

/** What all the fights of a series have in common. */
export interface FightPlan {
  readonly starters: readonly Starter[];
  readonly tactician: Tactician;
  readonly tactics: Tactics;
  /** What the fights have turned out to rest on, and to leave out. Each note has a subject, and is made once. */
  readonly credits: Credits;
  readonly notes: Map<string, string>;
}

export interface SimulatedCombatant {
  readonly starter: Starter;
  now: Moment;
  initiative?: number;
  /** As in a real fight, those that began in a turn of their own. */
  ownEffects: readonly string[];
  harm: number;
  hasBeenDown: boolean;
}

/** Is told of each order as soon as its dice have been thrown. */
export type OrderListener = (round: number, by: Starter, order: Order) => void;

export class SimulatedFight {
  readonly combatants: readonly SimulatedCombatant[];
  round = 0;
  /** For each side, its foes who are standing. */
  private foes: (readonly SimulatedCombatant[] | undefined)[] = [];
  private standing: readonly SimulatedCombatant[] = [];
  private isOver = false;

  constructor(
    private readonly plan: FightPlan,
    private readonly dice: Dice,
    private readonly listener?: OrderListener,
  ) {
    this.combatants = plan.starters.map((starter) => {
      return {
        starter,
        now: starter.start,
        initiative: undefined,
        ownEffects: [],
        harm: 0,
        hasBeenDown: starter.start.isDown,
      };
    });
    this.countStanding();
  }

  /** The side that alone is standing, if there is one. */
  get winner(): number | undefined {
    return this.isOver ? this.standing[0]?.starter.side : undefined;
  }

  play(): this {
    // A tie in initiative keeps its order, which must not favor the side that is named first.
    let order = this.dice.sample(this.combatants, this.combatants.length);
    while (!this.isOver && this.round < LIMITS.simulatedRounds) {
      this.round++;
      const due = this.standing.filter((each) => this.isInitiativeDue(each));
      for (const combatant of due) this.rollInitiative(combatant);
      if (due.length > 0) order = inTurnOrder(order);
      order.every((combatant) => this.takeTurn(combatant));
    }
    return this;
  }

  private isInitiativeDue({ starter, initiative }: SimulatedCombatant): boolean {
    return !starter.initiative.isTyped && (initiative === undefined || starter.initiative.everyRound);
  }

  private rollInitiative(own: SimulatedCombatant): void {
    const { tactician, credits, notes } = this.plan;
    const { after, ending } = tactician.actions.initiative(own.now, this.dice, credits);
    this.listener?.(this.round, own.starter, { action: "roll", what: INITIATIVE });
    own.initiative = ending?.roll?.total;
    this.update(own, after[0] as Moment, 0);
    if (ending?.roll?.outcome)
      notes.set(INITIATIVE, "Initiative sets only the order, and not what each may do.");
  }

  /** Says whether the fight goes on. The effects of one who is down run out all the same. */
  private takeTurn(own: SimulatedCombatant): boolean {
    const { tactician } = this.plan;
    const { arms, start } = own.starter;
    let older = own.now.effects;
    if (own.ownEffects.length > 0) {
      older = older.filter(({ name }) => !own.ownEffects.includes(name));
      this.ageEffects(
        own,
        older.map(({ name }) => name),
      );
    }
    const attacks = arms.marked.length || Math.min(1, arms.usable.length);
    let foe: SimulatedCombatant | undefined;
    for (let made = 0; made < attacks && !own.now.isDown && !this.isOver; made++) {
      if (!foe || foe.now.isDown) foe = this.foeFor(own);
      const marked = arms.marked[made];
      this.attack(
        own,
        marked === undefined ? tactician.weaponsAgainst(start)(foe.starter.start) : [marked],
        foe,
      );
    }
    if (this.isOver) return false;
    if (own.now.effects.length + own.ownEffects.length > 0) {
      own.ownEffects = begunSince(older, own.now.effects);
      this.ageEffects(own, own.ownEffects);
    }
    return !this.isOver;
  }

  private foeFor({ starter: { side } }: SimulatedCombatant): SimulatedCombatant {
    const { tactics, tactician } = this.plan;
    let foes = (this.foes[side] ??= this.standing.filter(({ starter }) => starter.side !== side));
    if (tactics === "focus" && foes.length > 1) {
      const blows = foes.map(({ now }) => tactician.blowToFell(now));
      const least = Math.min(...blows);
      foes = foes.filter((_, i) => blows[i] === least);
    }
    return this.dice.pick(foes) as SimulatedCombatant;
  }

  /** With the first of the weapons that the rules allow, since one may have run out of arrows. */
  private attack(own: SimulatedCombatant, weapons: readonly string[], foe: SimulatedCombatant): void {
    const { tactician, credits, notes } = this.plan;
    for (const weapon of weapons) {
      const run = orRefusal(() => tactician.actions.attack(own.now, weapon, foe.now, this.dice, credits));
      this.listener?.(this.round, own.starter, {
        action: own.starter.arms.verb,
        what: `${weapon} vs ${foe.starter.name}`,
      });
      if (!(run instanceof Refusal)) {
        this.update(own, run.after[0] as Moment, run.harm[0] as number);
        this.update(foe, run.after[1] as Moment, run.harm[1] as number);
        return;
      }
      // Where the rows as they stand allow no attack, something is missing from them, and any answer would mislead.
      const isAtStart = own.now === own.starter.start && foe.now === foe.starter.start;
      const who = own.starter.character.name || own.starter.name;
      if (isAtStart && weapon === weapons[weapons.length - 1])
        throw new Refusal(`${who} cannot attack ${foe.starter.name}. ${run.message}`);
      const subject = `${who}'s ${weapon}`;
      if (!notes.has(subject)) notes.set(subject, `${subject} could not always be used. ${run.message}`);
    }
  }

  /** A log has no verb for a round that passes, so the listener hears of each effect's new length, or its end. */
  private ageEffects(own: SimulatedCombatant, spared: readonly string[]): void {
    const after = this.plan.tactician.actions.snapshots.afterRound(own.now, spared);
    if (after === own.now) return;
    for (const { name } of this.listener ? own.now.effects : []) {
      const amount = after.effects.find((effect) => effect.name === name)?.rounds;
      this.listener?.(this.round, own.starter, {
        action: "effect",
        what: amount ? name : `-${name}`,
        amount,
      });
    }
    this.update(own, after, 0);
  }

  private update(combatant: SimulatedCombatant, after: Moment, harm: number): void {
    const wasDown = combatant.now.isDown;
    combatant.now = after;
    combatant.harm += harm;
    if (after.isDown === wasDown) return;
    combatant.hasBeenDown = true;
    this.countStanding();
  }

  private countStanding(): void {
    this.standing = this.combatants.filter(({ now }) => !now.isDown);
    this.foes = [];
    this.isOver = this.standing.every(({ starter }) => starter.side === this.standing[0]?.starter.side);
  }
}
