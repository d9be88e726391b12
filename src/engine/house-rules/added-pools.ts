// `pool.hp`: something that is hit, healed or spent.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import type { Game } from "../declare/game.js";
import { type PlainPool, pool, type PoolDeclaration } from "../declare/play/pools.js";
import type { Field, Stat } from "../declare/stat.js";
import { needsOf } from "../formula/expression.js";
import { parseFormula } from "../formula/parse.js";
import type { Scope } from "../formula/scope.js";
import { expectNumber } from "../formula/types.js";
import type { AddedColumn } from "./added-columns.js";
import { namesIn, NAMING_OPTIONS, type Options, POOL_OPTIONS, withOptions } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import type { PlayLine } from "./play-formulas.js";
import type { Refusals } from "./refusals.js";

export interface PoolLine extends PlayLine {
  readonly key: string;
  /** The column that it adds for its maximum. With `pool.hp` and the value `hp`, that is a column already. */
  readonly maximum?: AddedColumn;
  readonly options: Options;
}

export function poolColumnKeys({ key }: Pick<PoolLine, "key">): string[] {
  return [`${key}_lost`, `${key}_left`];
}

export function readPool(line: RuleLine, game: Game): PoolLine {
  const [formula, options] = withOptions(line.value, [...NAMING_OPTIONS, ...POOL_OPTIONS]);
  const described = namesIn(line, options);
  const { key } = described;
  const isColumn = fold(formula) === fold(key);
  if (isColumn && [...NAMING_OPTIONS, "typed"].some((option) => options.has(option)))
    throw new Refusal(
      `${key} is a column already. Give it a label, an alias, secret or typed in its own rule.`,
    );
  if (poolColumnKeys({ key }).some((each) => game.scope.stat(each)))
    throw new Refusal(`${game.title} has that pool already. Give yours another name.`);
  if (!isColumn && game.scope.stat(key))
    throw new Refusal(
      `${game.title} has ${key} already. To make a pool of it, give this rule the value ${key}.`,
    );
  if (fold(options.get("counts") ?? "up") !== "up")
    throw new Refusal("A pool counts down unless it says counts up. Write that, or leave it out.");
  return {
    line,
    key,
    options,
    maximum: isColumn
      ? undefined
      : { ...described, line, formula, summary: `A house rule: ${formula}`, isNumber: true },
    formulas: [{ text: options.get("armor") }, { text: options.get("takes"), place: "takes" }],
  };
}

function saysIn(options: Options): PoolDeclaration["says"] {
  const typed = options.get("says");
  if (typed === undefined) return undefined;
  const [hurt, spent, more] = typed.split(",").map((word) => word.replace(/"/g, "").trim());
  if (hurt && spent && more === undefined) return [hurt, spent];
  throw new Refusal("It needs a word for hurt and a word for spent. Write it as in says Shaken, Out.");
}

function bufferIn(options: Options, scope: Scope): Field<number> | undefined {
  const name = options.get("buffer");
  const column = name === undefined ? undefined : scope.stat(name);
  if (name === undefined || (column?.kind === "field" && column.format.type === "number"))
    return column as Field<number> | undefined;
  throw new Refusal(
    `Its buffer has to be a column of numbers that you fill in. Add column.${name} with the value number; optional.`,
  );
}

/** Play Status has to have an answer while a column that `down` reads is blank. */
function downIn(options: Options, scope: Scope): string | undefined {
  const text = options.get("down");
  if (text === undefined) return undefined;
  const formula = parseFormula(text, scope);
  expectNumber(formula);
  const blanks = needsOf(formula).required.map(({ key }) => `${key} = ""`);
  return blanks.length === 0 ? text : `IF(OR(${blanks.join(", ")}), 0, ${text})`;
}

function floorIn({ key, options }: PoolLine, scope: Scope): string | undefined {
  const text = options.get("floor") ?? "0";
  if (fold(text) === "none") return undefined;
  const formula = parseFormula(text, scope);
  expectNumber(formula);
  if (
    !needsOf(formula).all.some(
      (stat) => stat.key.endsWith("_left") && !stat.houseRule && stat.kind === "field",
    )
  )
    return text;
  throw new Refusal(`The floor of ${key} cannot rest on what is left of a pool. Give a number, or none.`);
}

/** The pools that house rules add, each of which may overflow into another or into one of the game's. */
class AddedPools {
  readonly declared = new Map<PoolLine, PlainPool>();
  private readonly harm = new Set<PoolLine>();

  constructor(
    private readonly lines: readonly PoolLine[],
    private readonly scope: Scope,
    private readonly game: Game,
  ) {
    const marked = lines.filter(({ options }) => options.has("hits"));
    const first = lines.find((line) => !lines.some((other) => this.lineAfter(other) === line));
    const isFirstHit = marked.length === 0 && !game.play.pools.some(({ isHarm }) => isHarm);
    // A Set also visits what is added while it is walked.
    for (const line of [...marked, ...(isFirstHit && first ? [first] : [])]) this.harm.add(line);
    for (const line of this.harm) this.harm.add(this.lineAfter(line) ?? line);
  }

  declare(read: PoolLine): PlainPool {
    const { key, options } = read;
    const maximum = this.scope.stat(key);
    if (maximum?.format.type !== "number" || (this.game.scope.stat(key) ?? maximum) !== maximum)
      throw new Refusal(`${key} is no column of numbers. Give the pool's maximum, as a number or a formula.`);
    const armor = options.get("armor");
    const made = pool({
      maximum: maximum as Stat<number>,
      houseRule: `pool.${key}`,
      takesHits: this.harm.has(read),
      isHitFirst: options.has("hits") || read === [...this.harm][0],
      floor: floorIn(read, this.scope),
      armor: armor === undefined ? undefined : (actor) => ({ label: "armor", amount: actor.value(armor) }),
      takes: options.get("takes"),
      buffer: bufferIn(options, this.scope),
      overflow: this.overflowOf(read),
      countsUp: options.has("counts"),
      says: saysIn(options),
      down: downIn(options, this.scope),
    });
    this.declared.set(read, made);
    return made;
  }

  private lineAfter({ options }: PoolLine): PoolLine | undefined {
    const maximum = this.scope.stat(options.get("overflow") ?? "");
    return this.lines.find(({ key }) => key === maximum?.key);
  }

  private overflowOf(read: PoolLine): PoolDeclaration["overflow"] {
    const name = read.options.get("overflow");
    if (name === undefined) return undefined;
    const chain = new Set([read]);
    for (const line of chain) chain.add(this.lineAfter(line) ?? line);
    if ([...chain].some((line) => this.lineAfter(line) === read))
      throw new Refusal("Its overflow comes back to it. Take overflow off the last pool of the chain.");
    const next = this.lineAfter(read);
    if (next) return { into: () => (this.declared.get(next) as PlainPool).tally };
    const tallies = this.game.play.pools.flatMap(({ tally }) => tally ?? []);
    const books = tallies.find(({ names }) => names.some((each) => fold(each) === fold(name)));
    if (books) return { into: () => books };
    const column = this.scope.stat(name);
    const cure = column
      ? `Add pool.${column.key} with the value ${column.key}.`
      : suggestion(name, [...this.lines.map(({ key }) => key), ...tallies.map((each) => each.name)]);
    throw new Refusal(`${quoted(name)} is not a pool, so nothing can overflow into it. ${cure}`);
  }
}

/** `scope` has every column that house rules add. */
export function declarePools(
  lines: readonly PoolLine[],
  scope: Scope,
  game: Game,
  refusals: Refusals,
): (PlayLine & { readonly pool: PlainPool })[] {
  const pools = new AddedPools(lines, scope, game);
  return refusals.each(lines, (read) => ({ ...read, pool: pools.declare(read) }));
}
