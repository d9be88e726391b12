export interface Peeked<Piece> {
  readonly start: readonly Piece[];
  /** Everything, `start` included. */
  readonly all: AsyncGenerator<Piece>;
}

/** Looks ahead in a source that can be read only once, until the pieces' lengths add up to `length`. */
export async function peek<Piece extends { readonly length: number }>(
  pieces: AsyncIterable<Piece> | Iterable<Piece>,
  length: number,
): Promise<Peeked<Piece>> {
  const source = (async function* () {
    yield* pieces;
  })();
  const start: Piece[] = [];
  for (let seen = 0; seen < length;) {
    const next = await source.next();
    if (next.done) break;
    start.push(next.value);
    seen += next.value.length;
  }

  async function* replay(): AsyncGenerator<Piece> {
    try {
      yield* start;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return { start, all: replay() };
}
