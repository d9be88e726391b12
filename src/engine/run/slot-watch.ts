import type { Slot } from "../declare/value.js";

/**
 * Tells when a rule or a check need not run again, because its inputs are as they were the last time.
 * That spares whatever rests on columns that a table lacks, and whatever a change to a character does not reach.
 */
export class SlotWatch {
  private readonly seen: Slot[];
  private isSettled = false;

  constructor(readonly slots: readonly number[]) {
    this.seen = slots.map(() => null);
  }

  /** Whether the work was settled for these very inputs. */
  isSettledFor(values: readonly Slot[]): boolean {
    const { slots, seen } = this;
    for (let i = 0; i < slots.length; i++) {
      const value = values[slots[i] as number];
      if (value === seen[i]) continue;
      seen[i] = value;
      this.isSettled = false;
    }
    return this.isSettled;
  }

  /** The work for the inputs last asked about has been done, and left nothing to report. */
  settle(): void {
    this.isSettled = true;
  }
}
