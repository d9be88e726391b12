// Moons, skills and dyshas take any name, so these checks catch what would otherwise be miscounted.

import { check, type Check } from "../../engine/check.js";
import { respelt } from "../../engine/reading/list.js";
import type { Field } from "../../engine/stat.js";
import type { Table } from "../../engine/table.js";
import { toCell, type Entries, type Entry } from "../../engine/value.js";
import { fold, quoted, slipsBetween } from "../../engine/words.js";
import { agilitySkills, dyshas, moons, skills } from "./fields.js";
import { moonCount } from "./settings.js";
import { dyshaList, moonNames, skillList } from "./tables.js";

const LISTS: readonly (readonly [Field<Entries>, Table])[] = [
  [skills, skillList],
  [moons, moonNames],
  [dyshas, dyshaList],
];
// As in "Shal 3 Ebba 4", which reads as one entry.
const RUN_TOGETHER = /\d\W+[a-z]/i;
// Short words, such as Sail and Mail, differ by a letter without being slips.
const SHORTEST_SLIP = 5;

export function isNamed(name: string): (entry: Entry) => boolean {
  return (entry) => fold(entry.name) === fold(name);
}

/** What is wrong with the form of an entry, and its fix. */
function doubtAbout(
  { name, number }: Entry,
  field: Field,
  known: Table,
): readonly [string, string] | undefined {
  if (!known.find(name)) {
    if (RUN_TOGETHER.test(name)) return ["looks like two entries", "Put a semicolon between them."];
    if (field === skills && agilitySkills.some(({ key }) => key === fold(name)))
      return ["has a column of its own", "Move it there."];
  }
  if (number === null && field !== dyshas) return ["gives no ranks", "Type the name, then the ranks."];
  return undefined;
}

function entryChecks(field: Field<Entries>, table: Table): Check[] {
  return [
    check({
      code: "unclear-entry",
      severity: "warning",
      summary: "Each list entry is one name and, except for a dysha, its ranks.",
      inputs: [field, table],
      run([entries, known], report) {
        for (const entry of entries) {
          const doubt = doubtAbout(entry, field, known);
          if (!doubt) continue;
          const message = `${field.label} lists ${quoted(entry.text)}, which ${doubt[0]}.`;
          report({ field, message, fix: doubt[1] });
        }
      },
    }),
    check({
      code: "similar-name",
      severity: "warning",
      summary: "No skill, moon or dysha is one letter away from a known one.",
      inputs: [field, table],
      run([entries, known], report) {
        for (const { name } of entries) {
          if (name.length < SHORTEST_SLIP || known.find(name)) continue;
          const meant = known.names.find((other) => slipsBetween(fold(name), fold(other)) === 1);
          if (meant === undefined) continue;
          report({
            field,
            message: `${field.label} lists ${quoted(name)}, which may be misspelt.`,
            fix: `Did you mean ${meant}? If not, a house rule can add it to ${known.key}.`,
            replacement: respelt(String(toCell(entries)), name, meant),
          });
        }
      },
    }),
  ];
}

export const listChecks: readonly Check[] = [
  ...LISTS.flatMap(([field, table]) => entryChecks(field, table)),
  // Skills may repeat, since two pools can pay for one.
  ...[moons, dyshas].map((field) =>
    check({
      code: "repeated-entry",
      severity: "warning",
      summary: "No moon or dysha is listed twice.",
      inputs: [field],
      run([entries], report) {
        entries.forEach(({ name }, i) => {
          if (entries.findIndex(isNamed(name)) === i) return;
          report({ field, message: `${field.label} repeats ${quoted(name)}.`, fix: "List it once." });
        });
      },
    }),
  ),
  check({
    code: "moon-count",
    severity: "error",
    summary: "There are no more than seven moon skills.",
    inputs: [moons, moonCount],
    run([entries, most], report) {
      const count = new Set(entries.map(({ name }) => fold(name))).size;
      if (count <= most) return;
      const message = `Moons lists ${count} moons, but Jorune has ${most}.`;
      report({ field: moons, message, fix: `Share the ranks among ${most} at most.` });
    },
  }),
  check({
    code: "dysha-rank",
    severity: "warning",
    summary: "Each dysha has the moon rank that it needs.",
    inputs: [dyshas, moons, dyshaList],
    run([learnt, held, known], report) {
      for (const { name } of learnt) {
        const { moon = "", rank = 0 } = known.find(name) ?? {};
        if (moon === "" || (held.find(isNamed(moon))?.number ?? 0) >= rank) continue;
        const message = `${name} needs rank ${rank} in ${moon}.`;
        report({ field: dyshas, message, fix: `Raise ${moon} to ${rank}, or remove the dysha.` });
      }
    },
  }),
];
