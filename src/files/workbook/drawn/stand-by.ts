import type { Stat } from "../../../engine/declare/stat.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import { either, joinedPhrase, labelled, type Phrase, valuePhrase } from "../../../exports/tabs/phrase.js";
import { inForce, type View } from "../../../exports/view.js";

interface StandBy {
  /** The lists that the words are made from. */
  readonly sources: Phrase;
  /** The words, or the lists while the words need an update. */
  readonly says: Phrase;
}

/** For words that only the engine can merge from several lists, so that a player can still look a number up. */
export function standByFor(phrase: Phrase, view: View): StandBy | undefined {
  const shown = typeof phrase === "object" && phrase.kind === "either" ? phrase.first : phrase;
  if (typeof shown === "string" || shown.kind !== "value") return undefined;
  const { ruleset } = view.layout;
  const stat = inForce(shown.stat, ruleset);
  const needsOf = (each: Stat): readonly Stat[] => ruleset.calculator.calculationOf(each)?.needs ?? [];
  const needs = needsOf(stat);
  const lists = needs.filter(({ format }) => format.type === "list" && format.open);
  if (
    stat.kind !== "rule" ||
    stat.format.type !== "text" ||
    typeof stat.method === "string" ||
    lists.length < 2
  )
    return undefined;
  // A list may also come from a table, by way of a column that rests on the same inputs.
  const lookedUp = ruleset.rules.filter(
    (rule) =>
      rule !== stat &&
      rule.format.type === "text" &&
      needsOf(rule).length > 0 &&
      needsOf(rule).every((need) => needs.includes(need)),
  );
  const lines = [...lists, ...lookedUp]
    .filter(view.shows)
    .map((each) => labelled(`${each.label}:`, valuePhrase(each)));
  const sources = joinedPhrase(["Until the next update, read these:", ...lines], "\n");
  const isStale: Phrase = {
    kind: "when",
    formula: {
      kind: "operation",
      operator: "=",
      left: { kind: "stat", stat },
      right: { kind: "literal", value: NEEDS_UPDATE },
    },
    then: " ",
  };
  return { sources, says: either(labelled(sources, isStale), phrase) };
}
