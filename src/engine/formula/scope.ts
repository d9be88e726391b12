import { fold } from "../basics/words.js";
import { namesOf, type Field, type Rule, type Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";

/** What a formula of play names with a dot, as in `target.ac`. */
export interface Members {
  readonly find: (name: string) => Stat | undefined;
  readonly names: () => readonly string[];
}

/** The columns of a pool that is one number, less what has been lost of it. */
export interface PoolColumns {
  readonly maximum: Stat<number>;
  readonly lost: Field<number>;
  readonly left: Rule<number>;
  /** It is shown as marks taken, like stress. */
  readonly countsUp?: boolean;
}

/** The names that a formula or a header may use. Where two stats share a name, the earlier has it. */
export class Scope {
  private byName: Map<string, Stat> | undefined;
  private ruled: Scope | undefined;

  constructor(
    readonly stats: readonly Stat[],
    readonly tables: readonly Table[] = [],
    private readonly members: ReadonlyMap<string, Members> = new Map(),
    /** For headers such as `Current HP`. */
    readonly tallies: readonly PoolColumns[] = [],
  ) {}

  stat(name: string): Stat | undefined {
    this.byName ??= new Map(
      [...this.stats].reverse().flatMap((stat) => namesOf(stat).map((each) => [fold(each), stat] as const)),
    );
    return this.byName.get(fold(name));
  }

  member(owner: string, name: string): Stat | undefined {
    return this.members.get(fold(owner))?.find(name);
  }

  membersOf(owner: string): readonly string[] {
    return this.members.get(fold(owner))?.names() ?? [];
  }

  table(name: string): Table | undefined {
    return this.tables.find(({ key }) => fold(key) === fold(name));
  }

  /** A scope in which `stats` and `tables` come first. */
  with(stats: readonly Stat[], tables: readonly Table[] = []): Scope {
    if (stats.length + tables.length === 0) return this;
    const [allStats, allTables] = [new Set([...stats, ...this.stats]), new Set([...tables, ...this.tables])];
    return new Scope([...allStats], [...allTables], this.members, this.tallies);
  }

  /** The names as a GM means them: what a house rule adds has its name, even if the book has one like it. */
  get asRuled(): Scope {
    return (this.ruled ??= this.with(
      this.stats.filter(({ houseRule }) => houseRule),
      this.tables.filter(({ declaration }) => declaration.houseRule),
    ));
  }
}
