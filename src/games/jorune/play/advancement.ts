import {
  advanceOf,
  advances,
  check,
  counted,
  fold,
  joinWords,
  levelTrack,
  numberTrack,
  traitTrack,
  type PlayDeclaration,
} from "../../../engine/declare/index.js";
import { agilitySkills, characteristics, dyshas, moons, skills } from "../fields.js";
import { agilityRank, foci } from "../rules/index.js";

const CHARACTERISTICS = characteristics.flatMap(({ key, aliases = [] }) => [key, ...aliases]);

/** Raises with the same date in their brackets, or with none, were made at once. */
const fociCheck = check({
  code: "too-many-foci",
  severity: "warning",
  summary: "No more skills rise at once than there are Foci.",
  inputs: { list: advances, most: foci },
  run({ list, most }, report) {
    const occasions = new Map<string, Map<string, string>>();
    for (const { name, steps, details } of list.map(advanceOf)) {
      if ((steps ?? 0) <= 0 || CHARACTERISTICS.some((other) => fold(other) === fold(name))) continue;
      const date = details.find((detail) => /\d/.test(detail)) ?? "";
      occasions.set(date, (occasions.get(date) ?? new Map<string, string>()).set(fold(name), name));
    }
    for (const [date, raised] of occasions) {
      if (raised.size <= most) continue;
      report({
        field: advances,
        message: `${joinWords([...raised.values()])} ${raised.size === 1 ? "rises" : "rise"} at once${date && ` (${date})`}, but Foci allow ${counted(most, "skill")}.`,
        fix: "Put a date in brackets after each that rose at another time, as in Sword +1 (session 4).",
      });
    }
  },
});

export const advancement: PlayDeclaration = {
  tracks: [
    ...agilitySkills.map((field) => numberTrack({ kind: "Skill", field, blankIs: agilityRank })),
    levelTrack({ kind: "Skill", field: skills, levelOf: ({ number }) => number ?? 0 }),
    levelTrack({ kind: "Moon", field: moons, levelOf: ({ number }) => number ?? 0 }),
    ...characteristics.map((field) => numberTrack({ kind: "Characteristic", field })),
    traitTrack({ kind: "Dysha", field: dyshas, offers: () => [] }),
  ],

  datesAdvances: true,
  checks: [fociCheck],
};
