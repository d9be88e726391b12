import { signal } from "@preact/signals";
import type { FightRunner } from "./fight-runner.js";

export const AMOUNT_BOX = "play-amount";

/** The combatants that the next action is for. Until the GM picks some, it is whoever has the turn. */
export class Selection {
  private readonly picked = signal<{ readonly ids: readonly string[]; readonly on: string } | undefined>(
    undefined,
  );

  constructor(private readonly runner: FightRunner) {}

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
    this.picked.value = { ids, on: this.moment };
  }
}
