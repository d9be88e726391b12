const QUOTED_OR_PLAIN = /("[^"]*"|'[^']*')|[^"']+/g;

function asFraction(_: string, whole: string, decimals: string): string {
  return `(${Number(whole + decimals)}/${10 ** decimals.length})`;
}

/**
 * A formula that means the same in every locale: semicolons between arguments, and fractions for decimals.
 * One that has semicolons already is taken to be written for its own spreadsheet.
 */
export function forAnyLocale(typed: string): string {
  const formula = `=${typed.trim().replace(/^=/, "")}`;
  if (/[;{]/.test(formula.replace(QUOTED_OR_PLAIN, (part, quoted?: string) => (quoted ? "" : part))))
    return formula;
  return formula.replace(QUOTED_OR_PLAIN, (part, quoted?: string) =>
    quoted ? part : part.replace(/,/g, ";").replace(/\b(\d+)\.(\d+)\b/g, asFraction),
  );
}

/** Parts an example such as `=NAME(3, 5) gives 65` into the formula and its result. */
export function splitExample(example: string): { formula: string; result: string | undefined } {
  const [, formula = example, result] = /^(.*?\)) gives (.*)$/s.exec(example) ?? [];
  return { formula, result };
}
