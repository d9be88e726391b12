// Skill Base and Mastery Level.

import {
  clamp,
  each,
  entryFormula,
  listed,
  round,
  sum,
  textRule,
  type Entry,
  type InputValues,
  type Steps,
} from "../../../engine/declare/index.js";
import { skills } from "../fields.js";
import { maxMastery } from "../settings.js";
import { characteristicNames } from "../tables/characteristics.js";
import { skillBases } from "../tables/index.js";
import { finalRules } from "./finals.js";
import { linesFormula, textFormula } from "./lines.js";

const masteryInputs = { finals: each(finalRules), bases: skillBases, most: maxMastery };
type MasteryInputs = InputValues<typeof masteryInputs>;

// "(+SB)" and "(OML+2SB)" are training: a Skill Base more each time.
const TRAINING = /^(?:OML ?)?\+ ?(\d{1,2})? ?[x×]? ?SB$/i;

function trainingIn({ details }: Entry): number {
  return sum(
    details.map((detail) => TRAINING.exec(detail)).map((match) => (match ? Number(match[1] ?? 1) : 0)),
  );
}

export function isTrained(skill: Entry): boolean {
  return trainingIn(skill) > 0;
}

/** `null` where the table gives the skill no characteristics, or one of them is blank. */
function skillBaseOf(name: string, { finals, bases }: MasteryInputs, steps: Steps): number | null {
  const row = bases.find(name);
  if (!row) return null;
  const labels = listed(row.characteristics).map((item) =>
    characteristicNames.nameOf(characteristicNames.get(item)),
  );
  const values = labels.flatMap((label) => finals[characteristicNames.names.indexOf(label)] ?? []);
  if (values.length === 0 || values.length < labels.length) return null;
  const base = round(sum(values) / values.length);
  steps?.push(
    `${name} SB ${base} is the average of ${labels.map((label, i) => `${label} ${values[i] ?? ""}`).join(", ")}`,
  );
  return base;
}

/** A typed number is the Mastery Level. Without one it is worked out, if the table gives the skill a multiple. */
export function ratingsOf(
  skill: Entry,
  inputs: MasteryInputs,
  steps?: Steps,
): { readonly base: number | null; readonly mastery: number | null } {
  const base = skillBaseOf(skill.name, inputs, steps);
  const multiple = base === null ? 0 : inputs.bases.get(skill.name).multiple;
  if (skill.number !== null || base === null || multiple <= 0) return { base, mastery: skill.number };
  const training = trainingIn(skill);
  const exact = round(base * (multiple + training));
  const mastery = clamp(exact, 0, inputs.most);
  const times = training > 0 ? `(${multiple} + ${training} for training)` : multiple;
  steps?.push(`${base} × ${times} = ${exact}${mastery === exact ? "" : `, held at ${mastery}`}`);
  return { base, mastery };
}

export const skillMasteries = textRule({
  key: "skill_masteries",
  summary: "The Skill Base and Mastery Level of each listed skill that the skill_bases table knows.",
  inputs: { list: skills, ...masteryInputs },
  equivalent: (ruled) =>
    linesFormula(
      ruled(skillBases)
        .rows.filter(({ characteristics }) => characteristics !== "")
        .map(({ skill, characteristics, multiple }) => {
          const labels = listed(characteristics).map((item) => characteristicNames.get(item).name);
          const [base, level] = [`ROUND(AVERAGE(${labels.join()}))`, entryFormula("LEVEL", skills, skill)];
          // LEVEL is 1 for a skill with no number.
          const opening = multiple > 0 ? `" " & MIN(max_mastery, ROUND(${base} * ${multiple}))` : '""';
          return [
            entryFormula("HAS", skills, skill),
            `${textFormula(skill)} & IF(${level} = 1, ${opening}, " " & ${level}) & " (SB " & ${base} & ")"`,
          ];
        }),
    ),
  compute(inputs, steps) {
    const lines: string[] = [];
    for (const skill of inputs.list) {
      const { base, mastery } = ratingsOf(skill, inputs, steps);
      if (base !== null) lines.push(`${skill.name}${mastery === null ? "" : ` ${mastery}`} (SB ${base})`);
    }
    return lines.join("; ");
  },
});
