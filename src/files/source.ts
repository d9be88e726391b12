export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file to read, wherever its bytes come from. */
export interface SourceFile {
  /** What messages call it. */
  readonly label: string;
  /** 0 for a pipe, which can be read only once. */
  readonly size: number;
  /** Each call reads it from its start. */
  readonly bytes: () => Chunks;
}

const CHUNK_BYTES = 1 << 16;

export function* slices(bytes: Uint8Array, length = CHUNK_BYTES): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += length) yield bytes.subarray(start, start + length);
}

export function sourceOf(label: string, bytes: Uint8Array): SourceFile {
  return { label, size: bytes.length, bytes: () => slices(bytes) };
}

export async function joinedBytes(chunks: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk);
  const joined = new Uint8Array(all.reduce((size, { length }) => size + length, 0));
  all.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  return joined;
}
