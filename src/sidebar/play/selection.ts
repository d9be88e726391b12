import { signal } from "@preact/signals";
import { fold } from "../../engine/basics/words.js";
import { type PlayAbility, Aim } from "./aim.js";
import type { FightRunner } from "./fight-runner.js";
import { TypedTerms } from "./terms.js";

export const AMOUNT_BOX = "play-amount";

export function abilityButtonId({ verb, name }: PlayAbility): string {
  return `play-${verb}-${fold(name)}`;
}

/** The combatants that the next action is for. Until the GM picks some, it is whoever has the turn. */
export class Selection {
  readonly terms = new TypedTerms();
  private readonly aimed = signal<{ readonly aim: Aim; readonly on: string } | undefined>(undefined);
  private readonly picked = signal<{ readonly ids: readonly string[]; readonly on: string } | undefined>(
    undefined,
  );

  constructor(private readonly runner: FightRunner) {}

  /** The attack or action that the selected are about to make. It too lasts no longer than the turn. */
  get aim(): Aim | undefined {
    const aimed = this.aimed.value;
    return aimed?.on === this.moment ? aimed.aim : undefined;
  }

  /** What the list's clicks and arrow keys choose: the targets of an aim, or else who acts. */
  get chooser(): Selection | Aim {
    const { aim } = this;
    return aim?.needsTargets ? aim : this;
  }

  /** In the order of the fight. */
  get ids(): string[] {
    const picked = new Set(this.inOrderPicked);
    return this.everyone.filter((id) => picked.has(id));
  }

  /** The one picked last. */
  get latest(): string | undefined {
    return this.inOrderPicked.at(-1);
  }

  /** Those that the GM has picked. */
  get ticked(): readonly string[] {
    const picked = this.picked.value;
    return picked?.on === this.moment ? picked.ids.filter((id) => this.runner.lineup.has(id)) : [];
  }

  get isEveryone(): boolean {
    return new Set(this.ticked).size === this.everyone.length;
  }

  private get everyone(): string[] {
    return this.runner.fight.combatants.map(({ id }) => id);
  }

  /** A pick lasts for the turn on which it was made. */
  private get moment(): string {
    const { round, turn = "" } = this.runner.fight;
    return `${round} ${turn}`;
  }

  private get inOrderPicked(): readonly string[] {
    const [{ ticked }, { turn }] = [this, this.runner.fight];
    return ticked.length > 0 ? ticked : turn === undefined ? this.everyone.slice(0, 1) : [turn];
  }

  /** Takes aim. An action that has nothing to ask is done at once. */
  choose(ability: PlayAbility): void {
    const aim = new Aim(this.runner, this.ids, ability, this.terms, () => this.lowerAim());
    // A roll's target must not pass for an attack's.
    this.terms.set("against", "");
    if (ability.verb === "use" && !ability.needsTargets && !ability.readsAmount && !ability.hasRoll)
      aim.carryOut();
    else this.aimed.value = { aim, on: this.moment };
  }

  lowerAim(): void {
    const ability = this.aimed.value?.aim.ability;
    if (!ability) return;
    this.dropAim();
    // The button is on show once this change has been drawn.
    requestAnimationFrame(() => document.getElementById(abilityButtonId(ability))?.focus());
  }

  /** Forgets an aim, with the terms that were its alone. */
  dropAim(): void {
    if (this.aimed.value) this.terms.take("against", "where");
    this.aimed.value = undefined;
  }

  /** Picks one, or all from the latest to that one, and is then ready for a hit's number. */
  pick(id: string, isRun = false): void {
    const [from, to] = [this.everyone.indexOf(this.latest ?? id), this.everyone.indexOf(id)];
    this.set(
      isRun ? [...this.ids, ...this.everyone.slice(Math.min(from, to), Math.max(from, to) + 1), id] : [id],
    );
    const box = document.querySelector<HTMLInputElement>(`#${AMOUNT_BOX}`);
    box?.focus();
    box?.select();
  }

  toggle(id: string): void {
    const ids = this.ticked;
    this.set(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  }

  toggleEveryone(): void {
    this.set(this.isEveryone ? [] : this.everyone.reverse());
  }

  /** Moves up or down the list, or with `isAdding` takes in the next one too. */
  step(by: number, isAdding: boolean): void {
    const next = this.everyone[this.everyone.indexOf(this.latest ?? "") + by];
    if (next !== undefined) this.set(isAdding ? [...this.inOrderPicked, next] : [next]);
  }

  private set(ids: readonly string[]): void {
    this.dropAim();
    this.picked.value = { ids, on: this.moment };
  }
}
