import { SaxesParser, type SaxesTagNS } from "saxes";
import { memoized } from "../../engine/basics/memoized.js";

/** An XML element, with where it stands in its source so that the source can be edited around it. */
export interface XmlElement {
  /** Without its prefix. An extension's elements, which a reader may pass over, have an empty name. */
  readonly name: string;
  readonly tag: SaxesTagNS;
  readonly children: XmlElement[];
  text: string;
  /** The offsets just past its opening tag, and just past its end. They are equal for `<empty/>`. */
  readonly contentStart: number;
  end: number;
}

/** Both editions of the format, and its packaging. */
const STANDARD_NAMESPACE = /^$|^http:\/\/(schemas\.openxmlformats\.org|purl\.oclc\.org\/ooxml)\//;
const isStandard = memoized((uri) => STANDARD_NAMESPACE.test(uri));

export function attribute({ tag }: XmlElement, name: string): string | undefined {
  return tag.attributes[name]?.value;
}

export function isSet(element: XmlElement | undefined, name: string): boolean {
  return !!element && ["1", "true"].includes(attribute(element, name) ?? "");
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((element) => element.name === name);
}

export function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((element) => element.name === name) ?? [];
}

/** Builds a tree from XML that arrives in pieces. */
export class XmlReader {
  private readonly parser = new SaxesParser({ xmlns: true });
  private readonly open: XmlElement[] = [];
  private finished: XmlElement[] = [];
  private root: XmlElement | undefined;

  /** Elements called `streamed` are handed out by `write` and left out of the tree, which then stays small. */
  constructor(streamed?: string) {
    const { parser, open } = this;
    let current: XmlElement | undefined;
    const addText = (text: string): void => {
      if (current?.children.length === 0) current.text += text;
    };
    parser.on("opentag", (tag) => {
      const { position } = parser;
      const name = isStandard(tag.uri) ? tag.local : "";
      const element = { name, tag, children: [], text: "", contentStart: position, end: position };
      if (name !== streamed) current?.children.push(element);
      this.root ??= element;
      open.push((current = element));
    });
    parser.on("text", addText);
    parser.on("cdata", addText);
    parser.on("closetag", () => {
      const element = open.pop() as XmlElement;
      element.end = parser.position;
      if (element.name === streamed) this.finished.push(element);
      current = open.at(-1);
    });
  }

  /** The streamed elements that this piece completes. */
  write(piece: string): XmlElement[] {
    this.finished = [];
    this.parser.write(piece);
    return this.finished;
  }

  /** The root. The parser throws where there is none, or it is cut short. */
  end(): XmlElement {
    this.parser.close();
    return this.root as XmlElement;
  }
}

export function parseXml(source: string): XmlElement {
  const reader = new XmlReader();
  reader.write(source);
  return reader.end();
}

export function* streamElements(pieces: Iterable<string>, name: string): Generator<XmlElement[]> {
  const reader = new XmlReader(name);
  for (const piece of pieces) yield reader.write(piece);
  reader.end();
}
