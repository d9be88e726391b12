import {
  CREATION,
  highestFirst,
  listed,
  round,
  sum,
  type Field,
  type RowOf,
} from "../../../engine/declare/index.js";
import type { Generator, NpcDraft } from "../../../generation/index.js";
import {
  age,
  appearance,
  branch,
  constitution,
  intellect,
  mentalAttributes,
  method,
  occupation,
  physicalAttributes,
  strength,
  xenoAptitude,
} from "../fields.js";
import * as rules from "../rules/index.js";
import { d10Span, physicalRecipe, skillAptitude, type Recipe } from "../rules/reach.js";
import { isListed } from "../rules/schooling.js";
import * as settings from "../settings.js";
import { branches, occupations } from "../tables/occupations.js";
import type { Race } from "../tables/races.js";
import { archetypes, arms } from "./archetypes.js";
import { asHuman, chooseBody, shrinkToAge } from "./body.js";
import { educate, intellectNeeded } from "./education.js";
import { nameFor } from "./names.js";
import { chooseOrigin } from "./origin.js";
import { details } from "./phrases.js";

type Archetype = RowOf<typeof archetypes>;

/** The factor for an archetype whose occupation is not the one asked for. */
const MISFIT = 1e-6;

function wantsLatagrea(npc: NpcDraft): boolean {
  return [xenoAptitude, rules.powerPoints, rules.focus, rules.castableSpells].some((column) =>
    npc.wants(column),
  );
}

function allows(cell: string, name: string | null, table: typeof occupations | typeof branches): boolean {
  return name === null || cell === "" || listed(cell).some((item) => table.find(item) === table.find(name));
}

function fitOf(npc: NpcDraft, row: Archetype): number {
  const [trade, line] = [npc.get(occupation), npc.get(branch)];
  if (trade === null && line === null) return 1;
  const table = npc.table(occupations);
  const owner = trade ?? table.rows.find((other) => isListed(line ?? "", other.branches))?.occupation ?? null;
  if (row.occupations === "") return 0.1;
  return allows(row.occupations, owner, table) && allows(row.branches, line, npc.table(branches))
    ? 1
    : MISFIT;
}

/** Weighs the archetypes that know Latagrea so that together they come up at the xeno chance. */
function suits(name: string, npc: NpcDraft): number {
  const table = npc.table(archetypes);
  const row = table.get(name);
  if (row.latagrea === 0) return fitOf(npc, row);
  const chance = wantsLatagrea(npc)
    ? 100
    : npc.isOpen(xenoAptitude)
      ? (npc.get(settings.xenoChance) ?? 0)
      : 0;
  const adepts = sum(table.rows.map((other) => (other.latagrea === 0 ? 0 : other.weight)));
  const others = sum(
    table.rows.map((other) => (other.latagrea === 0 ? other.weight * fitOf(npc, other) : 0)),
  );
  return adepts === 0 ? 0 : (chance * others) / (Math.max(100 - chance, MISFIT) * adepts);
}

/** Attributes that share dice also share their rolls, the best going to the most favoured. */
function rollAttributes(
  npc: NpcDraft,
  group: readonly Field<number>[],
  recipeOf: (field: Field<number>) => Recipe,
): void {
  if (npc.get(method) === "quick") {
    for (const field of group) npc.set(field, recipeOf(field).average);
    return;
  }
  const roll = (field: Field<number>): number => npc.dice.roll(recipeOf(field).dice, 10);
  const free = npc.ranked(group.filter((field) => !npc.askedOf(field)));
  const totals = highestFirst(free.map(roll));
  free.forEach((field, i) => npc.set(field, recipeOf(field).base + (totals[i] ?? 0)));
  for (const field of group) if (npc.wants(field)) npc.roll(field, () => recipeOf(field).base + roll(field));
}

function chooseAttributes(npc: NpcDraft, race: Race): void {
  const [base, dice] = [npc.get(settings.mentalBase) ?? 0, npc.get(settings.mentalDice) ?? 0];
  const mental = { base, dice, average: npc.get(settings.mentalAverage) ?? 0 };
  npc.set(method, npc.get(method));
  rollAttributes(npc, physicalAttributes, (field) => physicalRecipe(race, field));
  rollAttributes(npc, mentalAttributes, () => mental);
  const needed = Math.min(intellectNeeded(npc, race), d10Span(base, dice)[1]);
  if (npc.get(method) !== "quick" && (npc.get(intellect) ?? 0) < needed) npc.set(intellect, needed);
  npc.roll(appearance, () => npc.dice.between(1, 100));
}

/** Our own: a child has half of its race's Strength and Constitution, and most of the rest. */
function weaken(npc: NpcDraft): void {
  for (const field of [...physicalAttributes, ...mentalAttributes]) {
    const share = field === strength || field === constitution ? 0.5 : 0.8;
    npc.set(field, round((npc.get(field) ?? 0) * share));
  }
}

function chooseOccupation(npc: NpcDraft, archetype: Archetype): void {
  const [allOccupations, allBranches] = [npc.table(occupations), npc.table(branches)];
  const line = npc.get(branch);
  const trade = npc.choose(occupation, occupations, (row) => {
    const canHold =
      line === null
        ? !npc.askedOf(branch) || npc.wants(branch) === (row.branches !== "")
        : isListed(line, row.branches);
    return canHold ? (allows(archetype.occupations, row.occupation, allOccupations) ? 1 : MISFIT) : 0;
  });
  if (!trade?.branches) return;
  const own = listed(trade.branches).flatMap((name) => allBranches.find(name)?.branch ?? []);
  npc.set(
    branch,
    npc.dice.pick(own, (name) => (allows(archetype.branches, name, allBranches) ? 1 : MISFIT)),
  );
}

export const generator: Generator = {
  arms,
  details,
  age: { field: age, asHuman, excuses: () => ["age-range"] },
  suits,
  build(npc) {
    const archetype = npc.archetype(archetypes);
    const race = chooseOrigin(npc);
    chooseAttributes(npc, race);
    const isChild = npc.kind === "child";
    if (isChild) weaken(npc);
    if (!isChild || npc.wants(occupation) || npc.wants(branch)) chooseOccupation(npc, archetype);
    educate(npc, race);
    if (archetype.latagrea !== 0 || wantsLatagrea(npc)) {
      const [average, divisor] = [
        npc.get(rules.attributeAverage) ?? 0,
        npc.get(settings.aptitudeDivisor) ?? 1,
      ];
      npc.roll(xenoAptitude, () => skillAptitude(average, npc.dice.between(1, 100), divisor));
    }
    chooseBody(npc, race);
    if (isChild) {
      shrinkToAge(npc, race);
      npc.waive(CREATION);
    }
  },
  name: nameFor,
};
