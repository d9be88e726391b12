import { Refusal } from "../../src/engine/basics/errors.js";
import { fold, quoted } from "../../src/engine/basics/words.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import { columnCalled } from "../../src/roster/explain.js";
import { requestOf, type Request } from "../../src/roster/request.js";

// The `=` of `race=x` is dropped, while the sign of `str>=3` is part of the condition.
const SETTING = /^([^<>=!≠≤≥]+)(?:=|(?=[<>!≠≤≥]))(.*)$/s;

/** The one-row request that `--count` and `--set` stand for. */
export function requestFromOptions(ruleset: Ruleset, count = "1", settings: readonly string[] = []): Request {
  const cells = new Map<string, string>();
  for (const setting of settings) {
    const [, name, value] = SETTING.exec(setting) ?? [];
    if (name === undefined || value === undefined) {
      throw new Refusal(
        `--set ${quoted(setting)} is not a condition. Write column=value, or "column>=12" in quotes.`,
      );
    }
    const key = /^favou?r$/.test(fold(name)) ? "favor" : columnCalled(name, ruleset).key;
    if (cells.has(key))
      throw new Refusal(
        `--set names ${key} twice. Use one, with a range such as 10..14 or choices such as a|b.`,
      );
    cells.set(key, value);
  }
  return requestOf(ruleset, [["count", count.trim() || "1"], ...cells]);
}
