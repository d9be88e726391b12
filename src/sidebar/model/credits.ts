// A line of working ends by naming the rules that are not the book's, under their keys: `[stand-in: task_die]`.

const KEYS = /(?<=\[(?:house rule|stand-in|another draft): )[^\]]*/g;

/** The same with those keys as words: `advance costs for Skill`. */
export function inPlainWords(working: string): string {
  return working.replace(KEYS, (keys) => keys.replace(/(^|, )(\w+)\./g, "$1$2 for ").replace(/_/g, " "));
}
