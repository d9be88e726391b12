// Chooses a generated NPC's race, at the book's odds among the races that can meet the request.

import { listed, roundUp, type Field } from "../../../engine/declare/index.js";
import { Clash, type NpcDraft } from "../../../generation/index.js";
import {
  age,
  culture,
  height,
  languages,
  mass,
  method,
  physicalAttributes,
  race,
  sex,
  variety,
} from "../fields.js";
import { d10Span, overlap, percentSpan, physicalRecipe, physiqueLimits, type Span } from "../rules/reach.js";
import { isListed, readTongues } from "../rules/schooling.js";
import { academyYears, birthWorldVariation, heightVariation } from "../settings.js";
import { cultures } from "../tables/cultures.js";
import { languageTable } from "../tables/languages.js";
import { physiques, races, varieties, type Race } from "../tables/races.js";

const TELLING = [...physicalAttributes, variety, culture, languages, height, mass, age];

/** The factor for each condition that a race could meet only with a warning. */
const UNLIKELY = 1e-6;
const SHORTEST_CHILDHOOD = 3;

function mayBeRaisedIn(npc: NpcDraft, row: Race, name: string): boolean {
  return name === row.culture || (row.fosters !== 0 && npc.table(races).find(name)?.fosters !== 0);
}

function isPossible(npc: NpcDraft, row: Race): boolean {
  const [askedVariety, askedCulture] = [npc.askedOf(variety), npc.askedOf(culture)];
  const hasVariety =
    askedVariety?.kind === "value"
      ? isListed(npc.get(variety) ?? "", row.varieties)
      : !askedVariety || npc.wants(variety) === (row.varieties !== "");
  if (!hasVariety || !npc.wants(culture)) return hasVariety;
  return askedCulture?.kind === "value" ? mayBeRaisedIn(npc, row, npc.get(culture) ?? "") : row.fosters !== 0;
}

function likelihood(npc: NpcDraft, row: Race): number {
  const reaches = (field: Field<number>, span: Span): boolean => overlap(npc.bounds(field), span);
  const sizes =
    row.varieties === ""
      ? [row]
      : listed(row.varieties).flatMap((name) => npc.table(varieties).find(name) ?? []);
  const variation = (npc.get(heightVariation) ?? 0) + (npc.get(birthWorldVariation) ?? 0);
  const limits = physiqueLimits(npc.table(physiques));
  const [youngest, oldest] = d10Span(row.age_base, row.age_dice);
  const native = readTongues(npc.get(languages), row, npc.table(languageTable)).find(
    ({ isNative }) => isNative,
  );
  const conditionsMet = [
    ...physicalAttributes.map((field) => {
      const { base, dice, average } = physicalRecipe(row, field);
      return reaches(field, npc.get(method) === "quick" ? [average, average] : d10Span(base, dice));
    }),
    sizes.some((size) =>
      [size.male_cm, size.female_cm].some((cm) => reaches(height, percentSpan(cm, variation, variation))),
    ),
    sizes.some((size) =>
      [size.male_kg, size.female_kg].some((kg) => reaches(mass, percentSpan(kg, ...limits))),
    ),
    reaches(
      age,
      npc.kind === "child" ? [0, youngest - 1] : [youngest, oldest + roundUp(npc.get(academyYears) ?? 0)],
    ),
    native?.isOwnRace ?? true,
  ];
  return UNLIKELY ** conditionsMet.filter((isMet) => !isMet).length;
}

export function chooseOrigin(npc: NpcDraft): Race {
  const { dice } = npc;
  const isTelling = npc.isOpen(race) && TELLING.some((field) => npc.askedOf(field));
  // Some races are grown within a year or so.
  const chanceOf = ({ chance, age_base }: Race): number =>
    npc.kind === "child" && age_base < SHORTEST_CHILDHOOD ? chance * UNLIKELY : chance;
  const row = npc.choose(race, races, (candidate) =>
    isTelling
      ? chanceOf(candidate) * Number(isPossible(npc, candidate)) * likelihood(npc, candidate)
      : chanceOf(candidate),
  );
  if (!row) throw new Clash("no race fits");

  if (row.varieties !== "")
    npc.choose(variety, varieties, (kind) => kind.chance * Number(isListed(kind.variety, row.varieties)));
  npc.set(sex, dice.pick(listed(row.sexes))?.toLowerCase());
  if (npc.wants(culture)) {
    const isFoster = (name: string): boolean =>
      !name.startsWith(row.culture) && mayBeRaisedIn(npc, row, name);
    npc.choose(culture, cultures, (candidate) => Number(isFoster(candidate.culture)));
  }
  return row;
}
