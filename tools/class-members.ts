// A minifier leaves the members of classes alone, since other code might use them. Code.js is all the code there is.

import { type MemberExpression, type MethodDefinition, type Node, parse, type Token } from "acorn";

/** What the language or Apps Script asks an object for, though no code names it. */
const IMPLICIT = new Set([
  ...[Object, Error].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype)),
  ...["stack", "next", "return", "throw", "then", "toJSON"],
]);

function* nodesIn(value: unknown): Generator<Node> {
  if (typeof value !== "object" || value === null) return;
  if ("type" in value) yield value as Node;
  for (const part of Object.values(value)) yield* nodesIn(part);
}

/** The name of the method that a node declares, or of the member that it takes from `this`. */
function ownNameIn(node: MethodDefinition | MemberExpression): Node | undefined {
  if (node.computed) return undefined;
  if (node.type === "MethodDefinition") return node.key;
  return node.object.type === "ThisExpression" ? node.property : undefined;
}

/** Drops each method that nothing names, and shortens each name that only classes use, on `this`. */
export function withMembersShrunk(code: string): string {
  const tokens: Token[] = [];
  const nodes = [...nodesIn(parse(code, { ecmaVersion: 2020, onToken: tokens }))];
  const mentions = new Map<string, number>();
  for (const { start, end } of tokens) {
    // A string may name a member too.
    const word = code.slice(start, end).replace(/^["']|["']$/g, "");
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }

  const uses = new Map<string, { node: Node; name: Node }[]>();
  for (const node of nodes) {
    if (node.type !== "MethodDefinition" && node.type !== "MemberExpression") continue;
    const name = ownNameIn(node as MethodDefinition | MemberExpression);
    const word = name ? code.slice(name.start, name.end) : "";
    if (name && !IMPLICIT.has(word)) uses.set(word, [...(uses.get(word) ?? []), { node, name }]);
  }

  const edits = [...uses]
    .filter(([word, { length }]) => mentions.get(word) === length)
    .flatMap(([, own], i) =>
      own.map(({ node, name }) =>
        own.length === 1 && node.type === "MethodDefinition"
          ? { place: node, text: "" }
          : { place: name, text: `$${i.toString(36)}` },
      ),
    )
    .sort((a, b) => a.place.start - b.place.start);
  let [shrunk, done] = ["", 0];
  for (const { place, text } of edits) {
    if (place.start < done) continue;
    shrunk += code.slice(done, place.start) + text;
    done = place.end;
  }
  return shrunk + code.slice(done);
}
