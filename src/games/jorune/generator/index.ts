import { listed } from "../../../engine/declare/index.js";
import { Clash, type Generator, type NpcDraft } from "../../../generation/index.js";
import { education, etiquetteShift, occupation, occupationCost, race } from "../fields.js";
import { extraRanks } from "../rules/index.js";
import { maxShift } from "../settings.js";
import { occupations, races } from "../tables.js";
import { archetypes, arms, npcRaces } from "./archetypes.js";
import { rollCharacteristics } from "./characteristics.js";
import { joruneName } from "./names.js";
import { details } from "./phrases.js";
import { learnDyshas, trainAgility, trainMoons, trainSkills } from "./training.js";

/** Whether an archetype's list of races has this one. An empty list has them all. */
function admits(npc: NpcDraft, list: string, name: string): boolean {
  const table = npc.table(races);
  const admitted = listed(list).flatMap((each) => table.find(each)?.race ?? []);
  return admitted.length === 0 || admitted.includes(name);
}

function chooseRace(npc: NpcDraft): void {
  const list = npc.archetype(archetypes).races;
  npc.choose(race, races, (row) =>
    admits(npc, list, row.race) ? (npc.table(npcRaces).find(row.race)?.weight ?? 1) : 0,
  );
}

/** Occupations come from house rules: the archetype's own, or else one that is no other archetype's. */
function chooseOccupation(npc: NpcDraft): void {
  const { archetype } = npc.archetype(archetypes);
  const schooling = npc.get(education) ?? 0;
  const table = npc.table(occupations);
  const row =
    table.find(archetype) ??
    npc.dice.pick(
      table.rows.filter((each) => each.cost <= schooling && !npc.table(archetypes).find(each.occupation)),
    );
  npc.set(occupation, row?.occupation ?? (npc.wants(occupation) ? archetype : null));

  if (npc.wants(occupationCost))
    npc.set(occupationCost, npc.get(occupationCost) ?? npc.dice.between(0, Math.max(0, schooling)));
  if (npc.wants(extraRanks) && npc.get(extraRanks) === null)
    throw new Clash("it needs an Occupation Cost, in the request or from a house rule");
}

export const generator: Generator = {
  arms,
  details,
  suits(archetype, npc) {
    const given = npc.get(race);
    return Number(given === null || admits(npc, npc.table(archetypes).get(archetype).races, given));
  },
  build(npc) {
    chooseRace(npc);
    rollCharacteristics(npc);
    if (npc.kind !== "child" || npc.wants(occupation) || npc.wants(occupationCost)) chooseOccupation(npc);
    const most = npc.get(maxShift) ?? 0;
    npc.roll(etiquetteShift, () => (npc.dice.chance(50) ? 0 : npc.dice.between(0 - most, most)));
    trainAgility(npc);
    trainSkills(npc);
    trainMoons(npc);
    learnDyshas(npc);
  },
  name: joruneName,
};
