import { fold } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import { headOf, nameAfterDot } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";

export const NAME_LISTS = ["names", "surnames"];

/** `setting.max_age` for a setting that the game has is no more than `max_age`. */
function changesSetting(line: RuleLine, { scope }: Game): boolean {
  const stat = headOf(line) === "setting" ? scope.stat(nameAfterDot(line)) : undefined;
  return stat?.kind === "setting" || (stat?.kind === "field" && stat.default !== undefined);
}

/** The lines by the word that starts them, so that each kind is read in its turn and their own order has no bearing. */
export class SortedLines {
  private readonly byHead = new Map<string | undefined, RuleLine[]>();

  constructor(lines: readonly RuleLine[], game: Game) {
    for (const line of lines) {
      const list = NAME_LISTS.find((word) => word === fold(line.rule));
      const head = changesSetting(line, game) ? undefined : (headOf(line) ?? list);
      const alike = this.byHead.get(head) ?? [];
      alike.push(line);
      this.byHead.set(head, alike);
    }
  }

  /** Hands over the lines that start with that word. Without one, those that change a setting or a column. */
  take(head?: string): RuleLine[] {
    const lines = this.byHead.get(head) ?? [];
    this.byHead.delete(head);
    return lines;
  }

  /** The lines that nothing has taken, by their first word. */
  get rest(): RuleLine[][] {
    return [...this.byHead.values()];
  }
}
