const MOST_REMEMBERED = 20_000;
const LONGEST_REMEMBERED = 500;

/** Remembers a pure function's answers, within bounds, since a long roster repeats the same few hundred texts. */
export function memoized<T>(compute: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      answer = compute(text);
      if (answers.size === MOST_REMEMBERED) answers.clear();
      if (text.length <= LONGEST_REMEMBERED) answers.set(text, answer);
    }
    return answer;
  };
}
