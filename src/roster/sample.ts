import { orRefusal, Refusal } from "../engine/basics/errors.js";
import type { Field } from "../engine/declare/stat.js";
import { type Cell, cellText, numberOrText } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Rows } from "./layout.js";
import { generateNpcs } from "./npcs.js";
import { requestOf } from "./request.js";

type Sample = Readonly<Record<string, Cell>>;

/** An NPC that has the given cells, if the rules allow one. */
function completed(ruleset: Ruleset, given: Sample): Sample | undefined {
  const kept = Object.entries(given).filter(([key]) => ruleset.scope.stat(key)?.kind === "field");
  const npcs = orRefusal(() => [
    ...generateNpcs(ruleset, requestOf(ruleset, [["count", 1], ...kept]), "sample"),
  ]);
  if (npcs instanceof Refusal) return undefined;
  return Object.fromEntries(ruleset.standardFields.map(({ key }, i) => [key, npcs[0]?.[i] ?? null]));
}

/** The book's sample character, with the columns that house rules add. It gives way to another where they forbid it. */
function sampleOf(ruleset: Ruleset): Sample {
  const { sample } = ruleset.game;
  const { inputs, requirements } = ruleset.houseRules;
  if (inputs.length + requirements.length === 0) return sample;
  return completed(ruleset, sample) ?? completed(ruleset, {}) ?? sample;
}

function samplesIn({ scope }: Ruleset, [header = [], ...rows]: Rows): Sample[] {
  const keys = header.map((cell) => scope.stat(cellText(cell))?.key ?? "");
  return rows.map((cells) => Object.fromEntries(keys.map((key, i) => [key, cells[i] ?? null])));
}

/** The header and the characters that a new party starts with: an example's `party`, or else one legal character. */
export function sampleRows(ruleset: Ruleset, wanted?: readonly Field[], party?: Rows): (number | string)[][] {
  const samples = party ? samplesIn(ruleset, party) : [sampleOf(ruleset)];
  const fields =
    wanted ??
    ruleset.fields.filter(
      (field) =>
        ruleset.standardFields.includes(field) || (party && samples.some((sample) => field.key in sample)),
    );
  const cellsOf = (sample: Sample): (number | string)[] =>
    fields.map(({ key }) => sample[key]).map(numberOrText);
  return [fields.map(({ label }) => label), ...samples.map(cellsOf)];
}
