import {
  bestFirst,
  CREATION,
  highestFirst,
  listed,
  memoized,
  round,
  type Field,
  type LesserKind,
  type RowOf,
} from "../../../engine/declare/index.js";
import {
  anyHeritage,
  deal,
  earthName,
  growthAt,
  HERITAGES,
  rollChildAge,
  YEARS,
  type Generator,
  type NpcDraft,
} from "../../../generation/index.js";
import {
  age,
  attributeNames,
  attributes,
  commonGrades,
  conceptGrades,
  concepts,
  height,
  heroicFactor,
  language,
  mass,
  origin,
  str,
} from "../fields.js";
import { spreadOf } from "../origin.js";
import { attributeSpread, commonSpread, conceptSpread, maxAge, maxHeight, maxMass } from "../settings.js";
import { HUMAN, HUMAN_LIMITS, origins } from "../tables.js";
import { archetypes, arms, conceptIdeas } from "./archetypes.js";
import { details } from "./phrases.js";

type Idea = RowOf<typeof conceptIdeas>;

const SIDELINES_TO_CHOOSE_FROM = 4;

/** Our own spreads for lesser folk: attributes, Common grades and Concept grades. The book has only heroes. */
const LESSER_SPREADS: Readonly<Record<LesserKind, readonly (readonly number[])[]>> = {
  minion: [
    [2, 1, 0, 0, -1, -1],
    [3, 2, 1, 1, 0, 0],
    [4, 3, 2],
  ],
  bystander: [
    [1, 0, 0, -1, -1, -2],
    [3, 2, 2, 1, 1],
    [5, 3, 2],
  ],
  child: [
    [0, -1, -1, -2, -2],
    [1, 1, 1, 0, 0],
    [2, 1, 1],
  ],
};
const CHILD_STR = -4;
const CHILD_BODY_MASS_INDEX = 15;

const attributesIn = memoized((cell) => {
  const labels = listed(cell).map((name) => attributeNames.find(name)?.name);
  return attributes.filter(({ label }) => labels.includes(label));
});

/** The book lets a Concept skill take the highest of the attributes that suit it. `talents` has the best first. */
function bestAttribute(talents: readonly Field<number>[], idea: Idea | undefined): Field<number> | undefined {
  const suited = attributesIn(idea?.attributes ?? "");
  return talents.find((field) => suited.includes(field)) ?? talents[0];
}

function chooseConcepts(npc: NpcDraft, spread: readonly number[]): void {
  const talents = bestFirst(attributes, (field) => npc.get(field) ?? 0);
  const ideas = npc.table(conceptIdeas);
  const drawable = ideas.drawnRows;
  const favored = npc.favoredRows(conceptIdeas);
  const own = listed(npc.archetype(archetypes).concepts).map((name) => ideas.find(name));
  const taken = concepts.map(({ skill }) => ideas.find(npc.get(skill) ?? ""));

  /** An unused idea, from the archetype's own while any is left, and likelier the better the NPC would be at it. */
  function draw(attribute: string | null, isSideline: boolean): Idea | undefined {
    const isFree = (idea: Idea | undefined): idea is Idea =>
      idea !== undefined &&
      !taken.includes(idea) &&
      (attribute === null || idea.attributes.includes(attribute));
    const talentFor = (idea: Idea): number =>
      (talents.length - talents.indexOf(bestAttribute(talents, idea) ?? str)) ** 3;
    const sidelines = (): Idea[] =>
      npc.dice
        .faces(SIDELINES_TO_CHOOSE_FROM, drawable.length)
        .map((face) => drawable[face - 1])
        .filter(isFree);
    return (
      favored.find(isFree) ??
      npc.dice.pick(isSideline ? sidelines() : own.filter(isFree), talentFor) ??
      npc.dice.pick(drawable.filter(isFree), talentFor)
    );
  }

  concepts.forEach(({ skill, attribute }, i) => {
    if (npc.isOpen(skill)) {
      // One NPC in three has a sideline, which keeps a squad from being all alike.
      taken[i] = draw(
        npc.get(attribute),
        i === 2 && !npc.isPeaceful && drawable.length > 0 && npc.dice.chance(33),
      );
      npc.set(skill, taken[i]?.concept);
    }
    npc.set(attribute, bestAttribute(talents, taken[i])?.label);
  });

  const grades = highestFirst(spread);
  if (conceptGrades.some((grade) => npc.wants(grade))) deal(npc, conceptGrades, grades);
  else conceptGrades.forEach((field, i) => npc.set(field, grades[i]));
}

function asHuman(years: number, npc: NpcDraft): number {
  const own = npc.table(origins).find(npc.get(origin) ?? "");
  return own ? (years * HUMAN_LIMITS.max_age) / own.max_age : years;
}

/** Lesser folk are no heroes, so their STUN is not multiplied, and the limits on new characters are lifted. */
function buildLesser(npc: NpcDraft, kind: LesserKind): void {
  const [talents = [], grades = [], skills = []] = LESSER_SPREADS[kind];
  const isSet = (field: Field<number>): boolean =>
    (field === str && kind === "child") || (field.key === "combat" && npc.isPeaceful);
  for (const field of [...attributes, ...commonGrades].filter(isSet))
    npc.set(field, field === str ? CHILD_STR : 0);
  deal(
    npc,
    attributes.filter((field) => !isSet(field)),
    talents,
  );
  deal(
    npc,
    commonGrades.filter((field) => !isSet(field)),
    grades,
  );
  chooseConcepts(npc, skills);
  npc.set(heroicFactor, 1);
  npc.waive(CREATION);
}

/** Another origin's age and size are a human's, in proportion to its limits. */
function chooseForm(npc: NpcDraft, own: RowOf<typeof origins> | undefined): void {
  const { dice } = npc;
  const fitted = (value: number, limit: typeof maxAge, key: keyof typeof HUMAN_LIMITS): number =>
    own
      ? Math.min(round((value * own[key]) / HUMAN_LIMITS[key]), own[key])
      : Math.min(value, npc.get(limit) ?? Infinity);
  const { youngest, oldest } = npc.archetype(archetypes);
  const years = (): number =>
    youngest + round((oldest - youngest) * Math.min(dice.fraction(), dice.fraction() + 0.2));
  const isChild = npc.kind === "child";
  if (isChild) rollChildAge(npc, age, fitted(YEARS.youth, maxAge, "max_age"));
  else npc.roll(age, () => fitted(years(), maxAge, "max_age"));
  const growth = isChild ? growthAt(asHuman(npc.get(age) ?? 0, npc)) : 1;
  const centimetres =
    npc.roll(height, () => fitted(round((150 + dice.roll(3, 13)) * growth), maxHeight, "max_height")) ?? 0;
  const bodyMassIndex = (isChild ? CHILD_BODY_MASS_INDEX : 19 + (npc.get(str) ?? 0)) + dice.fraction() * 5;
  npc.set(
    mass,
    Math.min(round(bodyMassIndex * (centimetres / 100) ** 2), own?.max_mass ?? npc.get(maxMass) ?? Infinity),
  );
  npc.set(language, anyHeritage(dice).language);
}

export const generator: Generator = {
  arms,
  details,
  age: { field: age, asHuman },
  build(npc) {
    if (npc.askedOf(origin)?.kind === "any")
      npc.set(origin, npc.diceFor(origin).pick(npc.table(origins).names) ?? HUMAN);
    const own = npc.table(origins).find(npc.get(origin) ?? "");
    if (npc.kind) buildLesser(npc, npc.kind);
    else {
      deal(npc, attributes, spreadOf(own) ?? npc.get(attributeSpread) ?? []);
      deal(npc, commonGrades, npc.get(commonSpread) ?? []);
      chooseConcepts(npc, npc.get(conceptSpread) ?? []);
    }
    chooseForm(npc, own);
  },
  name: (dice, npc) =>
    earthName(
      dice,
      HERITAGES.find((heritage) => heritage.language === npc.get(language)),
    ),
};
