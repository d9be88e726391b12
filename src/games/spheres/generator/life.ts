// An NPC's background, bought option by option.

import { entry, listed, memoizedFor, type Entry, type Table } from "../../../engine/declare/index.js";
import { eitherOf, type NpcDraft } from "../../../generation/index.js";
import { age, background, techLevel } from "../fields.js";
import { startingAge } from "../rules/aging.js";
import { areRivals, purchasesOf, type Purchase } from "../rules/background.js";
import { optionPointsLeft } from "../rules/index.js";
import { technologies } from "../tables/index.js";
import { isKind, isRepeatable, options, type Option } from "../tables/options.js";
import { archetypes, ideas, skillNames } from "./archetypes.js";

/** The option that teaches any one skill. */
export const TRAINING = "Personal training";
const MOST_SIDELINES = 3;
const PROFESSION = /^(.*?) *\((.*)\)$/;

export function purchasesBy(npc: NpcDraft): readonly Purchase[] {
  return purchasesOf({
    background: npc.get(background),
    techLevel: npc.get(techLevel),
    options: npc.table(options),
    technologies: npc.table(technologies),
  });
}

/** Buys only what is legal, affordable and within the age asked for. */
class Life {
  readonly entries: Entry[];
  points: number;
  private years: number;
  /** Options that can be neither bought again nor rivalled. */
  private readonly settled: Option[];

  constructor(private readonly npc: NpcDraft) {
    this.entries = [...(npc.get(background) ?? [])];
    this.points = npc.get(optionPointsLeft) ?? 0;
    const oldest = Math.min(npc.bounds(age)[1], npc.bounds(startingAge)[1]);
    this.years = oldest === Infinity ? oldest : oldest - (npc.get(startingAge) ?? 0);
    this.settled = purchasesBy(npc)
      // A sphere that the request names without a number may grow.
      .filter(({ option, entry: given }) =>
        given ? given.number !== null || !isRepeatable(option) : !option.assumed,
      )
      .map(({ option }) => option);
  }

  allows(option: Option): boolean {
    const isAffordable = option.cost <= Math.max(0, this.points) && option.years <= Math.max(0, this.years);
    return isAffordable && !this.settled.some((held) => held === option || areRivals(held, option));
  }

  buy(option: Option | undefined, wanted = 1, detail?: string): void {
    if (!option || wanted < 1 || !this.allows(option)) return;
    const most = (room: number, price: number): number => (price > 0 ? Math.floor(room / price) : wanted);
    const times = isRepeatable(option)
      ? Math.min(wanted, most(this.points, option.cost), most(this.years, option.years))
      : 1;
    this.points -= times * option.cost;
    this.years -= times * option.years;
    if (!isRepeatable(option)) this.settled.push(option);
    if (!option.assumed) this.write(option, times, detail);
  }

  private write(option: Option, times: number, detail?: string): void {
    const place = this.entries.findIndex(({ name }) => name === option.option);
    const held = this.entries[place];
    if (held) {
      this.entries[place] = entry(held.name, (held.number ?? 1) + times, held.details);
      return;
    }
    const note = detail ?? eitherOf(this.npc.table(ideas).find(option.option)?.detail ?? "", this.npc.dice);
    this.entries.push(entry(option.option, isRepeatable(option) ? times : null, note ? [note] : []));
  }
}

interface Menu {
  readonly careers: readonly Option[];
  readonly quirks: readonly Option[];
}

const menuOf = memoizedFor((table: Table<Option>): Menu => {
  const isQuirk = (row: Option): boolean =>
    !isRepeatable(row) &&
    !isKind(row, "rank") &&
    row.family !== "technology" &&
    row.option !== "Right-handed";
  return {
    careers: table.rows.filter((row) => isRepeatable(row) && row.cost > 0),
    quirks: table.rows.filter(isQuirk),
  };
});

/** The greater an option's cost or refund, the rarer it is. */
function commonness({ cost }: Option): number {
  return 3 ** -Math.max(1, Math.abs(cost));
}

/** An archetype's main sphere, and the profession that it may give in brackets. */
export function careerIn(cell: string, table: Table<Option>): [career?: Option, profession?: string] {
  const [, name = cell, profession] = PROFESSION.exec(cell) ?? [];
  return [table.find(name), profession];
}

export function chooseBackground(npc: NpcDraft): void {
  if (!npc.isOpen(background)) return;
  const { dice } = npc;
  const table = npc.table(options);
  const archetype = npc.archetype(archetypes);
  if (npc.kind === "child") {
    if (!npc.get(background))
      npc.set(
        background,
        listed(archetype.traits)
          .flatMap((name) => table.find(eitherOf(name, dice)) ?? [])
          .map(({ option }) => entry(option)),
      );
    return;
  }
  const sidelines = listed(archetype.sidelines).flatMap((name) => table.find(name) ?? []);
  const { quirks } = menuOf(table);
  const careers = npc.isPeaceful ? sidelines : menuOf(table).careers;
  const life = new Life(npc);
  const anyOf = (rows: readonly Option[]): Option | undefined =>
    dice.pick(rows.filter((row) => life.allows(row)));

  const favored = npc.favoredRows(options);
  const [usual, profession] = careerIn(eitherOf(archetype.career, dice), table);
  const main =
    favored.find((row) => isKind(row, "sphere")) ??
    usual ??
    anyOf(careers.filter((row) => isKind(row, "sphere")));
  life.buy(main, 1, main === usual ? profession : undefined);
  life.buy(table.find(TRAINING), npc.favoredRows(skillNames).length);

  const traits = listed(archetype.traits).flatMap((choices) => table.find(eitherOf(choices, dice)) ?? []);
  const quirk = dice.chance(40) ? dice.pick(quirks, commonness) : undefined;
  for (const option of [...favored, ...traits, ...(quirk ? [quirk] : [])]) {
    if (!isKind(option, "rank")) life.buy(option);
    else if (mayRank(life, main)) life.buy(option, 1, main?.option);
  }
  // Drawbacks pay for a request that asks for more than the budget.
  if (life.points < 0 && !npc.isLifted)
    for (const option of dice.sample(quirks, quirks.length))
      if (option.cost < 0 && life.points < 0) life.buy(option);

  life.buy(main, Math.round((life.points * dice.between(40, 90)) / 100));
  for (let taken = 0; taken < MOST_SIDELINES && life.points > 0; taken++)
    life.buy(anyOf(sidelines.length > 0 && dice.chance(88) ? sidelines : careers), dice.between(1, 4));
  life.buy(main, life.points);
  if (life.points > 0) life.buy(anyOf(careers), life.points);
  npc.set(background, life.entries.length > 0 ? life.entries : null);
}

function mayRank({ entries }: Life, career: Option | undefined): boolean {
  const name = career && isKind(career, "sphere") ? career.option : "";
  return entries.some((held) => held.name === name) && !entries.some(({ details }) => details.includes(name));
}
