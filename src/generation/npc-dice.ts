import { Dice, seedFrom, type Seed } from "../engine/dice/dice.js";

/** One NPC's dice. Whatever was added after a release rolls dice of its own, so that a seed's NPCs stay the same. */
export class NpcDice extends Dice {
  private others: Map<string, Dice> | undefined;

  constructor(private readonly seed: Seed) {
    super(seed);
  }

  /** The dice kept for one purpose, usually a column's key. */
  own(purpose: string): Dice {
    this.others ??= new Map();
    const dice = this.others.get(purpose) ?? new Dice(seedFrom(purpose, this.seed));
    this.others.set(purpose, dice);
    return dice;
  }
}
