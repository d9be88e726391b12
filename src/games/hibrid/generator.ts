import type { Draft } from "../../engine/generation/draft.js";
import { anyHeritage, earthName, HERITAGES } from "../../engine/generation/earth-names.js";
import type { Generator } from "../../engine/generation/generator.js";
import { deal } from "../../engine/generation/sharing.js";
import { highestFirst, round } from "../../engine/numbers.js";
import { listed } from "../../engine/reading/list.js";
import type { RowOf } from "../../engine/table.js";
import { archetypes, conceptIdeas } from "./archetypes.js";
import {
  age,
  attributeNames,
  attributes,
  commonGrades,
  conceptGrades,
  concepts,
  height,
  language,
  mass,
  str,
} from "./fields.js";
import { attributeSpread, commonSpread, conceptSpread, maxAge, maxHeight, maxMass } from "./settings.js";

type Idea = RowOf<typeof conceptIdeas>;
interface Talent {
  readonly attribute: string;
  readonly value: number;
}

/** The attributes, best first. */
function talentsOf(npc: Draft): Talent[] {
  return attributes
    .map((field) => ({ attribute: field.label, value: npc.get(field) ?? 0 }))
    .sort((a, b) => b.value - a.value);
}

/** The book lets a Concept skill take the highest of the attributes that suit it. */
function bestTalent(talents: readonly Talent[], idea: Idea | undefined): Talent | undefined {
  if (!idea) return talents[0];
  const suited = listed(idea.attributes).map((name) => attributeNames.find(name)?.name);
  return talents.find(({ attribute }) => suited.includes(attribute)) ?? talents[0];
}

/** An unused idea, from the archetype's own while any is left, and likelier the better the NPC would be at it. */
function drawIdea(
  npc: Draft,
  talents: readonly Talent[],
  attribute: string | null,
  isSideline: boolean,
): Idea | undefined {
  const ideas = npc.table(conceptIdeas);
  const taken = concepts.map(({ skill }) => ideas.find(npc.get(skill) ?? ""));
  const isFree = (idea: Idea | undefined): idea is Idea =>
    idea !== undefined &&
    !taken.includes(idea) &&
    (attribute === null || idea.attributes.includes(attribute));
  const favored = npc.favoredRows(ideas).find(isFree);
  if (favored) return favored;
  const own = isSideline
    ? []
    : listed(npc.archetype(archetypes).concepts)
        .map((name) => ideas.find(name))
        .filter(isFree);
  const pool = own.length > 0 ? own : npc.dice.sample(ideas.rows.filter(isFree), 4);
  return npc.dice.pick(pool, (idea) => Math.max(1, bestTalent(talents, idea)?.value ?? 0) ** 3);
}

function chooseConcepts(npc: Draft): void {
  const talents = talentsOf(npc);
  concepts.forEach(({ skill, attribute }, i) => {
    // One NPC in three has a sideline, which keeps a squad from being all alike.
    if (npc.isOpen(skill))
      npc.set(skill, drawIdea(npc, talents, npc.get(attribute), i === 2 && npc.dice.chance(33))?.concept);
    npc.set(attribute, bestTalent(talents, npc.table(conceptIdeas).find(npc.get(skill) ?? ""))?.attribute);
  });

  const grades = highestFirst(npc.get(conceptSpread) ?? []);
  if (conceptGrades.some((grade) => npc.wants(grade))) deal(npc, conceptGrades, grades);
  else conceptGrades.forEach((field, i) => npc.set(field, grades[i]));
}

function chooseOrigin(npc: Draft): void {
  const { dice } = npc;
  const { youngest, oldest } = npc.archetype(archetypes);
  const years = (): number =>
    youngest + round((oldest - youngest) * Math.min(dice.fraction(), dice.fraction() + 0.2));
  npc.roll(age, () => Math.min(years(), npc.get(maxAge) ?? Infinity));
  const centimetres =
    npc.roll(height, () => Math.min(150 + dice.roll(3, 13), npc.get(maxHeight) ?? Infinity)) ?? 0;
  const bodyMassIndex = 19 + (npc.get(str) ?? 0) + dice.fraction() * 5;
  npc.set(mass, Math.min(round(bodyMassIndex * (centimetres / 100) ** 2), npc.get(maxMass) ?? Infinity));
  npc.set(language, anyHeritage(dice).language);
}

export const generator: Generator = {
  archetypes,
  build(npc) {
    deal(npc, attributes, npc.get(attributeSpread) ?? []);
    deal(npc, commonGrades, npc.get(commonSpread) ?? []);
    chooseConcepts(npc);
    chooseOrigin(npc);
  },
  name: (dice, npc) =>
    earthName(
      dice,
      HERITAGES.find((heritage) => heritage.language === npc.get(language)),
    ),
};
