import {
  entry,
  listed,
  memoized,
  memoizedFor,
  tally,
  type Entries,
  type Entry,
  type Field,
} from "../../../engine/declare/index.js";
import type { NpcDraft } from "../../../generation/index.js";
import { flaws, perks } from "../fields.js";
import { levelsOf, optionsOf, traitPrice, type PriceList } from "../rules/prices.js";
import { traitLevels } from "../tables/levels.js";
import {
  flawTable,
  ITEMS,
  kindOf,
  perkTable,
  POINTS,
  traitOptions,
  type Trait,
  type TraitTable,
} from "../tables/traits.js";
import { archetypes, ideas } from "./archetypes.js";

const OWN_TRAIT_CHANCE = 55;
const STEP_UP_CHANCE = 35;
const FLAW_CHANCE = 60;
/** The most that is taken on for colour, where no perk has to be paid for. */
const USUAL_REFUND = 5;
const NUMBER_OR_BRACKETS = / \d+\b.*|\(.*/;

/** The traits that an archetype's cell names. */
const traitsIn = memoizedFor((table: TraitTable) =>
  memoized((cell): readonly Trait[] =>
    listed(cell.replace(/\|/g, ";")).flatMap(
      (name) => table.find(name.replace(NUMBER_OR_BRACKETS, "")) ?? [],
    ),
  ),
);

/** A trait with each of the brackets that the ideas suggest. They are kept, since pricing remembers an entry. */
const suggestionsIn = memoizedFor((table: typeof ideas) =>
  memoized((name) =>
    (table.find(name)?.details ?? "").split("|").map((items) => entry(name, null, listed(items))),
  ),
);

/** One NPC's perks or flaws, as they are being chosen. */
class TraitList {
  readonly isOpen: boolean;
  total: number;
  private readonly table: TraitTable;
  private readonly prices: PriceList;
  private readonly own: readonly Trait[];

  constructor(
    private readonly npc: NpcDraft,
    private readonly field: Field<Entries>,
    book: TraitTable,
    own: string,
    /** The names of the traits that either list holds. */
    private readonly held: string[],
  ) {
    this.isOpen = npc.isOpen(field);
    this.table = npc.table(book);
    this.prices = { traits: this.table, options: npc.table(traitOptions), levels: npc.table(traitLevels) };
    this.own = traitsIn(this.table)(own);
    this.total = tally(npc.get(field), (given) => this.priceOf(given));
    held.push(...(npc.get(field) ?? []).map(({ name }) => name));
  }

  /** Adds what `favor` names, as far as `most` points go. */
  addFavored(most: number): void {
    const limit = this.total + most;
    for (const trait of this.npc.favoredRows(this.table)) {
      if (this.isOpen && this.fits(trait, limit - this.total)) this.add(trait, limit - this.total);
    }
  }

  /** Adds a trait of at most `most` points, and says whether there was one. */
  draw(most: number, ownChance = OWN_TRAIT_CHANCE): boolean {
    if (!this.isOpen) return false;
    const { dice } = this.npc;
    const weights = this.npc.table(ideas);
    const own = dice.chance(ownChance) ? this.own.filter((trait) => this.fits(trait, most)) : [];
    const pool = own.length > 0 ? own : this.table.rows.filter(({ cost }) => cost <= most);
    // Judging only what is drawn is far quicker than judging the whole table.
    for (;;) {
      const trait = dice.pick(pool, (row) => (own.length > 0 ? 1 : (weights.find(row.trait)?.weight ?? 1)));
      if (!trait) return false;
      if (this.fits(trait, most)) return this.add(trait, most);
      pool.splice(pool.indexOf(trait), 1);
    }
  }

  private fits({ trait, cost }: Trait, most: number): boolean {
    const table = this.npc.table(ideas);
    const avoids = (a: string, b: string): boolean => listed(table.find(a)?.avoids ?? "").includes(b);
    return (
      cost <= most && !this.held.some((name) => name === trait || avoids(name, trait) || avoids(trait, name))
    );
  }

  private add(trait: Trait, most: number): true {
    const { npc } = this;
    const { trait: name, cost, per } = trait;
    const kind = kindOf(trait);
    const affordable = suggestionsIn(npc.table(ideas))(name).filter((each) => this.priceOf(each) <= most);
    let chosen = npc.dice.pick(affordable) ?? entry(name);
    const { details } = chosen;
    const isVariable = kind === POINTS ? trait.most > cost : kind !== ITEMS;
    const isPriced = optionsOf(chosen, this.prices).length + levelsOf(chosen, this.prices).length > 0;
    if (isVariable && !isPriced) {
      chosen = entry(name, kind === POINTS ? cost : per, details);
      while (npc.dice.chance(STEP_UP_CHANCE)) {
        const number = (chosen.number ?? 0) + per;
        const next = entry(name, number, details);
        if (number > (trait.most || Infinity) || this.priceOf(next) > most) break;
        chosen = next;
      }
    }
    npc.add(this.field, chosen);
    this.held.push(name);
    this.total += this.priceOf(chosen);
    return true;
  }

  private priceOf(trait: Entry): number {
    return traitPrice(trait, this.prices);
  }
}

/** Takes a perk that marks the archetype, flaws to pay for it or for colour, then perks while points last. */
export function buyTraits(npc: NpcDraft, budget: number, mostRefund: number): void {
  const archetype = npc.archetype(archetypes);
  const held: string[] = [];
  const good = new TraitList(npc, perks, perkTable, archetype.perks, held);
  const bad = new TraitList(npc, flaws, flawTable, archetype.flaws, held);
  const left = (): number => budget - good.total + Math.min(bad.total, mostRefund);
  const room = (): number => (bad.isOpen ? Math.max(0, mostRefund - bad.total) : 0);
  const usualRoom = (): number => Math.min(room(), USUAL_REFUND - bad.total);

  bad.addFavored(room());
  good.addFavored(left() + room());
  const isPlain = budget <= 0 && !npc.wants(perks) && npc.dice.chance(50);
  if (good.total === 0 && !isPlain) good.draw(left() + Math.max(0, usualRoom()), 100);
  while (left() < 0 && !(npc.isLifted && bad.total > 0) && bad.draw(Math.min(room(), USUAL_REFUND - left())));
  if (bad.total === 0 && (npc.wants(flaws) || (!isPlain && npc.dice.chance(FLAW_CHANCE))))
    bad.draw(usualRoom());
  while (left() > 0 && good.draw(left()));
}
