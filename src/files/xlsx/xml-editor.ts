import { escapeAttribute } from "./text.js";
import type { XmlElement } from "./xml.js";

/** Edits XML in its own text, so that everything else stays exactly as it was. */
export class XmlEditor {
  private readonly edits: { start: number; end: number; text: string }[] = [];

  constructor(readonly source: string) {}

  /** New XML is written without prefixes, and takes the namespace of the element that it goes in or beside. */
  replace(element: XmlElement, xml: string): void {
    this.edit(this.startOf(element), element.end, inNamespaceOf(element, xml));
  }

  insertBefore(element: XmlElement, xml: string): void {
    const start = this.startOf(element);
    this.edit(start, start, inNamespaceOf(element, xml));
  }

  insertAfter(element: XmlElement, xml: string): void {
    this.edit(element.end, element.end, inNamespaceOf(element, xml));
  }

  /** For an empty element, call it once only. */
  append(parent: XmlElement, pieces: readonly string[]): void {
    if (pieces.length === 0) return;
    const xml = pieces.map((piece) => inNamespaceOf(parent, piece)).join("");
    if (parent.tag.isSelfClosing)
      return this.edit(parent.end - 2, parent.end, `>${xml}</${parent.tag.name}>`);
    const closingTag = this.source.lastIndexOf("<", parent.end - 1);
    this.edit(closingTag, closingTag, xml);
  }

  /** Sets each attribute, or removes one that is `undefined`. Call it once for an element. */
  setAttributes(element: XmlElement, changes: Readonly<Record<string, number | string | undefined>>): void {
    const { name, attributes, isSelfClosing } = element.tag;
    const all = {
      ...Object.fromEntries(Object.values(attributes).map((each) => [each.name, each.value])),
      ...changes,
    };
    const text = Object.entries(all).map(([key, value]) =>
      value === undefined ? "" : ` ${key}="${escapeAttribute(String(value))}"`,
    );
    this.edit(
      this.startOf(element),
      element.contentStart - (isSelfClosing ? 2 : 1),
      `<${name}${text.join("")}`,
    );
  }

  result(): string {
    const pieces: string[] = [];
    let done = 0;
    // Insertions at one place keep their order, and go before a replacement there.
    for (const { start, end, text } of this.edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      pieces.push(this.source.slice(done, start), text);
      done = end;
    }
    return pieces.join("") + this.source.slice(done);
  }

  private startOf({ contentStart }: XmlElement): number {
    return this.source.lastIndexOf("<", contentStart - 1);
  }

  private edit(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text });
  }
}

function inNamespaceOf({ tag: { prefix, uri } }: XmlElement, xml: string): string {
  return prefix === "" ? xml : xml.replace(/^<\w+/, (opening) => `${opening} xmlns="${uri}"`);
}
