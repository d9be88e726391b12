import type { Look } from "./drawing.js";

/** A look as CSS properties, for whatever draws a tab in a browser. */
export function styleOf(look: Partial<Look>): Record<string, string | undefined> {
  const line = (color: string | undefined): string | undefined => color && `1px solid ${color}`;
  return {
    fontSize: look.size === undefined ? undefined : `${look.size}pt`,
    fontWeight: look.isBold ? "bold" : undefined,
    color: look.color,
    background: look.fill,
    textAlign: look.align,
    whiteSpace: look.wraps ? "pre-wrap" : undefined,
    borderBottom: line(look.lineBelow),
    borderLeft: line(look.lineBeside),
    borderRight: line(look.lineBeside),
  };
}
