/** Formula text that joins with semicolons the lines whose condition holds. */
export function linesFormula(lines: readonly (readonly [condition: string, text: string])[]): string {
  const parts = lines.map(([condition, text], i) => {
    const earlier = lines.slice(0, i).map(([each]) => each);
    return `IF(${condition}, ${i === 0 ? "" : `IF(${earlier.join(" + ")}, "; ", "") & `}${text}, "")`;
  });
  return parts.join(" & ") || '""';
}

export function textFormula(text: string): string {
  return `"${text.replace(/"/g, '""')}"`;
}
